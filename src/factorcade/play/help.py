"""A game's help page. Each example's outcome is computed by the rules, so that it is true."""

from collections.abc import Sequence
from typing import Any

from factorcade.core.match import Step
from factorcade.core.messages import Message
from factorcade.i18n import tr, translate
from factorcade.play.animation import still
from factorcade.play.geometry import fit_board
from factorcade.play.keys import bindings_of, gesture_legend, key_legend
from factorcade.play.presentation import Example, Presentation
from factorcade.store.place import Origin
from factorcade.store.preferences import Preferences
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.input.bindings import Binding
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import Flow, scrolling


def help_button(action: Action) -> Button:
    """Return the small button with a question mark that opens a help page."""
    return Button("help", tr("Help"), action, "help", "")


class HelpScreen(Screen):
    """A game's topics with their examples, and then its keys and gestures."""

    origin = Origin(control="help")  # Also when a key has opened it.

    def __init__(
        self,
        navigator: Navigator,
        presentation: Presentation[Any],
        bindings: Sequence[Binding],
        rules_version: int,
    ) -> None:
        """`bindings` are the player's own, for the legend."""
        super().__init__(
            navigator, Message("How to play {game}", game=presentation.spec.title), "back"
        )
        self._presentation = presentation
        self.tint = presentation.tint
        self._bindings = bindings
        self._topics = [t for t in presentation.help if t.rules_version in (None, rules_version)]
        self._outcomes = {
            example.caption: presentation.spec.board_game.evaluate_position(example.position)
            for topic in self._topics
            for example in topic.examples
        }

    def draw(self, page: Page) -> None:
        """Draw the page, which scrolls."""
        with scrolling(page, widgets.header(page, self.title, self.back)) as flow:
            for topic in self._topics:
                flow.heading(translate(topic.heading))
                flow.paragraph(translate(topic.text))
                if rows := [(translate(term), translate(text)) for term, text in topic.table]:
                    widgets.legend(page, flow.take(30 * len(rows)), rows)
                cells = flow.cells(len(topic.examples), flow.columns_of(270, 3), 184)
                for cell, example in zip(cells, topic.examples, strict=True):
                    self._draw_example(page, cell, example)
            _draw_legend(flow, tr("Keys"), key_legend(self._presentation, self._bindings))
            _draw_legend(flow, tr("Touch or mouse"), gesture_legend(self._presentation))

    def _draw_example(self, page: Page, rect: Rect, example: Example) -> None:
        own_board = self._presentation.board_game
        spec, renderer = own_board.spec, own_board.renderer
        step: Step[Any] = self._outcomes[example.caption]
        before, after = spec.describe_state(step.before), spec.describe_state(step.after)
        page.describe(
            tr(
                "{caption} Before: {before} After: {after}",
                caption=example.caption,
                before=before,
                after=after,
            ),
            rect,
        )
        if not page.shows(rect):
            return
        page.box(rect, page.theme.panel)
        caption, boards = rect.inset(10).cut_bottom(40, 6)
        page.write(translate(example.caption), caption, 15)
        page.icon("right", boards, 22, page.theme.muted)
        for half, state in zip(boards.split(2, gap=36), (step.before, step.after), strict=True):
            renderer.draw(page, fit_board(page, half, spec.board_size(state), 38), still(state))


def open_help(
    navigator: Navigator, presentation: Presentation[Any], preferences: Preferences
) -> None:
    """Open a game's help page, with the keys that a player has chosen."""
    bindings, version = bindings_of(presentation, preferences), presentation.spec.newest_version
    navigator.push(HelpScreen(navigator, presentation, bindings, version))


def _draw_legend(flow: Flow, heading: str, rows: list[tuple[str, str]]) -> None:
    if rows:
        flow.heading(heading)
        widgets.legend(flow.page, flow.take(30 * len(rows)), rows)
