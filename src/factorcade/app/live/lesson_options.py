"""The teacher's questions in a live lesson: which race, which goal and which assignment."""

from functools import cache, partial

from factorcade.app.live import words
from factorcade.core.messages import Message
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, translate
from factorcade.learn.assignments import assignment_title
from factorcade.learn.challenge import games_with_challenges, new_challenge
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.store.place import Memory, recalled
from factorcade.teach.live.messages import (
    GOAL_AMOUNTS,
    GOAL_PRIMES,
    RACE_SECONDS,
    Goal,
    NewGoal,
    NewRace,
)
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_LEAST_SECONDS_FOR_A_TIMED_GAME = 120


class RaceQuestion(Question[NewRace], form.ScrollingScreen):
    """Asks for a game and a length of time."""

    def __init__(self, navigator: Navigator, has_race: bool) -> None:
        super().__init__(navigator, Message("Race"), "start")
        self._has_race = has_race
        self._race = NewRace(next(iter(games_with_challenges())), 180)

    def memory(self) -> Memory:
        """Return what has been chosen."""
        return self._race._asdict()

    def recall(self, memory: Memory) -> None:
        """Choose it again."""
        game = recalled(memory, "game", list(games_with_challenges()), self._race.game)
        self._race = NewRace(
            game, recalled(memory, "seconds", _lengths_for(game), self._race.seconds)
        )

    def fill(self, flow: Flow) -> None:
        """Lay out the choices."""
        game, seconds = self._race

        def choose_game(chosen: str) -> None:
            self._race = NewRace(chosen, max(seconds, _lengths_for(chosen)[0]))

        def choose_time(chosen: int) -> None:
            self._race = NewRace(game, chosen)

        games = {key: translate(GAMES[key].title) for key in games_with_challenges()}
        form.choice(flow, "game", games, game, choose_game)
        form.stepper(
            flow, "time", tr("Time"), _lengths_for(game), seconds, choose_time, _format_seconds
        )
        flow.paragraph(words.explain_race(game))
        flow.paragraph(
            tr(
                "Every tablet counts down and starts by itself, and goes back to its lesson "
                "afterwards. The projector shows the leaders, and never who is last."
            )
        )
        if self._has_race:
            flow.buttons(
                [Button("end", tr("Clear the last race"), partial(self.answer, NewRace()))]
            )

    def main_button(self) -> Button:
        """Return the button that starts the countdown."""
        return Button("start", tr("Start the race"), partial(self.answer, self._race), primary=True)


@cache
def _lengths_for(game: str) -> tuple[int, ...]:
    """Return the lengths, in seconds, that a race of a game can have.

    A game with its own clock needs time to run it down, or its misses would cost nothing.
    """
    is_timed = GAMES[game].is_timed(new_challenge(game, games_with_challenges()[game].usual, 0))
    shortest = _LEAST_SECONDS_FOR_A_TIMED_GAME if is_timed else 0
    return tuple(seconds for seconds in RACE_SECONDS if seconds >= shortest)


def _format_seconds(seconds: int) -> str:
    return words.format_time_left(1000 * seconds)


class GoalQuestion(Question[NewGoal], form.ScrollingScreen):
    """Asks for a prime, and how often the class is to cancel by it."""

    def __init__(self, navigator: Navigator, has_goal: bool) -> None:
        super().__init__(navigator, Message("Shared goal"), "start")
        self._has_goal = has_goal
        self._goal = NewGoal(7, 200)

    def memory(self) -> Memory:
        """Return what has been chosen."""
        return self._goal._asdict()

    def recall(self, memory: Memory) -> None:
        """Choose it again."""
        self._goal = NewGoal(
            recalled(memory, "prime", GOAL_PRIMES, self._goal.prime),
            recalled(memory, "amount", GOAL_AMOUNTS, self._goal.amount),
        )

    def fill(self, flow: Flow) -> None:
        """Lay out the choices."""
        prime, amount = self._goal

        def choose_prime(chosen: int) -> None:
            self._goal = NewGoal(chosen, amount)

        def choose_amount(chosen: int) -> None:
            self._goal = NewGoal(prime, chosen)

        flow.heading(words.name_goal(Goal(prime, amount, 0)))
        form.stepper(flow, "prime", tr("Prime"), GOAL_PRIMES, prime, choose_prime)
        form.stepper(flow, "amount", tr("How many"), GOAL_AMOUNTS, amount, choose_amount)
        flow.paragraph(words.explain_goal(prime))
        flow.paragraph(
            tr(
                "A game is counted when it ends or is left. In a lesson only the proof counts, "
                "not the examples and the tries."
            )
        )
        if self._has_goal:
            flow.buttons(
                [Button("end", tr("Clear the last goal"), partial(self.answer, NewGoal()))]
            )

    def main_button(self) -> Button:
        """Return the button that sets the goal."""
        return Button("start", tr("Set the goal"), partial(self.answer, self._goal), primary=True)


class AssignmentQuestion(Question[str], form.ScrollingScreen):
    """Answers with the id of one of a class's assignments."""

    def __init__(
        self, navigator: Navigator, assignments: list[ClassAssignment], chosen: str
    ) -> None:
        super().__init__(navigator, Message("Assignment"), "back")
        self._assignments = assignments
        self._chosen = chosen

    def fill(self, flow: Flow) -> None:
        """Lay out a row for each."""
        flow.paragraph(
            tr("Pupils who join start on this one. To make another, go back to the gradebook.")
        )
        for each in self._assignments:
            choose = partial(self.answer, each.id)
            form.row(
                flow,
                Button(
                    f"use {each.id}",
                    assignment_title(each),
                    choose,
                    selected=each.id == self._chosen,
                ),
            )
