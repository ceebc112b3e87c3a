"""How Pfactris looks and sounds."""

from functools import lru_cache

from factorcade.core.arithmetic import is_prime
from factorcade.core.cells import Divided, Fell, Landed, Moved, Spot
from factorcade.core.rules import Ended
from factorcade.core.setup import FACTORS
from factorcade.games.drills.events import Judged
from factorcade.games.pfactris.rules.board import Columns, tiles
from factorcade.games.pfactris.rules.events import Emptied, LevelRose, Matched, Missed, PrimeRow
from factorcade.games.pfactris.rules.state import State
from factorcade.i18n import format_score, tr
from factorcade.play import effects
from factorcade.play.animation import Scene
from factorcade.play.celebration import CELEBRATION_MS
from factorcade.play.falling.cancellations import draw_cancellations
from factorcade.play.falling.prime_marks import with_marks
from factorcade.play.falling.reaction import MEETING, Cells, Reaction
from factorcade.play.falling.well import draw_well, light_lane
from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.play.lingering import DIVISION_MS, JUDGED_MS
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.audio import sound
from factorcade.ui.draw.characters import character
from factorcade.ui.draw.easing import between, bump, during, ease_out
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.particles import draw_shards
from factorcade.ui.draw.shapes import Box, Picture, Stamp
from factorcade.ui.draw.theme import INK, PAPER, mix
from factorcade.ui.draw.typeset import size_to_fit

PRIME, COMPOSITE = "#ffdd4a", "#ff7d84"
_FACE = "#231d42"
_ROWS_OF_DANGER = 3


def _roundness(number: int) -> float:
    return 0.5 if is_prime(number) else 0.2


def _colour_of(number: int) -> str:
    return PAPER if number == 1 else PRIME if is_prime(number) else COMPOSITE


@lru_cache(maxsize=16)
def _blank_tile(colour: str, roundness: float, cell: float) -> Picture:
    face = Rect(cell * 0.04, cell * 0.02, cell * 0.92, cell * 0.9)
    radius, rim = face.h * roundness, max(1.5, cell / 20)
    shapes = [
        Box(*face.moved(0, cell * 0.07), mix(INK, colour, 0.42), radius),
        Box(*face, mix(INK, colour, 0.85), radius),
        Box(*face.inset(rim), _FACE, radius - rim),
    ]
    return Picture(cell, cell, shapes)


@lru_cache(maxsize=512)
def tile_picture(number: int, cell: float, marked: bool = False) -> Picture:
    """Return a tile: round for a prime, and otherwise square. `marked` adds its factors."""
    colour, height = _colour_of(number), cell * 0.94
    text = effects.number_text(number, cell, height, 0.64 if is_prime(number) else 0.72, colour)
    blank = Stamp(0, 0, _blank_tile(colour, _roundness(number), cell))
    return Picture(cell, cell, [blank, *(with_marks(text, cell, height) if marked else [text])])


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
        return 0, 0.6 * bump((spot[0] + 0.5) / geometry.columns) if rows else 0

    draw_well(page, geometry)
    _draw_way_down(page, geometry, scene.after)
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
    if emptied := scene.each(Emptied):
        _draw_bonus(page, geometry, scene, emptied[0])
    else:
        reaction.draw_chain()
    draw_cancellations(
        page,
        geometry,
        scene,
        lambda step: step.after.score - step.before.score,
        lambda state: tuple(map(len, state.columns)),
    )
    _draw_falling(page, geometry, scene)
    for missed in scene.each(Missed):
        _draw_miss(page, geometry, missed, scene.progress)
    for risen in scene.each(LevelRose):
        badge = effects.badge_picture(
            tr("Level {level}", level=risen.level), geometry.cell * 0.9, PRIME
        )
        effects.draw_pop_up(page, geometry, geometry.rect.centre, badge, scene.progress)


def _draw_miss(page: Page, geometry: BoardGeometry, missed: Missed, part: float) -> None:
    """Ring the tile that would have cancelled, and tell what the miss has cost."""
    partner = geometry.square(*missed.chance.spots[1])
    page.box(partner, page.theme.text, geometry.cell / 4, max(2, geometry.cell / 12))
    words = tr("Missed! −{seconds} s", seconds=missed.seconds) if missed.seconds else tr("Missed!")
    badge = effects.badge_picture(words, geometry.cell * 0.55, COMPOSITE)
    above = partner.centre[0], partner.y - geometry.cell * 1.6
    effects.draw_pop_up(page, geometry, above, badge, part)


def is_crowded(state: State) -> bool:
    """Return whether the middle column, whose filling ends the game, is nearly full."""
    return len(state.columns[len(state.columns) // 2]) >= max(3, state.height - _ROWS_OF_DANGER)


def _draw_way_down(page: Page, geometry: BoardGeometry, state: State) -> None:
    """Light the way of the falling tile, and outline the place where it would land."""
    if tile := state.tile:
        floor = len(state.columns[tile.x])
        light_lane(page, geometry, tile.x, floor, _colour_of(tile.number))
        ghost = geometry.square(tile.x, floor).inset(geometry.cell * 0.07)
        page.box(ghost, page.theme.muted, ghost.w * _roundness(tile.number), stroke=2)


def draw_waiting_well(page: Page, geometry: BoardGeometry) -> None:
    """Draw the well before the start, with some primes standing on its floor."""
    draw_well(page, geometry)
    floor = geometry.rect.cut_bottom(geometry.rect.w / 4.4)[0].inset(geometry.cell / 5, 2)
    for prime, cell, tilt in zip((2, 3, 5, 7), floor.split(4), (-6, 0, 6, 0), strict=True):
        page.add(character(prime, cell, angle=tilt))


def draw_cover(page: Page, rect: Rect) -> None:
    """Draw a few tiles, for the game's card."""
    geometry = fit_board(page, rect, (4, 3))
    tiles_shown = {(0, 0): 12, (1, 0): 7, (2, 0): 9, (3, 0): 5, (0, 1): 3}
    page.add(*(_stamp(spot, number, geometry, False) for spot, number in tiles_shown.items()))
    page.add(_stamp((2, 2), 6, geometry, False)._replace(angle=8))


def _draw_equals(reaction: Reaction, group: Matched) -> None:
    spots = group.spots
    pairs = [((x, y), to) for x, y in spots for to in ((x + 1, y), (x, y + 1)) if to in spots]
    for pair in pairs if reaction.change < MEETING else ():
        reaction.outline(pair)
    for pair in pairs:
        reaction.sign(*pair, "=", reaction.change / (MEETING + 0.05))


def _draw_bonus(page: Page, geometry: BoardGeometry, scene: Scene[State], emptied: Emptied) -> None:
    """Draw the score before an emptied board, the factor or the bonus, and the score after."""
    (x, y), cell, part = geometry.rect.centre, geometry.cell, scene.progress
    colours = (page.theme.gold, COMPOSITE, page.theme.accent, page.theme.text)
    draw_shards(page, (x, y), geometry.rect.w * 0.5, during(part, 0.1, 0.9), colours, 26)
    lines = (
        (format_score(scene.before.score), 0.5, PAPER, -1.45, 0),
        (f"+{emptied.bonus}" if emptied.bonus else f"×{emptied.factor}", 1.2, PRIME, 0, 0.08),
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
    part = 1 if page.surface.reduced_motion else ease_out(scene.progress)
    was = was if was and scene.each(Moved) else tile
    corner = geometry.corner(between(was.x, tile.x, part), between(was.y, tile.y, part))
    marked = FACTORS in scene.after.setup.aids
    page.add(Stamp(*corner, tile_picture(tile.number, geometry.cell, marked)))


RENDERER = BoardRenderer[State](
    draw=draw,
    durations_ms={
        Divided: DIVISION_MS,
        Matched: 650,
        PrimeRow: 950,
        Fell: 180,
        Emptied: 1500,
        Missed: 900,
        LevelRose: 1100,
        Judged: JUDGED_MS,
        Ended: CELEBRATION_MS,
    },
    is_crowded=is_crowded,
    notes={
        Landed: sound.THUD,
        Matched: sound.SPARKLE,
        PrimeRow: sound.tune(0, 2, 4, 7, 9, 12, gap_ms=60),
        Emptied: sound.FANFARE,
        Missed: sound.SIGH,
        LevelRose: sound.SPARKLE,
    },
)
