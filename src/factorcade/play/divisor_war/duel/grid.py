"""How a duel's grids look: each with the debris that waits above it, and its attacks."""

from factorcade.core.rules import Ended
from factorcade.games.divisor_war.duel.computer import OPPONENTS
from factorcade.games.divisor_war.duel.spec import ROWS_ABOVE_A_GRID
from factorcade.games.divisor_war.rules.duel.state import HEIGHT, PERSON, WIDTH, Duel
from factorcade.games.divisor_war.rules.events import Attacked
from factorcade.games.divisor_war.rules.state import State
from factorcade.i18n import tr, translate
from factorcade.play import effects
from factorcade.play.animation import Scene, still
from factorcade.play.celebration import CELEBRATION_MS, draw_celebration
from factorcade.play.divisor_war import cell_pictures, renderer
from factorcade.play.geometry import BoardGeometry
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.draw.theme import PAPER

STRIP_ROWS = 1.4
"""The room above a grid for the debris that waits, in rows."""


def scene_on(scene: Scene[Duel], place: int) -> Scene[State]:
    """Return what to draw on one side's grid."""
    return scene.boards.get(place) or still(scene.after.sides[place].board)


def draw_grid(page: Page, geometry: BoardGeometry, scene: Scene[Duel], place: int) -> None:
    """Draw one side's grid, the debris that waits for it, and at the end whether it has won."""
    duel, own = scene.after, scene_on(scene, place)
    _draw_waiting(page, geometry, duel.sides[place].waiting_debris)
    renderer.draw(page, geometry, own)
    _draw_attack(page, geometry, own)
    if scene.each(Ended):
        has_won = duel.winner == place
        words = tr("Winner!") if has_won else tr("Buried!")
        draw_celebration(page, geometry.rect, scene.progress, words, has_won)


@cached_layout
def _draw_waiting(page: Page, geometry: BoardGeometry, count: int) -> None:
    """Draw a chip for each cell that waits. If they fill the row, a badge has their number."""
    style, row = cell_pictures.style_of(geometry), geometry.rows + STRIP_ROWS - 1
    chip = cell_pictures.waiting_picture(style)
    shown = count if count <= geometry.columns else geometry.columns - 2
    page.add(*(Stamp(*geometry.corner(column, row), chip) for column in range(shown)))
    if count > shown:
        badge = effects.badge_picture(
            f"+{count - shown}", max(11, geometry.cell * 0.7), cell_pictures.FIRE
        )
        page.stamp(badge, geometry.square(geometry.columns - 1.5, row).centre)


def _draw_attack(page: Page, geometry: BoardGeometry, scene: Scene[State]) -> None:
    """Tell what the latest reactions sent and blocked, for as long as their factors fly."""
    for each in scene.cancellations[-1:]:
        attack = next(event for event in each.step.events if isinstance(event, Attacked))
        lines = (
            (attack.sent, tr("Attack +{count}", count=attack.sent), cell_pictures.FIRE),
            (attack.blocked, tr("Blocked {count}", count=attack.blocked), PAPER),
        )
        size = max(11, min(20, geometry.cell * 0.55))
        for line, (count, text, colour) in enumerate(lines):
            if count:
                centre = geometry.rect.centre[0], geometry.y + size * (2.7 + 1.6 * line)
                page.stamp(effects.badge_picture(text, size, colour), centre)


def _grid_in(both: BoardGeometry, place: int) -> BoardGeometry:
    """Return the place of one grid, where both are drawn as one board."""
    x, y = both.corner(place * (WIDTH + 1), HEIGHT - 1)
    return both._replace(x=x, y=y, columns=WIDTH, rows=HEIGHT)


def _draw_both(page: Page, both: BoardGeometry, scene: Scene[Duel]) -> None:
    """Draw a replay's two grids, each under the name of who played it."""
    duel = scene.after
    other = tr("Second player") if duel.rival == PERSON else translate(OPPONENTS[duel.rival].name)
    for place in (0, 1):
        grid = _grid_in(both, place)
        name = Rect(grid.x, both.y, grid.rect.w, both.cell * (ROWS_ABOVE_A_GRID - STRIP_ROWS))
        page.write(other if place else tr("First player"), name, 18, page.theme.text)
        draw_grid(page, grid, scene, place)


RENDERER = BoardRenderer[Duel](
    draw=_draw_both,
    durations_ms={Ended: CELEBRATION_MS},
    notes={},
    own_board=lambda both, duel: _grid_in(both, duel.seat),
)
