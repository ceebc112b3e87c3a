"""Grids of numbered cells: places, the events that both falling games have, and boards as text."""

from collections.abc import Mapping, Sequence

from factorcade.core.arithmetic import from_digits
from factorcade.core.errors import BadInput
from factorcade.core.frozen import frozen
from factorcade.core.messages import PluralMessage
from factorcade.core.rules import Event
from factorcade.core.setup import check_number

Spot = tuple[int, int]
"""Column from the left and row from the floor, both from 0."""

MAX_CELLS = 20_000
SIDES = range(1, MAX_CELLS + 1)


@frozen
class Moved(Event):
    """The falling tile or piece went sideways or down."""


@frozen
class Landed(Event):
    """A tile or piece came to rest, with these numbers in these cells."""

    spots: tuple[Spot, ...]
    numbers: tuple[int, ...]


@frozen
class Divided(Event):
    """Two touching numbers were both divided by `divisor`, which scored `points`."""

    spots: tuple[Spot, Spot]
    numbers: tuple[int, int]
    divisor: int
    points: int

    @property
    def results(self) -> tuple[int, int]:
        """The two numbers after the division."""
        return self.numbers[0] // self.divisor, self.numbers[1] // self.divisor


@frozen
class Vanished(Event):
    """Cells left the grid. Another event of the same step says why."""

    spots: tuple[Spot, ...]


@frozen
class Fell(Event):
    """Cells fell into the gaps under them."""

    drops: tuple[tuple[Spot, int], ...]
    """Where each cell was, and how many rows it fell."""


def read_cells(rows: Sequence[str], width: int, height: int) -> dict[Spot, str]:
    """Return the word in each taken cell of a board whose rows are written top first."""
    if width * height > MAX_CELLS:
        raise BadInput(
            PluralMessage(
                "a board has at most {count:,} cell",
                "a board has at most {count:,} cells",
                MAX_CELLS,
            )
        )
    if len(rows) > height:
        raise BadInput(
            PluralMessage(
                "the board has more than {count} row",
                "the board has more than {count} rows",
                height,
            )
        )
    cells = {}
    for number, row in enumerate(rows, 1):
        words = row.split()
        if len(words) != width:
            raise BadInput(
                PluralMessage(
                    "ragged board: its row {number} has {count} cell, not {width}",
                    "ragged board: its row {number} has {count} cells, not {width}",
                    len(words),
                    number=number,
                    width=width,
                )
            )
        for column, word in enumerate(words):
            if word != ".":
                cells[column, len(rows) - number] = word
    return cells


def read_number(word: str) -> int:
    """Read the number of a cell. Raises BadInput if it is not one that a game can hold."""
    return check_number(-from_digits(word[1:]) if word[:1] == "-" else from_digits(word))


def write_cells(cells: Mapping[Spot, str], width: int) -> list[str]:
    """Write a board as `read_cells` reads it, without the empty rows at the top."""
    top = max((row for _, row in cells), default=-1)
    return [
        " ".join(cells.get((column, row), ".") for column in range(width))
        for row in range(top, -1, -1)
    ]
