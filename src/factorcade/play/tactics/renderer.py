"""How TACTICS looks and sounds."""

from collections.abc import Mapping
from functools import lru_cache
from math import hypot
from types import MappingProxyType

from factorcade.core.rules import Ended
from factorcade.games.tactics.rules.boards import COLOURS, PATTERNS, SIDE
from factorcade.games.tactics.rules.events import Hinted, Played, Undone
from factorcade.games.tactics.rules.moves import SPANS, Move, places
from factorcade.games.tactics.rules.play import State
from factorcade.i18n import tr
from factorcade.play.animation import Scene
from factorcade.play.celebration import CELEBRATION_MS
from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.audio import sound
from factorcade.ui.draw.easing import bump, during, ease_out
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.icons import icon_picture, icon_shapes
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Particles, Picture, Shape, Stamp, circle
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
_FRAME = "#1d1838"
"""Dark in every theme, since the pieces are bright in all."""
_SLIDE_ENDS = 0.68
"""After this part of a move, the pieces that have come home melt into their squares."""


def _square(colour: str, x: float, y: float, cell: float) -> Box:
    return Box(*Rect(x, y, cell, cell).inset(cell * 0.035), PALETTE[colour], cell * 0.15)


def _symbol(colour: str, x: float, y: float, size: float) -> list[Shape]:
    return icon_shapes(SYMBOLS[colour], x, y, size, mix(PALETTE[colour], INK, 0.68))


@lru_cache(maxsize=64)
def tile_picture(colour: str, cell: float) -> Picture:
    """Return a square of the pattern in full colour: alone, or with its piece melted into it."""
    symbol = _symbol(colour, cell / 2, cell / 2, cell * 0.3)
    return Picture(cell, cell, [_square(colour, 0, 0, cell), *symbol])


@lru_cache(maxsize=64)
def _socket_picture(colour: str, cell: float) -> Picture:
    """Return a square that waits for its piece. It is dimmer, and has its symbol in a corner."""
    square = _square(colour, 0, 0, cell)._replace(colour=mix(PALETTE[colour], INK, 0.2))
    symbol = _symbol(colour, cell * 0.2, cell * 0.2, max(11, cell * 0.13))
    return Picture(cell, cell, [square, *symbol])


@lru_cache(maxsize=128)
def piece_picture(colour: str, cell: float) -> Picture:
    """Return a round piece, which stands up from the square under it."""
    x, y, radius = cell * 0.51, cell * 0.51, cell * 0.29
    return Picture(
        cell,
        cell,
        [
            circle(x, y + cell * 0.05, radius, INK, opacity=0.5),
            circle(x, y, radius, PAPER),
            circle(x, y, radius - max(1.5, cell * 0.028), PALETTE[colour]),
            *_symbol(colour, x, y, cell * 0.33),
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
                middle[0] - cell * 0.25,
                middle[1] - cell * 0.25,
                icon_picture(SYMBOLS[colour], cell * 0.5, mix(PALETTE[colour], INK, 0.6)),
            )
        )
    return Picture(size, size, shapes)


def draw_goal(page: Page, rect: Rect, state: State) -> None:
    """Draw the whole pattern that has to be made, under a heading if there is room for one."""
    if rect.h >= 100:
        heading, rect = rect.cut_top(30 if page.spacious else 18)
        page.write(tr("Make this"), heading, 20 if page.spacious else 14, page.theme.muted)
    rim = 7 if rect.h > 120 else 3
    side = page.snap((min(rect.w, rect.h) - 2 * rim) / SIDE) * SIDE
    page.box(rect.centred(side, side).inset(-rim), _FRAME, 2.4 * rim)
    if state.target:
        page.stamp(thumbnail(state.target, side, False), rect.centre)


def draw_cover(page: Page, rect: Rect) -> None:
    """Draw a board with one block to turn, for the game's card."""
    star = PATTERNS["Star"]
    draw_pieces(page, fit_board(page, rect.inset(3), (SIDE, SIDE)), Move("C", 1, 2).on(star), star)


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
    page: Page,
    geometry: BoardGeometry,
    board: str,
    target: str,
    offsets: Offsets = _STILL,
    melted: float = 0,
) -> None:
    """Draw the pattern, and on it the pieces that are out of place. Either may be an empty string.

    A piece in `offsets` is drawn even on its own colour, and has `melted` so far into it.
    """
    cell, corners = geometry.cell, _corners(geometry)
    page.box(geometry.rect.inset(-7 if cell > 80 else -3), _FRAME, cell * 0.2)
    pieces = []
    for square, (x, y) in enumerate(corners):
        piece, wanted = board[square : square + 1], target[square : square + 1]
        if not piece or (piece == wanted and square not in offsets):
            page.add(Stamp(x, y, tile_picture(wanted, cell)))
            continue
        if wanted:
            page.add(Stamp(x, y, _socket_picture(wanted, cell)))
        picture, (dx, dy) = piece_picture(piece, cell), offsets.get(square, (0, 0))
        if piece == wanted and melted:
            page.add(Stamp(x, y, tile_picture(wanted, cell), 1, melted))
            pieces.append(Stamp(x, y, picture, 1 + 0.5 * melted, 1 - melted))
            continue
        for across in _wrapped(square % SIDE, dx):
            for down in _wrapped(square // SIDE, dy):
                pieces.append(Stamp(x + across * cell, y + down * cell, picture))
    with page.clipped(geometry.rect):
        page.add(*pieces)


def draw_knobs(page: Page, geometry: BoardGeometry, kind: str) -> None:
    """Draw a small knob wherever four squares meet. A tap on one turns their block."""
    knob = _knob_picture(page.snap(max(15, geometry.cell * 0.19)), ICONS[kind])
    page.add(Particles(tuple(box_of(geometry, move).centre for move in places(kind)), knob))


@lru_cache(maxsize=8)
def _knob_picture(size: float, icon: str) -> Picture:
    arrow = icon_shapes(icon, size / 2, size / 2, size * 0.66, mix(_FRAME, PAPER, 0.62))
    return Picture(size, size, [circle(size / 2, size / 2, size / 2, _FRAME), *arrow])


def _draw_finish(page: Page, geometry: BoardGeometry, board: str, progress: float) -> None:
    """In a wave from the middle, each square of a solved board swells."""
    middle = SIDE // 2
    for square, (corner, colour) in enumerate(zip(_corners(geometry), board, strict=True)):
        delay = hypot(square % SIDE - middle, square // SIDE - middle) * 0.12
        if swell := bump(during(progress, delay, delay + 0.25)):
            page.add(Stamp(*corner, tile_picture(colour, geometry.cell), 1 + 0.14 * swell))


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
    slid = ease_out(during(scene.progress, 0, _SLIDE_ENDS))
    offsets = _on_the_way(moves[0], 1 - slid) if slides else _STILL
    draw_pieces(
        page, geometry, state.board, state.target, offsets, during(scene.progress, _SLIDE_ENDS, 1)
    )
    if scene.each(Ended) and not page.surface.reduced_motion:
        _draw_finish(page, geometry, state.board, scene.progress)
    elif state.hinting:
        draw_hint(page, geometry, state.planned_move)
    elif moves and not slides:
        draw_mark(page, geometry, moves[0])


RENDERER = BoardRenderer[State](
    draw=draw,
    durations_ms={Played: 260, Undone: 260, Ended: CELEBRATION_MS},
    draw_goal=draw_goal,
    notes={
        Played: sound.TICK,
        Undone: sound.TICK,
        Hinted: sound.tune(19),
        Ended: sound.tune(0, 4, 7, 9, 12, gap_ms=150),
    },
)
