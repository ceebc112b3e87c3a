"""How Pfactris looks and sounds."""

from functools import lru_cache

from factorcade.core.arith import is_prime
from factorcade.core.cells import Divided, Fell, Landed, Moved, Spot
from factorcade.core.rules import Ended
from factorcade.core.setup import FACTORS
from factorcade.games.common import motion
from factorcade.games.common.game import Stage
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.marks import with_marks
from factorcade.games.common.playhead import Scene
from factorcade.games.common.reaction import MEETING, Cells, Reaction
from factorcade.games.pfactris import words
from factorcade.games.pfactris.rules.board import Columns, tiles
from factorcade.games.pfactris.rules.events import Emptied, Matched, PrimeRow
from factorcade.games.pfactris.rules.state import State
from factorcade.ui import sound
from factorcade.ui.geometry import Point, Rect, between, during, ease_out
from factorcade.ui.page import Page
from factorcade.ui.shapes import Box, Picture, Stamp
from factorcade.ui.theme import INK, PAPER, mix
from factorcade.ui.typeset import compact, size_to_fit

PRIME, COMPOSITE = "#ffd83d", "#ff6b6b"


def _roundness(number: int) -> float:
    return 0.5 if is_prime(number) else 0.16


@lru_cache(maxsize=512)
def tile_picture(number: int, cell: float, marked: bool = False) -> Picture:
    colour = PAPER if number == 1 else PRIME if is_prime(number) else COMPOSITE
    face = Rect(0, 0, cell, cell).inset(cell * 0.04)
    radius = face.w * _roundness(number)
    text = motion.number_text(number, cell, 0.66 if is_prime(number) else 0.74, colour)
    return Picture(
        cell,
        cell,
        [
            Box(*face, INK, radius),
            Box(*face, mix(INK, colour, 0.6), radius, max(1.5, cell / 26)),
            *(with_marks(text, cell) if marked else [text]),
        ],
    )


@lru_cache(maxsize=16)
def _cells(columns: Columns, lattice: Lattice, marked: bool) -> Cells:
    return {spot: _stamp(spot, n, lattice, marked) for spot, n in tiles(columns).items()}


@lru_cache(maxsize=512)
def _stamp(spot: Spot, number: int, lattice: Lattice, marked: bool) -> Stamp:
    return Stamp(*lattice.corner(*spot), tile_picture(number, lattice.cell, marked))


def draw(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    reaction, marked = Reaction(page, lattice, scene), FACTORS in scene.after.setup.aids
    groups, rows = (scene.each(Matched), scene.each(PrimeRow)) if reaction.marked else ([], [])
    middles = {spot: motion.middle(group.spots) for group in groups for spot in group.spots}

    def drift(spot: Spot) -> Point:
        """Equal tiles merge, and a row of primes rises in an arch."""
        if spot in middles:
            return middles[spot][0] - spot[0], middles[spot][1] - spot[1]
        return 0, 0.6 * motion.bump((spot[0] + 0.5) / lattice.columns) if rows else 0

    motion.draw_well(page, lattice)
    for row in rows:
        motion.sweep(page, lattice, row.row, PRIME, reaction.change)
    reaction.draw(
        lambda state: _cells(state.columns, lattice, marked), tile_picture(1, lattice.cell), drift
    )
    for group in groups:
        _draw_equals(reaction, group)
    won = during(scene.progress, 0.4, 1)
    for group in groups:
        motion.points(
            page, lattice, lattice.square(*motion.middle(group.spots)).centre, group.points, won
        )
    for row in rows:
        middle = lattice.square((lattice.columns - 1) / 2, row.row).centre
        motion.points(page, lattice, middle, row.points, won)
    _draw_falling(page, lattice, scene)
    if scene.each(Emptied):
        _draw_times_ten(page, lattice, scene)
    else:
        reaction.draw_chain()


def _draw_equals(reaction: Reaction, group: Matched) -> None:
    spots = group.spots
    pairs = [((x, y), to) for x, y in spots for to in ((x + 1, y), (x, y + 1)) if to in spots]
    for pair in pairs if reaction.change < MEETING else ():
        reaction.outline(pair)
    for pair in pairs:
        reaction.sign(*pair, "=", reaction.change / (MEETING + 0.05))


def _draw_times_ten(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    """The score before, the factor, and the score after."""
    (x, y), cell, part = lattice.rect.centre, lattice.cell, scene.progress
    colours = (page.theme.gold, COMPOSITE, page.theme.accent, page.theme.text)
    motion.shards(page, (x, y), lattice.rect.w * 0.5, during(part, 0.1, 0.9), colours, 26)
    lines = (
        (compact(scene.before.score), 0.5, PAPER, -1.45, 0),
        (words.TIMES_TEN, 1.2, PRIME, 0, 0.08),
        (f"= {compact(scene.after.score)}", 0.7, PAPER, 1.6, 0.25),
    )
    for text, size, colour, down, starts in lines:
        fitting = size_to_fit(text, size * cell, lattice.rect.w * 0.8)
        picture = motion.pill(text, fitting, colour)
        motion.pop_up(page, lattice, (x, y + down * cell), picture, during(part, starts, 1))


def _draw_falling(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    tile, was = scene.after.tile, scene.before.tile
    if tile is None:
        return
    ghost = lattice.square(tile.x, len(scene.after.columns[tile.x])).inset(lattice.cell * 0.07)
    page.box(ghost, page.theme.muted, ghost.w * _roundness(tile.number), stroke=2)
    part = 1 if page.surface.calm else ease_out(scene.progress)
    was = was if was and scene.each(Moved) else tile
    corner = lattice.corner(between(was.x, tile.x, part), between(was.y, tile.y, part))
    marked = FACTORS in scene.after.setup.aids
    page.add(Stamp(*corner, tile_picture(tile.number, lattice.cell, marked)))


STAGE = Stage[State](
    size=lambda state: (len(state.columns), state.height),
    draw=draw,
    describe=words.describe,
    tell=words.tell,
    holds_ms={Divided: 750, Matched: 650, PrimeRow: 950, Fell: 180, Emptied: 1500, Ended: 500},
    notes={
        Landed: sound.THUD,
        Matched: sound.SPARKLE,
        PrimeRow: sound.tune(0, 2, 4, 7, 9, 12, gap_ms=60),
        Emptied: sound.FANFARE,
    },
)
