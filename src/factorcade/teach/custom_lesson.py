"""A teacher's choices, checked and made into a lesson."""

import zlib
from typing import NamedTuple

from factorcade.core.drill import Drill, Exercise
from factorcade.core.setup import LESSON, Assignment, Setup
from factorcade.games.drills.own_numbers import own_exercise, partners
from factorcade.games.registry import GAMES
from factorcade.i18n import format_list, format_series, tr
from factorcade.learn.course import TITLE_FROM_NUMBERS
from factorcade.store import limits
from factorcade.store.formats import SHARED_SETUP, SharedSetup
from factorcade.teach.typed_numbers import in_figures, read_numbers

DROPS = (6, 8, 10, 12)
"""Fewer could be passed by luck. With more, honest slips would use up the stars too often."""
_LESSON_NUMBERS = range(100, 1000)
"""A result code names a teacher's own lesson by one of these numbers."""
_MOST_NUMBERS_NAMED = 8


class Plan(NamedTuple):
    """What a teacher has chosen so far."""

    game: str
    numbers: str = "2-12"
    exact: bool = False
    """Whether one number must divide the other. A game without exact division ignores it."""
    drops: int = 8
    title: str = ""


def has_exact_division(game: str) -> bool:
    """Return whether a teacher can choose the type of division in a game."""
    support = GAMES[game].drills
    return bool(support and support.has_exact_division)


def make_lesson(plan: Plan) -> Setup:
    """Return a teacher's lesson. Raises BadInput for a wrong choice.

    The same choices always give the same id. Two lessons may share the number at its end.
    """
    title = " ".join(plan.title.split())
    limits.check_text(title, limits.TITLE)
    exact = plan.exact and has_exact_division(plan.game)
    drill = Drill((own_exercise(read_numbers(plan.numbers), exact),), plan.drops)
    lesson = Setup(plan.game, assignment=Assignment(LESSON, title=title), drill=drill)
    checksum = zlib.crc32(SHARED_SETUP.dump(SharedSetup(lesson)))
    number = _LESSON_NUMBERS[checksum % len(_LESSON_NUMBERS)]
    return lesson._replace(assignment=Assignment(LESSON, f"own-{checksum:08x}-{number}", title))


def title_for(typed_numbers: str) -> str:
    """Return the title to store for a lesson that has none. No typed word is in it."""
    return TITLE_FROM_NUMBERS.stored(in_figures(typed_numbers))[: limits.LONGEST_NAME]


def exercise_of(lesson: Setup) -> Exercise:
    """Return the one exercise of a teacher's lesson."""
    assert lesson.drill
    return lesson.drill.exercises[0]


def describe_numbers(lesson: Setup) -> str:
    """Tell the teacher which numbers a lesson has, and what is done with them."""
    numbers = exercise_of(lesson).numbers
    shown = [*numbers[:12], "…", numbers[-1]] if len(numbers) > 14 else numbers
    return tr(
        "Numbers: {numbers}. One falls, and one on the board cancels with it. Where these give too "
        "few wrong answers, other numbers are added.",
        numbers=format_series(shown),
    )


def warn_of_useless_numbers(lesson: Setup) -> str:
    """Name the numbers that are never part of a right drop. Empty if there are none."""
    exercise = exercise_of(lesson)
    useless = sorted(set(exercise.numbers) - partners(exercise).keys())
    if not useless or not partners(exercise):
        return ""
    if exercise.divisor and len(useless) <= _MOST_NUMBERS_NAMED:
        return tr(
            "Left out, as no other number here shares just {divisor} with them: {numbers}.",
            divisor=exercise.divisor,
            numbers=format_list(useless),
        )
    if len(useless) > _MOST_NUMBERS_NAMED:
        return tr(
            "{numbers} and others have no partner here, and are never a right answer.",
            numbers=format_series(useless[:_MOST_NUMBERS_NAMED]),
        )
    return tr("No partner here, so never a right answer: {numbers}.", numbers=format_list(useless))
