"""A class list cut into cells, and the questions that reading it can raise."""

import re
import unicodedata
from collections.abc import Iterable, Set
from enum import Enum
from itertools import islice
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message, PluralMessage
from factorcade.store.names import without_stray_marks

MOST_NAMES = 1000
MOST_ROWS = 5000
"""Some lists have several rows for each pupil."""
MOST_COLUMNS = 200


class Row(NamedTuple):
    """One row of a list. `number` counts from 1, and the empty rows too."""

    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        """The whole row, for a message."""
        return ", ".join(self.filled)

    def cell(self, column: int) -> str:
        """Return a cell, or an empty string beyond the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    """The rows that are not empty, of a text or of one sheet of a workbook."""

    rows: list[Row]
    name: str = ""
    hidden: Set[int] = frozenset()
    """The numbers of the rows that a workbook hides, or shows struck out."""


class Choice(Enum):
    """What the teacher can choose about a list. The command line has a flag for each."""

    ENCODING = "encoding"
    SHEET = "sheet"
    COLUMNS = "columns"
    ROWS = "rows"


class Doubt(NamedTuple):
    """Something that the reader had to guess, and the choice that settles it."""

    choice: Choice
    message: Message


def too_many_names() -> BadInput:
    """Return the error for a list that is past the limit."""
    return BadInput(
        PluralMessage(
            "it has more than {count:,} name", "it has more than {count:,} names", MOST_NAMES
        )
    )


def _tidied(cell: str) -> str:
    """Text copied from a PDF file may have one character for letters such as "fi"."""
    plain = re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), cell)
    return " ".join(without_stray_marks(plain).split())


def table_of(numbered: Iterable[tuple[int, Iterable[str]]], name: str = "") -> Table:
    """Tidy some numbered rows into a table. Cells beyond `MOST_COLUMNS` are left off."""
    rows = []
    for number, cells in numbered:
        tidy = [_tidied(cell) for cell in islice(cells, MOST_COLUMNS)]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            rows.append(Row(number, tuple(tidy)))
        if len(rows) > MOST_ROWS:
            raise too_many_names()
    return Table(rows, name)
