"""Translating text with gettext, and writing numbers, lists and dates.

All text that people see or hear goes through this package, as whole sentences with named fields.
Call `tr` at the moment of showing, never at import time; for a table, use `core.messages.Message`.
"""

from factorcade.i18n.catalogue import (
    current_catalogue,
    error_sentence,
    format_number,
    language_code,
    tr,
    tr_context,
    tr_plural,
    translate,
    use_catalogue,
)
from factorcade.i18n.formats import (
    format_clauses,
    format_date,
    format_list,
    format_minutes,
    format_percent,
    format_score,
    format_series,
    format_weekday,
)

__all__ = [
    "current_catalogue",
    "error_sentence",
    "format_clauses",
    "format_date",
    "format_list",
    "format_minutes",
    "format_number",
    "format_percent",
    "format_score",
    "format_series",
    "format_weekday",
    "language_code",
    "tr",
    "tr_context",
    "tr_plural",
    "translate",
    "use_catalogue",
]
