"""Cutting a list into cells, when it is plain text or a web page."""

import csv
import io
import re
from collections.abc import Iterator
from html.parser import HTMLParser

from factorcade.core.errors import BadInput
from factorcade.teach.class_lists.cells import is_plain_name, split_off_details
from factorcade.teach.class_lists.table import (
    MOST_COLUMNS,
    MOST_NAMES,
    Row,
    Table,
    table_of,
    too_many_names,
)
from factorcade.teach.class_lists.words import is_heading_text

_SEPARATORS = "\t;,|"
_WIDE_SEPARATORS = str.maketrans("、，；،", ",,;,")
_ADDRESS_IN_BRACKETS = re.compile(r" ?<[^<>\s@]{1,99}@[^<>\s]{1,99}>")
_NO_CONTENT = re.compile(r"(?m)^(?:```.*|#+ .*|[-=_+|: ]{3,})$")
"""Fences, comments, and the rules of a table that is drawn in text."""


def table_in_text(text: str) -> Table:
    """Return the cells of a list in CSV or the like, with any usual separator."""
    text = _NO_CONTENT.sub("", text.replace("\x1a", "").translate(_WIDE_SEPARATORS))
    if _ADDRESS_IN_BRACKETS.search(text):  # The recipients of a mail.
        text = re.sub(_ADDRESS_IN_BRACKETS.pattern + r"(?:[;,] ?(?=[^\n<]*<))?", "\n", text)
        text = re.sub(r"\n[;,]?\n", "\n", re.sub(r"\A(?:To|Cc|Bcc): ", "", text))
    stated = re.match(r'"?sep=(.)"?[\s;,]*?\n', text)
    if stated:
        text = "\n" + text[stated.end() :]
    separator = stated[1] if stated else _separator_of(text)
    if not separator:
        text, separator = _with_tabs_for_gaps(text), "\t"
    rows = list(_cut(text, separator))
    filled = [cells for _, cells in rows if any(map(str.strip, cells))]
    if len(filled) == 1 and (names := _names_on_one_line(filled[0])):
        return table_of(enumerate(([name] for name in names), 1))
    table = table_of(rows)
    if separator == "," and _has_surnames_before_commas(text, table):
        table = table_of((row.number, [", ".join(row.filled)]) for row in table.rows)
    return table


def _lines_without_quotes(text: str) -> list[str]:
    lines = (line.strip(" \t") for line in re.sub(r'"[^"\n]*"', "x", text).split("\n"))
    return [line for line in lines if line]


def _separator_of(text: str) -> str:
    """Return the separator that most lines have, or an empty string if it seems to have none."""
    lines = _lines_without_quotes(text)
    counts = {mark: sum(mark in line for line in lines) for mark in _SEPARATORS}
    # A name or a figure may have a comma in it, but hardly one of the others.
    best = max(counts, key=lambda mark: counts[mark] * (1 if mark == "," else 2))
    is_common = 2 * counts[best] >= len(lines) or counts[best] > 1
    return best if counts[best] and is_common else "," if counts[","] else ""


def _with_tabs_for_gaps(text: str) -> str:
    """Columns that were copied from a printout are kept apart by spaces alone."""
    text, gap = text.replace("\t", " "), re.compile(r"(?<=\S) {2,}(?=\S)")
    lines = _lines_without_quotes(text)
    return gap.sub("\t", text) if 3 * len([*filter(gap.search, lines)]) >= 2 * len(lines) else text


def _cut(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if any("\n" in cell.strip() for cell in cells) and text.count('"') % 2:
                raise BadInput("a quotation mark is never closed")
            yield reader.line_num, cells
    except (csv.Error, TypeError, ValueError) as error:
        raise BadInput("line {line}: {reason}", line=reader.line_num, reason=error) from None


def _names_on_one_line(cells: list[str]) -> list[str]:
    """Return the cells of a list's only line if they are a pupil each, and otherwise none."""
    names = [re.sub("^(?:and|&) ", "", cell.strip()) for cell in cells if cell.strip()]
    if len(names) > MOST_NAMES:
        raise too_many_names()
    are_names = all(map(is_plain_name, names)) and not any(map(is_heading_text, names))
    return names if len(names) > 2 and (are_names or len(names) > MOST_COLUMNS) else []


def _has_surnames_before_commas(text: str, table: Table) -> bool:
    """Return whether the commas are those of "Okoro, Ada", and not between two columns."""
    pairs = [row for row in table.rows if len(row.cells) > 1]
    names = [row for row in pairs if _is_surname_and_first_name(row)]
    return (
        len(table.rows) > 1
        and not re.search(r",\S", "\n".join(_lines_without_quotes(text)))
        and not any(all(map(is_heading_text, row.filled)) for row in pairs)
        and 2 * len(names) >= len(pairs)
        and all(len(row.cells) == 2 for row in pairs)
    )


def _is_surname_and_first_name(row: Row) -> bool:
    surname, first_name = split_off_details(row.cells[0])[1], row.cells[1]
    is_one_word = " " not in surname or " " not in first_name
    return is_one_word and len(first_name) > 1 and all(map(is_plain_name, (surname, first_name)))


class _TableParser(HTMLParser):
    """Collects the tables of a web page, and those of Excel's XML format, which are alike."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[list[str]]] = []
        self._is_in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name.rpartition(":")[2]: value or "" for name, value in attrs}
        if tag == "table":
            self.tables.append([])
        elif tag in ("tr", "row") and self.tables:
            self.tables[-1].append([])
        elif tag in ("td", "th", "cell") and self.tables and self.tables[-1]:
            row = self.tables[-1][-1]
            if re.fullmatch("[0-9]{1,2}", given.get("index", "")):
                row += [""] * (int(given["index"]) - 1 - len(row))
            row.append("")
        elif tag == "br":
            self.handle_data(" ")
        if tag in ("table", "tr", "row", "td", "th", "cell"):
            self._is_in_cell = tag in ("td", "th", "cell") and bool(self.tables and self.tables[-1])

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "table"):
            self._is_in_cell = False

    def handle_data(self, data: str) -> None:
        if self._is_in_cell:
            self.tables[-1][-1][-1] += data


def is_markup(text: str) -> bool:
    """Return whether a text is a web page or XML. Many systems save those under the name .xls."""
    return bool(re.match(r"\s*<(?:[?!]|html|head|body|meta|style|div|table)", text, re.IGNORECASE))


def tables_in_markup(text: str) -> list[Table]:
    """Return the tables of a web page."""
    parser = _TableParser()
    try:
        parser.feed(text)
    except AssertionError:  # That is how the parser reports a bad declaration.
        raise BadInput("it is damaged or cut short") from None
    return [table_of(enumerate(rows, 1), str(place)) for place, rows in enumerate(parser.tables, 1)]
