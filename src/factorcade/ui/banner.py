"""A strip above every screen, for something that lasts."""

from typing import NamedTuple

from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Action, Page
from factorcade.ui.draw.theme import INK, STAR
from factorcade.ui.view import Control
from factorcade.ui.widgets import focus_ring


class Banner(NamedTuple):
    """What the strip says, and what a press on it does."""

    id: str
    label: str
    action: Action | None = None

    def draw(self, page: Page, rect: Rect) -> None:
        """Draw it in a rectangle."""
        page.box(rect, STAR, 0)
        page.write(self.label, rect.inset(2 * GAP, 2), 17, INK)
        if self.action:
            focus_ring(page, rect.inset(7), self.id)
        page.offer(
            Control(self.id, self.label, rect, "button" if self.action else "text"), self.action
        )
