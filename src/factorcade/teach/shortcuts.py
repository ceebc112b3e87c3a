"""Finds out whether a teacher's lesson can be passed without arithmetic."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import comb

from factorcade.core.arithmetic import is_prime
from factorcade.core.drill import MOST_STARS, PROVE, Drill
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.drills.questions import Question
from factorcade.games.registry import GAMES
from factorcade.i18n import format_list, tr

MOST_PASSES = 0.1
_BOARDS_TRIED = 100
_LEARNT_BY_SIGHT = 2

Shortcut = Callable[[Question, Sequence[int]], Sequence[int]]
"""Gives the numbers of a board among which a pupil guesses. With none, they guess among all."""


def chance_of_passing(share_right: float, drops: int) -> float:
    """Return how often a pupil who gets a share of the drops right still has a star at the end."""
    return sum(
        comb(drops - 1 + wrong, wrong) * share_right**drops * (1 - share_right) ** wrong
        for wrong in range(MOST_STARS)
    )


def _share_right(shortcut: Shortcut, questions: Sequence[Question]) -> float:
    right = 0.0
    for question in questions:
        numbers = [column[-1] for column in question.columns]
        guesses = shortcut(question, numbers) or numbers
        right += (question.target in guesses) / len(guesses)
    return right / len(questions)


def _odd_one_out(_: Question, numbers: Sequence[int]) -> list[int]:
    parities = [number % 2 for number in numbers]
    return [number for number in numbers if parities.count(number % 2) == 1]


@lru_cache(maxsize=4)  # A form asks in every frame.
def _shortcut_in(game: str, drill: Drill) -> Message | None:
    boards = GAMES[game].boards_of(Setup(game, drill=drill))
    questions = [boards.question(PROVE, nth) for nth in range(_BOARDS_TRIED)]
    answers = Counter(question.target for question in questions)
    usual = sorted(number for number, _ in answers.most_common(_LEARNT_BY_SIGHT))
    shortcuts: list[tuple[Shortcut, Message]] = [
        (
            lambda question, numbers: [n for n in numbers if n == question.falling],
            Message("No two of them cancel, so a pupil only has to match equal numbers."),
        ),
        (
            lambda _, numbers: [n for n in numbers if n in usual],
            Message("A pupil can get by with looking for {numbers}.", numbers=format_list(usual)),
        ),
        (lambda _, numbers: [min(numbers)], Message("The answer is mostly the smallest number.")),
        (lambda _, numbers: [max(numbers)], Message("The answer is mostly the largest number.")),
        (
            lambda _, numbers: [n for n in numbers if not is_prime(n)],
            Message("Most wrong answers are primes, which a pupil can rule out at a glance."),
        ),
    ]
    if drill.exercises[0].divisor != 2:  # There it is the very skill.
        odd_one_out = Message("The answer is mostly the only even number, or the only odd one.")
        shortcuts.append((_odd_one_out, odd_one_out))
    for shortcut, reason in shortcuts:
        if chance_of_passing(_share_right(shortcut, questions), drill.drops) > MOST_PASSES:
            return reason
    return None


def warn_of_shortcut(lesson: Setup) -> str:
    """Tell how a lesson can be passed without thought, or return an empty string if it cannot."""
    reason = lesson.drill and _shortcut_in(lesson.game, lesson.drill)
    if not reason:
        return ""
    return tr("These numbers can be passed without thought. {reason}", reason=reason)
