"""The report for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from factorcade.i18n import format_list, tr
from factorcade.learn.result_codes import describe_lesson_result
from factorcade.teach.report import REPORTED_FACTORS, ReportRow

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[-=+@'0-9#]|[$€£(.,]+[0-9]|(true|false)$", re.IGNORECASE)


def _as_text(name: str) -> str:
    return "'" + name if _NOT_TEXT.match(unicodedata.normalize("NFKC", name).lstrip()) else name


def _headings() -> list[str]:
    return [
        tr("Name"),
        tr("Games"),
        tr("Last played"),
        tr("Lessons done"),
        tr("Puzzles solved"),
        tr("Stars"),
        tr("Chances"),
        tr("Taken %"),
        tr("Weak factors"),
        *(tr("Factor {prime} taken %", prime=prime) for prime in REPORTED_FACTORS),
        tr("Handed in"),
    ]


def write_csv(rows: Iterable[ReportRow]) -> bytes:
    """Return the report as a CSV file, in which no name can be taken for a formula."""
    text = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_headings())
    for row in rows:
        writer.writerow(
            [
                _as_text(row.name),
                row.games,
                row.last_played.isoformat() if row.last_played else "",
                row.lessons,
                row.puzzles,
                row.stars,
                row.overall.chances,
                row.overall.percent if row.overall.chances else "",
                format_list(row.weak) if row.weak else "",
                *(
                    row.factors[prime].percent if prime in row.factors else ""
                    for prime in REPORTED_FACTORS
                ),
                " ".join(map(describe_lesson_result, row.handed_in)),
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.
