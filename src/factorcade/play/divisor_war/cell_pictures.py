"""The pictures of Divisor War's cells."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from factorcade.core.cells import Spot
from factorcade.core.setup import FACTORS
from factorcade.games.divisor_war.rules.grid import DEBRIS, Grid
from factorcade.games.divisor_war.rules.pieces import BOMB, SHAPES, Piece
from factorcade.games.divisor_war.rules.state import State
from factorcade.play import effects
from factorcade.play.falling.prime_marks import with_marks
from factorcade.play.falling.reaction import Cells
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw import typeset
from factorcade.ui.draw.icons import icon_shapes
from factorcade.ui.draw.shapes import Box, Picture, Polygon, Shape, Stamp, circle, preload
from factorcade.ui.draw.theme import INK, PAPER, Theme, mix, shade

_PIECE_COLOURS = ("#6fd8ee", "#ffd966", "#c9a7ff", "#8ee08a", "#ff9aa8", "#93b4ff", "#ffb570")
_DEEP_COLOURS = ("#0c6b85", "#856200", "#6240ae", "#21722f", "#a82f4c", "#3253b3", "#a04a0c")
_STONE, _DARK_STONE, FIRE = "#b4b0d8", "#4f4a7a", "#ff8a3d"
_DEBRIS_COLOURS = {**dict(zip(_PIECE_COLOURS, _DEEP_COLOURS, strict=True)), FIRE: "#c93a1a"}
_NEIGHBOURS = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1))
_CHIP = (
    (-0.55, -1),
    (0.75, -0.97),
    (1, -0.55),
    (0.97, 0.65),
    (0.55, 1),
    (-0.75, 0.97),
    (-1, 0.55),
    (-0.97, -0.6),
)
_NUMBER_ROOM = 0.76
_RECENT_GRIDS = 8


class CellStyle(NamedTuple):
    """The size of a cell, and whether its number has its factors marked."""

    w: float
    h: float
    marked: bool = False


def style_of(geometry: BoardGeometry, marked: bool = False) -> CellStyle:
    """Return the style of the cells of a grid."""
    return CellStyle(geometry.cell_width, geometry.cell, marked)


@lru_cache(maxsize=512)
def colour_of(piece: str) -> str:
    """Return the colour of a piece, from the first letter of its name. With no name it is grey."""
    if not piece:
        return _STONE
    place = SHAPES.index(piece[0]) if piece[0] in SHAPES else ord(piece[0]) - ord("a")
    return _PIECE_COLOURS[place % len(_PIECE_COLOURS)]


def _numbered(blank: Picture, number: int, style: CellStyle, ink: str) -> Picture:
    w, h, marked = style
    text = effects.number_text(number, w, h * 0.96, _NUMBER_ROOM, ink)
    return Picture(w, h, [Stamp(0, 0, blank), *(with_marks(text, w, h) if marked else [text])])


@lru_cache(maxsize=1024)
def intact_picture(number: int, colour: str, joins: tuple[Spot, ...], style: CellStyle) -> Picture:
    """Return a cell that runs on into its neighbours, so that a piece looks like one body.

    The number 0 draws none.
    """
    blank = _blank_intact(colour, joins, style.w, style.h)
    return _numbered(blank, number, style, INK) if number else blank


@lru_cache(maxsize=256)
def _blank_intact(colour: str, joins: tuple[Spot, ...], w: float, h: float) -> Picture:
    gap, edge = max(0.6, h * 0.035), max(1.5, h * 0.09)
    shapes: list[Shape] = []
    for fill, foot in ((shade(colour), gap), (colour, gap + edge)):
        across = {-1: (0, w / 2), 0: (gap, w - 2 * gap), 1: (w / 2, w / 2 + 1)}
        down = {-1: (0, h / 2), 0: (gap, h - gap - foot), 1: (h / 2, h / 2 + 1)}
        shapes.append(Box(gap, gap, across[0][1], down[0][1], fill, h * 0.2))
        for dx, dy in joins:
            if not (dx and dy) or {(dx, 0), (0, dy)} <= set(joins):
                (x, width), (y, height) = across[dx], down[-dy]
                shapes.append(Box(x, y, width, height, fill))
    return Picture(w, h, shapes)


@lru_cache(maxsize=1024)
def debris_picture(number: int, colour: str, style: CellStyle) -> Picture:
    """Return a chipped cell: a dark tint of its piece's colour, with a white number."""
    return _numbered(_blank_debris(colour, style.w, style.h), number, style, PAPER)


@lru_cache(maxsize=4)
def waiting_picture(style: CellStyle) -> Picture:
    """Return a cell of debris that is still to come, and has no number yet."""
    w, h, _ = style
    arrow = icon_shapes("down", w / 2, h / 2, h * 0.62, PAPER)
    return Picture(w, h, [Stamp(0, 0, _blank_debris(FIRE, w, h)), *arrow])


@lru_cache(maxsize=32)
def _blank_debris(colour: str, w: float, h: float) -> Picture:
    def chip(inset: float, fill: str) -> Polygon:
        corners = [(w / 2 + x * (w / 2 - inset), h / 2 + y * (h / 2 - inset)) for x, y in _CHIP]
        return Polygon(tuple(corners), fill)

    gap = h * 0.03
    return Picture(
        w,
        h,
        [chip(gap, colour), chip(gap + max(1.1, h / 20), _DEBRIS_COLOURS.get(colour, _DARK_STONE))],
    )


@lru_cache(maxsize=4)
def debris_preload(style: CellStyle) -> Stamp:
    """Return the shape that gets debris of every colour ready."""
    return preload(debris_picture(1, colour, style) for colour in (*_PIECE_COLOURS, _STONE))


def piece_pictures(piece: Piece, style: CellStyle) -> list[Picture]:
    """Return the picture of each cell of a piece or a bomb, in the order of its spots."""
    if piece.shape == BOMB:
        return [bomb_picture(style)]
    colour, cells = colour_of(piece.shape), zip(piece.numbers, _all_joins(piece.spots), strict=True)
    return [intact_picture(number, colour, joins, style) for number, joins in cells]


def ghost_pictures(piece: Piece, style: CellStyle, theme: Theme) -> list[Picture]:
    """Return the picture of each cell of the place where a piece will land."""
    colour = mix(colour_of(piece.shape), theme.text, 0.7 if theme.scenery == "day" else 0.3)
    cells = zip(piece.numbers, _all_joins(piece.spots), strict=True)
    return [_ghost_picture(number, joins, style.w, style.h, colour) for number, joins in cells]


@lru_cache(maxsize=128)
def _ghost_picture(
    number: int, joins: tuple[Spot, ...], w: float, h: float, colour: str
) -> Picture:
    """Return a cell of the place where a piece will land: a dashed outline and a small number."""
    size = max(effects.number_text(number, w, h, 0.56, colour).size * 0.85, min(11, h * 0.65))
    text = typeset.line(str(number), w / 2, h / 2, size, colour)
    return Picture(w, h, [*_dashes(joins, w, h, colour), text])


def _dashes(joins: tuple[Spot, ...], w: float, h: float, colour: str) -> list[Box]:
    thick = max(1.5, h / 16)
    dashes = []
    for start in (0.08, 0.58):
        sides = {
            (-1, 0): (0, start * h, thick, 0.34 * h),
            (1, 0): (w - thick, start * h, thick, 0.34 * h),
            (0, 1): (start * w, 0, 0.34 * w, thick),
            (0, -1): (start * w, h - thick, 0.34 * w, thick),
        }
        dashes += [Box(*dash, colour) for side, dash in sides.items() if side not in joins]
    return dashes


@lru_cache(maxsize=8)
def bomb_picture(style: CellStyle) -> Picture:
    """Return the picture of a bomb."""
    w, h, _ = style
    disc = circle(w / 2, h / 2, h / 2, FIRE)
    return Picture(w, h, [disc, *icon_shapes("bomb", w / 2, h / 2, h * 0.74, INK)])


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
        recent = self._recent
        for place, drawn in enumerate(recent):
            if drawn.grid is grid and drawn.look == look:
                recent.insert(0, recent.pop(place))
                return drawn.cells
        # A chain is drawn at two moments, as it shows and ahead of that. Its grid only shrinks.
        alike = [drawn for drawn in recent if drawn.look == look] or [_Drawn({}, look, {})]
        nearest = min(alike, key=lambda drawn: abs(len(drawn.grid) - len(grid)))
        cells = _redrawn(nearest, grid)
        self._recent = [_Drawn(grid, look, cells), *recent[: _RECENT_GRIDS - 1]]
        return cells


def _redrawn(old: _Drawn, grid: Grid) -> Cells:
    (geometry, marked), was = old.look, old.grid
    cells, style = dict(old.cells), style_of(geometry, marked)
    left, floor = geometry.corner(0, 0)
    gone = [*filterfalse(grid.__contains__, was)]
    changed = [spot for spot, cell in grid.items() if was.get(spot) is not cell]
    pieces = {either[s].piece for s in gone + changed for either in (was, grid) if s in either}
    bodies: dict[str, list[Spot]] = {piece: [] for piece in pieces - {DEBRIS}}
    for spot in gone:
        del cells[spot]
    for x, y in changed:
        number, piece, origin = grid[x, y]
        if piece == DEBRIS:
            picture = debris_picture(number, colour_of(origin), style)
            cells[x, y] = Stamp(left + x * style.w, floor - y * style.h, picture)
    for spot, (_, piece, _) in grid.items() if bodies else ():
        if piece in bodies:
            bodies[piece].append(spot)
    for piece, body in bodies.items():
        colour = colour_of(piece)
        for (x, y), joins in zip(body, _all_joins(body), strict=True):
            picture = intact_picture(grid[x, y].number, colour, joins, style)
            cells[x, y] = Stamp(left + x * style.w, floor - y * style.h, picture)
    return cells


def _all_joins(body: Sequence[Spot]) -> list[tuple[Spot, ...]]:
    return _joins_in(tuple([(x - body[0][0], y - body[0][1]) for x, y in body]))


@lru_cache(maxsize=256)
def _joins_in(form: tuple[Spot, ...]) -> list[tuple[Spot, ...]]:
    return [joins_of(x, y, form) for x, y in form]


cells_of = _RecentGrids().cells
