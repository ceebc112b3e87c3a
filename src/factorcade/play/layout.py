"""Where the parts of a game screen go. The board is always the biggest thing."""

from typing import NamedTuple

from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page

_LEAST_INFO_WIDTH = 124
_WIDEST_PANEL = 270


class PanelSizes(NamedTuple):
    """The room that a game's own panel needs."""

    landscape_width: float
    """Its width beside the board, in landscape."""
    portrait_height: float = 0
    """Its height under the board, in portrait."""
    portrait_width: float = 0
    """Its width beside the board in portrait, if it has no `portrait_height`."""
    long_caption: bool = False
    """Whether the caption is a whole instruction."""
    buttons: int = 0
    """How many buttons there are for steering and hints."""


class PlayLayout(NamedTuple):
    """The rectangles of a play screen. `panel` holds the game's own controls."""

    board: BoardGeometry
    bar: Rect
    """The top bar, with Back and Help at its ends."""
    readings: list[Rect]
    """One for each labelled figure, such as the score."""
    caption: Rect
    panel: Rect
    wide: bool
    """Whether this is the landscape layout."""
    buttons: list[Rect]


def arrange(
    page: Page, area: Rect, size: tuple[int, int], sizes: PanelSizes, readings: int
) -> PlayLayout:
    """Lay out an area for a board of `size` columns and rows, and a number of readings."""
    if area.w < max(area.h * 0.95, 520):
        return _portrait(page, area, size, sizes, readings)
    beside = _landscape(page, area, size, sizes, readings)
    if area.w > 1.5 * area.h:
        return beside
    # In a squarish window, panels at the sides can leave next to nothing for the board.
    above = _portrait(page, area, size, sizes, readings)
    return above if above.board.cell > 1.1 * beside.board.cell else beside


def _landscape(
    page: Page, area: Rect, size: tuple[int, int], sizes: PanelSizes, readings: int
) -> PlayLayout:
    gap = 28 if page.spacious else 12
    least_info = 190 if page.spacious or sizes.long_caption else _LEAST_INFO_WIDTH
    least_panel = max(sizes.landscape_width, 230 if page.spacious else 0)
    widest_board = area.w - least_info - least_panel - 2 * gap
    board_width = fit_board(page, area.inset(0, 3)._replace(w=widest_board), size).rect.w
    spare = area.w - board_width - 2 * gap
    panel_width = min(_WIDEST_PANEL, max(least_panel, spare / 2), spare - least_info)
    info_width = min(_WIDEST_PANEL, spare - panel_width)
    used = area.centred(info_width + board_width + panel_width + 2 * gap, area.h)
    info, rest = used.cut_left(info_width, gap)
    panel, middle = rest.cut_right(panel_width, gap)
    if page.surface.left_handed:
        panel, rest = used.cut_left(panel_width, gap)
        info, middle = rest.cut_right(info_width, gap)
    buttons, button_height = [], 64 if page.spacious else TARGET + 4
    arrows = 2 if sizes.buttons > 2 else 0  # One thumb steers, and the other does the rest.
    if arrows:
        strip, info = info.cut_bottom(button_height, GAP)
        buttons += strip.split(arrows, gap=GAP)
    if others := sizes.buttons - arrows:
        rows = 1 if others * (TARGET + GAP) - GAP <= panel.w else 2
        strip, panel = panel.cut_bottom(rows * (button_height + GAP) - GAP, GAP)
        buttons += strip.split(-(-others // rows), rows, GAP)[:others]
    bar, info = info.cut_top(TARGET, 12 if page.spacious else GAP)
    height = 84 if page.spacious else 50
    stack, caption = info.cut_top(readings * (height + GAP) - GAP, GAP)
    caption = caption._replace(h=min(caption.h, 260 if sizes.long_caption else 170))
    board = fit_board(page, middle.inset(0, 3), size)
    return PlayLayout(board, bar, stack.split(1, readings, GAP), caption, panel, True, buttons)


def _portrait(
    page: Page, area: Rect, size: tuple[int, int], sizes: PanelSizes, readings: int
) -> PlayLayout:
    grow = 1.25 if page.spacious else 1
    bar, rest = area.cut_top(TARGET * grow, 2)
    caption, rest = rest.cut_top((66 if sizes.long_caption else 34) * grow, 2)
    buttons = []
    if sizes.buttons:
        strip, rest = rest.cut_bottom((TARGET + 4) * grow, GAP)
        buttons = strip.centred(min(strip.w, 620), strip.h).split(sizes.buttons, gap=GAP)
        buttons = (
            buttons[-2:] + buttons[:-2]
            if page.surface.left_handed and sizes.buttons > 2
            else buttons
        )
    if sizes.portrait_height:
        panel, rest = rest.cut_bottom(sizes.portrait_height * grow, GAP)
        panel = panel.centred(min(panel.w, 620), panel.h)
        board = fit_board(page, rest.inset(3), size)
    else:
        width = sizes.portrait_width * grow**2
        board_width = fit_board(page, rest.cut_right(width, GAP)[1].inset(3), size).rect.w + 6
        used = rest.centred(board_width + GAP + width, rest.h)
        panel, rest = (used.cut_left if page.surface.left_handed else used.cut_right)(width, GAP)
        board = fit_board(page, rest.inset(3), size)
        panel = panel.centred(panel.w, board.rect.h + 6)
    cells = bar.inset(TARGET + GAP, 0).split(readings, gap=4)
    return PlayLayout(board, bar, cells, caption, panel, False, buttons)
