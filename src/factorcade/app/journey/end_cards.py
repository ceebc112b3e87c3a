"""What follows a tutorial step, a lesson, a puzzle or a practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from factorcade.app.journey.hand_in import HandInScreen
from factorcade.app.sender import Sender
from factorcade.app.starter import GameStarter
from factorcade.core.ids import IdSource
from factorcade.core.match import Match
from factorcade.core.messages import Message
from factorcade.core.rules import Result
from factorcade.core.setup import LESSON, PRACTICE, PUZZLE, TUTORIAL, Assignment, Setup
from factorcade.games.registry import start_match
from factorcade.i18n import tr, tr_plural, translate
from factorcade.learn import course, mastery
from factorcade.learn.result_codes import LessonResult
from factorcade.play.controller import Controller
from factorcade.play.end_card import (
    FIGURES_HEIGHT,
    STAR_MS,
    STARS_HEIGHT,
    EndCard,
    draw_highlights,
    draw_stars,
)
from factorcade.play.player_choices import is_sharing
from factorcade.store.players import Players
from factorcade.store.saves import GameInProgress
from factorcade.ui.audio import sound
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import MOST_BUTTONS, Figure

_NEXT_LABELS = {
    LESSON: Message("Next lesson"),
    PUZZLE: Message("Next puzzle"),
    TUTORIAL: Message("Next step"),
}


class EndCards:
    """Shows the end card of a game of the course, over its play screen."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        speaker: Speaker,
        players: Players,
        ids: IdSource,
        sender: Sender,
        starter: GameStarter,
        watch: Callable[[Match[Any]], None],
    ) -> None:
        self._navigator = navigator
        self._notices = notices
        self._speaker = speaker
        self._players = players
        self._ids = ids
        self._sender = sender
        self._starter = starter
        self._watch = watch

    def show(self, controller: Controller[Any], extras: Sequence[Button]) -> None:
        """Show the card for a game that has ended. A lesson and a practice offer `extras` too.

        A tutorial step that was done right has no card: the next one simply begins.
        """
        game, match = controller.game_in_progress, controller.match
        self._speaker.play(sound.FANFARE if match.result.won else sound.SIGH)
        if match.setup.kind == PRACTICE:
            self._navigator.push(self._practice_card(game, extras))
        elif match.setup.kind == LESSON:
            self._navigator.push(self._lesson_card(controller, extras))
        elif match.setup.kind == PUZZLE:
            self._navigator.push(self._puzzle_card(match))
        elif match.result.won:
            self._go_on_with_tutorial(match.setup)
        else:
            self._navigator.push(self._failed_step_card(match))

    def _practice_card(self, game: GameInProgress, extras: Sequence[Button]) -> EndCard:
        counts = mastery.total(game.chances.values())
        text = tr_plural(
            "You took {taken} of {count} chance.",
            "You took {taken} of {count} chances.",
            counts.chances,
            taken=counts.taken,
        )
        again = self._again(game.match.setup._replace(seed=self._ids.new_seed()), game.match.result)
        return EndCard(
            self._navigator, tr("Practice done"), text, [again, self._done()], extras=extras
        )

    def _lesson_card(self, controller: Controller[Any], extras: Sequence[Button]) -> EndCard:
        def draw_figure(page: Page, rect: Rect) -> None:
            top, rest = rect.cut_top(STARS_HEIGHT)
            draw_stars(page, top, stars, card.shown_ms)
            page.describe(tr_plural("{count} star", "{count} stars", stars), top)
            if controller.coach:
                draw_highlights(page, rest, controller)

        match = controller.match
        assignment, result = match.setup.assignment, match.result
        assert assignment
        stars = assignment.stars_for(result.pieces, result.won)
        text = _describe_drops(assignment, result)
        main, *others = self._again_and_next(match)
        if is_sharing(self._players.profile):
            weak = mastery.weak_factors(self._players.profile.index.games.values())
            outcome = LessonResult(course.entry_number(assignment.id), stars, weak)
            screen = HandInScreen(self._navigator, self._sender, self._players.name, outcome)
            extras = [
                Button("hand in", tr("Hand in"), partial(self._navigator.push, screen)),
                *extras,
            ]
            text = f"{text}\n{tr('Result code: {code}', code=screen.code)}"
        # Done leads to the list, which has every lesson, so the second way to play gives way first.
        choices = [main, *others[: MOST_BUTTONS - 2 - len(extras)], self._done()]
        figure = Figure(draw_figure, STARS_HEIGHT + (FIGURES_HEIGHT if controller.coach else 0))
        card = EndCard(self._navigator, _title(result), text, choices, figure, extras)
        card.animation_ms = stars * STAR_MS
        return card

    def _puzzle_card(self, match: Match[Any]) -> EndCard:
        name = course.title_of(match.setup.assignment)
        text = (
            tr("{name} is solved.", name=name)
            if match.result.won
            else tr("{name} needs another way.", name=name)
        )
        choices = [*self._again_and_next(match), self._done()]
        return EndCard(
            self._navigator, _title(match.result), text, choices, extras=self._show_me(match)
        )

    def _go_on_with_tutorial(self, setup: Setup) -> None:
        entry = course.entry_for(setup.assignment)
        self._navigator.pop()
        if step := entry and course.following(entry):
            self._starter.play(step.setup)
        else:
            self._starter.leave_tutorial(setup.game)
            self._notices.toast(tr("Now you know the whole game."))

    def _failed_step_card(self, match: Match[Any]) -> EndCard:
        skip = self._leaving(
            "skip", tr("Skip the tutorial"), partial(self._starter.leave_tutorial, match.setup.game)
        )
        choices = [*self._again_and_next(match), skip]
        return EndCard(
            self._navigator,
            _title(match.result),
            tr("Have another go."),
            choices,
            extras=self._show_me(match),
        )

    # Buttons

    def _leaving(self, control_id: str, label: str, action: Action) -> Button:
        """Return a button that closes the play screen before it acts."""

        def leave_and_act() -> None:
            self._navigator.pop()
            action()

        return Button(control_id, label, leave_and_act)

    def _done(self) -> Button:
        return Button("leave", tr("Done"), self._navigator.pop)

    def _again(self, setup: Setup, result: Result) -> Button:
        label = tr("Play again") if result.won else tr("Try again")
        return self._leaving("again", label, partial(self._starter.play, setup))

    def _next(self, match: Match[Any]) -> list[Button]:
        entry = course.entry_for(match.setup.assignment)
        following = entry and course.following(entry)
        if not following:
            return []
        play = partial(self._starter.introduce_and_play, following.setup)
        return [self._leaving("next", translate(_NEXT_LABELS[match.setup.kind]), play)]

    def _again_and_next(self, match: Match[Any]) -> list[Button]:
        """Return both buttons, with Next first after a win and Try again first after a loss."""
        again, following = self._again(match.setup, match.result), self._next(match)
        return [*following, again] if match.result.won else [again, *following]

    def _show_me(self, match: Match[Any]) -> list[Button]:
        entry = course.entry_for(match.setup.assignment)
        if match.result.won or entry is None:
            return []
        return [Button("solution", tr("Show me"), partial(self._show_solution, entry))]

    def _show_solution(self, entry: course.Entry) -> None:
        match = start_match(entry.setup)
        list(match.follow(entry.solution))
        self._watch(match)


def _title(result: Result) -> str:
    return tr("Well done!") if result.won else tr("Not this time")


def _describe_drops(assignment: Assignment, result: Result) -> str:
    if not result.won:
        return tr("The goal was not reached.")
    used = tr_plural("You used {count:,} drop.", "You used {count:,} drops.", result.pieces)
    if missed_limits := [most for most in assignment.star_limits if most < result.pieces]:
        advice = tr_plural(
            "{count} would earn one more star.",
            "{count} would earn one more star.",
            max(missed_limits),
        )
        return f"{used} {advice}"
    return used
