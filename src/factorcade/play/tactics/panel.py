"""The panel of icons: the eight moves, and the tools under them."""

from collections.abc import Callable, Sequence
from functools import partial

from factorcade.core.messages import Message
from factorcade.games.tactics.rules.moves import KINDS, Move
from factorcade.games.tactics.text import with_price
from factorcade.i18n import translate
from factorcade.play.layout import PanelSizes, PlayLayout
from factorcade.play.tactics.renderer import ICONS
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.widgets import Button

PANEL_SIZES = PanelSizes(
    landscape_width=4 * TARGET + 3 * GAP, portrait_height=3 * TARGET + 2 * GAP + 12
)
_ACROSS = 4


_KIND_NAMES = {
    "L": Message("Cycle a row left"),
    "R": Message("Cycle a row right"),
    "U": Message("Cycle a column up"),
    "D": Message("Cycle a column down"),
    "C": Message("Turn a block clockwise"),
    "A": Message("Turn a block anticlockwise"),
    "H": Message("Swap two side by side"),
    "V": Message("Swap two above each other"),
}


def describe_kind(kind: str) -> str:
    """Tell what one of the eight kinds of move does, and what it costs."""
    return with_price(translate(_KIND_NAMES[kind]), Move(kind, 0, 0).points)


def draw_panel(
    page: Page,
    layout: PlayLayout,
    chosen: str,
    take: Callable[[str], None],
    tools: Sequence[Button],
) -> Rect | None:
    """Draw the icons of the moves and the tools. Return the room left for a legend, if any."""
    rest = None
    if layout.wide:
        height = 66 if page.spacious else TARGET + 8
        arrows, rest = layout.panel.cut_top(2 * height + GAP, 18 if page.spacious else 10)
        grid, rest = rest.cut_top(3 * height + 2 * GAP, 14)
        cells = grid.split(3, 3, GAP)
    else:
        strip, upper = layout.panel.cut_bottom((layout.panel.h - 2 * GAP) / 3, GAP)
        beside, arrows = upper.cut_right(upper.w / 3, 2 * GAP)
        cells = beside.split(2, 2, GAP)
        cells += strip.split(len(tools) - len(cells), gap=GAP)
    for cell, kind in zip(arrows.split(_ACROSS, 2, GAP), KINDS, strict=True):
        label, action = describe_kind(kind), partial(take, kind)
        button = Button(f"kind {kind}", label, action, ICONS[kind], "", selected=kind == chosen)
        widgets.draw_button(page, cell, button)
    widgets.draw_buttons(page, cells, tools)
    return rest
