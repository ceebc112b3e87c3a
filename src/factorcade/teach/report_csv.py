"""The report for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from factorcade.i18n import format_list, tr
from factorcade.learn.mastery import SMALL_PRIMES, TIMES_TABLES, ChanceCount, Verdict, with_verdict
from factorcade.learn.result_codes import describe_lesson_result
from factorcade.teach.report import ReportRow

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
        *(tr("Factor {prime} taken %", prime=prime) for prime in SMALL_PRIMES),
        tr("Handed in"),
        tr("Factors not seen enough yet"),
        tr("Weak times tables"),
        tr("Times tables not seen enough yet"),
        *(tr("Times table {number} right %", number=number) for number in TIMES_TABLES),
    ]


def _percent(count: ChanceCount) -> int | str:
    return count.percent if count.chances else ""


def _listed(numbers: list[int]) -> str:
    return format_list(numbers) if numbers else ""


def write_csv(rows: Iterable[ReportRow]) -> bytes:
    """Return the report as a CSV file, in which no name can be taken for a formula."""
    text = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_headings())
    for row in rows:
        tables = row.mastery.tables
        writer.writerow(
            [
                _as_text(row.name),
                row.games,
                row.last_played.isoformat() if row.last_played else "",
                row.lessons,
                row.puzzles,
                row.stars,
                row.overall.chances,
                _percent(row.overall),
                _listed(row.weak),
                *map(_percent, row.mastery.small_primes.values()),
                " ".join(map(describe_lesson_result, row.handed_in)),
                _listed(row.unseen),
                _listed(with_verdict(tables, Verdict.WEAK)),
                _listed(with_verdict(tables, Verdict.UNSEEN)),
                *map(_percent, tables.values()),
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.
