"""A game's help page. Its examples are worked by the rules, so they cannot be wrong."""

from typing import Any

from factorcade.core.match import Step
from factorcade.games.common import words
from factorcade.games.common.game import Example, Game
from factorcade.play.animation import still
from factorcade.play.geometry import fit_board
from factorcade.play.keys import bindings_of, key_legend
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.screen import Screen, Shell
from factorcade.ui.widgets.flow import Flow, scrolling


class HelpScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, "back")
        self.title = words.HELP_TITLE.format(game=game.title)
        self._game = game
        self._worked = {
            example.caption: game.worked(example.position)
            for topic in game.help
            for example in topic.examples
        }

    def draw(self, page: Page) -> None:
        with scrolling(page, widgets.header(page, self.title, self.back)) as flow:
            for topic in self._game.help:
                flow.heading(topic.heading)
                flow.paragraph(topic.text)
                cells = flow.cells(len(topic.examples), flow.columns_of(270, 3), 184)
                for cell, example in zip(cells, topic.examples, strict=True):
                    self._draw_example(page, cell, example)
            bindings = bindings_of(self._game, self.shell.preferences)
            _draw_legend(flow, words.KEYS, key_legend(self._game, bindings))
            _draw_legend(flow, words.GESTURES, list(self._game.gestures))

    def _draw_example(self, page: Page, rect: Rect, example: Example) -> None:
        renderer = self._game.renderer
        step: Step[Any] = self._worked[example.caption]
        before, after = renderer.describe(step.before), renderer.describe(step.after)
        page.describe(
            words.BECOMES.format(caption=example.caption, before=before, after=after), rect
        )
        if not page.shows(rect):
            return
        page.box(rect, page.theme.panel)
        caption, boards = rect.inset(10).cut_bottom(40, 6)
        page.write(example.caption, caption, 15)
        page.icon("right", boards, 22, page.theme.muted)
        for half, state in zip(boards.split(2, gap=36), (step.before, step.after), strict=True):
            renderer.draw(page, fit_board(page, half, renderer.size(state), 38), still(state))


def _draw_legend(flow: Flow, heading: str, rows: list[tuple[str, str]]) -> None:
    flow.heading(heading)
    widgets.legend(flow.page, flow.take(30 * len(rows)), rows)
