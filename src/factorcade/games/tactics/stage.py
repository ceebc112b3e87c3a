"""How TACTICS looks and sounds."""

from collections.abc import Mapping
from functools import lru_cache
from math import pi, sin

from factorcade.core.rules import Ended
from factorcade.games.common import motion
from factorcade.games.common.game import Stage
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.playhead import Scene
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.boards import COLOURS, SIDE
from factorcade.games.tactics.rules.events import Played, Undone
from factorcade.games.tactics.rules.moves import SPANS, Move
from factorcade.games.tactics.rules.play import State
from factorcade.ui import sound
from factorcade.ui.geometry import Point, Rect, during, ease_out
from factorcade.ui.icons import icon_picture, icon_shapes
from factorcade.ui.page import Page
from factorcade.ui.shapes import Box, Picture, Shape, Stamp, circle
from factorcade.ui.theme import INK, PAPER, mix

# They differ in lightness as well as in hue.
PALETTE = dict(zip(COLOURS, ("#f0674f", "#ffe066", "#35b98a", "#8fd0ff", "#a57bf0"), strict=True))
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


def _square(colour: str, x: float, y: float, cell: float) -> Box:
    return Box(
        *Rect(x, y, cell, cell).inset(cell * 0.025), mix(PALETTE[colour], INK, 0.16), cell * 0.12
    )


@lru_cache(maxsize=64)
def _square_picture(colour: str, cell: float) -> Picture:
    shapes: list[Shape] = [_square(colour, 0, 0, cell)]
    for corner in (0.15, 0.85):
        shapes += icon_shapes(words.SYMBOLS[colour], cell * corner, cell * corner, cell * 0.17, INK)
    return Picture(cell, cell, shapes)


@lru_cache(maxsize=128)
def _piece_picture(colour: str, cell: float, home: bool) -> Picture:
    middle = cell / 2
    return Picture(
        cell,
        cell,
        [
            circle(middle, middle, cell * (0.37 if home else 0.345), PAPER if home else INK),
            circle(middle, middle, cell * 0.31, PALETTE[colour]),
            *icon_shapes(words.SYMBOLS[colour], middle, middle, cell * 0.34, INK),
        ],
    )


@lru_cache(maxsize=256)
def thumbnail(board: str, size: float, as_pieces: bool) -> Picture:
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
                icon_picture(words.SYMBOLS[colour], cell * 0.56, INK),
            )
        )
    return Picture(size, size, shapes)


def box_of(lattice: Lattice, move: Move) -> Rect:
    (rows, columns), cell = SPANS[move.kind], lattice.cell
    return Rect(
        lattice.x + move.column * cell, lattice.y + move.row * cell, columns * cell, rows * cell
    )


def draw_pieces(
    page: Page, lattice: Lattice, state: State, offsets: Offsets, cheer: float = 0
) -> None:
    cell = lattice.cell
    corners = [(lattice.x + n % SIDE * cell, lattice.y + n // SIDE * cell) for n in range(SIDE**2)]
    page.box(lattice.rect.inset(-3), page.theme.board, cell * 0.14)
    for corner, colour in zip(corners, state.target, strict=False):
        page.add(Stamp(*corner, _square_picture(colour, cell)))
    with page.clipped(lattice.rect):
        for square, ((x, y), colour) in enumerate(zip(corners, state.board, strict=True)):
            home = square not in offsets and state.target[square : square + 1] == colour
            picture = _piece_picture(colour, cell, home)
            dx, dy = offsets.get(square, (0, 0))
            wave = (square % SIDE + square // SIDE) / 14
            hop = sin(pi * during(cheer, wave, wave + 0.4)) * cell * 0.12
            for across in _wrapped(square % SIDE, dx):
                for down in _wrapped(square // SIDE, dy):
                    page.add(Stamp(x + across * cell, y + down * cell - hop, picture))


def _wrapped(place: int, offset: float) -> list[float]:
    """A piece that slides off one edge shows at the other as well."""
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


def draw(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    moves = [e.move for e in scene.each(Played)] + [e.move.reverse for e in scene.each(Undone)]
    offsets = _on_the_way(moves[0], 1 - ease_out(scene.progress)) if moves else {}
    cheer = scene.progress if scene.each(Ended) else 0
    draw_pieces(page, lattice, scene.after, offsets, cheer)
    if cheer:
        motion.sparks(page, lattice.rect.centre, lattice.rect.w * 0.5, cheer, 20)


STAGE = Stage[State](
    size=lambda _: (SIDE, SIDE),
    draw=draw,
    describe=words.describe,
    tell=words.tell,
    holds_ms={Played: 260, Undone: 260, Ended: 1300},
    notes={Played: sound.TICK, Undone: sound.TICK},
)
