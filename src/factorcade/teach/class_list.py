"""A list of pupils' names, as teachers really save it."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage
from factorcade.i18n import tr, tr_plural
from factorcade.store.names import clean_name, name_key

MOST_NAMES = 1000
_LONGEST = 2**20
_MOST_TITLES = 6
_ALSO_SURNAMES = ("child", "last")
_OF_A_PUPIL = r"(?:(?:pupil|student|child|learner|legal)s? ?)?"
_HEADINGS = {
    "first": r"(?:first|given|fore|christian) ?names?|first|vorname|prenom|nombre|voornaam|imie",
    "last": r"(?:last|family|sur) ?names?|last|nachname|familienname|nom de famille|apellidos?"
    r"|achternaam|nazwisko|cognome",
    "name": r"(?:full ?)?names?|namen|nom|naam|nome|pupils?|students?|child(?:ren)?|learners?"
    r"|schuler(?:in)?|eleves?|alumnos?",
}
_TITLE = re.compile(
    r"\b(?:class|classe|clase|klasse|klasa|year|grade|roster|register|pupils|students|list|liste|names)\b"
)
_NUMBERING = re.compile(r"^(?:[0-9]{1,3}[.)]|[•*-])\s+")
# What letters of other Windows code pages turn into when they are read as Western ones.
# Ř, č, ě and ń become ø, è, ì and ñ, which count only where no Western name has them.
_MISREAD = re.compile(
    r"[£³¹¥¼¾¿¯±¶\ufffd]|[À-ÿ]{4}"
    r"|[aeou]ø[aeiou]|[Øø][áí]|Ondøe|[Èè][aeiouáí]|ì(?:ch|k|j)|ñ(?:sk|cz)"
)


class Row(NamedTuple):
    """One line of a class list, cut into cells."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """Return a cell, or an empty string beyond the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""


class ClassList(NamedTuple):
    """The names that were read from a list."""

    names: list[str]
    skipped: list[str]
    """The lines that were taken for titles."""


def text_of(data: bytes) -> str:
    """Decode a list's file. Raises BadInput if it is no text, or its encoding is unclear."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise BadInput("it is a spreadsheet or a document, not text; save it as CSV")
    text = decode(data)
    if (odd := _MISREAD.search(text)) and odd[0].encode() not in data and b"\0" not in data:
        line = text.count("\n", 0, odd.start()) + 1
        raise BadInput(
            "line {line}: its encoding is ambiguous, being neither UTF-8 nor Western; "
            "save it as CSV UTF-8",
            line=line,
        )
    return text


def read_class_list(text: str) -> ClassList:
    """Return the names in a list. Raises BadInput with the cause if it is ambiguous."""
    if len(text) > _LONGEST:
        raise BadInput("it is larger than 1 MB")
    rows = _rows(text)
    start, columns = _find_heading(rows) or _guess_columns(rows)
    if len(rows) == 1 and not start and len(rows[0].filled) > 2:
        found = [(rows[0].line, cell) for cell in rows[0].filled]
    else:
        body = [row for row in rows[start:] if not start or row.cells != rows[start - 1].cells]
        found = [(row.line, " ".join(map(row.cell, columns))) for row in body]
    if not found:
        raise BadInput("it has no names in it")
    if len(found) > MOST_NAMES:
        raise BadInput(
            PluralMessage(
                "it has more than {count:,} name", "it has more than {count:,} names", MOST_NAMES
            )
        )
    return ClassList(_checked(found), [", ".join(row.filled) for row in rows[:start]])


def _delimiter(text: str) -> str:
    """Return the separator that most lines have, or a comma for a list of plain names."""
    lines = [line.strip(" \t") for line in re.sub(r'"[^"\n]*"', "x", text).split("\n")]
    lines = [line for line in lines if line]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] >= len(lines) or counts[best] > 1 else ","


def _rows(text: str) -> list[Row]:
    text = text.replace("\x1a", "").replace("\u200b", "")
    text = re.sub(r"(?m)^(```|# ).*$", "", text)
    delimiter = _delimiter(text)
    if stated := re.match(r'"?sep=(.)"?\s*?\n', text):
        delimiter, text = stated[1], "\n" + text[stated.end() :]
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    try:
        for cells in reader:
            if len(cells) > MOST_NAMES or len(rows) > 2 * MOST_NAMES:
                raise BadInput(
                    PluralMessage(
                        "it has more than {count:,} name",
                        "it has more than {count:,} names",
                        MOST_NAMES,
                    )
                )
            if any(cell.strip().count("\n") for cell in cells) and text.count('"') % 2:
                raise BadInput("a quotation mark is never closed")
            row = Row(reader.line_num, [" ".join(cell.split()) for cell in cells])
            rows += [row] if row.filled else []
    except csv.Error as error:
        raise BadInput("line {line}: {reason}", line=reader.line_num, reason=error) from None
    return rows


def _plain(cell: str) -> str:
    """In lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", cell.replace("_", " ").casefold())
    return "".join(c for c in letters if c.isalnum() or c == " ").strip()


def _find_heading(rows: list[Row]) -> tuple[int, list[int]] | None:
    """Where the names start and which columns hold them, if a row near the top says so."""
    for place, row in reversed(list(enumerate(rows[: _MOST_TITLES + 1]))):
        found = {
            role: [
                c
                for c, cell in enumerate(row.cells)
                if re.fullmatch(f"{_OF_A_PUPIL}(?:{words})", _plain(cell))
            ]
            for role, words in _HEADINGS.items()
        }
        first, last, name = (found[role] for role in _HEADINGS)
        columns = [*first, *(last or name)] if first else [*name, *last]
        alone_in_a_name = (
            len(columns) == 1 < len(row.filled) and _plain(row.cell(columns[0])) in _ALSO_SURNAMES
        )
        if columns and not alone_in_a_name:
            if max(len(first), len(last), len(name)) > 1:
                raise BadInput(
                    "line {line}: it is ambiguous which column has the names", line=row.line
                )
            return place + 1, columns
    return None


def _is_title(row: Row, others: list[Row]) -> bool:
    if len(row.filled) > 1 or not others:
        return False

    def has_digit(each: Row) -> bool:
        return any(map(str.isdigit, _NUMBERING.sub("", each.filled[0])))

    return bool(
        _TITLE.search(_plain(row.filled[0]))
        or row.filled[0].endswith(":")
        or (has_digit(row) and " " in row.filled[0] and not any(map(has_digit, others)))
    )


def _guess_columns(rows: list[Row]) -> tuple[int, list[int]]:
    start = next((place for place, row in enumerate(rows) if len(row.filled) > 1), 0)
    if (
        start > _MOST_TITLES
        or not all(len(row.filled) > 1 for row in rows[start:])
        or len(rows) < start + 2
    ):
        start = 0
    while start < min(_MOST_TITLES, len(rows)) and _is_title(rows[start], rows[start + 1 :]):
        start += 1
    body = rows[start:]
    columns = [
        column
        for column in range(max((len(row.cells) for row in body), default=0))
        if any(row.cell(column) for row in body)
    ]
    if len(columns) > 1:  # Numbers, dates, classes and mail addresses are not names.
        columns = [c for c in columns if not all(re.search("[0-9@]|^$", r.cell(c)) for r in body)]
    if len(rows) == 1 and len(columns) == 2:
        raise BadInput(
            "it is ambiguous whether {text} is one pupil or two; write one name a line",
            text=quoted(", ".join(rows[0].filled)),
        )
    if body and len(rows) > 1 and not 1 <= len(columns) <= 2:
        raise BadInput(
            "it is ambiguous which columns have the names; "
            "put a row above them such as First name, Last name"
        )
    return start, columns


def _checked(found: list[tuple[int, str]]) -> list[str]:
    lines: dict[str, int] = {}
    names = []
    numbered = all(_NUMBERING.match(text) for _, text in found)
    for line, text in found:
        try:
            name = clean_name(_NUMBERING.sub("", text) if numbered else text)
        except BadInput as error:
            raise BadInput("line {line}: {reason}", line=line, reason=error) from None
        if name_key(name) in lines:
            raise BadInput(
                "{name} is on lines {earlier} and {line}; it is ambiguous whether that is one"
                " pupil or two, so add an initial or remove one",
                name=name,
                earlier=lines[name_key(name)],
                line=line,
            )
        lines[name_key(name)] = line
        names.append(name)
    return names


def describe_import(class_list: ClassList, added: int) -> str:
    """Tell how many of a list's names became players, and which lines were skipped."""
    sentences = [tr_plural("{count:,} player added.", "{count:,} players added.", added)]
    if known := len(class_list.names) - added:
        sentences.append(
            tr_plural("{count} was there already.", "{count} were there already.", known)
        )
    sentences += [
        tr("Taken for a title: {line}.", line=quoted(line)) for line in class_list.skipped
    ]
    return " ".join(sentences)
