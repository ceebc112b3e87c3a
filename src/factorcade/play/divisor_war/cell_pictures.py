"""The pictures of Divisor War's cells."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from factorcade.core.cells import Spot
from factorcade.core.setup import FACTORS
from factorcade.games.divisor_war.rules.grid import DEBRIS, Grid
from factorcade.games.divisor_war.rules.pieces import SHAPES
from factorcade.games.divisor_war.rules.state import State
from factorcade.play import effects
from factorcade.play.falling.prime_marks import with_marks
from factorcade.play.falling.reaction import Cells
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw.icons import icon_shapes
from factorcade.ui.draw.shapes import Box, Picture, Polygon, Shape, Stamp, circle
from factorcade.ui.draw.theme import INK, PAPER

_PIECE_COLOURS = ("#6fd8ee", "#ffd966", "#c9a7ff", "#8ee08a", "#ff9aa8", "#93b4ff", "#ffb570")
_DEBRIS, _DEBRIS_EDGE, FIRE = "#4c5468", "#8d96ae", "#ff8a3d"
_NEIGHBOURS = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1))


def colour_of(piece: str) -> str:
    """Return the colour of a piece, from the first letter of its name."""
    place = SHAPES.index(piece[0]) if piece[0] in SHAPES else ord(piece[0]) - ord("a")
    return _PIECE_COLOURS[place % len(_PIECE_COLOURS)]


@lru_cache(maxsize=1024)
def intact_picture(
    number: int, colour: str, joins: tuple[Spot, ...], cell: float, marked: bool, ink: str = INK
) -> Picture:
    """Return a cell that runs on into its neighbours, so that a piece looks like one body.

    The number 0 draws none.
    """
    gap, half = cell * 0.06, cell / 2
    shapes: list[Shape] = [Box(gap, gap, cell - 2 * gap, cell - 2 * gap, colour, cell * 0.2)]
    spans = {-1: (0, half), 0: (gap, cell - 2 * gap), 1: (half, half + 1)}
    for dx, dy in joins:
        if not (dx and dy) or {(dx, 0), (0, dy)} <= set(joins):
            (x, w), (y, h) = spans[dx], spans[-dy]
            shapes.append(Box(x, y, w, h, colour))
    if number:
        text = effects.number_text(number, cell, 0.66, ink)
        shapes += with_marks(text, cell) if marked else [text]
    return Picture(cell, cell, shapes)


@lru_cache(maxsize=512)
def debris_picture(number: int, cell: float, marked: bool = False) -> Picture:
    """Return a grey, chipped cell."""
    outline = ((-0.5, -1), (0.7, -0.95), (1, -0.5), (0.95, 0.6), (0.5, 1), (-0.7, 0.95), (-1, 0.5))

    def chip(radius: float, colour: str) -> Polygon:
        corners = (*outline, (-0.95, -0.55))
        return Polygon(
            tuple((cell / 2 + x * radius, cell / 2 + y * radius) for x, y in corners), colour
        )

    text = effects.number_text(number, cell, 0.68, PAPER)
    face = with_marks(text, cell) if marked else [text]
    return Picture(cell, cell, [chip(cell * 0.46, _DEBRIS_EDGE), chip(cell * 0.42, _DEBRIS), *face])


@lru_cache(maxsize=8)
def bomb_picture(cell: float) -> Picture:
    """Return the picture of a bomb."""
    middle = cell / 2
    disc = circle(middle, middle, middle, FIRE)
    return Picture(cell, cell, [disc, *icon_shapes("bomb", middle, middle, cell * 0.74, INK)])


def joins_of(x: int, y: int, body: Iterable[Spot]) -> tuple[Spot, ...]:
    """Return the directions in which a cell has neighbours of its own piece."""
    return tuple(sorted(way for bx, by in body if (way := (bx - x, by - y)) in _NEIGHBOURS))


class _Drawn(NamedTuple):
    """The pictures of a grid's cells, and the geometry and aid that they were made for."""

    grid: Grid
    look: tuple[BoardGeometry, bool]
    cells: Cells


class _RecentGrids:
    """Keeps the pictures of the last few grids, and redraws only the cells that differ."""

    def __init__(self) -> None:
        self._recent: list[_Drawn] = []

    def cells(self, state: State, geometry: BoardGeometry) -> Cells:
        grid, look = state.grid, (geometry, FACTORS in state.setup.aids)
        alike = [drawn for drawn in self._recent if drawn.look == look]
        for drawn in alike:
            if drawn.grid is grid:
                return drawn.cells
        cells = _redrawn(alike[0] if alike else _Drawn({}, look, {}), grid)
        self._recent = [_Drawn(grid, look, cells), *self._recent[:3]]
        return cells


def _redrawn(old: _Drawn, grid: Grid) -> Cells:
    (geometry, marked), was = old.look, old.grid
    cells, size = dict(old.cells), geometry.cell
    left, floor = geometry.corner(0, 0)
    gone = [*filterfalse(grid.__contains__, was)]
    changed = [spot for spot, cell in grid.items() if was.get(spot) is not cell]
    pieces = {either[s].piece for s in gone + changed for either in (was, grid) if s in either}
    bodies: dict[str, list[Spot]] = {piece: [] for piece in pieces - {DEBRIS}}
    for spot in gone:
        del cells[spot]
    for x, y in changed:
        number, piece = grid[x, y]
        if piece == DEBRIS:
            cells[x, y] = Stamp(
                left + x * size, floor - y * size, debris_picture(number, size, marked)
            )
    for spot, (_, piece) in grid.items() if bodies else ():
        if piece in bodies:
            bodies[piece].append(spot)
    for piece, body in bodies.items():
        colour = colour_of(piece)
        for (x, y), joins in zip(body, _all_joins(body), strict=True):
            picture = intact_picture(grid[x, y].number, colour, joins, size, marked)
            cells[x, y] = Stamp(left + x * size, floor - y * size, picture)
    return cells


def _all_joins(body: list[Spot]) -> list[tuple[Spot, ...]]:
    return _joins_in(tuple([(x - body[0][0], y - body[0][1]) for x, y in body]))


@lru_cache(maxsize=256)
def _joins_in(form: tuple[Spot, ...]) -> list[tuple[Spot, ...]]:
    return [joins_of(x, y, form) for x, y in form]


cells_of = _RecentGrids().cells
