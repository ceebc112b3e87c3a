"""Where a board's cells are on the page."""

from math import floor
from typing import NamedTuple

from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page


class BoardGeometry(NamedTuple):
    """A board's top left corner, the size of its cells, and how many there are.

    Rows count from 0 at the floor.
    """

    x: float
    y: float
    cell: float
    columns: int
    rows: int

    @property
    def rect(self) -> Rect:
        """The whole board."""
        return Rect(self.x, self.y, self.cell * self.columns, self.cell * self.rows)

    def corner(self, column: float, row: float) -> Point:
        """Return the top left of a cell. A fraction gives a place between cells."""
        return self.x + column * self.cell, self.y + (self.rows - 1 - row) * self.cell

    def square(self, column: float, row: float) -> Rect:
        """Return the rectangle of a cell."""
        return Rect(*self.corner(column, row), self.cell, self.cell)

    def column_at(self, x: float) -> int:
        """Return the column nearest to a place on the page."""
        return max(0, min(self.columns - 1, floor((x - self.x) / self.cell)))


def fit_board(
    page: Page, rect: Rect, size: tuple[int, int], largest_cell: float = 1000
) -> BoardGeometry:
    """Return the largest board of `size` columns and rows that fits, centred in a rectangle."""
    columns, rows = size
    cell = page.snap(max(2, min(rect.w / columns, rect.h / rows, largest_cell))) or 2
    x, y, _, _ = rect.centred(cell * columns, cell * rows)
    return BoardGeometry(page.snap(x), page.snap(y), cell, columns, rows)
