"""Playing Pfactris: what its keys and gestures do, and what is drawn around its board."""

from collections.abc import Iterator

from factorcade.core.cells import Landed
from factorcade.core.match import Step
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.pfactris.rules.events import Emptied
from factorcade.games.pfactris.rules.play import SETTING_CHANGES
from factorcade.games.pfactris.rules.state import MAXES, ROUND_TILES, SPEEDS, State
from factorcade.games.pfactris.spec import SPEC
from factorcade.i18n import format_score, tr, tr_plural, translate
from factorcade.play.end_card import ResultText
from factorcade.play.falling.assists import (
    give_hint,
    on_screen_buttons,
)
from factorcade.play.falling.steering import LEFT_BUTTON, RIGHT_BUTTON, Steering, SteeringButton
from factorcade.play.last_choices import remember_setup
from factorcade.play.pfactris.panel import PanelActions, draw_panel, panel_sizes
from factorcade.play.pfactris.renderer import draw_waiting_well
from factorcade.play.readings import Reading, score_reading
from factorcade.play.view import GameView, ViewContext
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import track

SETTINGS = (*SETTING_CHANGES, "mode")
_RANGE_ENDS = {
    "speed-": ("speed", SPEEDS[0]),
    "speed+": ("speed", SPEEDS[-1]),
    "max-": ("max", MAXES[0]),
    "max+": ("max", MAXES[-1]),
}
"""The option that each command changes, and the value beyond which it cannot go."""


class PfactrisView(GameView[State]):
    """Shows one player's game of Pfactris, and turns their input into actions.

    The game begins paused and waits for Start, except in a lesson that has no gravity.
    """

    steering_buttons = (
        LEFT_BUTTON,
        RIGHT_BUTTON,
        SteeringButton("fast", Message("Drop"), "down", held=True),
    )

    def __init__(self, context: ViewContext[State]) -> None:
        super().__init__(context)
        self._steering = Steering(self.controller.act, self.controller.profile.preferences)
        self._start_pressed = False
        self._wanted_column: int | None = None
        """The column that was pointed at during an animation, for the next tile."""
        self.cursor.focus = "pause"
        if self.match.setup.pieces_fall or not self.match.setup.is_taught:
            self.controller.pause()

    @property
    def _started(self) -> bool:
        """Whether the first tile is in view. Until then, all the settings can still change."""
        return self._start_pressed or bool(self.match.setup.assignment) or not self.match.untouched

    def next_setup(self) -> Setup:
        """Return the setup for playing again, with the settings that this game has by now."""
        setup = super().next_setup()
        if setup.assignment:
            return setup
        return setup._replace(options={**setup.options, **self.match.state.settings})

    def on_step(self, step: Step[State], place_in_chain: int) -> None:
        """Narrate a step, end a drag when its tile lands, and pass on a suggestion for the max."""
        for event in step.events:
            if isinstance(event, Landed):
                self._steering.stroke = None
                self.hud.caption = ""
            elif isinstance(event, Emptied) and event.suggested_max:
                self.services.notices.toast(
                    tr(
                        "Too easy? Pause and press +10 for numbers up to {max}.",
                        max=event.suggested_max,
                    )
                )
        super().on_step(step, place_in_chain)

    def show_end_card(self) -> None:
        """Show the score, and how often the board was emptied."""
        state = self.match.state
        title = tr("Round complete") if self.match.result.won else tr("The board is full")
        emptied = tr_plural(
            "You emptied the board {count:,} time.",
            "You emptied the board {count:,} times.",
            state.emptied,
        )
        self.show_result(
            ResultText(title, emptied if state.emptied else "", tr("Score"), state.score)
        )

    # Input

    def command(self, command: str) -> None:
        """Steer, pause or change a setting."""
        controller = self.controller
        if command == "help":
            self.hud.show_help()
        elif command == "hint":
            if self._started:
                give_hint(controller, self.services.notices)
        elif command == "pause":
            self._toggle_pause()
        elif command in ("left", "right"):
            if not controller.paused:
                self._wanted_column = None
                controller.animator.hurry()
                self._steering.press(command)
        elif command == "fast":
            if self.match.result.over:
                self.open_end_card()
            elif controller.animator.busy:
                controller.animator.hurry()
            elif not controller.paused:
                controller.act("fast")
        elif refusal := self._refusal(command):
            self.services.notices.toast(translate(refusal))
        elif command == "reset":
            self.play_again()
        else:
            self._change_setting(command)

    def command_ended(self, command: str) -> None:
        """Stop steering, or stop falling fast. Without gravity, a drop goes all the way."""
        self._steering.keys.release(command)
        if command == "fast" and self.match.setup.pieces_fall:
            self._end_fast_drop()

    def pointer(self, pointer: Pointer) -> None:
        """Steer to the column of a tap or a drag, and drop on a swipe down. A tap ends a pause."""
        if pointer.phase == "down" and not self._near_board(pointer):
            return
        stroke = track(self._steering.stroke, pointer)
        self._steering.stroke = None if pointer.phase == "up" else stroke
        if stroke is None:
            return
        tapped = pointer.phase == "up" and stroke.is_tap
        if self.match.result.over:
            if tapped:
                self.open_end_card()
        elif self.controller.paused:
            if tapped:
                self._toggle_pause()
        elif stroke.take_swipe() == "down":
            self.command("fast")
        elif tapped or stroke.axis == "x":
            self._wanted_column = self.hud.board.column_at(pointer.x)
            self.controller.animator.hurry()
            self._steer_to_wanted_column()

    def _steer_to_wanted_column(self) -> None:
        """Steer the tile, unless an animation or a pause has to end first."""
        tile, waiting = (
            self.match.state.tile,
            self.controller.animator.busy or self.controller.paused,
        )
        if self._wanted_column is not None and tile and not waiting:
            self._steering.slide(self._wanted_column - tile.x)
            self._wanted_column = None

    def _near_board(self, pointer: Pointer) -> bool:
        board = self.hud.board
        return board.rect.inset(-board.cell, -GAP).contains(pointer.x, pointer.y)

    def update(self, ms: float) -> None:
        """Repeat a held key, and steer a new tile to a column that was chosen before it came."""
        self._steer_to_wanted_column()
        self._steering.update(ms, live=not self.controller.animator.busy)

    def wake_in(self) -> float | None:
        """Return the time until a held key repeats."""
        return self._steering.keys.wake_in()

    def suspend(self) -> None:
        """Let go of all input, and pause if tiles would go on falling."""
        if self.controller.paused or self.match.setup.pieces_fall:
            self.controller.interrupt()
        self._let_go()

    def _let_go(self) -> None:
        self._steering.let_go()
        self._end_fast_drop()
        self.controller.animator.settle()

    def _end_fast_drop(self) -> None:
        if self.match.state.fast:
            self.controller.act("slow")

    def _toggle_pause(self) -> None:
        if self.match.result.over:
            self.play_again()
        elif self.controller.paused:
            self._start_pressed = True
            self.controller.resume()
        else:
            self.controller.pause()
            self._let_go()

    def _refusal(self, command: str) -> Message | None:
        """Return why Reset or a setting cannot be used now, or None if it can."""
        match, paused = self.match, self.controller.paused
        if command == "reset":
            allowed = paused or match.result.over or match.setup.is_taught
            return None if allowed else Message("Pause first.")
        if match.result.over and not match.setup.assignment:
            return Message("This game is over. Press Reset to set up a new one.")
        if self._started and (command == "mode" or match.state.locked or match.result.over):
            return Message("The settings are locked in this game.")
        if not (paused or command.startswith("speed")):
            return Message("Pause first.")
        if command in _RANGE_ENDS:
            option, end = _RANGE_ENDS[command]
            if match.state.settings[option] == end:
                return Message("It goes no further.")
        return None

    def _change_setting(self, command: str) -> None:
        setup = self.match.setup
        if self._started:
            self.controller.act(command)
            setup = setup._replace(options=self.match.state.settings)
        else:
            # Before the start a setting belongs to the setup, and the first tile is dealt anew.
            setup = _with_setting_changed(setup, command)
            focus = self.cursor.focus
            self.restart(setup)
            self.cursor.focus = focus
        remember_setup(self.controller.profile, setup)

    # Drawing

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the board, or before the start an empty one, with the panel and the legend."""
        self.hud.draw_sparingly(page, lambda sheet: self._draw_surround(sheet, area))
        if self._started:
            self.hud.draw_board(page)

    def _draw_surround(self, page: Page, area: Rect) -> Iterator[None]:
        setup, hud, caption = self.match.setup, self.hud, self.hud.caption
        if self.controller.paused and self.match.untouched:
            caption = tr("Press Start when you are ready.")
        elif self.controller.paused:
            caption = tr("Paused. Think as long as you like.")
        buttons = on_screen_buttons(self)
        layout = hud.draw(page, area, panel_sizes(setup), self._readings(), caption, buttons)
        yield
        actions = PanelActions(self.command, lambda command: not self._refusal(command))
        room = draw_panel(page, layout, self.controller, actions)
        if room and hud.draw_ghost(page, room):
            return
        has_legend = room and hud.draw_legend(page, room, SETTINGS if setup.assignment else ())
        if not self._started:
            draw_waiting_well(page, layout.board)
            if not has_legend:
                hud.draw_legend(page, layout.board.rect.inset(GAP / 2, 16))

    def _readings(self) -> list[Reading]:
        scene, best = self.controller.animator.scene, self.controller.best
        speed = best.tally.get("speed") if best else None
        best_label = tr("Best, speed {speed}", speed=speed) if speed else tr("Best")
        landed, limit = scene.after.landed, scene.after.setup.pieces
        return [
            score_reading(scene, scene.before.score, scene.after.score),
            self.hud.reading_to_beat(
                Reading(
                    best_label, format_score(best.score if best else None), short_name=tr("Best")
                )
            ),
            Reading(tr("Tiles left"), str(limit - landed))
            if limit
            else Reading(tr("Tiles"), str(landed)),
        ]


def _with_setting_changed(setup: Setup, command: str) -> Setup:
    if command == "mode":
        return setup._replace(pieces=0 if setup.pieces else ROUND_TILES)
    unlocked = SPEC.start(setup._replace(pieces=0))  # The rules know the steps of each setting.
    unlocked.act(command)
    return setup._replace(options=unlocked.state.settings)
