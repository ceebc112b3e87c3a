"""The bar, the readings and the caption around a board, in play and in a replay."""

from collections.abc import Sequence

from factorcade.play.layout import PlayLayout
from factorcade.ui import widgets
from factorcade.ui.draw.page import TARGET, Page
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button


def draw_surround(
    page: Page,
    layout: PlayLayout,
    screen: Screen,
    corner: Button | None,
    readings: Sequence[tuple[str, str]],
    caption: str,
) -> None:
    left, rest = layout.bar.cut_left(TARGET, 4)
    right, middle = rest.cut_right(TARGET, 4)
    widgets.button(page, left, widgets.back_button(screen.back))
    if layout.wide and middle.w >= 80:
        page.write(screen.title, middle, 22)
    page.describe(screen.title, middle, "heading")
    if corner:
        widgets.button(page, right, corner)
    for rect, (name, value) in zip(layout.readings, readings, strict=True):
        page.box(rect, page.theme.panel)
        widgets.reading(page, rect, name, value, 32 if layout.wide and page.spacious else 20)
    page.label(caption, layout.caption.inset(4, 0), 22 if page.spacious else 17, page.theme.gold)
    under = layout.caption._replace(y=layout.caption.bottom)
    page.message_area = under if layout.wide else layout.bar
