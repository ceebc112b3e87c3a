"""Playing a drill. The game's own view steers and draws the board, and this one does the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Generic

from factorcade.core.arithmetic import prime_factors
from factorcade.core.drill import PRACTISE, PROVE, TEST, TRY, WATCH, DrillProgress, Stage
from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.games.drills import advice
from factorcade.games.drills.events import Asked, Judged
from factorcade.games.drills.rules import HINT, NEXT, SKIP, DrillRules, progress_of
from factorcade.games.drills.sums import unbroken
from factorcade.games.drills.tables import DIGITS
from factorcade.games.falling.planner import Drop
from factorcade.i18n import tr, translate
from factorcade.play.companion import draw_companion
from factorcade.play.drill import overlay, panel
from factorcade.play.drill.layout import DrillLayout, arrange
from factorcade.play.drill.script import Speech, pages_before_drop, speech_during_drop
from factorcade.play.falling import hint_overlay
from factorcade.play.falling.assists import button_for
from factorcade.play.falling.cancellations import cancellation_preload
from factorcade.play.help import help_button
from factorcade.play.player_choices import avatar_of
from factorcade.play.view import GameView, ViewContext
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.draw.characters import Mood
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import Stroke, track
from factorcade.ui.input.repeat import soonest
from factorcade.ui.widgets import Button

MAIN_BUTTON = "go on"
LOOK_MS = 600
"""For this long after a new page, a new board or a wrong drop, the main button waits.

On a board, each press meanwhile starts the wait again, so pressing blindly costs no star.
"""
_GUIDE_ACTION_MS = 420
_MOODS = {Stage.RESOLVING: Mood.CHEERING, Stage.RIGHT: Mood.CHEERING, Stage.WRONG: Mood.SULKING}


class DrillView(GameView[S], Generic[S]):
    """Shows a drill in any falling game. One main button turns pages, drops and goes on."""

    def __init__(self, context: ViewContext[S]) -> None:
        super().__init__(context)
        planner, rules = self.controller.spec.planner, self.match.rules
        assert planner
        assert isinstance(rules, DrillRules)
        self._planner, self._rules, self._boards = planner, rules, rules.boards
        self._game_view = self.presentation.make_view(context)
        self.hud = self._game_view.hud
        *self._steering, self._drop = self._game_view.steering_buttons
        self._page = 0
        """How many pages have been turned on this board."""
        self._page_ms = self._look_ms = self._guide_ms = 0.0
        self._guide_actions: list[str] = []
        """What the guide has still to do, in a worked example."""
        self._stroke: Stroke | None = None
        self._stroke_is_hasty = False
        self._marked: Drop[S] | None = None
        self.cursor.focus = MAIN_BUTTON

    @property
    def _progress(self) -> DrillProgress:
        return progress_of(self.controller.shown)

    @property
    def _page_on_show(self) -> Speech | None:
        """The page that has to be turned before anything else, if there is one."""
        if self._progress.stage is not Stage.ASKING:
            return None
        pages = pages_before_drop(self.match.setup, self._boards, self._progress)
        return pages[self._page] if self._page < len(pages) else None

    @property
    def _speech(self) -> Speech:
        return self._page_on_show or speech_during_drop(self._boards, self._progress)

    @property
    def _is_players_turn(self) -> bool:
        progress = self._progress
        return progress.stage is Stage.ASKING and progress.part != WATCH and not self._page_on_show

    @property
    def _awaits_release(self) -> bool:
        asks = self._progress.stage is Stage.ASKING
        return asks and self.match.due is None and not self._planner.falling(self.match.state)

    @property
    def _awaits_next(self) -> bool:
        return self.match.due is None and self._progress.stage in (Stage.RIGHT, Stage.WRONG)

    def on_step(self, step: Step[S], place_in_chain: int) -> None:
        """Narrate a step, and start afresh with each board."""
        self._game_view.on_step(step, place_in_chain)
        falling = self._planner.falling
        if falling(step.after) and not falling(step.before):
            self._look_ms = LOOK_MS
        elif step.action and step.events and falling(step.after):
            self._look_ms = 0  # Whoever steers has looked.
        for event in step.events:
            if isinstance(event, Asked):
                self._page, self._guide_actions, self._marked = 0, [], None
                self._look_ms = LOOK_MS
                self._announce()
            elif isinstance(event, Judged) and event.right:
                self.services.speaker.play(sound.SPARKLE)
                self._announce()
            elif isinstance(event, Judged):
                self._look_ms = LOOK_MS
                self.services.speaker.play(sound.SIGH)
                self.services.notices.announce(self._why_wrong())

    def _announce(self) -> None:
        self.services.notices.announce(" ".join(self._speech.lines).strip())

    def _why_wrong(self) -> str:
        question = self._rules.question(self.controller.shown)
        reason = advice.explain_wrong_drop(self._boards, question, self._progress)
        return unbroken(translate(reason))

    # Input

    def command(self, command: str) -> None:
        """Steer, ask for a hint, or do what the main button does."""
        if command == "help":
            self.hud.show_help()
        elif command == "hint":
            self._give_hint()
        elif command == "pause" and self._is_players_turn:
            self.services.notices.toast(tr("Take your time. Nothing falls until you drop it."))
        elif command in (self._drop.command, "pause"):
            self._press_main()
        elif self._is_players_turn and command in self._planner.steering_actions:
            self._game_view.command(command)

    def command_ended(self, command: str) -> None:
        """Pass the end of a command on to the game."""
        self._game_view.command_ended(command)

    def pointer(self, pointer: Pointer) -> None:
        """Pass the game's own gestures on, in the player's turn. A hasty swipe drops nothing."""
        stroke = self._stroke = track(self._stroke, pointer)
        if pointer.phase == "down":
            self._stroke_is_hasty = self._look_ms > 0
        if self._stroke_is_hasty and stroke and stroke.take_swipe() == "down":
            self._look_ms = LOOK_MS
            self._game_view.pointer(replace(pointer, phase="cancel"))
        elif self._is_players_turn:
            self._game_view.pointer(pointer)
        elif pointer.phase == "down" and self._progress.part != WATCH:
            self.controller.animator.hurry()

    def suspend(self) -> None:
        """Let go of all input. Nothing falls by itself, so the drill needs no pause."""
        if self._is_players_turn:
            self._game_view.suspend()
            self.controller.resume()

    def _press_main(self) -> None:
        if self.match.result.over:
            self.open_end_card()
        elif self._page_on_show:
            if not self._look_ms:
                self._turn_page()
        elif self._look_ms:
            self._look_ms = LOOK_MS
        elif self._awaits_next:
            self.controller.animator.skip()
            self.controller.act(NEXT)
        elif self._is_players_turn:
            self._game_view.command(self._drop.command)
        else:
            self.controller.animator.hurry()

    def _turn_page(self) -> None:
        self._page, self._page_ms = self._page + 1, 0
        self._look_ms = LOOK_MS
        self._announce()
        if self._progress.part == WATCH and not self._page_on_show:
            self._guide_actions = [*self._right_drop().actions, self._planner.drop_action]
            self._guide_ms = _GUIDE_ACTION_MS

    def _right_drop(self) -> Drop[S]:
        return advice.right_drop(self._rules, self._planner, self.match.state)

    def _give_hint(self) -> None:
        progress = self._progress
        if not self._is_players_turn or progress.hinted:
            return
        if self.controller.act(HINT):
            self._announce()
        elif progress.part == TEST:
            self.services.notices.toast(tr("A test has no hints."))
        else:
            self.services.notices.toast(tr("A hint costs a star, and this is your last one."))

    def _skip(self) -> None:
        """Go on to the next part, even from the middle of an animation."""
        self.controller.animator.skip()
        self.controller.act(SKIP)
        self.cursor.focus = MAIN_BUTTON

    def update(self, ms: float) -> None:
        """Repeat a held key, and let the guide play a worked example."""
        self._page_ms += ms
        self._look_ms = max(0, self._look_ms - ms)
        if self._is_players_turn:
            self._game_view.update(ms)
        if self._progress.part == WATCH and self._awaits_release:
            self.controller.act(self._planner.release_actions[0])
        self._guide_ms -= ms
        if self._guide_actions and self._guide_ms <= 0:
            self._guide_ms = _GUIDE_ACTION_MS
            self.controller.act(self._guide_actions.pop(0))

    def wake_in(self) -> float | None:
        """Return the time until a key repeats, the guide acts, or a wait is over."""
        is_opening = self._speech.opens_numbers and self._page_ms < overlay.OPENING_MS
        return soonest(
            0 if is_opening or (self._progress.part == WATCH and self._awaits_release) else None,
            self._game_view.wake_in() if self._is_players_turn else None,
            self._guide_ms if self._guide_actions else None,
            self._look_ms or None,
        )

    # Drawing

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the guide and the buttons, then the board with whatever is said on it."""
        self.hud.draw_sparingly(page, partial(self._draw_surround, area=area))
        board, progress, speech = self.hud.board, self._progress, self._speech
        if speech.hides_board:
            panel.draw_notice(page, board.rect, *speech.lines, self._guide)
            return
        self.hud.draw_board(page)
        question = self._rules.question(self.controller.shown)
        if progress.stage is Stage.WRONG:
            self._draw_wrong_drop(page)
        elif progress.stage is Stage.ASKING and progress.hinted:
            self._marked = self._marked or self._right_drop()
            hint_overlay.draw_place(page, board, self._marked)
        elif speech.opens_numbers:
            free_rows = board.rows - (2 if self._planner.release_actions else 1)
            overlay.draw_opened(page, board, question, free_rows, self._page_ms)
            overlay.mark_answer(page, board, question)

    def _draw_wrong_drop(self, page: Page) -> None:
        board, progress = self.hud.board, self._progress
        question = self._rules.question(self.controller.shown)
        column, divisor = advice.tried_column(question, progress), question.exercise.divisor
        spots, dots = [spot for spot, _ in progress.landed], None
        if column is not None:
            numbers = question.columns[column]
            spots = [(column, y) for y in range(len(numbers) + 1)]
            if divisor and question.exercise.task != DIGITS and not question.exercise.exact:
                dots = numbers[-1], divisor
        if not self._boards.takes_back(progress):
            overlay.mark_answer(page, board, question)
        overlay.mark_wrong(page, board, spots)
        overlay.draw_explanation(page, board, spots, self._why_wrong(), dots)

    def _draw_surround(self, page: Page, area: Rect) -> Iterator[None]:
        progress, size = self._progress, self.controller.spec.board_size(self.match.state)
        layout = arrange(page, area, size, len(self._steering))
        self.hud.board = layout.board
        widgets.draw_button(page, layout.back, widgets.back_button(self.services.navigator.back))
        page.label(
            self.hud.title, layout.title, 26 if page.spacious else 17, align=LEFT, role="heading"
        )
        panel.draw_parts(page, layout.parts, progress.part)
        if not (speech := self._speech).hides_board:
            panel.draw_speech(page, layout.speech, *speech.lines, layout.guide)
        if layout.guide and not speech.hides_board:
            draw_companion(page, layout.guide, self._guide, _MOODS.get(progress.stage, Mood.AWAKE))
        yield
        self._draw_progress(page, layout)
        self._draw_buttons(page, layout)
        page.add(cancellation_preload(layout.board))
        page.message_area = layout.speech

    @property
    def _guide(self) -> int:
        """The largest prime of the divisor that is being learnt, or else the player's own."""
        divisor = self._rules.question(self.controller.shown).exercise.divisor
        profile = self.controller.profile
        return prime_factors(divisor)[-1] if divisor else avatar_of(profile.id, profile.preferences)

    def _draw_progress(self, page: Page, layout: DrillLayout) -> None:
        progress, exercises = self._progress, self._boards.drill.exercises
        goal = {WATCH: tr("Two examples"), TRY: tr("Your turn")}.get(progress.part)
        goal = goal or translate(advice.describe_drill_goal(self._boards))
        page.label(goal, layout.goal, 22 if page.spacious else 15)
        done = progress.right + (progress.wrong if progress.part == PRACTISE else 0)
        divisor = exercises[0].divisor if len(exercises) == 1 else 0
        panel.draw_tokens(page, layout.tokens, done, self._boards.drops_in(progress.part), divisor)
        if progress.has_stakes:
            panel.draw_stars_left(page, layout.stars, progress.stars)

    def _draw_buttons(self, page: Page, layout: DrillLayout) -> None:
        progress, in_turn = self._progress, self._is_players_turn
        corner = help_button(self.hud.show_help)
        if progress.part in (WATCH, TRY):
            corner = Button(
                f"skip {progress.part}", tr("Skip this part"), self._skip, "step on", ""
            )
        widgets.draw_button(page, layout.corner, corner)
        steering = [button_for(self, each, "")._replace(enabled=in_turn) for each in self._steering]
        widgets.draw_buttons(page, layout.steering, steering)
        costs = progress.part == PROVE
        hint = Button(
            "pad hint",
            tr("Hint. It costs a star.") if costs else tr("Hint"),
            self._give_hint,
            "bulb",
            tr("−1 star") if costs else tr("Hint"),
            enabled=in_turn and progress.allows_hint,
            explain=self._give_hint,
        )
        widgets.draw_button(page, layout.hint, hint)
        main = Button(MAIN_BUTTON, self._main_label(), self._press_main, primary=True)
        widgets.draw_button(page, layout.main, self.hud.result_button or main)

    def _main_label(self) -> str:
        progress = self._progress
        if progress.part == WATCH:
            return tr("Next")
        if self._page_on_show:
            return tr("Start")
        if progress.stage is Stage.WRONG:
            is_asked_again = self._boards.takes_back(progress) and not progress.is_lost
            return tr("Try again") if is_asked_again else tr("Next")
        return tr("Next piece") if self._awaits_release else tr("Drop")
