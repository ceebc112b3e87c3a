"""Playing Divisor War."""

from functools import partial

from factorcade.core.match import Match, Step
from factorcade.games.common import words as common
from factorcade.games.common.play import HELP_KEY, HINT_KEY, PlayScreen
from factorcade.games.divisor_war import words
from factorcade.games.divisor_war.rules.levels import OPEN, RANGES, Level
from factorcade.games.divisor_war.rules.state import Phase, State
from factorcade.i18n import format_score
from factorcade.play.divisor_war import panel
from factorcade.play.divisor_war.chooser import setup_for
from factorcade.play.effects import draw_well
from factorcade.play.falling.steering import Steering
from factorcade.play.keys import on_device
from factorcade.play.layout import PanelSizes, PlayLayout
from factorcade.ui import widgets
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import TAP_REACH, Stroke, track
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Binding
from factorcade.ui.widgets import Button
from factorcade.ui.words import key_name

BINDINGS = (
    Binding("go", ("space", "pada"), words.RELEASE_OR_DROP),
    Binding("left", ("left",), words.MOVE),
    Binding("right", ("right",), words.MOVE),
    Binding("turn", ("up", "x", "padb"), words.TURN),
    Binding("unturn", ("z", "padr"), words.TURN_BACK),
    Binding("shift", ("c", "padx"), words.SHIFT),
    Binding("fast", ("down",), words.SOFT_DROP),
    Binding("bomb", ("b", "pady"), words.USE_BOMB),
    Binding("pause", ("p", "padstart"), common.PAUSE),
    Binding("retry", ("r",), common.RETRY),
    HINT_KEY,
    HELP_KEY,
)
_LONGEST_PAUSE_MS = 999_999_999


class DivisorWarScreen(PlayScreen[State]):
    needs = PanelSizes(panel_width=150, tray_width=68)
    pad_buttons = (
        ("left", common.LEFT, "left"),
        ("right", common.RIGHT, "right"),
        ("turn", words.TURN, "clockwise"),
        ("shift", words.SHIFT, "swap across"),
        ("go", words.RELEASE_OR_DROP, "down"),
    )

    def begin(self, match: Match[State]) -> None:
        super().begin(match)
        self.paused = self._hidden = not match.untouched
        self.cursor.focus = ""
        self._steering = Steering(self._act_if_live, self.shell.preferences)
        self._dragged_columns = 0
        self._pause_ms = 0.0

    @property
    def _live(self) -> bool:
        """Nothing is buffered here: what is pressed during stabilization is discarded."""
        return not (self.paused or self.animator.busy)

    @property
    def _waiting(self) -> bool:
        return self._live and self.match.state.phase is Phase.WAITING

    @property
    def _pause_costs(self) -> bool:
        return self.paused and not self._hidden and self.match.state.phase is Phase.FALLING

    def _act_if_live(self, action: str) -> bool:
        return self._live and self.act(action)

    def on_step(self, step: Step[State], links: int) -> None:
        if step.before.phase is not step.after.phase:
            self._steering.stroke = None
            self.caption = "" if step.after.phase is Phase.FALLING else self.caption
        super().on_step(step, links)

    def show_end(self) -> None:
        state = self.match.state
        free_play = not state.setup.assignment
        levels = [Button("levels", words.LEVELS, self._choose_level)] * free_play
        if state.phase is Phase.LOST:
            self.show_result(
                words.SATURATED,
                words.NOT_COMPLETED,
                words.PIECES_BROKEN,
                state.broken,
                [],
                levels,
            )
            return
        harder = [state.level._replace(max_number=n) for n in RANGES if n > state.level.max_number]
        onward = [
            Button("next", words.NEXT_LEVEL, partial(self._play, level))
            for level in harder[:free_play]
        ]
        self.show_result(words.COMPLETED, words.achieved(state), common.SCORE, None, onward, levels)

    def _choose_level(self) -> None:
        self.shell.home()
        self.shell.push(self.game.open(self.context, self.game))

    def _play(self, level: Level) -> None:
        self.begin(self.game.start(setup_for(self.context, level)))

    # Input

    def command(self, command: str) -> None:
        if command == "help":
            self.show_help()
        elif command == "retry":
            self.again()
        elif command == "hint":
            if not self._hidden:
                self.give_hint()
        elif command == "pause" or (command == "go" and self.paused):
            self._toggle_pause()
        elif command == "go" and self._live and self.match.result.over:
            self.again()
        elif command == "go":
            self._act_if_live("release" if self._waiting else "drop")
        elif command in ("left", "right"):
            self._steering.press(command)
        else:
            self._act_if_live(command)

    def command_ended(self, command: str) -> None:
        self._steering.keys.release(command)
        if command == "fast":
            self._act_if_live("slow")

    def pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._dragged_columns = 0
            if self.animator.busy and not self.paused:
                return
        stroke = track(self._steering.stroke, pointer)
        self._steering.stroke = None if pointer.phase == "up" else stroke
        if stroke is None:
            return
        if stroke.axis == "x":
            self._drag(stroke)
        elif swipe := stroke.take_swipe():
            self._act_if_live("drop" if swipe == "down" else "shift")
        if pointer.phase == "up" and stroke.is_tap:
            self.command("turn" if self._live and self.match.state.flight else "go")

    def _drag(self, stroke: Stroke) -> None:
        """The piece follows the finger, a column for each cell's width."""
        if stroke.acted or abs(stroke.dx) > TAP_REACH:
            stroke.acted = True
            wanted = round(stroke.dx / max(self.board.cell, TAP_REACH))
            self._steering.slide(wanted - self._dragged_columns)
            # What a wall swallowed is forgotten, so that the way back answers at once.
            self._dragged_columns = wanted

    def update(self, ms: float) -> None:
        if self._pause_costs:
            self._pause_ms = min(_LONGEST_PAUSE_MS, self._pause_ms + ms)
        super().update(ms)
        self._steering.update(ms, self._live)

    def wake_in(self) -> float | None:
        if self._pause_costs:
            return 1000 - (self.match.state.unpaid_pause_ms + self._pause_ms) % 1000
        return soonest(super().wake_in(), self._steering.keys.wake_in())

    def suspend(self) -> None:
        self._stop()
        self._pay_for_pause()
        self.paused = self._hidden = self.at_stake

    def _stop(self) -> None:
        self._act_if_live("slow")
        self._steering.let_go()
        if not self.animator.busy:
            self.animator.skip()

    def _toggle_pause(self) -> None:
        self._stop()
        self._pay_for_pause()
        self.paused, self._hidden = not (self.paused or self.match.result.over), False

    def _pay_for_pause(self) -> None:
        if self._pause_ms >= 1:
            self.act(f"pause{round(self._pause_ms)}")
            self._pause_ms = 0

    # Drawing

    def _score_shown(self) -> int:
        state, match = self.animator.scene.after, self.match
        if self._pause_costs:
            charged = match.rules.act(match.state, match.clock, f"pause{round(self._pause_ms)}")
            return charged.state.score if charged else state.score
        return state.score

    def _caption(self, page: Page) -> str:
        if self.paused:
            return words.PAUSE_COSTS if self._pause_costs else words.PAUSE_FREE
        if not self._waiting:
            return self.caption
        if page.surface.device == "keys":
            return words.RELEASE_BY_KEY.format(
                key=" ".join(map(key_name, on_device(self.bindings, page.surface)[0].keys[:1]))
            )
        return words.RELEASE_BY_TAP if page.surface.device == "touch" else words.RELEASE_BY_CLICK

    def draw(self, page: Page) -> None:
        shown = self.animator.scene.after
        broken, target = shown.broken, shown.level.target
        progress = str(broken) if target == OPEN else words.OF.format(done=broken, target=target)
        score = None if shown.phase is Phase.LOST else self._score_shown()
        readings = [
            (common.SCORE, format_score(score)),
            (common.BEST, self.best_text),
            (words.BROKEN, progress),
        ]
        layout = self.draw_frame(page, readings, self._caption(page))
        if self._hidden:
            draw_well(page, layout.board)
            page.label(words.HIDDEN, layout.board.rect.inset(16), 20, page.theme.muted)
        else:
            self.draw_board(page)
        bare = self.match.untouched and not (shown.grid or self.taught)
        if not self._draw_tools(page, layout, shown) and bare:
            self.draw_legend(page, layout.board.rect.inset(GAP, 3 * layout.board.cell))

    def _draw_tools(self, page: Page, layout: PlayLayout, shown: State) -> bool:
        """False if the legend did not fit under the buttons."""
        preview, rest = layout.tools.cut_top(108 if layout.wide else 150, GAP)
        bomb, rest = rest.cut_top(64 if layout.wide else 130, GAP)
        pause, rest = rest.cut_top(TARGET + 4 if layout.wide else 64, 14)
        last_one = 0 < shown.setup.pieces <= shown.released
        panel.draw_preview(page, preview, shown, self._hidden or last_one)
        usable = self._waiting and shown.bombs > 0
        panel.draw_bomb_button(page, bomb, shown, partial(self.command, "bomb"), usable)
        label, icon = (common.RESUME, "play") if self.paused else (common.PAUSE, "pause")
        widgets.button(
            page, pause, Button("pause", label, self._toggle_pause, icon, primary=self.paused)
        )
        return layout.wide and self.draw_legend(page, rest)
