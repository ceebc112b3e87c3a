"""Where the parts of a game screen go. The board is always the biggest thing."""

from typing import NamedTuple

from factorcade.games.common.lattice import Lattice, fitted
from factorcade.ui.geometry import Rect
from factorcade.ui.page import GAP, TARGET, Page

_LEAST_INFO_WIDTH = 124
_WIDEST_PANEL = 270


class Needs(NamedTuple):
    """The room that a game's buttons need."""

    panel_width: float
    """Beside the board, in landscape."""
    tray_height: float = 0
    """Under the board, in portrait, or else..."""
    tray_width: float = 0
    """...beside it."""


class Arena(NamedTuple):
    board: Lattice
    bar: Rect
    """Back and help go at its ends."""
    readings: list[Rect]
    caption: Rect
    tools: Rect
    wide: bool


def arrange(page: Page, size: tuple[int, int], needs: Needs, readings: int) -> Arena:
    wide = page.area.w >= max(page.area.h * 0.95, 520)
    return (_landscape if wide else _portrait)(page, size, needs, readings)


def _landscape(page: Page, size: tuple[int, int], needs: Needs, readings: int) -> Arena:
    area, gap = page.area, 28 if page.roomy else 12
    least_info = 190 if page.roomy else _LEAST_INFO_WIDTH
    least_tools = max(needs.panel_width, 230 if page.roomy else 0)
    widest_board = area.w - least_info - least_tools - 2 * gap
    board_width = fitted(page, area.inset(0, 3)._replace(w=widest_board), size).rect.w
    spare = area.w - board_width - 2 * gap
    tools_width = min(_WIDEST_PANEL, max(least_tools, spare / 2), spare - least_info)
    info_width = min(_WIDEST_PANEL, spare - tools_width)
    used = area.centred(info_width + board_width + tools_width + 2 * gap, area.h)
    info, rest = used.cut_left(info_width, gap)
    tools, middle = rest.cut_right(tools_width, gap)
    bar, info = info.cut_top(TARGET, 12 if page.roomy else GAP)
    height = 84 if page.roomy else 50
    stack, caption = info.cut_top(readings * (height + GAP) - GAP, GAP)
    caption = caption._replace(h=min(caption.h, 170))
    board = fitted(page, middle.inset(0, 3), size)
    return Arena(board, bar, stack.split(1, readings, GAP), caption, tools, wide=True)


def _portrait(page: Page, size: tuple[int, int], needs: Needs, readings: int) -> Arena:
    grow = 1.25 if page.roomy else 1
    bar, rest = page.area.cut_top(TARGET * grow, 2)
    caption, rest = rest.cut_top(34 * grow, 2)
    if needs.tray_height:
        tools, rest = rest.cut_bottom(needs.tray_height * grow, GAP)
        tools = tools.centred(min(tools.w, 620), tools.h)
        board = fitted(page, rest.inset(3), size)
    else:
        width = needs.tray_width * grow**2
        board_width = fitted(page, rest.cut_right(width, GAP)[1].inset(3), size).rect.w + 6
        tools, rest = rest.centred(board_width + GAP + width, rest.h).cut_right(width, GAP)
        board = fitted(page, rest.inset(3), size)
        tools = tools.centred(tools.w, board.rect.h + 6)
    cells = bar.inset(TARGET + GAP, 0).split(readings, gap=4)
    return Arena(board, bar, cells, caption, tools, wide=False)
