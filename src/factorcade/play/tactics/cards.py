"""The parts that the screens for choosing, making and studying a board share."""

from collections.abc import Callable
from functools import partial

from factorcade.games.tactics.rules.boards import PATTERNS, SIDE
from factorcade.games.tactics.text import pattern_name
from factorcade.i18n import tr
from factorcade.play.geometry import BoardGeometry, fit_board
from factorcade.play.tactics.renderer import thumbnail
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Stamp
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import Flow

_LARGEST_THUMBNAIL = 85


def line_height(page: Page) -> float:
    """Return the height of a line of text on a card."""
    return (20 if page.spacious else 16) * page.surface.text_scale


def small_size(page: Page) -> float:
    """Return the size of the text on a card."""
    return 15 if page.spacious else 12


def pattern_cells(flow: Flow, lines: int) -> list[tuple[str, Rect]]:
    """Return each pattern with a place for its card, which has `lines` lines of text."""
    in_one_row = flow.w >= len(PATTERNS) * (105 if flow.page.spacious else 60)
    columns = len(PATTERNS) if in_one_row else len(PATTERNS) // 2
    picture = min(_LARGEST_THUMBNAIL, flow.w / columns - 16)
    cells = flow.cells(len(PATTERNS), columns, picture + 17 + lines * line_height(flow.page))
    return list(zip(PATTERNS, cells, strict=True))


def draw_thumbnail(page: Page, rect: Rect, name: str, as_pieces: bool, opacity: float = 1) -> Rect:
    """Draw a pattern at the top of a rectangle, and return the room under it."""
    size = page.snap(min(_LARGEST_THUMBNAIL, rect.w - 10) / SIDE) * SIDE
    picture = thumbnail(PATTERNS[name], size, as_pieces)
    page.add(Stamp(rect.centre[0] - size / 2, rect.y + 6, picture, 1, opacity))
    return rect.inset(2, 0).cut_top(size + 8)[1]


def draw_card(page: Page, rect: Rect, button: Button, name: str, as_pieces: bool) -> Rect:
    """Draw a button with a pattern and its name, and return the room left under them."""
    face, ink = widgets.pressable(page, rect, button, page.theme.panel)
    under = draw_thumbnail(page, face, name, as_pieces, 1 if button.enabled else 0.2)
    caption, under = under.cut_top(line_height(page))
    page.write(pattern_name(name), caption.inset(-2, 0), small_size(page) + page.spacious, ink)
    return under


def pattern_choice(flow: Flow, kind: str, chosen: str, choose: Callable[[str], object]) -> None:
    """Lay out a card for each pattern, drawn as `kind` says: "pieces" or "pattern"."""
    for name, rect in pattern_cells(flow, lines=1):
        action, text = partial(choose, name), tr("Pattern: {name}", name=pattern_name(name))
        button = Button(f"{kind} {name}", text, action, selected=name == chosen)
        draw_card(flow.page, rect, button, name, as_pieces=kind == "pieces")


def board_and_panel(page: Page, body: Rect, panel_height: float) -> tuple[BoardGeometry, Rect]:
    """Return as large a board as fits beside or above a panel, and the panel's place."""
    gap = 28 if page.spacious else 10
    if body.w > body.h * 1.2:
        width = 380 if page.spacious else 300
        side = min(body.h, body.w - width - gap)
        square, panel = body.centred(side + gap + width, side).cut_left(side, gap)
        if page.surface.left_handed:
            panel, square = body.centred(side + gap + width, side).cut_left(width, gap)
        panel = panel.centred(panel.w, min(body.h, max(side, panel_height)))
    else:
        side = min(body.w, body.h - panel_height - gap)
        square, panel = body.centred(min(body.w, max(side, 420)), body.h).cut_top(side, gap)
    return fit_board(page, square.inset(3), (SIDE, SIDE)), panel
