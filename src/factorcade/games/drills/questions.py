"""One board of a drill, the tasks that generate such boards, and what a game must add to them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from factorcade.core.cells import Divided, Spot
from factorcade.core.drill import Exercise
from factorcade.core.messages import Message
from factorcade.core.rng import Dice
from factorcade.core.setup import Setup

T = TypeVar("T")

COLUMNS = 5
Columns = tuple[tuple[int, ...], ...]
"""The numbers of each column, from the floor up."""


class Question(NamedTuple):
    """A board, the number that falls onto it, and what a right drop does."""

    exercise: Exercise
    falling: int
    columns: Columns
    answer: int
    """The column that the falling number has to cancel with."""
    divisors: tuple[int, ...]
    """What it is divided by there. With none, the task is to cancel with nothing."""
    skill: str
    """What the drop is evidence of; see `skills`. Empty if the board is too easy to tell."""
    exact: bool = False
    """Whether it is played with exact division, in a game that has that."""

    @property
    def target(self) -> int:
        """The number on top of the right column."""
        return self.columns[self.answer][-1]

    def is_answered_by(self, divisions: Sequence[Divided]) -> bool:
        """Return whether the divisions of a drop, with its whole chain, make it a right one."""
        if not self.divisors:
            return not divisions
        there = [each.divisor for each in divisions if each.spots[1][0] == self.answer]
        return sorted(there[: len(self.divisors)]) == sorted(self.divisors)


class BoardRequest(NamedTuple):
    """What a task is asked to generate."""

    exercise: Exercise
    dice: Dice
    turn: int
    """How many boards of this exercise came before."""
    seed: int
    """The same for all boards of this exercise, so that `in_turn` goes through one shuffle."""
    columns: Sequence[int]
    """All columns, in a random order. The answer goes into the first."""

    def in_turn(self, items: Sequence[T]) -> T:
        """Return this board's item. None comes twice before all have come once."""
        rounds, place = divmod(self.turn, len(items))
        return Dice(self.seed, rounds).shuffled(items)[place]

    def flat_question(
        self,
        falling: int,
        target: int,
        decoys: Sequence[int],
        divisors: tuple[int, ...],
        skill: str,
        *,
        exact: bool = False,
    ) -> Question:
        """Return a question of one row: `target` in the answer's column, decoys in the others."""
        numbers, answer = self.dice.shuffled(decoys), self.columns[0]
        numbers.insert(answer, target)
        board = tuple((number,) for number in numbers)
        return Question(self.exercise, falling, board, answer, divisors, skill, exact)


class Wording(NamedTuple):
    """All that is said of a task's boards."""

    goal: Callable[[Exercise, int], Message]
    """Asks for a number of right drops, and names the skill."""
    prompt: Callable[[Question], Message]
    """Says what to do on one board, and gives nothing away."""
    why_right: Callable[[Question], Message]
    why_not: Callable[[Question, int], Message]
    """Tells why another column, which is not empty, is wrong."""
    rule: Callable[[Question], Message | None] = lambda _: None
    """The help that stays in view while a learner is trying."""
    why_not_drop: Callable[[Question, Sequence[tuple[Spot, int]]], Message] | None = None
    """Explains a wrong drop from all its cells, if the player is not told which number to use."""


class Task(NamedTuple):
    """A kind of board."""

    generate: Callable[[BoardRequest], Sequence[Question]]
    """Gives the questions of one board, one for each of its drops."""
    wording: Wording
    largest: Collection[int] = (0,)
    divisors: Collection[int] = (0,)
    """Like `largest`, the values that an exercise of this task may have."""
    drops: int = 1


class DrillSupport(NamedTuple):
    """What a game needs to play drills."""

    tasks: Mapping[str, Task]
    lay_out: Callable[[Question, Dice], Setup]
    """Gives the game in which a question's one drop is made."""
    has_exact_division: bool = False
    is_fair: Callable[[Question], bool] = lambda _: True
    """Tells whether the game's rules leave the board at rest, and only its answer right."""
    is_plain: Callable[[Question], bool] = lambda _: True
    """Tells whether the right drop does what is asked and no more, which is easier to follow."""
