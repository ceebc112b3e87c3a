"""The head-up display: the bar, the readings, the caption and the legend around a board."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Generic

from factorcade.core.rules import Ended, S
from factorcade.core.setup import BOARD, FINALE, PUZZLE, TUTORIAL
from factorcade.i18n import current_catalogue, tr, translate
from factorcade.learn import course
from factorcade.play.celebration import draw_celebration
from factorcade.play.companion import draw_companion, draw_speech, mood_in
from factorcade.play.controller import Controller
from factorcade.play.falling import hint_overlay
from factorcade.play.falling.cancellations import cancellation_preload
from factorcade.play.falling.coach_text import describe_hint, describe_preview
from factorcade.play.geometry import BoardGeometry
from factorcade.play.ghost import draw_ghost_board, ghost_reading
from factorcade.play.help import HelpScreen, help_button
from factorcade.play.hud_cache import HudCache, HudDrawing
from factorcade.play.keys import HINT_KEY, gesture_legend, key_legend, on_device
from factorcade.play.layout import PanelSizes, PlayLayout, arrange
from factorcade.play.lesson_status import instructions, lesson_readings
from factorcade.play.look_ahead import LookAhead
from factorcade.play.player_choices import avatar_of
from factorcade.play.presentation import Presentation
from factorcade.play.readings import Reading, draw_reading
from factorcade.play.services import PlayServices
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page, Surface
from factorcade.ui.input.bindings import Binding
from factorcade.ui.widgets import Button

_WITH_INSTRUCTIONS = (PUZZLE, TUTORIAL, BOARD, FINALE)
"""The kinds of game whose instructions stay in view."""
_ACTIONS_TO_LEARN_FROM = 8
_MAIN_KEYS = 3
"""A player with a mouse has keys too, and is shown the first few of them."""


def draw_bar_and_readings(
    page: Page,
    layout: PlayLayout,
    title: str,
    back: Action,
    corner: Button | None,
    readings: Sequence[Reading],
    caption: str,
) -> None:
    """Draw the top bar, the readings and the caption, in play or in a replay."""
    left, rest = layout.bar.cut_left(layout.bar.h, 4)
    right, middle = rest.cut_right(layout.bar.h, 4)
    widgets.draw_button(page, left, widgets.back_button(back))
    if layout.wide and middle.w >= 80:
        page.write(title, middle, 26)
    page.describe(title, middle, "heading")
    if corner:
        widgets.draw_button(page, right, corner)
    for place, (rect, reading) in enumerate(zip(layout.readings, readings, strict=True)):
        draw_reading(page, rect, reading, layout.wide and page.spacious, place == 0)
    if layout.wide and layout.companion and caption:
        draw_speech(page, layout.caption, caption)
    else:
        page.label(
            caption, layout.caption.inset(4, 0), 22 if page.spacious else 17, page.theme.gold
        )
    lowest = layout.companion or layout.caption
    page.message_area = lowest._replace(y=lowest.bottom) if layout.wide else layout.bar


class Hud(Generic[S]):
    """Draws what all games show around their boards, and lays the screen out for them."""

    def __init__(
        self,
        controller: Controller[S],
        presentation: Presentation[S],
        bindings: Sequence[Binding],
        services: PlayServices,
    ) -> None:
        self._controller = controller
        self._setup = controller.match.setup
        self._presentation = presentation
        self.bindings = bindings
        self._navigator = services.navigator
        self._leave_tutorial = services.routes.leave_tutorial
        self._legends = lru_cache(maxsize=1)(
            lambda bindings, _: (key_legend(presentation, bindings), gesture_legend(presentation))
        )
        self._actions = 0
        self._cache = HudCache(controller)
        self._look_ahead = LookAhead(controller, presentation.renderer)
        self.name = controller.spec.title
        """That of the game, or of its mode."""
        self.caption = ""
        """What happened last, in a few words, such as the sums of a cancellation."""
        self.board = BoardGeometry(0, 0, 1, 1, 1)
        """Where the board was last drawn, for finding the cell under a pointer."""
        self.result_button: Button | None = None
        """Opens the end card, once there is one. It replaces the buttons for steering."""

    @property
    def title(self) -> str:
        """The title of the lesson or puzzle, or else of the game."""
        own = "" if self._setup.kind == TUTORIAL else course.title_of(self._setup.assignment)
        return own or translate(self.name)

    def show_help(self) -> None:
        """Open the game's help page."""
        self._navigator.push(
            HelpScreen(self._navigator, self._presentation, self.bindings, self._setup.version)
        )

    def draw(
        self,
        page: Page,
        area: Rect,
        sizes: PanelSizes,
        readings: Sequence[Reading],
        caption: str,
        buttons: Sequence[Button] = (),
        help_in_corner: bool = True,
    ) -> PlayLayout:
        """Lay out an area, and draw everything but the board and the game's own panel.

        Args:
            page: What to draw on.
            area: The part of the page that this player has.
            sizes: The room that the game's panel needs.
            readings: The label and value of each figure. A lesson shows its own instead.
            caption: The line of text, unless there is a hint, an instruction or a preview.
            buttons: The buttons for steering and for hints.
            help_in_corner: False if the game's own panel has a button for the help.
        """
        controller, setup = self._controller, self._setup
        if setup.is_taught:
            shown = controller.match.rules.result(controller.shown)
            readings = lesson_readings(controller.spec, setup, shown)
        if self.result_button:
            buttons = [self.result_button]
        renderer = self._presentation.renderer
        sizes = sizes._replace(
            long_caption=setup.kind in _WITH_INSTRUCTIONS,
            buttons=len(buttons),
            has_goal_picture=bool(renderer.draw_goal),
            widens=renderer.widens,
        )
        board_size = controller.spec.board_size(controller.match.state)
        layout = arrange(page, area, board_size, sizes, len(readings))
        self.board = layout.board
        corner = None
        if setup.kind == TUTORIAL:
            corner = Button("skip", tr("Skip the tutorial"), self._skip_tutorial, "step on", "")
        elif help_in_corner:
            corner = help_button(self.show_help)
        caption = self._advice(page.surface, caption) or caption
        draw_bar_and_readings(
            page, layout, self.title, self._navigator.back, corner, readings, caption
        )
        widgets.draw_buttons(page, layout.buttons, buttons)
        if renderer.draw_goal and layout.goal_picture:
            renderer.draw_goal(page, layout.goal_picture, controller.shown)
        if controller.coach:
            page.add(cancellation_preload(layout.board))
        if layout.companion:
            self._draw_companion(page, layout.companion)
        return layout

    def _draw_companion(self, page: Page, rect: Rect) -> None:
        controller, scene = self._controller, self._controller.animator.scene
        if controller.has_ended:
            mood = Mood.CHEERING if controller.is_happy_end else Mood.SULKING
        else:
            mood = mood_in(scene, self._presentation.renderer.is_crowded)
        prime = avatar_of(controller.profile.id, controller.profile.preferences)
        draw_companion(page, rect, prime, mood)

    def draw_sparingly(self, page: Page, drawing: HudDrawing) -> None:
        """Draw all that surrounds the board, or while the board moves repeat how it was drawn.

        It changes little then, so it is laid out only a few times a second, and after any input.
        """
        self._cache.draw(page, drawing)

    def use_spare_time(self) -> None:
        """Get the rest of a chain ready, unless this frame has other work to do."""
        controller = self._controller
        if controller.animator.has_time_to_spare and not (
            controller.paused or self._cache.has_work
        ):
            self._look_ahead.work()

    def draw_board(self, page: Page) -> None:
        """Draw the board where `draw` made room for it, with the coach's hint or preview."""
        controller, coach = self._controller, self._controller.coach
        scene = controller.animator.scene
        self._presentation.renderer.draw(page, self.board, scene)
        self._look_ahead.draw(page, self.board)
        if not controller.animator.busy:
            page.describe(controller.spec.describe_state(scene.after), self.board.rect)
        if coach and coach.hint:
            hint_overlay.draw_place(page, self.board, coach.hint.drop)
        if coach and (forecast := coach.hint or coach.preview):  # The one that the caption tells.
            taken = coach.planner.taken(scene.after)
            hint_overlay.draw_divisors(page, self.board, forecast.drop, taken)
        if scene.each(Ended):
            happy = controller.is_happy_end
            words = (
                tr("A new best!")
                if happy and controller.best_before and controller.is_new_best
                else tr("Well done!")
                if happy
                else tr("Good try!")
            )
            draw_celebration(page, self.board.rect, scene.progress, words, happy)

    def reading_to_beat(self, own_best: Reading) -> Reading:
        """Return the score of a friend's ghost if there is one, and otherwise the player's best."""
        return ghost_reading(self._controller) or own_best

    def draw_ghost(self, page: Page, room: Rect) -> bool:
        """Draw the board of a friend's ghost. Return False if there is none, or it does not fit."""
        return draw_ghost_board(page, room, self._controller, self._presentation)

    def note_action(self) -> None:
        """Count an action of the player's. After a few, the legend is left to the help page."""
        self._actions += 1
        if self._actions == _ACTIONS_TO_LEARN_FROM and self._setup.kind != TUTORIAL:
            self._controller.profile.change_preferences(
                lambda old: old.with_seen(self._legend_name)
            )

    @property
    def _legend_name(self) -> str:
        return f"controls {self._setup.game}"

    def draw_legend(self, page: Page, rect: Rect, without: Collection[str] = ()) -> bool:
        """Draw the controls of the device in use, until the player has used them.

        Return False if they are still wanted and there was no room for them.
        """
        if (
            self._setup.kind == TUTORIAL
            or self._legend_name in self._controller.profile.preferences.seen
        ):
            return True
        if self._controller.coach and not self._controller.allows_hints:
            without = [*without, HINT_KEY.command]
        bindings = [b for b in on_device(self.bindings, page.surface) if b.command not in without]
        keys, gestures = self._legends(tuple(bindings), current_catalogue())
        rows = keys if page.surface.device == "keys" else gestures
        if page.surface.device == "mouse" and rect.h >= 25 * (len(rows) + _MAIN_KEYS):
            rows = keys[:_MAIN_KEYS] + rows
        fits = rect.h >= 21 * len(rows) and rect.w >= 190
        if fits:
            widgets.legend(page, rect, rows)
        return fits

    def _skip_tutorial(self) -> None:
        self._navigator.pop()
        self._leave_tutorial(self._setup.game)

    def _advice(self, surface: Surface, caption: str) -> str:
        """Return the hint, instruction or preview that takes the place of the game's caption."""
        controller, coach = self._controller, self._controller.coach
        if coach and controller.animator.busy:
            return self.caption
        if coach and coach.hint:
            return describe_hint(coach.hint)
        if self._setup.kind in _WITH_INSTRUCTIONS and (
            controller.match.untouched or not controller.paused
        ):
            task = instructions(self._setup, on_device(self.bindings, surface), surface.device)
            # The game's own caption tells that it is paused, and how to start.
            return f"{task} {caption}" if controller.paused else task
        if coach and coach.preview and not controller.paused:
            return describe_preview(coach.preview)
        return ""
