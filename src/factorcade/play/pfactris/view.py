"""Playing Pfactris."""

from functools import partial

from factorcade.core.cells import Landed
from factorcade.core.match import Match, Step
from factorcade.core.setup import Setup
from factorcade.games.common import words as common
from factorcade.games.common.game import Context, Game
from factorcade.games.common.play import HELP_KEY, HINT_KEY, PlayScreen
from factorcade.games.pfactris import words
from factorcade.games.pfactris.rules.events import Emptied
from factorcade.games.pfactris.rules.state import ROUND_TILES, State
from factorcade.i18n import format_score
from factorcade.play.effects import draw_well
from factorcade.play.falling.steering import Steering
from factorcade.play.last_choices import recalled, remember
from factorcade.play.layout import PanelSizes, PlayLayout
from factorcade.ui import widgets
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import track
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Binding, Screen
from factorcade.ui.widgets import Button

BINDINGS = (
    Binding("left", ("left",), words.MOVE),
    Binding("right", ("right",), words.MOVE),
    Binding("fast", ("down", "pada"), words.DROP),
    Binding("pause", ("space", "p", "padstart"), words.START_OR_PAUSE),
    Binding("reset", ("r", "pady"), words.RESET),
    Binding("speed-", ("-",), words.SPEED),
    Binding("speed+", ("+", "="), words.SPEED),
    Binding("max-", ("s", "pagedown"), words.CHANGE_MAX),
    Binding("max+", ("w", "pageup"), words.CHANGE_MAX),
    Binding("type", ("t",), words.TYPE),
    Binding("mode", ("g",), words.MODE),
    HINT_KEY,
    HELP_KEY,
)
_SETTINGS = ("speed-", "speed+", "max-", "max+", "type", "mode")


def open_game(context: Context, game: Game[State]) -> Screen:
    return PfactrisScreen(context, game, recalled(context, game))


def _settings_of(state: State) -> dict[str, int | str]:
    return {"max": state.max_number, "division": state.division, "speed": state.speed}


class PfactrisScreen(PlayScreen[State]):
    pad_buttons = (
        ("left", common.LEFT, "left"),
        ("right", common.RIGHT, "right"),
        ("fast", common.DROP, "down"),
    )

    def begin(self, match: Match[State]) -> None:
        super().begin(match)
        self.needs = PanelSizes(170, tray_height=TARGET if self.taught else 2 * TARGET + GAP)
        self.paused = match.setup.gravity or not self.taught
        self.started = bool(match.setup.assignment) or not match.untouched
        self.cursor.focus = "pause"
        self._steering = Steering(self.act, self.shell.preferences)

    def next_setup(self) -> Setup:
        setup = super().next_setup()
        if setup.assignment:
            return setup
        return setup._replace(options={**setup.options, **_settings_of(self.match.state)})

    def on_step(self, step: Step[State], links: int) -> None:
        super().on_step(step, links)
        for event in step.events:
            if isinstance(event, Landed):
                self._steering.stroke = None
                self.caption = ""
            elif isinstance(event, Emptied) and event.suggested_max:
                self.shell.toast(words.SUGGESTION.format(max=event.suggested_max))

    def show_end(self) -> None:
        title = words.ROUND_OVER if self.match.result.won else words.BOARD_FULL
        self.show_result(title, words.achieved(self.match.state), common.SCORE)

    # Input

    def command(self, command: str) -> None:
        if command == "help":
            self.show_help()
        elif command == "hint":
            if self.started:
                self.give_hint()
        elif command == "pause":
            self._toggle_pause()
        elif command in ("left", "right"):
            if not self.paused:
                self._steering.press(command)
        elif command == "fast":
            if not (self.paused or self.animator.busy):
                self.act("fast")
        elif refusal := self._refusal(command):
            self.shell.toast(refusal)
        elif command == "reset":
            self.again()
        else:
            self._change_setting(command)

    def command_ended(self, command: str) -> None:
        self._steering.keys.release(command)
        if command == "fast" and self.match.setup.gravity:
            self._end_fast_drop()

    def offers(self, command: str) -> bool:
        return super().offers(command) and not (
            self.match.setup.assignment and command in _SETTINGS
        )

    def pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down" and (self.animator.busy or not self._near_board(pointer)):
            return
        stroke = track(self._steering.stroke, pointer)
        self._steering.stroke = None if pointer.phase == "up" else stroke
        tile = self.match.state.tile
        if stroke is None or tile is None:
            return
        tapped = pointer.phase == "up" and stroke.is_tap
        if self.paused:
            if tapped:
                self._toggle_pause()
        elif stroke.take_swipe() == "down":
            self.act("fast")
        elif tapped or stroke.axis == "x":
            self._steering.slide(self.board.column_at(pointer.x) - tile.x)

    def _near_board(self, pointer: Pointer) -> bool:
        return self.board.rect.inset(-self.board.cell, -GAP).contains(pointer.x, pointer.y)

    def update(self, ms: float) -> None:
        super().update(ms)
        self._steering.update(ms, live=not self.animator.busy)

    def wake_in(self) -> float | None:
        return soonest(super().wake_in(), self._steering.keys.wake_in())

    def suspend(self) -> None:
        self.paused = not self.match.result.over and (self.paused or self.match.setup.gravity)
        self._steering.let_go()
        self._end_fast_drop()
        if not self.animator.busy:
            self.animator.skip()

    def _end_fast_drop(self) -> None:
        if self.match.state.fast:
            self.act("slow")

    def _toggle_pause(self) -> None:
        if self.match.result.over:
            self.again()
        elif self.paused:
            self.paused, self.started = False, True
        else:
            self.paused = True
            self.suspend()

    def _refusal(self, command: str) -> str:
        """Why a button cannot be used now."""
        if not self.started or (self.taught and command == "reset"):
            return ""
        if command == "mode" or (self.match.state.locked and command != "reset"):
            return words.LOCKED
        free = self.paused or self.match.result.over or command.startswith("speed")
        return "" if free else words.PAUSE_FIRST

    def _change_setting(self, command: str) -> None:
        setup = self.match.setup
        if self.started:
            self.act(command)
            setup = setup._replace(options=_settings_of(self.match.state))
        else:
            # Before the start a setting belongs to the setup, and the first tile is dealt anew.
            if command == "mode":
                setup = setup._replace(pieces=0 if setup.pieces else ROUND_TILES)
            else:
                unlocked = self.game.start(setup._replace(pieces=0))
                unlocked.act(command)
                setup = setup._replace(options=_settings_of(unlocked.state))
            focus = self.cursor.focus
            self.begin(self.game.start(setup))
            self.cursor.focus = focus
        remember(self.context, setup)

    # Drawing

    def draw(self, page: Page) -> None:
        shown = self.animator.scene.after
        limit = shown.setup.pieces
        tiles = (words.TILES_LEFT, limit - shown.landed) if limit else (words.TILES, shown.landed)
        best = self.best
        speed = best.tally.get("speed") if best else None
        readings = [
            (common.SCORE, format_score(shown.score)),
            (words.BEST_AT_SPEED.format(speed=speed) if speed else common.BEST, self.best_text),
            (tiles[0], str(tiles[1])),
        ]
        waiting = words.READY if self.match.untouched else words.THINK
        layout = self.draw_frame(page, readings, waiting if self.paused else self.caption)
        if self.started:
            self.draw_board(page)
        else:
            draw_well(page, layout.board)
        if not self._draw_tools(page, layout) and not self.started:
            self.draw_legend(page, layout.board.rect.inset(GAP / 2, 16))

    def _button(self, command: str, label: str, icon: str = "", caption: str = "") -> Button:
        action = partial(self.command, command)
        return Button(command, label, action, icon, caption, enabled=not self._refusal(command))

    def _draw_tools(self, page: Page, layout: PlayLayout) -> bool:
        """False if the legend did not fit under the buttons."""
        state = self.match.state
        running = not (self.paused or self.match.result.over)
        go = common.RESUME if self.paused and not self.match.untouched else words.START
        specs = [
            Button(
                "pause", common.PAUSE if running else go, self._toggle_pause, primary=not running
            ),
            self._button("reset", words.RESET, caption=words.RESET),
        ]
        if self.taught:
            first, rest = layout.tools.cut_top(TARGET + 6 * layout.wide, 14)
            widgets.buttons(page, first.split(2, gap=GAP), specs)
            return layout.wide and self.draw_legend(page, rest)
        if layout.wide:
            rows, rest = layout.tools.cut_top(
                4 * ((50 if page.spacious else TARGET) + GAP) - GAP, 14
            )
            first, speed, maximum, last = rows.split(1, 4, GAP)
            cells = first.split(2, gap=GAP) + last.split(2, gap=GAP)
        else:
            first, last = layout.tools.split(1, 2, GAP)
            cells, (speed, maximum) = first.split(4, gap=GAP), last.split(2, gap=GAP)
        division = words.DIVISIONS[state.division]
        mode = words.MODES["round" if state.locked else "endless"]
        specs += [
            self._button("type", words.CHANGE_TYPE.format(division=division), caption=division),
            self._button("mode", words.CHANGE_MODE.format(mode=mode), caption=mode),
        ]
        widgets.buttons(page, cells, specs)
        slower = self._button("speed-", words.SLOWER, "minus")
        faster = self._button("speed+", words.FASTER, "plus")
        widgets.stepper(page, speed, words.SPEED, str(state.speed), slower, faster)
        lower = self._button("max-", words.MAX_DOWN, caption=words.MAX_DOWN_SHORT)
        higher = self._button("max+", words.MAX_UP, caption=words.MAX_UP_SHORT)
        widgets.stepper(page, maximum, words.MAX, str(state.max_number), lower, higher)
        return layout.wide and self.draw_legend(page, rest)
