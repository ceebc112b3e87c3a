"""How Divisor War looks and sounds."""

from collections.abc import Iterable
from functools import lru_cache

from factorcade.core.cells import Divided, Fell, Landed, Moved, Spot
from factorcade.core.rules import Ended
from factorcade.core.setup import FACTORS
from factorcade.games.common import motion
from factorcade.games.common.game import Stage
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.marks import with_marks
from factorcade.games.common.playhead import Scene
from factorcade.games.divisor_war import words
from factorcade.games.divisor_war.rules.events import (
    BombEarned,
    Broke,
    Exploded,
    RowsCleared,
    Shifted,
    Turned,
)
from factorcade.games.divisor_war.rules.grid import DEBRIS, Grid
from factorcade.games.divisor_war.rules.pieces import BOMB, SHAPES, Piece
from factorcade.games.divisor_war.rules.state import HEIGHT, State
from factorcade.ui import sound
from factorcade.ui.geometry import Rect, during, ease_out
from factorcade.ui.icons import icon_shapes
from factorcade.ui.page import Page
from factorcade.ui.shapes import Box, Picture, Polygon, Shape, Stamp, circle
from factorcade.ui.theme import INK, PAPER, mix

_PIECE_COLOURS = ("#6fd8ee", "#ffd966", "#c9a7ff", "#8ee08a", "#ff9aa8", "#93b4ff", "#ffb570")
_DEBRIS, _DEBRIS_EDGE, _FIRE = "#4c5468", "#8d96ae", "#ff8a3d"
_NEIGHBOURS = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1))


def _colour_of(piece: str) -> str:
    place = SHAPES.index(piece[0]) if piece[0] in SHAPES else ord(piece[0]) - ord("a")
    return _PIECE_COLOURS[place % len(_PIECE_COLOURS)]


@lru_cache(maxsize=1024)
def _intact(
    number: int, colour: str, joins: tuple[Spot, ...], cell: float, marked: bool, ink: str = INK
) -> Picture:
    """A cell that runs on into its neighbours, so that a piece is one body. 0 shows no number."""
    gap, half = cell * 0.06, cell / 2
    shapes: list[Shape] = [Box(gap, gap, cell - 2 * gap, cell - 2 * gap, colour, cell * 0.2)]
    spans = {-1: (0, half), 0: (gap, cell - 2 * gap), 1: (half, half + 1)}
    for dx, dy in joins:
        if not (dx and dy) or {(dx, 0), (0, dy)} <= set(joins):
            (x, w), (y, h) = spans[dx], spans[-dy]
            shapes.append(Box(x, y, w, h, colour))
    if number:
        text = motion.number_text(number, cell, 0.66, ink)
        shapes += with_marks(text, cell) if marked else [text]
    return Picture(cell, cell, shapes)


@lru_cache(maxsize=512)
def _debris(number: int, cell: float, marked: bool = False) -> Picture:
    outline = ((-0.5, -1), (0.7, -0.95), (1, -0.5), (0.95, 0.6), (0.5, 1), (-0.7, 0.95), (-1, 0.5))

    def chip(radius: float, colour: str) -> Polygon:
        corners = (*outline, (-0.95, -0.55))
        return Polygon(
            tuple((cell / 2 + x * radius, cell / 2 + y * radius) for x, y in corners), colour
        )

    text = motion.number_text(number, cell, 0.68, PAPER)
    face = with_marks(text, cell) if marked else [text]
    return Picture(cell, cell, [chip(cell * 0.46, _DEBRIS_EDGE), chip(cell * 0.42, _DEBRIS), *face])


@lru_cache(maxsize=8)
def _bomb(cell: float) -> Picture:
    middle = cell / 2
    disc = circle(middle, middle, middle, _FIRE)
    return Picture(cell, cell, [disc, *icon_shapes("bomb", middle, middle, cell * 0.74, INK)])


def _pictures(grid: Grid, cell: float, marked: bool) -> motion.Pictures:
    bodies: dict[str, set[Spot]] = {}
    for spot, (_, piece) in grid.items():
        bodies.setdefault(piece, set()).add(spot)
    return {
        (x, y): _debris(number, cell, marked)
        if piece == DEBRIS
        else _intact(number, _colour_of(piece), _joins(x, y, bodies[piece]), cell, marked)
        for (x, y), (number, piece) in grid.items()
    }


def _joins(x: int, y: int, body: Iterable[Spot]) -> tuple[Spot, ...]:
    return tuple(sorted(way for bx, by in body if (way := (bx - x, by - y)) in _NEIGHBOURS))


class _RecentGrids:
    """A grid stays the same for many frames, but as a mapping it cannot be a cache's key."""

    def __init__(self) -> None:
        self._recent: list[tuple[Grid, float, motion.Pictures]] = []

    def pictures(self, state: State, cell: float) -> motion.Pictures:
        grid, marked = state.grid, FACTORS in state.setup.aids
        for known, size, pictures in self._recent:
            if known is grid and size == cell:
                return pictures
        self._recent = [(grid, cell, _pictures(grid, cell, marked)), *self._recent[:3]]
        return self._recent[0][2]


_GRIDS = _RecentGrids()


def draw_piece(
    page: Page,
    lattice: Lattice,
    piece: Piece,
    marked: bool,
    lag: tuple[float, float] = (0, 0),
    ghost: bool = False,
) -> None:
    if piece.shape == BOMB:
        pictures: motion.Pictures = {piece.spots[0]: _bomb(lattice.cell)}
    else:
        colour, ink, spots = _colour_of(piece.shape), INK, piece.spots
        if ghost:
            colour, ink = mix(page.theme.board, colour, 0.22), page.theme.text
        pictures = {
            spot: _intact(number, colour, _joins(*spot, spots), lattice.cell, marked, ink)
            for spot, number in zip(spots, piece.numbers, strict=True)
        }
    dx, dy = (page.snap(part * lattice.cell) / lattice.cell for part in lag)
    for (x, y), picture in pictures.items():
        page.add(Stamp(*lattice.corner(x + dx, y + dy), picture))


def draw(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    state, cell = scene.after, lattice.cell
    motion.draw_well(page, lattice)
    if state.height >= HEIGHT:
        x, y = lattice.corner(state.centre[0], state.height - 1)
        page.box(Rect(x, y, 4 * cell, 2 * cell), page.theme.edge, cell / 5, stroke=1.5)
    with page.clipped(lattice.rect.inset(-8, -cell / 2)):
        motion.draw_cells(
            page, lattice, scene, lambda shown: _GRIDS.pictures(shown, cell), _debris(1, cell)
        )
        _draw_flight(page, lattice, scene)
        for blast in scene.each(Exploded):
            _draw_blast(page, lattice, blast, scene.progress)


def _draw_flight(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    flight, before = scene.after.flight, scene.before.flight
    if flight is None:
        return
    piece, lag = flight.piece, (0.0, 0.0)
    ghost, marked = scene.after.dropped(piece), FACTORS in scene.after.setup.aids
    if piece.shape == BOMB:
        x, y = lattice.square(*ghost.spots[0]).centre
        page.add(circle(x, y, (scene.after.radius + 0.5) * lattice.cell, _FIRE, stroke=2))
    else:
        draw_piece(page, lattice, ghost, marked, ghost=True)
    if before and scene.each(Moved):
        behind = 1 - ease_out(scene.progress)
        lag = (before.piece.x - piece.x) * behind, (before.piece.y - piece.y) * behind
    draw_piece(page, lattice, piece, marked, lag)


def _draw_blast(page: Page, lattice: Lattice, blast: Exploded, progress: float) -> None:
    reach = (blast.radius + 0.5) * lattice.cell
    centre = lattice.square(*blast.centre).centre
    fireball, fade = _fireball(reach), 1 - during(progress, 0.35, 0.9)
    page.add(
        Stamp(
            centre[0] - reach, centre[1] - reach, fireball, 1, fade * during(progress, -0.05, 0.2)
        )
    )
    motion.sparks(page, centre, reach * 1.3, progress, 16)


@lru_cache(maxsize=2)
def _fireball(reach: float) -> Picture:
    rings = ((1, _FIRE, 0.55), (0.68, "#ffb44d", 0.7), (0.36, "#fff0b8", 0.9))
    shapes = [circle(reach, reach, reach * part, c, opacity=opacity) for part, c, opacity in rings]
    return Picture(2 * reach, 2 * reach, shapes)


STAGE = Stage[State](
    size=lambda state: (state.width, state.height),
    draw=draw,
    describe=words.describe,
    tell=words.tell,
    holds_ms={Divided: 700, Fell: 200, RowsCleared: 650, Exploded: 1000, Ended: 700},
    notes={
        Landed: sound.THUD,
        Turned: sound.TICK,
        Shifted: sound.TICK,
        Broke: sound.CRACK,
        RowsCleared: sound.SPARKLE,
        Exploded: sound.BOOM,
        BombEarned: sound.FANFARE,
    },
)
