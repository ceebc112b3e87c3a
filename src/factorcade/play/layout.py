"""Where the parts of a game screen go. The board is always the biggest thing."""

from functools import lru_cache
from typing import NamedTuple

from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page, Surface
from factorcade.ui.input.cursor import Cursor

_LEAST_INFO_WIDTH = 124
_WIDEST_PANEL = 290
_TALLEST_SIDE_PANEL = 520
"""In portrait, the controls beside a board need no more than this of its height."""
_LEAST_COMPANION, _LARGEST_COMPANION = 96, 168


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
    has_goal_picture: bool = False
    widens: bool = False
    """Whether the board's cells may be wider than high; see `fit_board`."""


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
    goal_picture: Rect | None
    """For the board that has to be reached."""
    companion: Rect | None = None
    """For the player's character, on a large screen. In landscape it says the caption."""


def arrange(
    page: Page, area: Rect, size: tuple[int, int], sizes: PanelSizes, readings: int
) -> PlayLayout:
    """Lay out an area for a board of `size` columns and rows, and a number of readings."""
    return _arrange(page.surface, area, size, sizes, readings)


@lru_cache(maxsize=4)
def _arrange(
    surface: Surface, area: Rect, size: tuple[int, int], sizes: PanelSizes, readings: int
) -> PlayLayout:
    page = Page(surface, Cursor())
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
    if area.w > 1100:
        least_info = least_panel = 260
    widest_board = area.w - least_info - least_panel - 2 * gap
    # On a phone every pixel of height counts, so the board reaches into the margins.
    tallest = area.inset(0, 6 if page.spacious else -4)._replace(w=widest_board)
    board_width = fit_board(page, tallest, size, widens=sizes.widens).rect.w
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
    picture = None
    if sizes.has_goal_picture:
        picture, info = info.cut_top(min(info.w, 230, info.h * 0.33), GAP)
    cells, rest = _stack_readings(page, info, readings, 2 if picture else 1)
    wanted = (200 if sizes.long_caption else 116) * page.surface.text_scale
    side = min(_LARGEST_COMPANION, rest.h - wanted - 20)
    companion = None
    if page.spacious and side >= _LEAST_COMPANION:
        companion, rest = rest.cut_bottom(side, 20)
    caption = rest._replace(h=min(rest.h, 260)) if companion is None else rest
    board = fit_board(page, tallest._replace(x=middle.x, w=middle.w), size, widens=sizes.widens)
    return PlayLayout(board, bar, cells, caption, panel, True, buttons, picture, companion)


def _stack_readings(page: Page, rect: Rect, count: int, across: int) -> tuple[list[Rect], Rect]:
    """Return the places of some readings at the top of a rectangle, and the room under them."""
    cells: list[Rect] = []
    while len(cells) < count:
        row, rect = rect.cut_top(80 if page.spacious else 46, GAP)
        cells += row.split(min(across, count - len(cells)), gap=GAP)
    return cells, rect


def _portrait(
    page: Page, area: Rect, size: tuple[int, int], sizes: PanelSizes, readings: int
) -> PlayLayout:
    grow = 1.25 if page.spacious else 1
    bar, rest = area.cut_top(60 if page.spacious else TARGET, 2)
    picture = None
    if sizes.has_goal_picture:
        caption, rest = rest.cut_top(
            min(170, max(76, rest.h * 0.16 if page.spacious else rest.h * 0.13)),
            GAP if page.spacious else 2,
        )
        picture, caption = caption.centred(min(caption.w, 620), caption.h).cut_left(caption.h, GAP)
    else:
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
        free = Rect(rest.x, board.y, board.x - rest.x - GAP, board.rect.h)
    else:
        width = sizes.portrait_width * grow**2
        board_width = (
            fit_board(
                page, rest.cut_right(width, GAP)[1].inset(3), size, widens=sizes.widens
            ).rect.w
            + 6
        )
        used = rest.centred(board_width + GAP + width, rest.h)
        panel, rest = (used.cut_left if page.surface.left_handed else used.cut_right)(width, GAP)
        board = fit_board(page, rest.inset(3), size, widens=sizes.widens)
        panel = panel.centred(panel.w, board.rect.h + 6)
        free = panel.cut_top(_TALLEST_SIDE_PANEL)[1]
    side = min(_LARGEST_COMPANION, free.w, free.h)
    companion = free.cut_bottom(side)[0] if page.spacious and side >= _LEAST_COMPANION else None
    cells = bar.inset(bar.h + GAP, 0).split(readings, gap=4)
    return PlayLayout(board, bar, cells, caption, panel, False, buttons, picture, companion)
