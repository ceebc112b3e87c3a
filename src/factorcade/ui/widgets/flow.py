"""Content that runs down a page and scrolls when there is too much of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.widgets import Button

_RING_ROOM = 5
ROW = 48


class Flow:
    """Lays things out one under another, in a column."""

    def __init__(self, page: Page, column: Rect) -> None:
        self.page = page
        self.x, self.y, self.w = column.x, column.y, column.w

    def take(self, height: float, gap: float = GAP) -> Rect:
        """Return the next strip of the column, and move on past it and a gap."""
        rect = Rect(self.x, self.y, self.w, height)
        self.y += height + gap
        return rect

    def heading(self, text: str) -> None:
        """Lay out a heading."""
        self.y += 10 if self.page.spacious else 2
        size = 21 if self.page.spacious else 18
        self.page.label(text, self.take(size * 1.5, 4), size, align=LEFT, role="heading")

    def paragraph(self, text: str, colour: str = "", align: float = LEFT) -> None:
        """Lay out text, in as many lines as it needs."""
        size = 18 if self.page.spacious else 16
        rect = self.take(height_of(text, size * self.page.surface.text_scale, self.w), 10)
        self.page.label(text, rect, size, colour or self.page.theme.muted, align)

    def cells(self, count: int, columns: int, height: float, gap: float = GAP) -> list[Rect]:
        """Return the cells of a grid with some columns."""
        rows = [self.take(height, gap) for _ in range(0, count, columns)]
        return [cell for row in rows for cell in row.split(columns, gap=gap)][:count]

    def columns_of(self, least_width: float, most: int) -> int:
        """Return how many columns of a width fit, from 1 to `most`."""
        return max(1, min(most, int((self.w + GAP) // (least_width + GAP))))

    def buttons(self, buttons: Sequence[Button], least_width: float = 150) -> None:
        """Lay out buttons in rows."""
        rows = -(-len(buttons) // self.columns_of(least_width, len(buttons)))
        columns = -(-len(buttons) // rows)  # Two and two look better than three and one.
        widgets.draw_buttons(self.page, self.cells(len(buttons), columns, ROW), buttons)


def height_of(text: str, size: float, width: float) -> float:
    """Return the height of text that is wrapped to a width."""
    return len(typeset.wrap(text, size, width)) * size * typeset.LINE_HEIGHT


@contextmanager
def scrolling(page: Page, rect: Rect) -> Iterator[Flow]:
    """Give a flow whose contents scroll inside a rectangle. A page has at most one."""
    window = rect.inset(-_RING_ROOM, 0)
    top = rect.y + _RING_ROOM - page.cursor.scroll
    flow = Flow(page, rect._replace(y=top))
    with page.clipped(window):
        yield flow
    page.scroll_window = window
    page.scroll_range = max(0, flow.y - top + _RING_ROOM - rect.h)
    if page.scroll_range:
        shrink = rect.h / (rect.h + page.scroll_range)
        thumb = Rect(rect.right + 3, rect.y + page.cursor.scroll * shrink, 4, rect.h * shrink)
        page.box(thumb, page.theme.muted, 2)
