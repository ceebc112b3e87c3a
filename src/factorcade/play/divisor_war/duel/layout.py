"""Where the parts of a duel's screen go."""

from functools import lru_cache
from typing import NamedTuple

from factorcade.games.divisor_war.rules.duel.state import HEIGHT, WIDTH
from factorcade.play.divisor_war.duel.grid import STRIP_ROWS
from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import GAP, TARGET, Page, Surface
from factorcade.ui.input.cursor import Cursor

_OWN_SHARE_WHEN_NARROW = 0.66
"""Against the computer on a narrow screen, the player's own grid gets this part of the width."""


class SideLayout(NamedTuple):
    """One player's part of the screen, as they see it."""

    area: Rect
    grid: BoardGeometry
    face: Rect
    """For their character and name."""
    preview: Rect
    buttons: Rect | None
    is_turned: bool

    @property
    def pivot(self) -> Point:
        """The point about which it is turned. Half a turn about it keeps whole pixels whole."""
        return round(self.area.centre[0]), round(self.area.centre[1])


class DuelLayout(NamedTuple):
    """The bar with Back and Pause, and the two sides."""

    bar: Rect
    sides: tuple[SideLayout, SideLayout]

    def side_at(self, x: float, y: float) -> int:
        """Return the side that a point is nearer to."""
        first, second = (side.area for side in self.sides)
        if first.y != second.y:
            return int(y < self.bar.centre[1])
        return int(x > (first.right + second.x) / 2)


@lru_cache(maxsize=2)
def arrange(surface: Surface, area: Rect, people: int, facing: bool, buttons: bool) -> DuelLayout:
    """Lay out a duel for one or two people, who may sit face to face or want steering buttons."""
    page, is_tall = Page(surface, Cursor()), area.h > area.w
    if facing and is_tall:
        bar = area.centred(area.w, TARGET)
        halves = area.split(1, 2, TARGET + 2 * GAP)[::-1]
    else:
        bar, rest = area.cut_top(TARGET, 2)
        share = _OWN_SHARE_WHEN_NARROW if people == 1 and is_tall else 0.5
        gap = 24 if page.spacious else 10
        halves = list(rest.cut_left((rest.w - gap) * share, gap))
    first, second = (
        _arrange_side(page, half, buttons and place < people, place == 0 or facing)
        for place, half in enumerate(halves)
    )
    return DuelLayout(bar, (first, second._replace(is_turned=facing)))


def _arrange_side(page: Page, area: Rect, has_buttons: bool, panel_on_left: bool) -> SideLayout:
    """Put the character and the preview beside the grid or above it, whichever leaves it larger."""
    buttons, rest = None, area
    if has_buttons:
        rows = 1 if area.w >= 5 * TARGET + 4 * GAP else 2
        buttons, rest = area.cut_bottom(rows * (TARGET + GAP) - GAP, GAP)
        buttons = buttons.centred(min(buttons.w, 480), buttons.h)
    width, height = (150, 110) if page.spacious else (80, 76)
    gap = 2 * GAP + (8 if page.spacious else 0)
    beside = _fit_grid(page, rest.cut_left(width, gap)[1])
    under = _fit_grid(page, rest.cut_top(height, GAP)[1])
    if under.cell > beside.cell:
        header = Rect(
            under.x, under.y - STRIP_ROWS * under.cell - GAP - height, under.rect.w, height
        )
        face, preview = header.split(2, gap=GAP)
        return SideLayout(area, under, face, preview, buttons, False)
    used = rest.centred(width + gap + beside.rect.w, rest.h)
    panel, room = used.cut_left(width, gap) if panel_on_left else used.cut_right(width, gap)
    grid = beside._replace(x=page.snap(room.x))
    preview, panel = panel._replace(y=grid.y, h=grid.rect.h).cut_top(height + 10, GAP)
    return SideLayout(
        area, grid, panel.cut_top(min(panel.h, width + 44))[0], preview, buttons, False
    )


def _fit_grid(page: Page, room: Rect) -> BoardGeometry:
    """Return the largest grid that leaves room above it for the debris that waits."""
    room = room.inset(7 if page.spacious else 3)
    strip = STRIP_ROWS * min(room.w / WIDTH, room.h / (HEIGHT + STRIP_ROWS))
    return fit_board(page, room.cut_top(strip)[1], (WIDTH, HEIGHT), widens=True)
