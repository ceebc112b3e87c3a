"""How TACTICS looks and sounds."""

from collections.abc import Mapping
from functools import lru_cache
from math import hypot, pi, sin
from types import MappingProxyType

from factorcade.core.rules import Ended
from factorcade.games.tactics.rules.boards import COLOURS, SIDE
from factorcade.games.tactics.rules.events import Hinted, Played, Undone
from factorcade.games.tactics.rules.moves import SPANS, Move
from factorcade.games.tactics.rules.play import State
from factorcade.play.animation import Scene
from factorcade.play.geometry import BoardGeometry
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Point, Rect, during, ease_out
from factorcade.ui.draw.icons import icon_picture, icon_shapes
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Picture, Shape, Stamp, circle
from factorcade.ui.draw.theme import INK, PAPER, mix

# They differ in lightness as well as in hue.
PALETTE = dict(zip(COLOURS, ("#f0674f", "#ffe066", "#35b98a", "#8fd0ff", "#a57bf0"), strict=True))
SYMBOLS = dict(zip(COLOURS, ("disc", "triangle", "square", "diamond", "cross"), strict=True))
"""The icon of each colour."""
ICONS = {
    "L": "left",
    "R": "right",
    "U": "up",
    "D": "down",
    "C": "clockwise",
    "A": "anticlockwise",
    "H": "swap across",
    "V": "swap down",
}

Offsets = Mapping[int, Point]
"""How far, in squares, some pieces are drawn from their own squares."""
_STILL: Offsets = MappingProxyType({})


def _square(colour: str, x: float, y: float, cell: float) -> Box:
    return Box(
        *Rect(x, y, cell, cell).inset(cell * 0.025), mix(PALETTE[colour], INK, 0.16), cell * 0.12
    )


@lru_cache(maxsize=64)
def square_picture(colour: str, cell: float, bare: bool = False) -> Picture:
    """Return a square of the pattern. A `bare` one has its symbol in the middle."""
    shapes: list[Shape] = [_square(colour, 0, 0, cell)]
    for at, size in [(0.5, 0.42)] if bare else [(0.15, 0.17), (0.85, 0.17)]:
        shapes += icon_shapes(SYMBOLS[colour], cell * at, cell * at, cell * size, INK)
    return Picture(cell, cell, shapes)


@lru_cache(maxsize=16)
def _finished_picture(colour: str, cell: float) -> Picture:
    """Return the one tile that a piece and its square become when the board is solved."""
    tile = _square(colour, 0, 0, cell)._replace(colour=PALETTE[colour])
    symbol = icon_shapes(SYMBOLS[colour], cell / 2, cell / 2, cell * 0.46, INK)
    return Picture(cell, cell, [tile, *symbol])


@lru_cache(maxsize=128)
def piece_picture(colour: str, cell: float, home: bool = False) -> Picture:
    """Return a round piece. One that is `home`, on its own colour, has a white rim."""
    middle = cell / 2
    return Picture(
        cell,
        cell,
        [
            circle(middle, middle, cell * (0.37 if home else 0.345), PAPER if home else INK),
            circle(middle, middle, cell * 0.31, PALETTE[colour]),
            *icon_shapes(SYMBOLS[colour], middle, middle, cell * 0.34, INK),
        ],
    )


@lru_cache(maxsize=256)
def thumbnail(board: str, size: float, as_pieces: bool) -> Picture:
    """Return a small picture of a board, as pieces or as squares."""
    cell = size / SIDE
    shapes: list[Shape] = []
    for square, colour in enumerate(board):
        x, y = square % SIDE * cell, square // SIDE * cell
        middle = x + cell / 2, y + cell / 2
        shapes.append(
            circle(*middle, cell * 0.47, PALETTE[colour])
            if as_pieces
            else _square(colour, x, y, cell)
        )
        shapes.append(
            Stamp(
                middle[0] - cell * 0.28,
                middle[1] - cell * 0.28,
                icon_picture(SYMBOLS[colour], cell * 0.56, INK),
            )
        )
    return Picture(size, size, shapes)


def box_of(geometry: BoardGeometry, move: Move) -> Rect:
    """Return the rectangle around the pieces that a move moves."""
    (rows, columns), cell = SPANS[move.kind], geometry.cell
    return Rect(
        geometry.x + move.column * cell, geometry.y + move.row * cell, columns * cell, rows * cell
    )


def draw_outline(page: Page, rect: Rect, cell: float) -> None:
    """Draw a light line inside a dark one, which shows on every colour."""
    page.box(rect.inset(-4), INK, cell * 0.18, stroke=9)
    page.box(rect.inset(-2), PAPER, cell * 0.17, stroke=5)


def draw_mark(page: Page, geometry: BoardGeometry, move: Move) -> None:
    """Draw the box around a move's pieces, with its arrow."""
    rect, cell = box_of(geometry, move), geometry.cell
    draw_outline(page, rect, cell)
    shift = cell / 2 * (max(SPANS[move.kind]) % 2)  # Between pieces, not on one.
    dx, dy = (shift, 0.0) if rect.w > rect.h else (0.0, shift)
    mark = rect._replace(x=rect.x + dx, y=rect.y + dy).centred(cell * 0.44, cell * 0.44)
    page.box(mark.inset(-2), INK, mark.w)
    page.box(mark, PAPER, mark.w / 2)
    page.icon(ICONS[move.kind], mark, cell * 0.3, INK)


def draw_hint(page: Page, geometry: BoardGeometry, move: Move) -> None:
    """Mark a move, and dim all the pieces that it leaves alone."""
    moved = dict(move.trips)
    for square, rect in enumerate(geometry.rect.split(SIDE, SIDE)):
        if square not in moved:
            page.box(rect, INK, geometry.cell * 0.12, opacity=0.42)
    draw_mark(page, geometry, move)


def _corners(geometry: BoardGeometry) -> list[Point]:
    cell = geometry.cell
    return [(geometry.x + n % SIDE * cell, geometry.y + n // SIDE * cell) for n in range(SIDE**2)]


def draw_pieces(
    page: Page, geometry: BoardGeometry, board: str, target: str, offsets: Offsets = _STILL
) -> None:
    """Draw the pattern, and the pieces on it. Either may be an empty string."""
    cell, corners = geometry.cell, _corners(geometry)
    page.box(geometry.rect.inset(-3), page.theme.board, cell * 0.14)
    for corner, colour in zip(corners, target, strict=False):
        page.add(Stamp(*corner, square_picture(colour, cell, not board)))
    with page.clipped(geometry.rect):
        for square, ((x, y), colour) in enumerate(zip(corners, board, strict=False)):
            home = square not in offsets and target[square : square + 1] == colour
            picture = piece_picture(colour, cell, home)
            dx, dy = offsets.get(square, (0, 0))
            for across in _wrapped(square % SIDE, dx):
                for down in _wrapped(square // SIDE, dy):
                    page.add(Stamp(x + across * cell, y + down * cell, picture))


def _draw_finish(page: Page, geometry: BoardGeometry, board: str, progress: float) -> None:
    """In a wave from the middle, each piece swells until it fills its square. Stars follow."""
    reduced_motion, middle = page.surface.reduced_motion, SIDE // 2
    for square, (corner, colour) in enumerate(zip(_corners(geometry), board, strict=True)):
        delay = (
            0 if reduced_motion else hypot(square % SIDE - middle, square // SIDE - middle) * 0.17
        )
        if part := during(progress, delay, delay + 0.35):
            scale = 1 if reduced_motion or part == 1 else 0.6 + 0.4 * part + 0.3 * sin(pi * part)
            page.add(
                Stamp(*corner, _finished_picture(colour, geometry.cell), scale, ease_out(part))
            )
    star = icon_picture("star", geometry.cell * 0.34, PAPER)
    for square, (x, y) in enumerate(() if reduced_motion else _corners(geometry)):
        row, column = divmod(square, SIDE)
        delay = 0.25 + hypot(column - SIDE / 2, row - SIDE / 2) * 0.17
        if row and column and 0 < (part := during(progress, delay, delay + 0.38)) < 1:
            page.add(Stamp(x - star.w / 2, y - star.h / 2, star, max(0.1, sin(pi * part))))


def _wrapped(place: int, offset: float) -> list[float]:
    """Return the offsets at which a piece is drawn. One that slides off an edge shows twice."""
    inside = (place + offset) % SIDE - place
    return [inside, inside - SIDE] if place + inside > SIDE - 1 else [inside]


def _on_the_way(move: Move, to_go: float) -> Offsets:
    offsets = {}
    for origin, destination in move.trips:
        # A step of four squares is really one step round the edge.
        dx = (origin % SIDE - destination % SIDE + 2) % SIDE - 2
        dy = (origin // SIDE - destination // SIDE + 2) % SIDE - 2
        offsets[destination] = dx * to_go, dy * to_go
    return offsets


def draw(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    """Draw the board, with the scene's move under way, its hint or its finish."""
    moves = [e.move for e in scene.each(Played)] + [e.move.reverse for e in scene.each(Undone)]
    state, slides = scene.after, moves and not page.surface.reduced_motion
    offsets = _on_the_way(moves[0], 1 - ease_out(scene.progress)) if slides else _STILL
    draw_pieces(page, geometry, state.board, state.target, offsets)
    if state.over:
        _draw_finish(page, geometry, state.board, scene.progress if scene.each(Ended) else 1)
    elif state.hinting:
        draw_hint(page, geometry, state.planned_move)
    elif moves and not slides:
        draw_mark(page, geometry, moves[0])


RENDERER = BoardRenderer[State](
    draw=draw,
    durations_ms={Played: 260, Undone: 260, Ended: 1300},
    notes={
        Played: sound.TICK,
        Undone: sound.TICK,
        Hinted: sound.tune(19),
        Ended: sound.tune(0, 4, 7, 9, 12, gap_ms=150),
    },
)
