"""The cards at the end of a tutorial step, a lesson, a puzzle or a practice."""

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
from factorcade.games.registry import GAMES, start_match
from factorcade.i18n import tr, tr_plural, translate
from factorcade.learn import course, mastery
from factorcade.learn.result_codes import LessonResult
from factorcade.learn.tutorials import remember_step
from factorcade.play.end_card import open_card
from factorcade.store.players import Players
from factorcade.store.saves import GameInProgress
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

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
        speaker: Speaker,
        players: Players,
        ids: IdSource,
        sender: Sender,
        starter: GameStarter,
        watch: Callable[[Match[Any]], None],
    ) -> None:
        self._navigator = navigator
        self._speaker = speaker
        self._players = players
        self._ids = ids
        self._sender = sender
        self._starter = starter
        self._watch = watch

    def show(self, game: GameInProgress, extras: Sequence[Button]) -> None:
        """Show the card for a game that has ended. A lesson and a practice offer `extras` too."""
        match = game.match
        self._speaker.play(sound.FANFARE if match.result.won else sound.SIGH)
        if match.setup.kind == PRACTICE:
            card = self._practice_card(game, extras)
        elif match.setup.kind == LESSON:
            card = self._lesson_card(match, extras)
        elif match.setup.kind == PUZZLE:
            card = self._puzzle_card(match)
        else:
            card = self._tutorial_card(match)
        open_card(card)

    def _practice_card(self, game: GameInProgress, extras: Sequence[Button]) -> Dialog:
        counts = mastery.total(game.chances.values())
        text = tr_plural(
            "You took {taken} of {count} chance.",
            "You took {taken} of {count} chances.",
            counts.chances,
            taken=counts.taken,
        )
        again = self._again(game.match.setup._replace(seed=self._ids.new_seed()), game.match.result)
        return Dialog(
            self._navigator, tr("Practice done"), text, [again, self._done()], extras=extras
        )

    def _lesson_card(self, match: Match[Any], extras: Sequence[Button]) -> Dialog:
        def draw_stars(page: Page, rect: Rect) -> None:
            widgets.stars(page, rect, stars, 48)
            page.describe(tr_plural("{count} star", "{count} stars", stars), rect)

        assignment, result = match.setup.assignment, match.result
        assert assignment
        stars = assignment.stars_for(result.pieces, result.won)
        weak = mastery.weak_factors(self._players.profile.index.games.values())
        outcome = LessonResult(course.entry_number(assignment.id), stars, weak)
        screen = HandInScreen(self._navigator, self._sender, self._players.name, outcome)
        hand_in = Button("hand in", tr("Hand in"), partial(self._navigator.push, screen))
        code = tr("Result code: {code}", code=screen.code)
        text = f"{_describe_drops(assignment, result)}\n{code}"
        choices = [*self._again_and_next(match), self._done()]
        return Dialog(
            self._navigator, _title(result), text, choices, draw_stars, [hand_in, *extras]
        )

    def _puzzle_card(self, match: Match[Any]) -> Dialog:
        name = course.title_of(match.setup.assignment)
        text = (
            tr("{name} is solved.", name=name)
            if match.result.won
            else tr("{name} needs another way.", name=name)
        )
        choices = [*self._again_and_next(match), self._done()]
        return Dialog(
            self._navigator, _title(match.result), text, choices, extras=self._show_me(match)
        )

    def _tutorial_card(self, match: Match[Any]) -> Dialog:
        game, following = GAMES[match.setup.game], self._next(match)
        if match.result.won and (entry := course.entry_for(match.setup.assignment)):
            step = course.following(entry)
            remember_step(self._players.profile, game.id, step.id if step else "")
        if not match.result.won:
            text, choices = tr("Have another go."), self._again_and_next(match)
        elif following:
            text, choices = tr("That is how it works."), following
        else:
            text, choices = tr("Now you know the whole game."), []
        label = tr("Skip") if following else tr("Play {game}", game=game.title)
        skip = self._leaving("skip", label, partial(self._starter.open_game, game.id))
        return Dialog(
            self._navigator,
            _title(match.result),
            text,
            [*choices, skip],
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
