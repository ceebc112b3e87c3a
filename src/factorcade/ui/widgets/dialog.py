"""A card over another screen, with a question or a result."""

from collections.abc import Callable, Sequence
from functools import partial

from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Action, Page
from factorcade.ui.screen import Screen, Shell
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import ROW, height_of

FIGURE_HEIGHT = 64


class Dialog(Screen):
    """A choice closes it first, and the first has the focus. An aside leaves it open."""

    floats = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        choices: Sequence[Button],
        figure: Callable[[Page, Rect], None] | None = None,
        asides: Sequence[Button] = (),
    ) -> None:
        super().__init__(shell, choices[0].id)
        self.title, self._text, self._figure = title, text, figure
        self._choices = [
            choice._replace(action=partial(self._choose, choice.action), primary=place == 0)
            for place, choice in enumerate(choices)
        ]
        self._choices[-1:-1] = asides

    def _choose(self, action: Action) -> None:
        self.shell.pop()
        action()

    def draw(self, page: Page) -> None:
        margin, size = (24, 18) if page.spacious else (14, 16)
        low = page.area.h < 480
        width = min(page.area.w, 600 if low else 460) - 2 * margin
        columns = min(len(self._choices), 3 if low else 2)
        rows = -(-len(self._choices) // columns)
        heights: list[float] = [
            40,
            FIGURE_HEIGHT if self._figure else 0,
            0,
            rows * (ROW + GAP) - GAP,
        ]
        spare = page.area.h - 2 * margin - sum(heights)
        heights[2] = min(spare, height_of(self._text, size * page.surface.text_scale, width) + 22)
        inner = page.area.centred(width, sum(heights))
        page.box(inner.inset(-margin), page.theme.panel, 20)
        page.box(inner.inset(-margin), page.theme.edge, 20, stroke=1.5)
        title, rest = inner.cut_top(heights[0])
        figure, rest = rest.cut_top(heights[1])
        text, choices = rest.cut_top(heights[2])
        page.label(self.title, title, 26, role="heading")
        if self._figure:
            self._figure(page, figure)
        page.label(self._text, text.cut_bottom(10)[1], size, page.theme.muted)
        for row, strip in enumerate(choices.split(1, rows, GAP)):
            in_row = self._choices[row * columns :][:columns]
            widgets.buttons(page, strip.split(len(in_row), gap=GAP), in_row)


def confirm(shell: Shell, title: str, text: str, no: str, yes: str, action: Action) -> None:
    """The harmless answer has the focus, so that a second slip loses nothing either."""
    shell.push(
        Dialog(shell, title, text, [Button("no", no, lambda: None), Button("yes", yes, action)])
    )
