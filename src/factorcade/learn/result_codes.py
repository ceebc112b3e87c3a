"""A lesson's result in eight symbols, for a teacher to type."""

from collections.abc import Collection
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime
from factorcade.core.codes import Code, CodeErrors
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.i18n import tr, tr_plural
from factorcade.learn import course

_ERRORS = CodeErrors(
    too_long=Message("that is far too long for a result code"),
    bad_symbol=Message("a result code never has {symbol} in it"),
    wrong_length=Message("a result code has 8 letters and digits, not {found}"),
    typing_slip=Message("there is a typing slip in this result code"),
)
CODE = Code(_ERRORS, length=8, remainder=77)
CODED_PRIMES = [number for number in range(2, 54) if is_prime(number)]
_LESSONS = 1024
_STAR_BITS = 2


class LessonResult(NamedTuple):
    """What a result code holds: a lesson's number, its stars, and the pupil's weak primes."""

    lesson: int
    stars: int
    """0 if the goal was not reached."""
    weak: Collection[int]


def write_code(outcome: LessonResult) -> str:
    """Return the code of a result.

    Its bits, from the highest: 2 for the version, which is 0; 10 for the lesson's number; 2 for the
    stars; and one for each prime up to 53, which is set if the pupil is weak in it.
    """
    mask = sum(1 << place for place, prime in enumerate(CODED_PRIMES) if prime in outcome.weak)
    return CODE.write((outcome.lesson << _STAR_BITS | outcome.stars) << len(CODED_PRIMES) | mask)


def read_code(text: str) -> LessonResult:
    """Return the result in a typed code. Raises BadInput if it is not a valid one."""
    value = CODE.read(text)
    lesson, stars = divmod(value >> len(CODED_PRIMES), 1 << _STAR_BITS)
    if lesson >= _LESSONS:
        raise BadInput("this code has a slip in it, or comes from a newer Factorcade")
    return LessonResult(
        lesson, stars, [p for place, p in enumerate(CODED_PRIMES) if value >> place & 1]
    )


def describe_lesson_result(result: LessonResult) -> str:
    """Tell which lesson a result code is for, and how it went."""
    number: object = result.lesson
    if (entry := course.find(f"lesson-{number}")) and entry.setup.drill:
        number = tr(
            "{number} ({title})", number=number, title=course.title_of(entry.setup.assignment)
        )
    if not result.stars:
        return tr("Lesson {number}: goal not reached.", number=number)
    return tr_plural(
        "Lesson {number}: {count} star.",
        "Lesson {number}: {count} stars.",
        result.stars,
        number=number,
    )
