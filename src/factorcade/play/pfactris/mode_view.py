"""Playing a Marathon or a Sprint. The controls are those of the classic game."""

from collections.abc import Iterator
from math import ceil

from factorcade.core.messages import Message
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import Setup
from factorcade.games.pfactris.rules import modes
from factorcade.games.pfactris.rules.board import DIVISIONS
from factorcade.games.pfactris.rules.state import MAXES, State
from factorcade.games.pfactris.rules.tables import SPRINT
from factorcade.games.pfactris.text import MODE_NAMES
from factorcade.i18n import format_minutes, format_score, tr, tr_plural
from factorcade.play.animation import TICK_MS
from factorcade.play.end_card import ResultText
from factorcade.play.falling.assists import on_screen_buttons
from factorcade.play.falling.well import draw_hidden_well, draw_well
from factorcade.play.pfactris import mode_panel
from factorcade.play.pfactris.modes import mode_setup, remember_setting
from factorcade.play.pfactris.panel import PanelActions
from factorcade.play.pfactris.view import SETTINGS, PfactrisView
from factorcade.play.readings import Reading, score_reading
from factorcade.play.view import GameView, ViewContext
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.input.repeat import soonest


class ModeView(PfactrisView):
    """Shows the next tile, the streak and the clock or level, and hides the board in a pause."""

    def __init__(self, context: ViewContext[State]) -> None:
        super().__init__(context)
        self.hud.name = MODE_NAMES[self.match.state.mode]

    @property
    def _awaits_start(self) -> bool:
        return self.controller.paused and self.match.untouched and not self._start_pressed

    def next_setup(self) -> Setup:
        """Return the setup for playing again. A Marathon starts from its first max."""
        return GameView.next_setup(self)

    def show_end_card(self) -> None:
        """Show the score, and the misses or the level."""
        state = self.match.state
        title = tr("Time is up!") if self.match.result.won else tr("The board is full")
        text = tr("You reached level {level}.", level=state.level)
        if state.mode == SPRINT:
            text = tr_plural(
                "{count} miss cost {seconds} seconds.",
                "{count} misses cost {seconds} seconds.",
                state.misses,
                seconds=state.misses * modes.SECONDS_PER_MISS,
            )
            text = text if state.misses else tr("Not one miss!")
        self.show_result(ResultText(title, text, tr("Score"), state.score))

    def wake_in(self) -> float | None:
        """Also ask for a frame for each second of the clock."""
        if self.controller.paused or self.match.result.over or self.match.state.mode != SPRINT:
            return super().wake_in()
        return soonest(
            super().wake_in(), (TICKS_PER_SECOND - self.match.clock % TICKS_PER_SECOND) * TICK_MS
        )

    # Settings

    def _refusal(self, command: str) -> Message | None:
        changeable = ("type", "max-", "max+") if self.match.state.mode == SPRINT else ("type",)
        if command in SETTINGS and command not in changeable:
            return Message("The settings are locked in this game.")
        return super()._refusal(command)

    def _change_setting(self, command: str) -> None:
        state, profile, focus = self.match.state, self.controller.profile, self.cursor.focus
        if command == "type":
            other = next(division for division in DIVISIONS if division != state.division)
            remember_setting(profile, state.mode, "division", other)
        else:
            place = MAXES.index(state.max_number) + (1 if command == "max+" else -1)
            remember_setting(profile, state.mode, "max", MAXES[place])
        self.restart(mode_setup(profile, state.mode, state.setup.seed))
        self.cursor.focus = focus

    # Drawing

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the board and its panel. Before the start the board has the rules on it."""
        self.hud.draw_sparingly(page, lambda sheet: self._draw_surround(sheet, area))
        if not self.controller.paused:
            self.hud.draw_board(page)

    def _draw_surround(self, page: Page, area: Rect) -> Iterator[None]:
        hud, caption = self.hud, self.hud.caption
        if self.controller.paused:
            caption = tr("Press Start when you are ready.") if self._awaits_start else tr("Paused.")
        buttons = on_screen_buttons(self)
        layout = hud.draw(page, area, mode_panel.PANEL_SIZES, self._readings(), caption, buttons)
        yield
        actions = PanelActions(self.command, lambda command: not self._refusal(command))
        room = mode_panel.draw_panel(page, layout, self.controller, actions)
        if not hud.draw_ghost(page, room) and layout.wide:
            hud.draw_legend(page, room, SETTINGS)
        if self._awaits_start:
            draw_well(page, layout.board)
            mode_panel.draw_introduction(page, layout.board.rect, self.match.state, actions)
        elif self.controller.paused:
            draw_hidden_well(page, layout.board, tr("The board is hidden until you resume."))

    def _readings(self) -> list[Reading]:
        scene, best = self.controller.animator.scene, self.controller.best
        return [
            score_reading(scene, scene.before.score, scene.after.score),
            self.hud.reading_to_beat(
                Reading(tr("Best"), format_score(best.score if best else None))
            ),
            _time_left(scene.after, self.match.clock)
            if scene.after.mode == SPRINT
            else _level(scene.after),
        ]


def _time_left(state: State, clock: int) -> Reading:
    seconds = ceil(max(0, modes.sprint_deadline(state.misses) - clock) / TICKS_PER_SECOND)
    return Reading(tr("Time"), format_minutes(seconds), part=seconds / modes.SPRINT_SECONDS)


def _level(state: State) -> Reading:
    part = state.landed / modes.TILES_PER_LEVEL - (state.level - 1)
    return Reading(tr("Level"), str(state.level), part=part)
