"""The task of a teacher's own lesson: their numbers fall, and their numbers are the answers."""

from functools import lru_cache
from math import gcd

from factorcade.core.arithmetic import is_prime
from factorcade.core.drill import Exercise
from factorcade.core.messages import Message, PluralMessage
from factorcade.games.drills import skills
from factorcade.games.drills.common_divisors import COMMON_WORDING, describe_shared
from factorcade.games.drills.decoys import DECOYS, choose_decoys, lookalikes
from factorcade.games.drills.questions import BoardRequest, Question, Task, Wording
from factorcade.games.drills.sums import division
from factorcade.games.drills.tables import MULTIPLE_WORDING, divide_by, why_not_shared

OWN = "own"
LARGEST_NUMBER, MOST_NUMBERS = 999, 300
_FEWEST_ANSWERS = 4
_ROOM_FOR_DECOYS = 30
"""Decoys may go this far past the smallest number, though the teacher's numbers end sooner."""


def _cancels(exercise: Exercise, first: int, second: int) -> bool:
    shared = gcd(first, second)
    return shared in (first, second) if exercise.exact else shared > 1


@lru_cache(maxsize=4)  # There can be 300 × 300 pairs.
def partners(exercise: Exercise) -> dict[int, set[int]]:
    """Return each number that can be an answer, with the other numbers that may fall on it."""
    numbers, divisor = sorted(set(exercise.numbers)), exercise.divisor
    found = {
        target: {
            other
            for other in numbers
            if other != target
            and _cancels(exercise, other, target)
            and divisor in (0, gcd(other, target))
        }
        for target in numbers
    }
    return {target: others for target, others in found.items() if others}


def own_exercise(numbers: tuple[int, ...], exact: bool) -> Exercise:
    """Return the exercise for some numbers. If all have one divisor, it is about that divisor."""
    plain = Exercise(OWN, numbers=numbers, exact=exact)
    named = plain._replace(divisor=gcd(*numbers))
    return named if named.divisor > 1 and partners(named) else plain


def _decoys(request: BoardRequest, falling: int) -> list[int]:
    """Take them from the teacher's numbers as far as those go, and make up the rest."""
    exercise = request.exercise
    smallest, largest = min(exercise.numbers), max(exercise.numbers)
    if exercise.divisor:
        numbers = range(smallest + 1, max(largest, smallest + 3 * DECOYS) + 1)
        return choose_decoys(lookalikes(exercise.divisor, numbers), request.dice)
    own = [n for n in sorted(set(exercise.numbers)) if not _cancels(exercise, falling, n)]
    decoys = request.dice.sample(own, DECOYS)
    if len(decoys) == DECOYS:
        return decoys
    others = [
        number
        for number in range(smallest, max(largest, smallest + _ROOM_FOR_DECOYS) + 1)
        if number not in decoys and not _cancels(exercise, falling, number)
    ]
    within = [number for number in others if number <= largest]
    missing = DECOYS - len(decoys)
    return decoys + choose_decoys(
        [within if len(within) >= missing else others], request.dice, missing
    )


def _own(request: BoardRequest) -> list[Question]:
    """Only if no two of the numbers cancel does a number fall on its own twin."""
    exercise = request.exercise
    pairs = partners(exercise) or {number: {number} for number in exercise.numbers}
    # When an even number falls, the answer is mostly the one even number. So that is kept rare.
    odd = {target: {n for n in others if n % 2} for target, others in pairs.items()}
    if request.turn % 3 and sum(map(bool, odd.values())) >= _FEWEST_ANSWERS:
        pairs = {target: others for target, others in odd.items() if others}
    # The divisor itself would be the one prime on the board, and the smallest number.
    hidden = [n for n in exercise.numbers if n in pairs and n != exercise.divisor]
    target = request.in_turn(hidden or list(pairs))
    falling = request.dice.pick([number for number in exercise.numbers if number in pairs[target]])
    shared = gcd(falling, target)
    decoys = _decoys(request, falling)
    # Without decoys that share a part of it, a composite divisor can be found by that part alone.
    is_evidence = falling != target and (is_prime(shared) or shared == exercise.divisor)
    skill = skills.table(shared) if is_evidence else ""
    return [request.flat_question(falling, target, decoys, (shared,), skill, exact=exercise.exact)]


def _goal(exercise: Exercise, drops: int) -> Message:
    if exercise.divisor:
        return divide_by(exercise.divisor, drops)
    return PluralMessage("Cancel {count:,} time.", "Cancel {count:,} times.", drops)


def _prompt(question: Question) -> Message:
    if question.exercise.divisor:
        return MULTIPLE_WORDING.prompt(question)
    if question.exact:
        return Message(
            "Drop the {falling} so that one number goes into the other.", falling=question.falling
        )
    return COMMON_WORDING.prompt(question)


def _explain(question: Question, column: int) -> Message:
    pair = question.falling, question.columns[column][-1]
    if question.exact:
        return division(max(pair), min(pair))
    if not question.exercise.divisor:
        return describe_shared(question, column)
    if column == question.answer:
        return MULTIPLE_WORDING.why_right(question)
    return why_not_shared(question, column)


def _rule(question: Question) -> Message | None:
    if question.exact and not question.exercise.divisor:
        return Message("Is the bigger number in the times table of the smaller one?")
    return (MULTIPLE_WORDING if question.exercise.divisor else COMMON_WORDING).rule(question)


TASKS = {
    OWN: Task(
        _own,
        Wording(
            goal=_goal,
            prompt=_prompt,
            why_right=lambda question: _explain(question, question.answer),
            why_not=_explain,
            rule=_rule,
        ),
        divisors=(0, *range(2, LARGEST_NUMBER + 1)),
    )
}
