"""Choosing one of the 90 boards."""

from functools import partial

from factorcade.core.setup import Setup
from factorcade.games.common import words as common
from factorcade.games.common.game import Context, Game
from factorcade.games.common.help import HelpScreen
from factorcade.games.common.play import HELP_KEY, score_text
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.boards import PATTERNS, name_of
from factorcade.games.tactics.rules.play import State, table
from factorcade.games.tactics.stage import thumbnail
from factorcade.ui import widgets
from factorcade.ui.dialog import confirm
from factorcade.ui.flow import Flow, scrolling
from factorcade.ui.geometry import Rect
from factorcade.ui.page import GAP, Page
from factorcade.ui.screen import Screen
from factorcade.ui.shapes import Stamp
from factorcade.ui.widgets import Button


def setup_for(start: str, target: str) -> Setup:
    return Setup("tactics", options={"target": name_of(target)}, board=(name_of(start),))


class BoardChooser(Screen):
    bindings = (HELP_KEY,)

    def __init__(self, context: Context, game: Game[State]) -> None:
        self._start = next(iter(PATTERNS))
        super().__init__(context, f"pieces {self._start}")
        self.title, self._context, self._game = game.title, context, game

    def command(self, command: str) -> None:
        self.shell.push(HelpScreen(self.shell, self._game))

    def draw(self, page: Page) -> None:
        help_button = Button("help", common.HELP, partial(self.command, "help"), "help", "")
        body = widgets.header(page, self.title, self.back, help_button, width=760)
        with scrolling(page, body) as flow:
            flow.heading(words.PIECES_HEADING)
            for name, rect in zip(PATTERNS, _cards(flow, lines=1), strict=True):
                label, chosen = words.PIECES_BUTTON.format(name=name), name == self._start
                spec = Button(f"pieces {name}", label, partial(self._choose, name), selected=chosen)
                _draw_card(page, rect, spec, name, as_pieces=True)
            flow.heading(words.PATTERN_HEADING)
            for name, rect in zip(PATTERNS, _cards(flow, lines=2), strict=True):
                self._draw_target(page, rect, name)
            flow.take(GAP)
            flow.buttons([Button("reset", words.RESET_SCORES, self._ask_reset)])

    def _draw_target(self, page: Page, rect: Rect, name: str) -> None:
        best = self._context.best(self._game.id, table(self._start, name))
        score = score_text(best.score if best else None)
        label = words.PATTERN_BUTTON.format(start=self._start, target=name, best=score)
        spec = Button(
            f"pattern {name}", label, partial(self._play, name), enabled=name != self._start
        )
        under = _draw_card(page, rect, spec, name, as_pieces=False)
        if spec.enabled:
            page.write(score, under, 16, page.theme.gold if best else page.theme.muted)

    def _choose(self, name: str) -> None:
        self._start = name
        self.cursor.move_to(f"pattern {next(other for other in PATTERNS if other != name)}")

    def _play(self, target: str) -> None:
        match = self._game.start(setup_for(self._start, target))
        self.shell.push(self._game.play(self._context, self._game, match))

    def _ask_reset(self) -> None:
        title, text, reset = words.RESET_TITLE, words.RESET_TEXT, self._context.reset_scoreboard
        confirm(self.shell, title, text, words.KEEP_SCORES, words.RESET_SCORES, reset)


_LINE = 20


def _cards(flow: Flow, lines: int) -> list[Rect]:
    columns = len(PATTERNS) if not flow.page.roomy and flow.page.wide else len(PATTERNS) // 2
    picture = min(85, flow.w / columns - 16)
    return flow.cells(len(PATTERNS), columns, picture + 12 + lines * _LINE)


def _draw_card(page: Page, rect: Rect, spec: Button, name: str, as_pieces: bool) -> Rect:
    """A pattern and its name. Gives the room that is left under them."""
    ink = widgets.pressable(page, rect, spec, page.theme.panel)
    size = page.snap(min(85, rect.w - 10) / 5) * 5
    picture = thumbnail(PATTERNS[name], size, as_pieces)
    page.add(Stamp(rect.centre[0] - size / 2, rect.y + 6, picture, 1, 1 if spec.enabled else 0.2))
    caption, under = rect.inset(2, 0).cut_top(size + 8)[1].cut_top(_LINE)
    page.write(name, caption, 16 if page.roomy else 12, ink)
    return under._replace(h=under.h - 4)
