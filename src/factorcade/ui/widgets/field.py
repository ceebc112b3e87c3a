"""A box for the player's own text."""

from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.view import Control

_SIZE = 18
_PADDING = 12


class Field:
    """A text field, in which typing always adds to the end.

    It has no limit of length. The code that reads its value refuses one that is too long.
    """

    def __init__(self, field_id: str, label: str, value: str = "", lines: bool = False) -> None:
        self.id, self.label, self.value, self.lines = field_id, label, value, lines

    def set(self, text: str) -> None:
        """Replace the text. In a field of one line, line ends become spaces."""
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.value = text if self.lines else text.strip("\n").replace("\n", " ")

    def draw(self, page: Page, rect: Rect, example: str = "") -> None:
        """Draw the field, with an example in it while it is empty."""
        theme, focused = page.theme, page.cursor.focus == self.id
        control = Control(self.id, self.label, rect, "lines" if self.lines else "field")
        page.offer(control._replace(value=self.value), lambda: None)
        page.edits[self.id] = self.set
        page.box(rect, theme.background)
        page.box(rect, theme.accent if focused else theme.edge, stroke=2.5 if focused else 1.5)
        inner, step = rect.inset(_PADDING, 8), _SIZE * typeset.LINE_HEIGHT
        room = max(1, int(inner.h / step)) if self.lines else 1
        rows = (self.value or example).replace("\t", "  ").split("\n")[-room:]
        y = inner.y - step / 2 if self.lines else inner.centre[1] - step
        ink, end = theme.text if self.value else theme.muted, 0.0
        for row in rows:
            y += step
            shape = typeset.line(_end_of(row, inner.w - 4), inner.x, y, _SIZE, ink, LEFT)
            page.add(shape)
            end = shape.width if self.value else -3
        if focused:
            y = y if self.value else y - step * (len(rows) - 1)
            page.box(Rect(inner.x + end + 1, y - step / 2, 2, step), theme.accent, 0)


def _end_of(text: str, width: float) -> str:
    """Return as much of the end of a line as fits."""
    text = text[-200:]
    while len(text) > 1 and typeset.width_of(text, _SIZE) > width:
        text = text[1:]
    return text
