"""What the play screens of all games have in common."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from factorcade.core.cells import Landed
from factorcade.core.match import Match, Step
from factorcade.core.rules import Ended, Result, S
from factorcade.core.setup import CHALLENGE, HINTS, PRACTICE, PREVIEW, PUZZLE, TUTORIAL, Setup
from factorcade.games.common import briefing, pointers, words
from factorcade.games.common.arena import Arena, Needs, arrange
from factorcade.games.common.coach import Chances, Coach
from factorcade.games.common.game import Context, Game, Sitting
from factorcade.games.common.help import HelpScreen
from factorcade.games.common.keys import bindings_of, key_legend, on_device
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.missed import MissedScreen
from factorcade.games.common.narration import narrate
from factorcade.games.common.playhead import Playhead
from factorcade.games.common.steering import STEERING
from factorcade.ui import widgets
from factorcade.ui.dialog import Dialog
from factorcade.ui.geometry import Rect
from factorcade.ui.page import TARGET, Action, Page
from factorcade.ui.screen import Binding, Screen
from factorcade.ui.sound import FANFARE, SIGH
from factorcade.ui.typeset import compact
from factorcade.ui.widgets import Button

HELP_KEY = Binding("help", ("?", "h", "f1"), words.HELP)
HINT_KEY = Binding("hint", ("i", "padl"), words.HINT)


def score_text(score: int | None) -> str:
    return words.NO_SCORE if score is None else compact(score)


class PlayScreen(Screen, Generic[S]):
    needs: Needs
    help_in_corner = True
    pad_buttons: Sequence[tuple[str, str, str]] = ()
    """The command, label and icon of each button that stands in for a gesture."""

    def __init__(self, context: Context, game: Game[S], match: Match[S]) -> None:
        super().__init__(context)
        self.context, self.game = context, game
        self.title, self.bindings = game.title, bindings_of(game, context.preferences)
        self.board = Lattice(0, 0, 1, 1, 1)
        self.paused = False
        self.begin(match)

    def begin(self, match: Match[S]) -> None:
        self.match, self.match_id = match, self.context.new_id()
        speed, advisor = self.shell.preferences.animation_speed, self.game.advisor
        holds_ms = {kind: ms * 100 // speed for kind, ms in self.game.stage.holds_ms.items()}
        self.playhead = Playhead(match, holds_ms, self.on_step)
        self.coach = Coach(advisor, self.shell.start) if advisor else None
        self._look_ahead(match.state)
        self._kept = 0, match.state
        self.caption = ""
        self._ending = False
        self._best_before: Result | None = None
        self._filed: tuple[Result, Chances] | None = None

    def carry_on(self, match_id: str, chances: Chances) -> None:
        """The match is one that was kept. It waits, paused."""
        self.match_id = match_id
        if self.coach:
            # Whether the falling piece had a hint is not kept.
            self.coach.chances, self.coach.helped = dict(chances), True
            self.paused = True
            self.act("slow")
        self._ending = self.match.result.over
        if self._ending:
            self.paused = False

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.match_id, self.match, dict(self.coach.chances) if self.coach else {})

    @property
    def taught(self) -> bool:
        """Whether this is a lesson or the like, and so has its own readings and its own end."""
        return self.match.setup.kind not in ("", CHALLENGE)

    @property
    def best(self) -> Result | None:
        return self.context.best(self.game.id, self.match.result.table)

    @property
    def best_text(self) -> str:
        return score_text(best.score if (best := self.best) else None)

    @property
    def at_stake(self) -> bool:
        """Whether the game has begun and not ended."""
        return not (self.match.untouched or self.match.result.over)

    def act(self, action: str) -> bool:
        steps = self.match.act(action)
        self.playhead.show(steps)
        return bool(steps and steps[-1].action)

    def on_step(self, step: Step[S], links: int) -> None:
        self.caption = narrate(self.shell, self.game.stage, step, links) or self.caption
        if self.coach:
            self.coach.watch(step)
            self._look_ahead(step.after)
        kinds = set(map(type, step.events))
        if Ended in kinds:
            self.file()
            self._ending = True
        elif Landed in kinds or (step.action and step.action not in STEERING):
            self.keep()

    def _look_ahead(self, state: S) -> None:
        if self.coach and PREVIEW in self.match.setup.aids:
            self.coach.look_ahead(state)

    def give_hint(self) -> None:
        if HINTS not in self.match.setup.aids:
            self.shell.toast(words.NO_HINTS)
        elif self.coach and not self.playhead.holding:
            self.coach.give_hint(self.match.state, lambda h: self.shell.announce(words.hinted(h)))

    def keep(self) -> None:
        now = self.match.clock, self.match.state
        if self.at_stake and now != self._kept:
            self._kept = now
            self.context.keep(self.sitting)
        elif self.match.result.over:
            self.file()

    def file(self) -> None:
        result, sitting = self.match.result, self.sitting
        if (result.over or result.ranked) and (result, sitting.chances) != self._filed:
            if not self._filed or result != self._filed[0]:
                self._best_before = self.best
            self._filed = result, sitting.chances
            self.context.file(sitting)

    def record_line(self) -> str:
        """How the game that just ended compares with the best before it."""
        result = self.match.result
        if not result.ranked:
            return ""
        if not self._best_before or self.game.beats(result.score, self._best_before.score):
            return words.NEW_BEST
        return words.BEST_SO_FAR.format(best=score_text(self._best_before.score))

    def next_setup(self) -> Setup:
        setup = self.match.setup
        fresh = setup.kind in ("", PRACTICE)
        return setup._replace(seed=self.context.new_seed()) if fresh else setup

    def again(self) -> None:
        self.close()
        if self.at_stake and not self.taught:
            self.shell.toast(words.KEPT)
        self.begin(self.game.start(self.next_setup()))

    def _asides(self) -> list[Button]:
        if not self.coach or not self.coach.misses:
            return []
        missed = MissedScreen(self.shell, self.game.stage, self.coach.misses)
        return [Button("missed", words.MISSES, partial(self.shell.push, missed))]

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
        replay = Button("replay", words.REPLAY, partial(self.context.watch, self.match))
        asides = [*self._asides(), replay] if self.coach else []
        self.shell.push(Dialog(self.shell, title, text, choices, figure, asides))

    def show_help(self) -> None:
        self.shell.push(HelpScreen(self.shell, self.game))

    def update(self, ms: float) -> None:
        if not self.paused:
            self.playhead.update(ms)
            if self._ending and not (self.playhead.holding or (self.coach and self.coach.busy)):
                self._ending = False
                self.file()
                if self.taught:
                    self.context.conclude(self.sitting, self._asides())
                else:
                    self.show_end()

    def wake_in(self) -> float | None:
        return None if self.paused else 0 if self._ending else self.playhead.wake_in()

    def close(self) -> None:
        for _ in self.match.run_to(self.match.clock):
            pass
        self.file()
        self.keep()

    def leave(self, way_out: Action) -> None:
        way_out()

    def draw_frame(self, page: Page, readings: Sequence[tuple[str, str]], caption: str) -> Arena:
        """Everything but the board and the game's own buttons."""
        setup, pad = self.match.setup, self._pad()
        if self.taught:
            readings = briefing.readings(setup, self.match.rules.result(self.playhead.scene.after))
        needs = self.needs._replace(wordy=setup.kind in (PUZZLE, TUTORIAL), pad=len(pad))
        arena = arrange(page, self.game.stage.size(self.match.state), needs, len(readings))
        self.board = arena.board
        corner, rest = arena.bar.cut_left(TARGET, 4)
        other_corner, middle = rest.cut_right(TARGET, 4)
        widgets.button(page, corner, widgets.back_button(self.back))
        if arena.wide and middle.w >= 80:
            page.write(self.title, middle, 22)
        page.describe(self.title, middle, "heading")
        if setup.kind == TUTORIAL:
            skip = Button("skip", words.SKIP, self._skip, "step on", "")
            widgets.button(page, other_corner, skip)
        elif self.help_in_corner:
            widgets.button(
                page, other_corner, Button("help", words.HELP, self.show_help, "help", "")
            )
        size = 32 if arena.wide and page.roomy else 20
        for rect, (name, value) in zip(arena.readings, readings, strict=True):
            page.box(rect, page.theme.panel)
            widgets.reading(page, rect, name, value, size)
        caption = self._advice(page) or caption
        page.label(caption, arena.caption.inset(4, 0), 22 if page.roomy else 17, page.theme.gold)
        widgets.buttons(page, arena.pad, pad)
        return arena

    def _skip(self) -> None:
        self.shell.replace(self.game.open(self.context, self.game))

    def _advice(self, page: Page) -> str:
        """What takes the place of the game's own caption."""
        coach, setup = self.coach, self.match.setup
        if self.playhead.holding and coach:
            return self.caption
        if coach and coach.hint:
            return words.hinted(coach.hint)
        if (
            setup.brief
            and setup.kind in (PUZZLE, TUTORIAL)
            and (self.match.untouched or not self.paused)
        ):
            return briefing.instruction(
                setup.brief, on_device(self.bindings, page.surface), page.surface.device
            )
        return words.previewed(coach.preview) if coach and coach.preview and not self.paused else ""

    def _pad(self) -> list[Button]:
        def tap(command: str) -> None:
            self.command(command)
            if command != "fast":  # Like a swipe, a tap drops all the way.
                self.command_ended(command)

        specs = list(self.pad_buttons) if self.shell.preferences.buttons else []
        if self.coach and HINTS in self.match.setup.aids:
            specs.append(("hint", words.HINT, "bulb"))
        return [
            Button(
                f"pad {command}",
                label,
                partial(tap, command),
                icon,
                "" if len(specs) > 1 else label,
            )
            for command, label, icon in specs
        ]

    def draw_board(self, page: Page) -> None:
        scene = self.playhead.scene
        self.game.stage.draw(page, self.board, scene)
        if not self.playhead.holding:
            page.describe(self.game.stage.describe(scene.after), self.board.rect)
        if self.coach and self.coach.preview:
            pointers.draw_divisors(page, self.board, self.coach.preview.drop)
        if self.coach and self.coach.hint:
            pointers.draw_place(page, self.board, self.coach.hint.drop)
            pointers.draw_divisors(page, self.board, self.coach.hint.drop)

    def offers(self, command: str) -> bool:
        """Whether a key belongs in the legend of this game."""
        return command != "hint" or not self.coach or HINTS in self.match.setup.aids

    def draw_legend(self, page: Page, rect: Rect) -> bool:
        """The controls of the device in use. False if there is no room for them."""
        keys = key_legend(
            self.game, [b for b in on_device(self.bindings, page.surface) if self.offers(b.command)]
        )
        rows = keys if page.surface.device == "keys" else list(self.game.gestures)
        if page.surface.device == "mouse" and rect.h >= 25 * (len(rows) + len(keys)):
            rows = keys + rows
        fits = rect.h >= 21 * len(rows) and rect.w >= 190
        if fits:
            widgets.legend(page, rect, rows)
        return fits
