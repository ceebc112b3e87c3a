"""What follows a game of the course: a lesson, a stop of the journey, a test or a practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from factorcade.app.journey.map import MapScreen
from factorcade.app.journey.my_work import AssignmentScreen, OpenHandIn
from factorcade.app.starter import GameStarter
from factorcade.core.match import Match
from factorcade.core.messages import Message
from factorcade.core.rules import Result
from factorcade.core.setup import BOARD, CHAPTER_TEST, FINALE, LESSON, PRACTICE, PUZZLE, Setup
from factorcade.games.drills.rules import progress_of
from factorcade.games.registry import GAMES, start_match
from factorcade.i18n import tr, tr_plural, translate
from factorcade.learn import course, journey, mastery
from factorcade.learn.assignments import assignment_with
from factorcade.play.controller import Controller
from factorcade.play.end_card import STAR_MS, STARS_HEIGHT, EndCard, draw_stars
from factorcade.play.player_choices import is_sharing
from factorcade.store.players import Players
from factorcade.ui.audio import sound
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.draw.characters import Mood, character_picture
from factorcade.ui.draw.easing import bump, during
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Figure

_NEXT_LABELS = {PUZZLE: Message("Next puzzle"), BOARD: Message("Next board")}
_SLEEPER_SIZE = 110
_WAKES_MS, _AWAKE_MS = 700, 1200


class EndCards:
    """Shows the end card of a game of the course, over its play screen."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        speaker: Speaker,
        players: Players,
        starter: GameStarter,
        watch: Callable[[Match[Any]], None],
        hand_in: OpenHandIn,
    ) -> None:
        self._navigator = navigator
        self._notices = notices
        self._speaker = speaker
        self._players = players
        self._starter = starter
        self._watch = watch
        self._hand_in = hand_in

    def show(self, controller: Controller[Any], extras: Sequence[Button]) -> None:
        """Show the card for a game that has ended. A real game offers `extras` too.

        A tutorial step that was done right has no card: the next one simply begins.
        """
        match = controller.match
        self._speaker.play(sound.FANFARE if match.result.won else sound.SIGH)
        if match.setup.kind == PRACTICE:
            self._navigator.push(self._practice_card(controller, extras))
        elif match.setup.kind == LESSON:
            self._navigator.push(self._lesson_card(match, extras))
        elif match.setup.kind in (FINALE, CHAPTER_TEST):
            self._navigator.push(self._chapter_card(match, extras))
        elif match.setup.kind in (PUZZLE, BOARD):
            self._navigator.push(self._puzzle_card(match))
        elif match.result.won:
            self._go_on_with_tutorial(match.setup)
        else:
            self._navigator.push(self._failed_step_card(match))

    def _practice_card(self, controller: Controller[Any], extras: Sequence[Button]) -> EndCard:
        """Its one choice leads back to the coach, who plans the next practice afresh."""
        if controller.match.setup.drill:
            text = _describe_drill(controller.match)
        else:
            counts = mastery.total(controller.game_in_progress.chances.values())
            text = tr_plural(
                "You took {taken} of {count} chance.",
                "You took {taken} of {count} chances.",
                counts.chances,
                taken=counts.taken,
            )
        return EndCard(self._navigator, tr("Practice done"), text, [self._done()], extras=extras)

    def _lesson_card(self, match: Match[Any], extras: Sequence[Button]) -> EndCard:
        def draw_figure(page: Page, rect: Rect) -> None:
            draw_stars(page, rect, stars, card.shown_ms)
            page.describe(tr_plural("{count} star", "{count} stars", stars), rect)

        setup, result = match.setup, match.result
        assert setup.assignment
        stars = setup.assignment.stars_for(result.tally, result.won)
        text = _describe_drill(match) if setup.drill else _describe_earlier_lesson(setup, result)
        choices = self._again_and_done(course.only_the_proof(setup), result)
        if setup.drill and not result.won:
            learn = partial(self._starter.introduce_and_play, course.whole_lesson(setup))
            choices.insert(1, self._leaving("watch", tr("Watch again"), learn))
        if is_sharing(self._players.profile):
            assignment = assignment_with(self._players.profile, setup.assignment.id)
            extras = [Button("hand in", tr("Hand in"), partial(self._hand_in, assignment)), *extras]
        figure = Figure(draw_figure, STARS_HEIGHT)
        card = EndCard(self._navigator, _title(result), text, choices, figure, extras)
        card.animation_ms = stars * STAR_MS
        return card

    def _chapter_card(self, match: Match[Any], extras: Sequence[Button]) -> EndCard:
        """A finale or a test that is won wakes the chapter's prime."""

        def draw_figure(page: Page, rect: Rect) -> None:
            ms = _AWAKE_MS if page.surface.reduced_motion else card.shown_ms
            mood = Mood.CHEERING if result.won and ms >= _WAKES_MS else Mood.ASLEEP
            x, y = rect.centre
            hop = 12 * bump(during(ms, _WAKES_MS, _AWAKE_MS)) * result.won
            page.stamp(character_picture(prime, _SLEEPER_SIZE, mood), (x, y - hop))

        setup, result = match.setup, match.result
        chapter = setup.assignment and journey.chapter_of(setup.assignment.id)
        choices = self._again_and_done(setup, result)
        if not chapter:
            return EndCard(self._navigator, _title(result), "", choices)
        prime = chapter.prime
        title = tr("{prime} is still asleep", prime=prime)
        if result.won:
            title = tr("{prime} wakes up!", prime=prime)
            text = tr(
                "{chapter} is finished, and {prime} joins you.", chapter=chapter.title, prime=prime
            )
        elif setup.drill:
            text = _describe_drill(match)
        else:
            text = tr("Goal: {goal}", goal=GAMES[setup.game].describe_goal(setup))
        card = EndCard(
            self._navigator, title, text, choices, Figure(draw_figure, _SLEEPER_SIZE + 8), extras
        )
        card.animation_ms = _AWAKE_MS * result.won
        return card

    def _puzzle_card(self, match: Match[Any]) -> EndCard:
        setup, result = match.setup, match.result
        entry, name = course.entry_for(setup.assignment), course.title_of(setup.assignment)
        if not result.won:
            text = tr("{name} needs another way.", name=name)
        elif entry and setup.kind == BOARD:
            text = _compare_with_par(result, course.par_of(entry.id))
        else:
            text = tr("{name} is solved.", name=name)
        choices = self._again_and_done(setup, result)
        if (following := entry and course.following(entry)) and result.won and not self._has_way_on:
            play = partial(self._starter.open_stop, following.setup)
            choices = [
                self._leaving("next", translate(_NEXT_LABELS[setup.kind]), play),
                *choices[::-1],
            ]
        return EndCard(self._navigator, _title(result), text, choices, extras=self._show_me(match))

    def _go_on_with_tutorial(self, setup: Setup) -> None:
        entry = course.entry_for(setup.assignment)
        self._navigator.pop()
        if step := entry and course.following(entry):
            self._starter.play(step.setup)
        else:
            self._starter.leave_tutorial(setup.game)
            self._notices.toast(tr("Now you know the whole game."))

    def _failed_step_card(self, match: Match[Any]) -> EndCard:
        setup, starter = match.setup, self._starter
        entry = course.entry_for(setup.assignment)
        choices = [self._again(setup, match.result)]
        if step := entry and course.following(entry):
            choices.append(
                self._leaving("next", tr("Next step"), partial(starter.play, step.setup))
            )
        leave = partial(starter.leave_tutorial, setup.game)
        choices.append(self._leaving("skip", tr("Skip the tutorial"), leave))
        title, text = _title(match.result), tr("Have another go.")
        return EndCard(self._navigator, title, text, choices, extras=self._show_me(match))

    # Buttons

    @property
    def _has_way_on(self) -> bool:
        """Whether the game was opened from the map or an assignment, which shows the way on."""
        return isinstance(self._navigator.stack[-2], MapScreen | AssignmentScreen)

    def _leaving(self, control_id: str, label: str, action: Action) -> Button:
        """Return a button that closes the play screen before it acts."""

        def leave_and_act() -> object:
            self._navigator.pop()
            return action()

        return Button(control_id, label, leave_and_act)

    def _done(self, label: str = "") -> Button:
        return Button("leave", label or tr("Done"), self._navigator.pop)

    def _again(self, setup: Setup, result: Result) -> Button:
        label = tr("Play again") if result.won else tr("Try again")
        return self._leaving("again", label, partial(self._starter.introduce_and_play, setup))

    def _again_and_done(self, setup: Setup, result: Result) -> list[Button]:
        """Return both buttons: the way on first after a win, and Try again first after a loss."""
        again = self._again(setup, result)
        if result.won:
            return [self._done(tr("Go on") if self._has_way_on else ""), again]
        return [again, self._done()]

    def _show_me(self, match: Match[Any]) -> list[Button]:
        """Offer the solution of something that was not solved, or not in the fewest points."""
        entry, result = course.entry_for(match.setup.assignment), match.result
        if entry is None:
            return []
        is_over_par = entry.setup.kind == BOARD and result.score > course.par_of(entry.id)
        show = Button("solution", tr("Show me"), partial(self._show_solution, entry))
        return [show] if is_over_par or not result.won else []

    def _show_solution(self, entry: course.Entry) -> None:
        match = start_match(entry.setup)
        list(match.follow(entry.solution))
        self._watch(match)


def _title(result: Result) -> str:
    return tr("Well done!") if result.won else tr("Not this time")


def _describe_drill(match: Match[Any]) -> str:
    progress = progress_of(match.state)
    sentences = [tr("{right} right, {wrong} wrong.", right=progress.right, wrong=progress.wrong)]
    if progress.hints:
        sentences.append(tr_plural("{count} hint.", "{count} hints.", progress.hints))
    if progress.is_lost:
        sentences.append(tr("The next try has new numbers."))
    return " ".join(sentences)


def _compare_with_par(result: Result, par: int) -> str:
    if result.tally.get("hints"):
        return tr("Solved with help. Can you do it alone?")
    if result.score <= par:
        return tr("Par! No solution is shorter.")
    return tr_plural(
        "You used {count} point. It can be done in {par}.",
        "You used {count} points. It can be done in {par}.",
        result.score,
        par=par,
    )


def _describe_earlier_lesson(setup: Setup, result: Result) -> str:
    """A lesson of the first release earns its stars by the number of its drops."""
    if not (result.won and setup.assignment):
        return tr("The goal was not reached.")
    used = tr_plural("You used {count:,} drop.", "You used {count:,} drops.", result.pieces)
    if missed_limits := [most for most in setup.assignment.star_limits if most < result.pieces]:
        advice = tr_plural(
            "{count} would earn one more star.",
            "{count} would earn one more star.",
            max(missed_limits),
        )
        return f"{used} {advice}"
    return used
