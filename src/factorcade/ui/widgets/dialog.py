"""A card over another screen, with a question or a result."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from factorcade.core.errors import BadInput
from factorcade.core.tasks import Refused
from factorcade.i18n import error_sentence, tr
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import ROW, height_of

FIGURE_HEIGHT = 64


class Dialog(Question[str]):
    """A card with a title, a text and some buttons. Its answer is the id of the chosen button.

    One of `choices` closes the card before its action runs, and the first has the focus. One of
    `extras` leaves the card open.
    """

    floats = True

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        text: str,
        choices: Sequence[Button],
        figure: Callable[[Page, Rect], None] | None = None,
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__(navigator, title, choices[0].id)
        self._text, self._figure = text, figure
        self._choices = [
            choice._replace(action=partial(self._choose, choice), primary=place == 0)
            for place, choice in enumerate(choices)
        ]
        self._choices[-1:-1] = extras

    def _choose(self, choice: Button) -> object:
        self.answer(choice.id)
        return choice.action()

    def draw(self, page: Page) -> None:
        """Draw the card in the middle of the page."""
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
            widgets.draw_buttons(page, strip.split(len(in_row), gap=GAP), in_row)


async def confirm(navigator: Navigator, title: str, text: str, no: str, yes: str) -> bool:
    """Ask before something that cannot be undone. `no` has the focus, so a double press is safe."""
    choices = [Button("no", no), Button("yes", yes)]
    return await navigator.ask(Dialog(navigator, title, text, choices)) == "yes"


def show_message(navigator: Navigator, title: str, text: str) -> None:
    """Show a card that has nothing but an OK button."""
    navigator.push(Dialog(navigator, title, text, [Button("ok", tr("OK"))]))


@contextmanager
def showing_errors(navigator: Navigator, title: str) -> Iterator[None]:
    """If the code inside meets bad input or a refusal, stop it and show the cause on a card."""
    try:
        yield
    except (BadInput, Refused) as error:
        show_message(navigator, title, error_sentence(error))
