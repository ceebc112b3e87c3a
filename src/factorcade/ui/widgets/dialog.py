"""A card over another screen, with a question or a result."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.tasks import Refused
from factorcade.i18n import error_sentence, tr
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.theme import shade
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import ROW, height_of

MOST_BUTTONS = 4
"""A card has one main button, and at most three more."""
_SLIDE = 20


class Figure(NamedTuple):
    """A picture between a card's title and its text."""

    draw: Callable[[Page, Rect], None]
    height: float


class Dialog(Question[str]):
    """A card with a title, a text and some buttons. Its answer is the id of the chosen button.

    One of `choices` closes the card before its action runs. The first is the main button, and has
    the focus. One of `extras` leaves the card open. They come before the last choice, which is the
    way out, and those that find no room are left off.
    """

    floats = True

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        text: str,
        choices: Sequence[Button],
        figure: Figure | None = None,
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__(navigator, title, choices[0].id)
        self._text, self._figure = text, figure
        self._choices = [
            choice._replace(action=partial(self._choose, choice), primary=place == 0)
            for place, choice in enumerate(choices)
        ]
        self._choices[-1:-1] = extras[: MOST_BUTTONS - len(choices)]

    def _choose(self, choice: Button) -> object:
        self.answer(choice.id)
        return choice.action()

    def draw(self, page: Page) -> None:
        """Draw the card in the middle of the page."""
        margin, size = (24, 18) if page.spacious else (14, 16)
        low = page.area.h < 480
        width = min(page.area.w, 620 if low else 500) - 2 * margin
        in_one_row = low or len(self._choices) <= 2
        rows = [self._choices] if in_one_row else [self._choices[:1], self._choices[1:]]
        main_height = ROW if in_one_row else ROW + 12
        heights: list[float] = [
            40,
            self._figure.height if self._figure else 0,
            0,
            main_height + (len(rows) - 1) * (ROW + GAP),
        ]
        spare = page.area.h - 2 * margin - sum(heights)
        text_height = height_of(self._text, size * page.surface.text_scale, width)
        heights[2] = min(spare, text_height + 22 if self._text else 12)
        inner = page.area.centred(width, sum(heights))
        inner = inner.moved(0, round(min(_SLIDE, (spare - heights[2]) / 2) * (1 - page.entrance)))
        card = inner.inset(-margin)
        page.box(card.moved(0, 6).cut_bottom(60)[0], shade(page.theme.edge), 26)
        page.box(card, page.theme.panel, 26)
        page.box(card, page.theme.edge, 26, stroke=2)
        title, rest = inner.cut_top(heights[0])
        figure, rest = rest.cut_top(heights[1])
        text, choices = rest.cut_top(heights[2])
        page.label(self.title, title, 30 if page.spacious else 26, role="heading")
        if self._figure:
            self._figure.draw(page, figure)
        page.label(self._text, text.cut_bottom(10)[1], size, page.theme.muted)
        for strip, buttons in zip(choices.cut_top(main_height, GAP), rows, strict=False):
            widgets.draw_buttons(page, strip.split(len(buttons), gap=GAP), buttons)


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
