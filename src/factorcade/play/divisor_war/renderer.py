"""How Divisor War looks and sounds."""

from functools import lru_cache, partial

from factorcade.core.cells import Divided, Fell, Landed, Moved, Spot
from factorcade.core.rules import Ended
from factorcade.core.setup import FACTORS
from factorcade.games.divisor_war.rules.events import (
    BombEarned,
    Broke,
    Exploded,
    RowsCleared,
    Shifted,
    Turned,
)
from factorcade.games.divisor_war.rules.grid import in_blast
from factorcade.games.divisor_war.rules.pieces import BOMB, Piece
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.drills.events import Judged
from factorcade.play import effects
from factorcade.play.animation import Scene
from factorcade.play.celebration import CELEBRATION_MS
from factorcade.play.divisor_war import cell_pictures
from factorcade.play.falling.cancellations import draw_cancellations
from factorcade.play.falling.reaction import MEETING, Reaction
from factorcade.play.falling.well import draw_well
from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.play.lingering import JUDGED_MS
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.audio import sound
from factorcade.ui.draw.easing import between, during, ease_out
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.particles import draw_shards
from factorcade.ui.draw.shapes import Box, Glow, Picture, Shape, Stamp, circle

_MOST_SHATTERING_PIECES = 3
_ROWS_OF_DANGER = 5
_LEAST_HEIGHT_FOR_AN_OUTLINE = 16
"""The small grids of lessons and examples do not show where pieces appear."""


def draw_piece(
    page: Page, geometry: BoardGeometry, piece: Piece, marked: bool, lag: Point = (0, 0)
) -> None:
    """Draw a piece or a bomb, `lag` cells away from its place."""
    style = cell_pictures.style_of(geometry, marked)
    dx, dy = page.snap(lag[0] * style.w) / style.w, page.snap(lag[1] * style.h) / style.h
    for (x, y), picture in zip(
        piece.spots, cell_pictures.piece_pictures(piece, style), strict=True
    ):
        page.shapes.append(Stamp(*geometry.corner(x + dx, y + dy), picture))


def _draw_ghost(page: Page, geometry: BoardGeometry, piece: Piece) -> None:
    """Draw the outline of a piece where it will land."""
    pictures = cell_pictures.ghost_pictures(piece, cell_pictures.style_of(geometry), page.theme)
    for spot, picture in zip(piece.spots, pictures, strict=True):
        page.shapes.append(Stamp(*geometry.corner(*spot), picture))


def draw_cover(page: Page, rect: Rect) -> None:
    """Draw two pieces and some debris, for the game's card."""
    geometry = fit_board(page, rect, (5, 4))
    style = cell_pictures.style_of(geometry)
    bodies = {
        "T": {(2, 3): 6, (3, 3): 4, (4, 3): 9, (3, 2): 10},
        "L": {(0, 2): 5, (0, 1): 8, (0, 0): 9, (1, 0): 2},
    }
    for shape, numbers in bodies.items():
        for spot, number in numbers.items():
            joins = cell_pictures.joins_of(*spot, numbers)
            picture = cell_pictures.intact_picture(
                number, cell_pictures.colour_of(shape), joins, style
            )
            page.add(Stamp(*geometry.corner(*spot), picture))
    for column, number, shape in ((2, 7, "S"), (3, 15, "O"), (4, 4, "Z")):
        picture = cell_pictures.debris_picture(number, cell_pictures.colour_of(shape), style)
        page.add(Stamp(*geometry.corner(column, 0), picture))


def draw(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    """Draw the grid, the falling piece, and the effects of the scene's step."""
    state, cell, reaction = scene.after, geometry.cell, Reaction(page, geometry, scene)
    blasts = scene.each(Exploded)
    breaks = _breaks(scene) if reaction.marked and reaction.change >= reaction.meeting else {}

    def drift(spot: Spot) -> Point:
        """Away from a blast."""
        hit = blasts and in_blast(spot, blasts[0].centre, blasts[0].radius)
        x, y = blasts[0].centre if hit else spot
        return (spot[0] - x) * 0.6, (spot[1] - y) * 0.6

    draw_well(page, geometry)
    if state.height >= _LEAST_HEIGHT_FOR_AN_OUTLINE:
        page.add(_entry_outline(geometry, state.centre, state.height, page.theme.edge))
    inside, one = _clip_and_picture_of_one(geometry)
    with page.clipped(inside):
        for cleared in scene.each(RowsCleared) if reaction.marked else ():
            for row in cleared.rows:
                effects.draw_row_sweep(page, geometry, row, page.theme.accent, reaction.change)
        cells_of = partial(cell_pictures.cells_of, geometry=geometry)
        reaction.draw(cells_of, one, drift)
        _draw_flight(page, geometry, scene)
        for blast in blasts:
            _draw_blast(page, geometry, reaction, blast)
        part = during(reaction.change, reaction.meeting, 1)
        for event, body in breaks.items():
            centre, colour = geometry.around(body).centre, cell_pictures.colour_of(event.piece)
            draw_shards(page, centre, cell * 2.2, part, [colour], 8)
        reaction.draw_chain()
    draw_cancellations(page, geometry, scene, lambda step: step.after.earned - step.before.earned)


@lru_cache(maxsize=8)
def _entry_outline(geometry: BoardGeometry, columns: range, height: int, colour: str) -> Box:
    """Return the line round the place where pieces appear."""
    rect = geometry.around([(columns[0], height - 1), (columns[-1], height - 2)])
    return Box(*rect, colour, geometry.cell / 5, stroke=1.5)


@lru_cache(maxsize=8)
def _clip_and_picture_of_one(geometry: BoardGeometry) -> tuple[Rect, Picture]:
    """Return the limit of a grid's effects, and the picture of a cell that has come down to 1."""
    grey, style = cell_pictures.colour_of(""), cell_pictures.style_of(geometry)
    return geometry.rect.inset(-8, -geometry.cell / 2), cell_pictures.debris_picture(1, grey, style)


def _breaks(scene: Scene[State]) -> dict[Broke, list[Spot]]:
    """Return the cells that each breaking piece had."""
    cells = scene.before.grid.items()
    broken = scene.each(Broke)[:_MOST_SHATTERING_PIECES]
    return {e: [s for s, cell in cells if cell.piece == e.piece] for e in broken}


def _draw_flight(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    flight, before = scene.after.flight, scene.before.flight
    if flight is None:
        return
    piece, lag = flight.piece, (0.0, 0.0)
    ghost, marked = scene.after.dropped(piece), FACTORS in scene.after.setup.aids
    if piece.shape == BOMB:
        reach = scene.after.radius
        blast = geometry.square(*ghost.spots[0]).inset(
            -reach * geometry.cell_width, -reach * geometry.cell
        )
        page.box(blast, cell_pictures.FIRE, blast.h / 2, stroke=2)
    else:
        _draw_ghost(page, geometry, ghost)
    if before and scene.each(Moved) and not page.surface.reduced_motion:
        behind = 1 - ease_out(scene.progress)
        lag = (before.piece.x - piece.x) * behind, (before.piece.y - piece.y) * behind
    draw_piece(page, geometry, piece, marked, lag)


def _draw_blast(page: Page, geometry: BoardGeometry, reaction: Reaction, blast: Exploded) -> None:
    """Draw the growing fireball, and outline the large primes that go with it."""
    part, reach = reaction.change, (blast.radius + 0.5) * geometry.cell
    centre = geometry.square(*blast.centre).centre
    for spot in reaction.gone[blast.destroyed :]:
        reaction.outline([spot])
    if part < 0.2:
        page.stamp(
            cell_pictures.bomb_picture(cell_pictures.style_of(geometry)), centre, 1 + 2 * part
        )
    glow = during(part, 0.1, 0.25) * (1 - during(part, 0.5, 0.9))
    grown = between(0.2, 1, ease_out(during(part, 0.1, MEETING)))
    page.stamp(_fireball(reach), centre, grown, glow)
    draw_shards(
        page, centre, reach * 1.7, during(part, 0.3, 1), (cell_pictures.FIRE, page.theme.gold), 14
    )


@lru_cache(maxsize=2)
def _fireball(reach: float) -> Picture:
    shapes: list[Shape] = [
        circle(reach, reach, reach, cell_pictures.FIRE, opacity=0.6),
        Glow(reach, reach, reach, "#fff0b8"),
    ]
    return Picture(2 * reach, 2 * reach, shapes)


RENDERER = BoardRenderer[State](
    draw=draw,
    durations_ms={
        Divided: 700,
        Fell: 200,
        RowsCleared: 650,
        Exploded: 1000,
        Judged: JUDGED_MS,
        Ended: CELEBRATION_MS,
    },
    is_crowded=lambda state: state.centre_height >= max(4, state.height - _ROWS_OF_DANGER),
    widens=True,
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
