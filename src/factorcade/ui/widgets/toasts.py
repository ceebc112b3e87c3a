"""Short messages that show for a while and take no input."""

from collections import deque

from factorcade.ui.draw import typeset
from factorcade.ui.draw.page import Page
from factorcade.ui.widgets.flow import height_of

_MOST_WAITING = 4


class Toasts:
    """A queue of messages, which are shown one at a time."""

    def __init__(self) -> None:
        self._texts: deque[str] = deque()
        self._shown_ms = 0.0

    def add(self, text: str) -> None:
        """Queue a message, unless it is there already or too many are waiting."""
        if text not in self._texts and len(self._texts) < _MOST_WAITING:
            self._texts.append(text)

    def wake_in(self) -> float | None:
        """Return the milliseconds until the message goes. A longer one stays longer."""
        return 1500 + 55 * len(self._texts[0]) - self._shown_ms if self._texts else None

    def update(self, ms: float) -> None:
        """Let time pass."""
        left = self.wake_in()
        if left is not None and ms >= left:
            self._texts.popleft()
            self._shown_ms = 0
        elif left is not None:
            self._shown_ms += ms

    def draw(self, page: Page) -> None:
        """Draw the present message, over the rest of the page."""
        if not self._texts:
            return
        text, size = self._texts[0], 16
        area = page.message_area or page.area
        width = min(max(area.w - 32, 120), 620, typeset.width_of(text, size) + 2)
        height = height_of(text, size, width) + 20
        strip = area._replace(
            y=min(area.y if page.message_area else area.bottom, page.area.bottom - height), h=height
        )
        page.box(strip.centred(width + 32, strip.h), page.theme.text)
        page.write(text, strip.centred(width, strip.h), size, page.theme.background)
