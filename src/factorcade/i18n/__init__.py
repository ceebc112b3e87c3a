"""Translating text, and writing numbers, lists and dates.

All text that people see or hear goes through this package, as whole sentences with named fields.
Call `tr` at the moment of showing, never at import time; for a table, use `core.messages.Message`.
"""

from factorcade.i18n.catalogue import (
    ENGLISH,
    Catalogue,
    current_catalogue,
    error_sentence,
    format_number,
    language_code,
    tr,
    tr_context,
    tr_plural,
    translate,
    use_catalogue,
    using_catalogue,
)
from factorcade.i18n.formats import (
    division_sign,
    format_clauses,
    format_date,
    format_list,
    format_minutes,
    format_percent,
    format_score,
    format_series,
    format_weekday,
    times_sign,
    weekday_letter,
)
from factorcade.i18n.reasons import system_reason, translate_reason

__all__ = [
    "ENGLISH",
    "Catalogue",
    "current_catalogue",
    "division_sign",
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
    "system_reason",
    "times_sign",
    "tr",
    "tr_context",
    "tr_plural",
    "translate",
    "translate_reason",
    "use_catalogue",
    "using_catalogue",
    "weekday_letter",
]
