"""What the play screens of all games have in common."""

from collections.abc import Sequence
from typing import Generic

from factorcade.core.cells import Divided
from factorcade.core.match import Match, Step
from factorcade.core.rules import Ended, Event, Result, S
from factorcade.core.setup import Setup
from factorcade.games.common import words
from factorcade.games.common.arena import Arena, Needs, arrange
from factorcade.games.common.game import Context, Game, Stage
from factorcade.games.common.help import HelpScreen, key_legend
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.playhead import Playhead
from factorcade.ui import widgets
from factorcade.ui.dialog import Dialog, confirm
from factorcade.ui.geometry import Rect
from factorcade.ui.page import TARGET, Action, Page
from factorcade.ui.screen import Binding, Screen, Shell
from factorcade.ui.sound import FANFARE, SIGH, divisor_notes
from factorcade.ui.typeset import compact
from factorcade.ui.widgets import Button

HELP_KEY = Binding("help", ("?", "h", "f1"), words.HELP)


def narrate(shell: Shell, stage: Stage[S], step: Step[S], links: int) -> str:
    """Sound and announce a step. Gives its caption, if it has one."""
    told = [sentence for event in step.events if (sentence := stage.tell(event))]
    if told:
        shell.announce(" ".join(told))
    kinds: dict[type[Event], Event] = {type(event): event for event in reversed(step.events)}
    for kind in kinds:
        shell.sound(stage.notes.get(kind, ()))
    if isinstance(divided := kinds.get(Divided), Divided):
        shell.sound(divisor_notes(divided.divisor, links))
        return words.sums(divided)
    return told[0] if told and type(step.events[0]) in stage.holds_ms else ""


def score_text(score: int | None) -> str:
    return words.NO_SCORE if score is None else compact(score)


class PlayScreen(Screen, Generic[S]):
    needs: Needs
    help_in_corner = True

    def __init__(self, context: Context, game: Game[S], match: Match[S]) -> None:
        super().__init__(context)
        self.context, self.game = context, game
        self.title, self.bindings = game.title, game.bindings
        self.board = Lattice(0, 0, 1, 1, 1)
        self.paused = False
        self.begin(match)

    def begin(self, match: Match[S]) -> None:
        self.match, self.match_id = match, self.context.new_id()
        self.playhead = Playhead(match, self.game.stage.holds_ms, self.on_step)
        self.caption = ""
        self._ending = False
        self._best_before: Result | None = None
        self._filed: object = None

    @property
    def best(self) -> Result | None:
        return self.context.best(self.game.id, self.match.result.table)

    @property
    def best_text(self) -> str:
        return score_text(best.score if (best := self.best) else None)

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would throw some play away."""
        return not (self.match.untouched or self.match.result.over)

    def act(self, action: str) -> bool:
        steps = self.match.act(action)
        self.playhead.show(steps)
        return bool(steps and steps[-1].action)

    def on_step(self, step: Step[S], links: int) -> None:
        self.caption = narrate(self.shell, self.game.stage, step, links) or self.caption
        if any(isinstance(event, Ended) for event in step.events):
            self.file()
            self._ending = True

    def file(self) -> None:
        result = self.match.result
        if (result.over or result.ranked) and result != self._filed:
            self._best_before, self._filed = self.best, result
            self.context.file(self.match_id, self.match)

    def record_line(self) -> str:
        """How the game that just ended compares with the best before it."""
        result = self.match.result
        if not result.ranked:
            return ""
        if not self._best_before or self.game.beats(result.score, self._best_before.score):
            return words.NEW_BEST
        return words.BEST_SO_FAR.format(best=score_text(self._best_before.score))

    def next_setup(self) -> Setup:
        return self.match.setup._replace(seed=self.context.new_seed())

    def again(self) -> None:
        self.file()
        self.begin(self.game.start(self.next_setup()))

    def show_end(self) -> None:
        raise NotImplementedError

    def show_result(
        self,
        title: str,
        text: str,
        measure: str,
        value: int | None = None,
        onward: Sequence[Button] = (),
        ways_out: Sequence[Button] = (),
    ) -> None:
        """The card at a game's end. `value` stands in for the score; `onward` comes first."""
        shown = score_text(self.match.result.score if value is None else value)

        def figure(page: Page, rect: Rect) -> None:
            widgets.reading(page, rect, measure, shown, 36, page.theme.gold)

        choices = [
            *onward,
            Button("again", words.AGAIN, self.again),
            *ways_out,
            Button("menu", words.MENU, self.shell.home),
        ]
        text = f"{text}\n{self.record_line()}".strip()
        self.shell.sound(FANFARE if self.match.result.won else SIGH)
        self.shell.push(Dialog(self.shell, title, text, choices, figure))

    def show_help(self) -> None:
        self.shell.push(HelpScreen(self.shell, self.game))

    def update(self, ms: float) -> None:
        if not self.paused:
            self.playhead.update(ms)
            if self._ending and not self.playhead.holding:
                self._ending = False
                self.show_end()

    def wake_in(self) -> float | None:
        return None if self.paused else 0 if self._ending else self.playhead.wake_in()

    def close(self) -> None:
        for _ in self.match.run_to(self.match.clock):
            pass
        self.file()

    def back(self) -> None:
        self.leave(self.shell.pop)

    def leave(self, way_out: Action) -> None:
        if self.at_stake:
            confirm(
                self.shell,
                words.LEAVE_TITLE,
                words.LEAVE_TEXT,
                words.KEEP_PLAYING,
                words.LEAVE,
                way_out,
            )
        else:
            way_out()

    def draw_frame(self, page: Page, readings: Sequence[tuple[str, str]], caption: str) -> Arena:
        """Everything but the board and the game's own buttons."""
        arena = arrange(page, self.game.stage.size(self.match.state), self.needs, len(readings))
        self.board = arena.board
        corner, rest = arena.bar.cut_left(TARGET, 4)
        other_corner, middle = rest.cut_right(TARGET, 4)
        widgets.button(page, corner, widgets.back_button(self.back))
        if arena.wide and middle.w >= 80:
            page.write(self.title, middle, 22)
        page.describe(self.title, middle, "heading")
        if self.help_in_corner:
            widgets.button(
                page, other_corner, Button("help", words.HELP, self.show_help, "help", "")
            )
        size = 32 if arena.wide and page.roomy else 20
        for rect, (name, value) in zip(arena.readings, readings, strict=True):
            page.box(rect, page.theme.panel)
            widgets.reading(page, rect, name, value, size)
        page.label(caption, arena.caption.inset(4, 0), 22 if page.roomy else 17, page.theme.gold)
        return arena

    def draw_board(self, page: Page) -> None:
        scene = self.playhead.scene
        self.game.stage.draw(page, self.board, scene)
        if not self.playhead.holding:
            page.describe(self.game.stage.describe(scene.after), self.board.rect)

    def draw_legend(self, page: Page, rect: Rect) -> bool:
        """The controls of the device in use. False if there is no room for them."""
        keys = page.surface.device == "keys"
        rows = key_legend(self.game) if keys else list(self.game.gestures)
        if page.surface.device == "mouse" and rect.h >= 25 * (
            len(rows) + len(key_legend(self.game))
        ):
            rows = key_legend(self.game) + rows
        fits = rect.h >= 21 * len(rows) and rect.w >= 190
        if fits:
            widgets.legend(page, rect, rows)
        return fits
