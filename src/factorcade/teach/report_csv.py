"""The report as a CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from datetime import date

from factorcade.teach.report import ClassReport
from factorcade.teach.report_table import (
    Typed,
    Value,
    grids_of,
    lesson_headings,
    lesson_marks,
    summary_headings,
    summary_rows,
)

SEPARATORS = (",", ";")
"""Excel expects a semicolon wherever a comma is the decimal mark, as in German and French."""
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[-=+@'0-9#]|[$€£(.,]+[0-9]|(true|false)$", re.IGNORECASE)
_PLAINLY_TEXT = re.compile(r"[0-9]{1,2}[B-OQ-Zb-oq-z]")
"""The name of a class, such as 5B. Only 5A and 5P could be taken for times of day."""


def _field(value: Value) -> int | str:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Typed) and not _PLAINLY_TEXT.fullmatch(value):
        is_unsafe = _NOT_TEXT.match(unicodedata.normalize("NFKC", value).lstrip())
        return "'" + value if is_unsafe else value
    return value


def write_csv(reports: Sequence[ClassReport], separator: str = ",") -> bytes:
    """Return a row for each pupil, in which nothing typed can be taken for a formula.

    The report of a single class also has a column for each lesson that it was assigned.
    """
    grids = grids_of(reports[0]) if len(reports) == 1 and reports[0].assignments else []
    text = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where that is the separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_field, summary_headings() + lesson_headings(grids)))
    for report in reports:
        for pupil, row in zip(report.pupils, summary_rows(report), strict=True):
            writer.writerow(map(_field, row + lesson_marks(grids, pupil)))
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.
