"""The bar, the readings and the caption around a board, in play and in a replay."""

from collections.abc import Sequence

from factorcade.games.common.arena import Arena
from factorcade.ui import widgets
from factorcade.ui.page import TARGET, Page
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button


def draw_surround(
    page: Page,
    arena: Arena,
    screen: Screen,
    corner: Button | None,
    readings: Sequence[tuple[str, str]],
    caption: str,
) -> None:
    left, rest = arena.bar.cut_left(TARGET, 4)
    right, middle = rest.cut_right(TARGET, 4)
    widgets.button(page, left, widgets.back_button(screen.back))
    if arena.wide and middle.w >= 80:
        page.write(screen.title, middle, 22)
    page.describe(screen.title, middle, "heading")
    if corner:
        widgets.button(page, right, corner)
    for rect, (name, value) in zip(arena.readings, readings, strict=True):
        page.box(rect, page.theme.panel)
        widgets.reading(page, rect, name, value, 32 if arena.wide and page.roomy else 20)
    page.label(caption, arena.caption.inset(4, 0), 22 if page.roomy else 17, page.theme.gold)
    under = arena.caption._replace(y=arena.caption.bottom)
    page.message_area = under if arena.wide else arena.bar
