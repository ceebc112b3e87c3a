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
from factorcade.games.divisor_war.rules.state import HEIGHT, State
from factorcade.play import effects
from factorcade.play.animation import Scene
from factorcade.play.divisor_war import cell_pictures
from factorcade.play.falling.reaction import MEETING, Reaction
from factorcade.play.geometry import BoardGeometry
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Point, Rect, between, during, ease_out
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Picture, Stamp, circle
from factorcade.ui.draw.theme import INK, mix

_MOST_SHATTERING_PIECES = 3


def draw_piece(
    page: Page,
    geometry: BoardGeometry,
    piece: Piece,
    marked: bool,
    lag: tuple[float, float] = (0, 0),
    ghost: bool = False,
) -> None:
    """Draw a piece or a bomb, `lag` cells away from its place. A ghost is a faint copy."""
    if piece.shape == BOMB:
        pictures: dict[Spot, Picture] = {piece.spots[0]: cell_pictures.bomb_picture(geometry.cell)}
    else:
        colour, ink, spots = cell_pictures.colour_of(piece.shape), INK, piece.spots
        if ghost:
            colour, ink = mix(page.theme.board, colour, 0.22), page.theme.text
        pictures = {
            spot: cell_pictures.intact_picture(
                number, colour, cell_pictures.joins_of(*spot, spots), geometry.cell, marked, ink
            )
            for spot, number in zip(spots, piece.numbers, strict=True)
        }
    dx, dy = (page.snap(part * geometry.cell) / geometry.cell for part in lag)
    for (x, y), picture in pictures.items():
        page.add(Stamp(*geometry.corner(x + dx, y + dy), picture))


def draw(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    """Draw the grid, the falling piece, and the effects of the scene's step."""
    state, cell, reaction = scene.after, geometry.cell, Reaction(page, geometry, scene)
    blasts = scene.each(Exploded)
    breaks = _breaks(scene) if reaction.marked and reaction.change >= MEETING else {}

    def drift(spot: Spot) -> Point:
        """Away from a blast."""
        hit = blasts and in_blast(spot, blasts[0].centre, blasts[0].radius)
        x, y = blasts[0].centre if hit else spot
        return (spot[0] - x) * 0.6, (spot[1] - y) * 0.6

    effects.draw_empty_board(page, geometry)
    if state.height >= HEIGHT:
        x, y = geometry.corner(state.centre[0], state.height - 1)
        page.box(
            Rect(x, y, len(state.centre) * cell, 2 * cell), page.theme.edge, cell / 5, stroke=1.5
        )
    with page.clipped(geometry.rect.inset(-8, -cell / 2)):
        for cleared in scene.each(RowsCleared) if reaction.marked else ():
            for row in cleared.rows:
                effects.draw_row_sweep(page, geometry, row, page.theme.accent, reaction.change)
        jolted = [] if blasts else [spot for body in breaks.values() for spot in body]
        cells_of = partial(cell_pictures.cells_of, geometry=geometry)
        reaction.draw(cells_of, cell_pictures.debris_picture(1, cell), drift, jolted)
        _draw_flight(page, geometry, scene)
        for blast in blasts:
            _draw_blast(page, geometry, reaction, blast)
        won = state.earned - scene.before.earned
        _draw_breaks(page, geometry, breaks, won, during(reaction.change, MEETING, 1))
        reaction.draw_chain()


def _breaks(scene: Scene[State]) -> dict[Broke, list[Spot]]:
    """Return the cells that each breaking piece had."""
    cells = scene.before.grid.items()
    return {e: [s for s, cell in cells if cell.piece == e.piece] for e in scene.each(Broke)}


def _draw_breaks(
    page: Page, geometry: BoardGeometry, breaks: dict[Broke, list[Spot]], won: int, part: float
) -> None:
    """Draw splinters in the colour of each broken piece, and what the step adds to the score."""
    count = 8 if len(breaks) <= _MOST_SHATTERING_PIECES else 3
    for event, body in breaks.items():
        centre, colour = (
            geometry.square(*effects.middle(body)).centre,
            cell_pictures.colour_of(event.piece),
        )
        effects.draw_shards(page, centre, geometry.cell * 2.2, part, [colour], count)
    if won and breaks:
        x, _ = effects.middle([spot for body in breaks.values() for spot in body])
        clear_of_the_numbers = max(event.row for event in breaks) + 2
        effects.draw_points(
            page, geometry, geometry.square(x, clear_of_the_numbers).centre, won, part
        )


def _draw_flight(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    flight, before = scene.after.flight, scene.before.flight
    if flight is None:
        return
    piece, lag = flight.piece, (0.0, 0.0)
    ghost, marked = scene.after.dropped(piece), FACTORS in scene.after.setup.aids
    if piece.shape == BOMB:
        x, y = geometry.square(*ghost.spots[0]).centre
        page.add(
            circle(x, y, (scene.after.radius + 0.5) * geometry.cell, cell_pictures.FIRE, stroke=2)
        )
    else:
        draw_piece(page, geometry, ghost, marked, ghost=True)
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
        effects.draw_centred(page, centre, cell_pictures.bomb_picture(geometry.cell), 1 + 2 * part)
    glow = during(part, 0.1, 0.25) * (1 - during(part, 0.5, 0.9))
    grown = between(0.2, 1, ease_out(during(part, 0.1, MEETING)))
    effects.draw_centred(page, centre, _fireball(reach), grown, glow)
    effects.draw_shards(
        page, centre, reach * 1.7, during(part, 0.3, 1), (cell_pictures.FIRE, page.theme.gold), 14
    )


@lru_cache(maxsize=2)
def _fireball(reach: float) -> Picture:
    rings = ((1, cell_pictures.FIRE, 0.55), (0.68, "#ffb44d", 0.7), (0.36, "#fff0b8", 0.9))
    shapes = [circle(reach, reach, reach * part, c, opacity=opacity) for part, c, opacity in rings]
    return Picture(2 * reach, 2 * reach, shapes)


RENDERER = BoardRenderer[State](
    draw=draw,
    durations_ms={Divided: 700, Fell: 200, RowsCleared: 650, Exploded: 1000, Ended: 700},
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
