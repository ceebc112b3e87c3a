"""How Pfactris looks and sounds."""

from functools import lru_cache

from factorcade.core.arith import is_prime
from factorcade.core.cells import Divided, Fell, Landed, Moved
from factorcade.core.rules import Ended
from factorcade.core.setup import FACTORS
from factorcade.games.common import motion
from factorcade.games.common.game import Stage
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.marks import with_marks
from factorcade.games.common.playhead import Scene
from factorcade.games.pfactris import words
from factorcade.games.pfactris.rules.board import Columns, tiles
from factorcade.games.pfactris.rules.events import Emptied, Matched, PrimeRow
from factorcade.games.pfactris.rules.state import State
from factorcade.ui import sound
from factorcade.ui.geometry import Rect, between, during, ease_out
from factorcade.ui.page import Page
from factorcade.ui.shapes import Box, Picture, Stamp
from factorcade.ui.theme import INK, PAPER, mix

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
def _pictures(columns: Columns, cell: float, marked: bool) -> motion.Pictures:
    return {spot: tile_picture(number, cell, marked) for spot, number in tiles(columns).items()}


def draw(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    cell, marked = lattice.cell, FACTORS in scene.after.setup.aids
    motion.draw_well(page, lattice)
    for row in scene.each(PrimeRow):
        band = lattice.square(0, row.row)._replace(w=lattice.rect.w)
        page.box(band, PRIME, cell / 2, opacity=0.55 * (1 - during(scene.progress, 0.4, 0.8)))
    motion.draw_cells(
        page,
        lattice,
        scene,
        lambda state: _pictures(state.columns, cell, marked),
        tile_picture(1, cell),
    )
    _draw_falling(page, lattice, scene)
    if scene.each(Emptied):
        fade = during(scene.progress, 0, 0.15) * (1 - during(scene.progress, 0.8, 1))
        motion.sparks(page, lattice.rect.centre, lattice.rect.w * 0.47, scene.progress, 18)
        motion.sparks(page, lattice.rect.centre, lattice.rect.w * 0.33, scene.progress, 11)
        motion.badge(page, lattice.rect.centre, words.TIMES_TEN, cell * 1.2, fade)


def _draw_falling(page: Page, lattice: Lattice, scene: Scene[State]) -> None:
    tile, was = scene.after.tile, scene.before.tile
    if tile is None:
        return
    ghost = lattice.square(tile.x, len(scene.after.columns[tile.x])).inset(lattice.cell * 0.07)
    page.box(ghost, page.theme.muted, ghost.w * _roundness(tile.number), stroke=2)
    part = ease_out(scene.progress)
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
