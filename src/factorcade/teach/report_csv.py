"""The report for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

from factorcade.i18n import format_list
from factorcade.learn import words
from factorcade.teach.report import FACTORS, Row

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[-=+@'0-9#]|[$€£(.,]+[0-9]|(true|false)$", re.IGNORECASE)


def _as_text(name: str) -> str:
    return "'" + name if _NOT_TEXT.match(unicodedata.normalize("NFKC", name).lstrip()) else name


def write_csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*words.CSV_COLUMNS, *map(words.CSV_FACTOR.format, FACTORS), words.HANDED_IN])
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
                *(row.factors[prime].percent if prime in row.factors else "" for prime in FACTORS),
                " ".join(map(words.outcome, row.handed_in)),
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know that it is UTF-8.
