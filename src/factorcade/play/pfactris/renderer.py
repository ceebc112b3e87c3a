"""How Pfactris looks and sounds."""

from functools import lru_cache

from factorcade.core.arithmetic import is_prime
from factorcade.core.cells import Divided, Fell, Landed, Moved, Spot
from factorcade.core.rules import Ended
from factorcade.core.setup import FACTORS
from factorcade.games.pfactris.rules.board import Columns, tiles
from factorcade.games.pfactris.rules.events import Emptied, Matched, PrimeRow
from factorcade.games.pfactris.rules.state import State
from factorcade.i18n import format_score
from factorcade.play import effects
from factorcade.play.animation import Scene
from factorcade.play.falling.prime_marks import with_marks
from factorcade.play.falling.reaction import MEETING, Cells, Reaction
from factorcade.play.geometry import BoardGeometry
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Point, Rect, between, during, ease_out
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Picture, Stamp
from factorcade.ui.draw.theme import INK, PAPER, mix
from factorcade.ui.draw.typeset import size_to_fit

PRIME, COMPOSITE = "#ffd83d", "#ff6b6b"


def _roundness(number: int) -> float:
    return 0.5 if is_prime(number) else 0.16


@lru_cache(maxsize=512)
def tile_picture(number: int, cell: float, marked: bool = False) -> Picture:
    """Return a tile: round for a prime, and otherwise square. `marked` adds its factors."""
    colour = PAPER if number == 1 else PRIME if is_prime(number) else COMPOSITE
    face = Rect(0, 0, cell, cell).inset(cell * 0.04)
    radius = face.w * _roundness(number)
    text = effects.number_text(number, cell, 0.66 if is_prime(number) else 0.74, colour)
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
def _cells(columns: Columns, geometry: BoardGeometry, marked: bool) -> Cells:
    return {spot: _stamp(spot, n, geometry, marked) for spot, n in tiles(columns).items()}


@lru_cache(maxsize=512)
def _stamp(spot: Spot, number: int, geometry: BoardGeometry, marked: bool) -> Stamp:
    return Stamp(*geometry.corner(*spot), tile_picture(number, geometry.cell, marked))


def draw(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    """Draw the board, the falling tile, and the effects of the scene's step."""
    reaction, marked = Reaction(page, geometry, scene), FACTORS in scene.after.setup.aids
    groups, rows = (scene.each(Matched), scene.each(PrimeRow)) if reaction.marked else ([], [])
    middles = {spot: effects.middle(group.spots) for group in groups for spot in group.spots}

    def drift(spot: Spot) -> Point:
        """Equal tiles merge, and a row of primes rises in an arch."""
        if spot in middles:
            return middles[spot][0] - spot[0], middles[spot][1] - spot[1]
        return 0, 0.6 * effects.bump((spot[0] + 0.5) / geometry.columns) if rows else 0

    effects.draw_empty_board(page, geometry)
    for row in rows:
        effects.draw_row_sweep(page, geometry, row.row, PRIME, reaction.change)
    reaction.draw(
        lambda state: _cells(state.columns, geometry, marked), tile_picture(1, geometry.cell), drift
    )
    for group in groups:
        _draw_equals(reaction, group)
    won = during(scene.progress, 0.4, 1)
    for group in groups:
        effects.draw_points(
            page, geometry, geometry.square(*effects.middle(group.spots)).centre, group.points, won
        )
    for row in rows:
        middle = geometry.square((geometry.columns - 1) / 2, row.row).centre
        effects.draw_points(page, geometry, middle, row.points, won)
    _draw_falling(page, geometry, scene)
    if emptied := scene.each(Emptied):
        _draw_bonus(page, geometry, scene, emptied[0].factor)
    else:
        reaction.draw_chain()


def _draw_equals(reaction: Reaction, group: Matched) -> None:
    spots = group.spots
    pairs = [((x, y), to) for x, y in spots for to in ((x + 1, y), (x, y + 1)) if to in spots]
    for pair in pairs if reaction.change < MEETING else ():
        reaction.outline(pair)
    for pair in pairs:
        reaction.sign(*pair, "=", reaction.change / (MEETING + 0.05))


def _draw_bonus(page: Page, geometry: BoardGeometry, scene: Scene[State], factor: int) -> None:
    """Draw the score before an emptied board, the factor, and the score after."""
    (x, y), cell, part = geometry.rect.centre, geometry.cell, scene.progress
    colours = (page.theme.gold, COMPOSITE, page.theme.accent, page.theme.text)
    effects.draw_shards(page, (x, y), geometry.rect.w * 0.5, during(part, 0.1, 0.9), colours, 26)
    lines = (
        (format_score(scene.before.score), 0.5, PAPER, -1.45, 0),
        (f"×{factor}", 1.2, PRIME, 0, 0.08),
        (f"= {format_score(scene.after.score)}", 0.7, PAPER, 1.6, 0.25),
    )
    for text, size, colour, down, starts in lines:
        fitting = size_to_fit(text, size * cell, geometry.rect.w * 0.8)
        picture = effects.badge_picture(text, fitting, colour)
        effects.draw_pop_up(page, geometry, (x, y + down * cell), picture, during(part, starts, 1))


def _draw_falling(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    tile, was = scene.after.tile, scene.before.tile
    if tile is None:
        return
    ghost = geometry.square(tile.x, len(scene.after.columns[tile.x])).inset(geometry.cell * 0.07)
    page.box(ghost, page.theme.muted, ghost.w * _roundness(tile.number), stroke=2)
    part = 1 if page.surface.reduced_motion else ease_out(scene.progress)
    was = was if was and scene.each(Moved) else tile
    corner = geometry.corner(between(was.x, tile.x, part), between(was.y, tile.y, part))
    marked = FACTORS in scene.after.setup.aids
    page.add(Stamp(*corner, tile_picture(tile.number, geometry.cell, marked)))


RENDERER = BoardRenderer[State](
    draw=draw,
    durations_ms={Divided: 750, Matched: 650, PrimeRow: 950, Fell: 180, Emptied: 1500, Ended: 500},
    notes={
        Landed: sound.THUD,
        Matched: sound.SPARKLE,
        PrimeRow: sound.tune(0, 2, 4, 7, 9, 12, gap_ms=60),
        Emptied: sound.FANFARE,
    },
)
