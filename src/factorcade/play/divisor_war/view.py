"""Playing Divisor War: what its keys and gestures do, and what is drawn around its grid."""

from collections.abc import Iterator
from functools import partial

from factorcade.core.match import Step
from factorcade.core.messages import Message
from factorcade.games.divisor_war.medals import limits_of, medal_for
from factorcade.games.divisor_war.rules.levels import NEWEST_VERSION, OPEN, RANGES, Level
from factorcade.games.divisor_war.rules.pause import POINTS_PER_SECOND
from factorcade.games.divisor_war.rules.play import can_be_ranked
from factorcade.games.divisor_war.rules.state import Phase, State
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.play.divisor_war import cell_pictures, panel
from factorcade.play.divisor_war.chooser import choose_level
from factorcade.play.divisor_war.coming_pieces import ComingPieces
from factorcade.play.divisor_war.gestures import Gestures
from factorcade.play.divisor_war.medals import describe_medal, draw_medal
from factorcade.play.end_card import ResultText
from factorcade.play.falling.assists import (
    give_hint,
    on_screen_buttons,
)
from factorcade.play.falling.steering import LEFT_BUTTON, RIGHT_BUTTON, Steering, SteeringButton
from factorcade.play.falling.well import draw_hidden_well
from factorcade.play.keys import first_key_name, on_device
from factorcade.play.layout import PanelSizes, PlayLayout
from factorcade.play.readings import Reading, score_reading
from factorcade.play.view import GameView, ViewContext
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page, Surface
from factorcade.ui.input.events import Pointer
from factorcade.ui.widgets import Button

_PANEL_SIZES = PanelSizes(landscape_width=150, portrait_width=80)


class DivisorWarView(GameView[State]):
    """Shows one player's game of Divisor War, and turns their input into actions.

    A pause costs points, but an interruption such as opening the help does not. So the grid is
    hidden during an interruption, which could otherwise be used as free time to think.
    """

    steering_buttons = (
        LEFT_BUTTON,
        RIGHT_BUTTON,
        SteeringButton("turn", Message("Rotate"), "clockwise"),
        SteeringButton("shift", Message("Shift numbers"), "swap across"),
        SteeringButton("go", Message("Release, drop"), "down"),
    )

    def __init__(self, context: ViewContext[State]) -> None:
        super().__init__(context)
        self._steering = Steering(self._act_if_live, self.controller.profile.preferences)
        self._gestures = Gestures(self._steering)
        self._coming_pieces = ComingPieces()
        self._legend_is_placed = False
        self.cursor.focus = ""

    @property
    def _live(self) -> bool:
        """Whether input counts. What is pressed during a pause or a chain reaction is discarded."""
        return not (self.controller.paused or self.controller.animator.busy)

    @property
    def _awaits_release(self) -> bool:
        return self._live and self.match.state.phase is Phase.WAITING

    def _act_if_live(self, action: str) -> bool:
        return self._live and self.controller.act(action)

    def on_step(self, step: Step[State], place_in_chain: int) -> None:
        """Narrate a step. A gesture never carries over from one piece to the next."""
        if step.before.phase is not step.after.phase:
            self._steering.stroke = None
            if step.after.phase is Phase.FALLING:
                self.hud.caption = ""
        super().on_step(step, place_in_chain)

    def show_end_card(self) -> None:
        """Show the score of a completed level, or the pieces broken in a lost one."""
        state, won = self.match.state, self.match.result.won
        next_level = all_levels = None
        if not state.setup.assignment:
            all_levels = Button("levels", tr("Levels"), self._show_levels)
            harder = next((n for n in RANGES if n > state.level.max_number), None)
            if won and harder:
                play = partial(
                    self._play_level,
                    state.level._replace(max_number=harder, version=NEWEST_VERSION),
                )
                next_level = Button("next", tr("Next level"), play)
        medal = medal_for(self.match.result)
        if won:
            text = ResultText(
                tr("Level completed"),
                f"{_describe_score(state)} {describe_medal(self.match.result)}".strip(),
                tr("Score"),
                state.score,
                partial(draw_medal, medal=medal) if medal else None,
            )
        else:
            reason = tr("Only a completed level keeps its score.")
            text = ResultText(tr("The grid is full"), reason, tr("Pieces broken"), state.broken)
        has_better_medal = medal + 1 in limits_of(self.match.result.table)
        self.show_result(text, next_level, all_levels, has_better_medal)

    def _show_levels(self) -> None:
        self.services.navigator.home()
        self.services.routes.open_game(self.match.setup.game)

    def _play_level(self, level: Level) -> None:
        self.restart(choose_level(self.controller.profile, level, self.services.ids.new_seed()))

    # Input

    def command(self, command: str) -> None:
        """Steer or pause. `go` resumes, releases, drops or shows the result, whichever is due."""
        if command == "help":
            self.hud.show_help()
        elif command == "retry":
            self.play_again()
        elif command == "hint":
            if not self.controller.interrupted:
                give_hint(self.controller, self.services.notices)
        elif command == "pause" or (command == "go" and self.controller.paused):
            self._toggle_pause()
        elif command == "go" and self.match.result.over:
            self.open_end_card()
        elif command == "go" and self.controller.animator.busy:
            self.controller.animator.hurry()
        elif command == "go":
            self._act_if_live("release" if self._awaits_release else "drop")
        elif command in ("left", "right"):
            self._steering.press(command)
        else:
            self._act_if_live(command)

    def command_ended(self, command: str) -> None:
        """Stop steering, or end a soft drop."""
        self._steering.keys.release(command)
        if command == "fast":
            self._act_if_live("slow")

    def pointer(self, pointer: Pointer) -> None:
        """Release or rotate on a tap, move on a drag, drop on a swipe down and shift on one up."""
        animator = self.controller.animator
        if pointer.phase == "down" and animator.busy and not self.controller.paused:
            animator.hurry()
            return
        gesture = self._gestures.follow(pointer, self.hud.board.cell_width)
        if gesture == "tap":
            self.command("turn" if self._live and self.match.state.flight else "go")
        elif gesture:
            self._act_if_live(gesture)

    def update(self, ms: float) -> None:
        """Repeat a held key."""
        self._steering.update(ms, self._live)

    def wake_in(self) -> float | None:
        """Return the time until a held key repeats."""
        return self._steering.keys.wake_in()

    def suspend(self) -> None:
        """Let go of all input, and interrupt a game that is under way."""
        self._let_go()
        if self.controller.under_way:
            self.controller.interrupt()
        else:
            self.controller.resume()

    def _let_go(self) -> None:
        self._act_if_live("slow")
        self._steering.let_go()
        self.controller.animator.settle()

    def _toggle_pause(self) -> None:
        self._let_go()
        if self.controller.paused:
            self.controller.resume()
        else:
            self.controller.pause()

    # Drawing

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the grid, the preview and the buttons, and the legend wherever it fits."""
        hud, shown = self.hud, self.controller.shown
        hud.draw_sparingly(page, lambda sheet: self._draw_surround(sheet, area))
        if self.controller.interrupted:
            draw_hidden_well(page, hud.board, tr("The grid is hidden until you resume."))
        else:
            hud.draw_board(page)
            if not (self.controller.animator.busy or self.controller.has_full_frame):
                self._coming_pieces.draw(page, hud.board, shown)
        grid_is_free = self.match.untouched and not (shown.grid or shown.setup.is_taught)
        if grid_is_free and not self._legend_is_placed:
            hud.draw_legend(page, hud.board.rect.inset(GAP, 3 * hud.board.cell))

    def _draw_surround(self, page: Page, area: Rect) -> Iterator[None]:
        buttons, caption = on_screen_buttons(self), self._caption(page.surface)
        layout = self.hud.draw(page, area, _PANEL_SIZES, self._readings(), caption, buttons)
        page.add(cell_pictures.debris_preload(cell_pictures.style_of(layout.board)))
        yield
        room = self._draw_panel(page, layout)
        has_ghost = self.hud.draw_ghost(page, room)
        self._legend_is_placed = layout.wide and not has_ghost and self.hud.draw_legend(page, room)

    def _readings(self) -> list[Reading]:
        shown, best = self.controller.shown_with_pause_paid, self.controller.best
        scene, target = self.controller.animator.scene, shown.level.target
        score = score_reading(scene, scene.before.score, shown.score)
        broken = Reading(tr("Broken"), str(shown.broken))
        if target != OPEN:
            count = tr("{done} / {total}", done=shown.broken, total=target)
            broken = broken._replace(value=count, part=shown.broken / target)
        return [
            Reading(score.name, format_score(None)) if shown.phase is Phase.LOST else score,
            self.hud.reading_to_beat(
                Reading(tr("Best"), format_score(best.score if best else None))
            ),
            broken,
        ]

    def _caption(self, surface: Surface) -> str:
        if self.controller.pause_is_charged:
            return tr_plural(
                "Paused: {count} point a second.",
                "Paused: {count} points a second.",
                POINTS_PER_SECOND,
            )
        if self.controller.paused:
            return tr("Paused. This pause is free.")
        if not self._awaits_release:
            return self.hud.caption
        if surface.device == "keys":
            key = first_key_name(on_device(self.bindings, surface), "go")
            return tr("Press {key} for the next piece.", key=key)
        if surface.device == "touch":
            return tr("Tap for the next piece.")
        return tr("Click for the next piece.")

    def _draw_panel(self, page: Page, layout: PlayLayout) -> Rect:
        """Draw the preview, the bomb and the pause button, and return the room under them."""
        shown, paused = self.controller.shown, self.controller.paused
        preview, rest = layout.panel.cut_top(
            96 if not layout.wide else 150 if page.spacious else 108, GAP
        )
        bomb, rest = rest.cut_top(64 if layout.wide else 130, GAP)
        pause, rest = rest.cut_top(TARGET + 4 if layout.wide else 64, 14)
        none_left = 0 < shown.setup.pieces <= shown.released
        panel.draw_preview(page, preview, shown, hidden=self.controller.interrupted or none_left)
        usable = self._awaits_release and shown.bombs > 0
        panel.draw_bomb_button(page, bomb, shown, partial(self.command, "bomb"), usable)
        label, icon = (tr("Resume"), "play") if paused else (tr("Pause"), "pause")
        widgets.draw_button(
            page, pause, Button("pause", label, self._toggle_pause, icon, primary=paused)
        )
        table = self.match.result.table
        if limits_of(table) and can_be_ranked(shown.setup) and rest.h >= panel.MEDAL_HEIGHT:
            medal, rest = rest.cut_top(panel.MEDAL_HEIGHT, GAP)
            panel.draw_medal_in_reach(page, medal, table, shown)
        return rest


def _describe_score(state: State) -> str:
    sentences = [tr_plural("{count:,} piece broken.", "{count:,} pieces broken.", state.broken)]
    if state.penalty:
        sentences.append(
            tr_plural("Pauses cost {count:,}.", "Pauses cost {count:,}.", state.penalty)
        )
    if state.bomb_bonus:
        sentences.append(
            tr_plural(
                "{count:,} unused bomb: +{points:,}.",
                "{count:,} unused bombs: +{points:,}.",
                state.bombs,
                points=state.bomb_bonus,
            )
        )
    return " ".join(sentences)
