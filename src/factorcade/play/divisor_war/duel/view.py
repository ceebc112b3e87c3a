"""Playing a duel: whose input is whose, the computer's turn to think, and the pause."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from factorcade.core.match import BoardStep, Step
from factorcade.core.rules import TICKS_PER_SECOND, Ended
from factorcade.games.divisor_war.duel.computer import OPPONENTS, ComputerPlayer
from factorcade.games.divisor_war.rules.duel.attacks import DOUBLE_FROM_TICK
from factorcade.games.divisor_war.rules.duel.state import PERSON, Duel
from factorcade.games.divisor_war.rules.events import DebrisArrived
from factorcade.i18n import current_catalogue, format_minutes, tr, translate
from factorcade.play.animation import TICK_MS, Scene
from factorcade.play.divisor_war.coming_pieces import ComingPieces
from factorcade.play.divisor_war.duel import side
from factorcade.play.divisor_war.duel.choices import sits_face_to_face
from factorcade.play.divisor_war.duel.controls import SideControls, for_side, split_command
from factorcade.play.divisor_war.duel.end_card import DuelCard
from factorcade.play.divisor_war.duel.layout import DuelLayout, SideLayout, arrange
from factorcade.play.divisor_war.duel.second_player import SecondPlayer
from factorcade.play.divisor_war.duel.side import Contestant
from factorcade.play.divisor_war.view import DivisorWarView
from factorcade.play.falling.assists import button_for
from factorcade.play.help import help_button
from factorcade.play.keys import bindings_of, gesture_legend, key_legend, on_device
from factorcade.play.narration import common_notes, narrate
from factorcade.play.player_choices import avatar_of
from factorcade.play.view import GameView, ViewContext
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.draw.turning import add_turned, turned_point
from factorcade.ui.input.bindings import Binding
from factorcade.ui.input.events import Key, Pointer
from factorcade.ui.input.repeat import soonest
from factorcade.ui.widgets import Button

COUNT_MS, COUNTS = 600, 3
_THINKING_STEPS_PER_FRAME = 3


class _Steady(NamedTuple):
    """What seldom changes on the screen, and the circumstances that it was made in."""

    key: object
    bar: Page
    contestants: tuple[Contestant, Contestant]


class DuelView(GameView[Duel]):
    """Shows both sides of a duel. It starts after a count, and a pause hides the grids."""

    def __init__(self, context: ViewContext[Duel]) -> None:
        super().__init__(context)
        controller, rival = self.controller, self.match.state.rival
        self._solo_bindings = bindings_of(
            self.presentation.board_game, controller.profile.preferences
        )
        self.services.speaker.prepare(common_notes(self.presentation.board_game))
        self._people = [SideControls(controller, 0)]
        self._second: SecondPlayer | None = None
        self.computer: ComputerPlayer | None = None
        if rival == PERSON:
            self._people.append(SideControls(controller, 1))
            self._second = SecondPlayer(self.services, controller)
            controller.listener_is_busy = self._second.is_busy
        else:
            self.computer = ComputerPlayer(self.match, 1, OPPONENTS[rival].style)
            self.bindings = self.hud.bindings = for_side(0, self._solo_bindings)
        self.layout: DuelLayout | None = None
        """Where everything was last drawn."""
        self._side_of_finger: dict[tuple[bool, int], int] = {}
        self._countdown_ms = 0.0
        self._coming_pieces = ComingPieces(), ComingPieces()
        self._steady: _Steady | None = None
        self.cursor.focus = "pause"
        self.suspend()

    @property
    def _contestants(self) -> tuple[Contestant, Contestant]:
        profile, rival = self.controller.profile, self.match.state.rival
        first = Contestant(
            self.services.players.shown_name, avatar_of(profile.id, profile.preferences)
        )
        if self._second:
            return first, Contestant(self._second.name, self._second.avatar).unlike(first)
        computer = Contestant(translate(OPPONENTS[rival].name), rival, is_computer=True)
        return first.unlike(computer), computer

    def on_step(self, step: Step[Duel], place_in_chain: int) -> None:
        """Sound and announce what happens on a person's grid."""
        for event in step.events:
            if isinstance(event, BoardStep) and event.board < len(self._people):
                self._on_board_step(event, step.after.sides[event.board].links)
            elif isinstance(event, Ended) and self._second:
                self._second.record_result()

    def _on_board_step(self, event: BoardStep, links: int) -> None:
        notices, speaker = self.services.notices, self.services.speaker
        if event.step.before.flight and not event.step.after.flight:
            self._people[event.board].steering.stroke = None  # No gesture reaches the next piece.
        if event.board and self._second:
            self._second.watch(event.step)
        if any(isinstance(each, DebrisArrived) for each in event.step.events):
            speaker.play(sound.BOOM)
        narrate(notices, speaker, self.presentation.board_game, event.step, links)

    def show_end_card(self) -> None:
        """Show who has won."""
        trends = [self.controller.trends]
        if self._second:
            self._second.record_result()
            trends.append(self._second.trends)
        card = DuelCard(self.services, self.controller, self._contestants, trends, self.restart)
        self.services.navigator.push(card)

    def close(self) -> None:
        """Give the second player their result, even if the card was not waited for."""
        if self._second:
            self._second.record_result()

    # Input

    def bindings_for(self, key: Key) -> Sequence[Binding]:
        """Give each pad a side of its own, in the order in which they are first used."""
        if not (key.is_on_a_pad and self._second):
            return self.bindings
        pads = [person.pad for person in self._people]
        if key.device not in pads:
            # A third pad is one that was unplugged and has come back with a new id.
            place = pads.index(None) if None in pads else self._idle_side()
            self._people[place].pad = pads[place] = key.device
        return for_side(pads.index(key.device), self._solo_bindings)

    def _idle_side(self) -> int:
        return min((0, 1), key=lambda place: self._people[place].last_used)

    def touch_zone(self, x: float, y: float) -> int:
        """Return whose side a point is on. Against the computer, all is the player's."""
        return self.layout.side_at(x, y) if self.layout and self._second else 0

    def command(self, command: str) -> None:
        """Pause, or pass a command to its side. While the duel stands still, `go` starts it."""
        if command == "help":
            self.hud.show_help()
        elif command == "pause":
            self._toggle_pause()
        elif not command.endswith(" go") or not (self.controller.paused or self.match.result.over):
            place, name = split_command(command)
            self._people[place].command(name)
        elif not self._countdown_ms:
            self._toggle_pause()

    def command_ended(self, command: str) -> None:
        """Pass the end of a side's command on."""
        if " " in command:
            place, name = split_command(command)
            self._people[place].command_ended(name)

    def pointer(self, pointer: Pointer) -> None:
        """Give a stroke to the side on which it began."""
        if pointer.phase == "down":
            self._side_of_finger[pointer.identity] = self.touch_zone(pointer.x, pointer.y)
        place = self._side_of_finger.get(pointer.identity)
        if place is None or self.layout is None:
            return
        if pointer.phase in ("up", "cancel"):
            del self._side_of_finger[pointer.identity]
        own = self.layout.sides[place]
        if own.is_turned:
            x, y = turned_point((pointer.x, pointer.y), own.pivot)
            pointer = replace(pointer, x=x, y=y)
        self._people[place].pointer(pointer, own.grid.cell_width)

    def _toggle_pause(self) -> None:
        if self.match.result.over:
            self.open_end_card()
        elif self.controller.paused and not self._countdown_ms:
            self._countdown_ms = COUNTS * COUNT_MS
        else:
            self.suspend()
            self.controller.autosave()

    def suspend(self) -> None:
        """Pause, and let go of all input."""
        self._countdown_ms = 0
        self.controller.interrupt()
        for person in self._people:
            person.let_go()

    # Time

    def update(self, ms: float) -> None:
        """Count down, repeat held keys, and give the computer a slice of time."""
        if self._countdown_ms:
            self._countdown_ms = max(0, self._countdown_ms - ms)
            if not self._countdown_ms:
                self.controller.resume()
        for person in self._people:
            person.steering.update(ms, live=True)
        if self.computer and not self.controller.paused:
            # On a slow device it needs every frame to be ready in time.
            if self.controller.animator.is_late or not self.controller.has_full_frame:
                self.computer.think(_THINKING_STEPS_PER_FRAME)
            if action := self.computer.take_action():
                self.controller.act(action)

    def wake_in(self) -> float | None:
        """Return the time until the next count, repeat, second of the clock or computer's move."""
        if self._countdown_ms:
            return self._countdown_ms % COUNT_MS or COUNT_MS
        if self.controller.paused or self.match.result.over:
            return None
        if self.computer and self.computer.is_thinking:
            return 0
        clock, due = self.match.clock, self.computer.due if self.computer else None
        ticks = soonest(TICKS_PER_SECOND - clock % TICKS_PER_SECOND, due and max(0, due - clock))
        repeats = (person.steering.keys.wake_in() for person in self._people)
        return soonest((ticks or 0) * TICK_MS, *repeats)

    # Drawing

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the bar and both sides. The second may be upside down."""
        profile = self.controller.profile
        facing = self._second is not None and sits_face_to_face(profile)
        self.layout = arrange(
            page.surface, area, len(self._people), facing, profile.preferences.buttons
        )
        _, bar, contestants = self._steady_parts(page, self.layout.bar)
        page.include(bar)
        scene = self.controller.animator.scene
        for place, own in enumerate(self.layout.sides):
            sheet = Page(page.surface, page.cursor) if own.is_turned else page
            side.draw_contestant(
                sheet, own, contestants[place], scene, place, self.controller.paused
            )
            self._draw_side(sheet, own, scene, place)
            if own.is_turned:
                add_turned(page, sheet, own.pivot)

    def _steady_parts(self, page: Page, bar: Rect) -> _Steady:
        """Return the bar and the names. While the duel runs, they are redone once a second."""
        is_running, cursor = not (self.controller.paused or self.match.state.over), page.cursor
        key = (
            (bar, self.match.clock // TICKS_PER_SECOND, is_running),
            (page.surface, cursor.focus, cursor.hover, cursor.pressed, current_catalogue()),
        )
        if not (is_running and self._steady and self._steady.key == key):
            self._draw_bar(sheet := Page(page.surface, cursor), bar)
            self._steady = _Steady(key, sheet, self._contestants)
        return self._steady

    def _draw_bar(self, page: Page, bar: Rect) -> None:
        back, rest = bar.cut_left(TARGET, GAP)
        corner, rest = rest.cut_right(TARGET, GAP)
        main, clock = rest.centred(min(rest.w, 360), rest.h).cut_right(min(200, rest.w * 0.55), GAP)
        widgets.draw_button(page, back, widgets.back_button(self.services.navigator.back))
        page.describe(self.hud.title, bar, "heading")
        time = format_minutes(self.match.clock // TICKS_PER_SECOND)
        name = tr("Double attacks") if self.match.clock >= DOUBLE_FROM_TICK else tr("Time")
        widgets.reading(page, clock, name, time, 20)
        widgets.draw_button(page, main, self.hud.result_button or self._pause_button())
        widgets.draw_button(page, corner, help_button(self.hud.show_help))
        page.message_area = bar

    def _pause_button(self) -> Button:
        if not self.controller.paused or self._countdown_ms:
            return Button("pause", tr("Pause"), self._toggle_pause, "pause")
        label = tr("Start") if self.match.untouched else tr("Resume")
        return Button("pause", label, self._toggle_pause, "play", primary=True)

    def _draw_side(self, page: Page, layout: SideLayout, scene: Scene[Duel], place: int) -> None:
        if self._countdown_ms:
            side.draw_countdown(page, layout.grid, ceil(self._countdown_ms / COUNT_MS))
        elif self.controller.paused:
            side.draw_paused(page, layout.grid, self._paused_text(place), self._legend(page, place))
        else:
            side.draw_in_play(page, layout.grid, scene, place)
        if self._countdown_ms or not (self.controller.paused or self.controller.has_full_frame):
            self._coming_pieces[place].draw(page, layout.grid, scene.after.sides[place].board)
        if layout.buttons:
            self._draw_buttons(page, layout.buttons, place)

    def _paused_text(self, place: int) -> str:
        if place == len(self._people):
            return translate(OPPONENTS[self.match.state.rival].description)
        if self.match.untouched:
            return tr("Cancel numbers to send debris. The first full grid loses.")
        return tr("The grid is hidden until you resume.")

    def _legend(self, page: Page, place: int) -> list[tuple[str, str]]:
        if place == len(self._people):
            return []
        has_pad = self._people[place].pad is not None or (page.surface.pad and not self._second)
        if page.surface.device == "touch" and not has_pad:
            return gesture_legend(self.presentation)
        bindings = for_side(place, self._solo_bindings) if has_pad else self.bindings
        own = [each for each in bindings if each.command.startswith(f"{place + 1} ")]
        return key_legend(self.presentation, on_device(own, page.surface._replace(pad=has_pad)))

    def _draw_buttons(self, page: Page, rect: Rect, place: int) -> None:
        buttons = [
            button_for(self, each._replace(command=f"{place + 1} {each.command}"), "")
            for each in DivisorWarView.steering_buttons
        ]
        cells = rect.split(len(buttons), gap=GAP) if rect.h < 2 * TARGET else rect.split(3, 2, GAP)
        widgets.draw_buttons(page, cells, buttons)
