"""Where a board's cells are on the page."""

from collections.abc import Iterable
from math import floor
from typing import NamedTuple

from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page

_LOW_CELL, _MOST_WIDENING = 22, 0.6


class BoardGeometry(NamedTuple):
    """A board's top left corner, the size of its cells, and how many there are.

    Rows count from 0 at the floor.
    """

    x: float
    y: float
    cell: float
    columns: int
    rows: int
    widening: float = 0
    """How much wider than high each cell is."""

    @property
    def cell_width(self) -> float:
        """The width of a cell. Its height is `cell`."""
        return self.cell + self.widening

    @property
    def rect(self) -> Rect:
        """The whole board."""
        return Rect(self.x, self.y, self.cell_width * self.columns, self.cell * self.rows)

    def corner(self, column: float, row: float) -> Point:
        """Return the top left of a cell. A fraction gives a place between cells."""
        return self.x + column * self.cell_width, self.y + (self.rows - 1 - row) * self.cell

    def square(self, column: float, row: float) -> Rect:
        """Return the rectangle of a cell."""
        return Rect(*self.corner(column, row), self.cell_width, self.cell)

    def around(self, cells: Iterable[tuple[int, int]]) -> Rect:
        """Return the smallest rectangle that holds some cells."""
        columns, rows = zip(*cells, strict=True)
        across, down = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
        return Rect(
            *self.corner(min(columns), max(rows)), across * self.cell_width, down * self.cell
        )

    def column_at(self, x: float) -> int:
        """Return the column nearest to a place on the page."""
        return max(0, min(self.columns - 1, floor((x - self.x) / self.cell_width)))


def fit_board(
    page: Page, rect: Rect, size: tuple[int, int], largest_cell: float = 1000, widens: bool = False
) -> BoardGeometry:
    """Return the largest board of `size` columns and rows that fits, centred in a rectangle.

    A board that `widens` makes very low cells wider, so that large digits still fit into them.
    """
    columns, rows = size
    cell = width = page.snap(max(2, min(rect.w / columns, rect.h / rows, largest_cell))) or 2
    if widens and cell < _LOW_CELL:
        width = max(cell, page.snap(min(rect.w / columns, cell * (1 + _MOST_WIDENING))))
    x, y, _, _ = rect.centred(width * columns, cell * rows)
    return BoardGeometry(page.snap(x), page.snap(y), cell, columns, rows, width - cell)
