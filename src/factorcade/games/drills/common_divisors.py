"""Tasks about what two numbers share: the greatest common divisor, none at all, and fractions."""

from functools import lru_cache
from math import gcd

from factorcade.core.arithmetic import is_prime, prime_factors
from factorcade.core.messages import Message, PluralMessage
from factorcade.games.drills import skills
from factorcade.games.drills.decoys import DECOYS, choose_decoys, decoys_around
from factorcade.games.drills.questions import BoardRequest, Question, Task, Wording
from factorcade.games.drills.sums import joined, sentences

COMMON, GREATEST, COPRIME, FRACTION = "common", "greatest", "coprime", "fraction"
_SMALLEST_GREATEST_DIVISOR = 4
_FRACTION_MULTIPLIERS = range(2, 10)


@lru_cache(maxsize=8)
def _composites(largest: int) -> list[int]:
    return [number for number in range(4, largest + 1) if not is_prime(number)]


def _question(
    request: BoardRequest, falling: int, target: int, decoys: list[int], skill: str
) -> Question:
    shared = gcd(falling, target)
    divisors = (shared,) if shared > 1 else ()
    return request.flat_question(falling, target, decoys, divisors, skill)


def _common(request: BoardRequest) -> list[Question]:
    """One number of the board shares a divisor with the falling one. It is never just 2."""
    numbers = _composites(request.exercise.largest)
    odd = [number for number in numbers if number % 2]
    falling = request.in_turn([number for number in odd if number % 15])
    target = request.dice.pick([n for n in numbers if n != falling and gcd(n, falling) > 1])
    decoys = decoys_around(target, numbers, request.dice, lambda number: gcd(number, falling) == 1)
    return [_question(request, falling, target, decoys, skills.COMMON_DIVISORS)]


@lru_cache(maxsize=4)
def _rich_numbers(largest: int) -> dict[int, list[int]]:
    """Return each number that has partners with a large common divisor, and enough with less."""
    numbers, found = _composites(largest), {}
    for falling in numbers:
        shared = sorted(gcd(falling, n) for n in numbers if 1 < gcd(falling, n) < falling)
        if len(shared) > DECOYS:
            least = max(_SMALLEST_GREATEST_DIVISOR, shared[DECOYS] + 1)
            found[falling] = [n for n in numbers if least <= gcd(falling, n) < min(falling, n)]
    return {falling: targets for falling, targets in found.items() if targets}


def _greatest(request: BoardRequest) -> list[Question]:
    """Every number of the board shares a divisor with the falling one, and one shares the most."""
    partners = _rich_numbers(request.exercise.largest)
    falling = request.in_turn(list(partners))
    target = request.dice.pick(partners[falling])
    lesser = [
        number
        for number in _composites(request.exercise.largest)
        if 1 < gcd(falling, number) < gcd(falling, target)
    ]
    # The same number of each lesser divisor, or most decoys would only share a 2.
    candidates = [
        number
        for divisor in sorted({gcd(falling, number) for number in lesser})
        for number in request.dice.sample([n for n in lesser if gcd(falling, n) == divisor], DECOYS)
    ]
    decoys = decoys_around(target, candidates, request.dice)
    return [_question(request, falling, target, decoys, skills.COMMON_DIVISORS)]


def _coprime(request: BoardRequest) -> list[Question]:
    """All numbers of the board but one share a prime with the falling number."""
    numbers = _composites(request.exercise.largest)
    strangers = {
        falling: [number for number in numbers if gcd(number, falling) == 1]
        for falling in numbers
        if len(set(prime_factors(falling))) > 1
    }
    falling = request.in_turn([number for number in strangers if len(strangers[number]) > 2])
    others = [number for number in numbers if number != falling]
    by_prime = [
        [number for number in others if gcd(number, falling) == prime]
        for prime in sorted(set(prime_factors(falling)), reverse=True)
    ]
    sharing = [number for number in others if gcd(number, falling) > 1]
    decoys = choose_decoys([*by_prime, sharing], request.dice)
    target = request.dice.pick(strangers[falling])
    return [_question(request, falling, target, decoys, skills.COMMON_DIVISORS)]


def _fraction(request: BoardRequest) -> list[Question]:
    """The top of a fraction falls, and the board has the bottoms to choose from."""
    top, bottom = request.in_turn(
        [
            (top, bottom)
            for bottom in range(2, request.exercise.largest + 1)
            for top in range(1, bottom)
            if gcd(top, bottom) == 1
        ]
    )
    times = request.dice.pick(_FRACTION_MULTIPLIERS)
    falling, target = top * times, bottom * times
    same_difference = falling + bottom - top
    near = [bottom * (times + step) for step in (-2, -1, 1, 2, 3)]
    near += [times * (bottom + step) for step in (-1, 1, 2)]
    decoys = decoys_around(
        target, [same_difference, bottom, *near], request.dice, lambda number: number != falling
    )
    return [_question(request, falling, target, decoys, skills.FRACTIONS)]


def describe_shared(question: Question, column: int) -> Message:
    """Tell what the falling number shares with one of the board."""
    first, second = question.falling, question.columns[column][-1]
    if (shared := gcd(first, second)) == 1:
        return Message(
            "{first} and {second} share nothing: only 1 goes into both.", first=first, second=second
        )
    return Message(
        "{first} = {first_sum} and {second} = {second_sum}. They share {shared}.",
        first=first,
        first_sum=joined((first // shared, shared), "×"),
        second=second,
        second_sum=joined((second // shared, shared), "×"),
        shared=shared,
    )


def _divisors_of_falling(question: Question) -> Message:
    number = question.falling
    divisors = "  ".join(str(each) for each in range(2, number + 1) if number % each == 0)
    return Message(
        "Besides 1, these go into {number}:\n{divisors}", number=number, divisors=divisors
    )


def _lowest_terms(top: int, bottom: int) -> str:
    shared = gcd(top, bottom)
    return f"{top // shared}/{bottom // shared}"


def _cancel_fraction(question: Question, column: int) -> Message:
    top, bottom = question.falling, question.columns[column][-1]
    fraction = f"{top}/{bottom}"
    if (shared := gcd(top, bottom)) == 1:
        return Message("{fraction} does not cancel.", fraction=fraction)
    return Message(
        "{fraction} = {result}: top and bottom both divide by {shared}.",
        fraction=fraction,
        result=_lowest_terms(top, bottom),
        shared=shared,
    )


def _scale_fraction(question: Question) -> Message:
    times = question.divisors[0]
    return Message(
        "The top is {sum} = {top}. So the bottom must be {bottom_sum}.",
        sum=joined((question.falling // times, times), "×"),
        top=question.falling,
        bottom_sum=joined((question.target // times, times), "×"),
    )


COMMON_WORDING = Wording(
    goal=lambda _, drops: PluralMessage(
        "Find {count} common divisor.", "Find {count} common divisors.", drops
    ),
    prompt=lambda question: Message(
        "Drop the {falling} on a number that shares a divisor with it.", falling=question.falling
    ),
    why_right=lambda question: describe_shared(question, question.answer),
    why_not=describe_shared,
    rule=_divisors_of_falling,
)

TASKS = {
    COMMON: Task(_common, COMMON_WORDING, range(40, 150)),
    GREATEST: Task(
        _greatest,
        COMMON_WORDING._replace(
            goal=lambda _, drops: PluralMessage(
                "Find the greatest common divisor {count} time.",
                "Find the greatest common divisor {count} times.",
                drops,
            ),
            prompt=lambda question: Message(
                "Drop the {falling} on the number that shares the biggest divisor with it.",
                falling=question.falling,
            ),
            why_not=lambda question, column: sentences(
                describe_shared(question, column), Message("Another number shares more.")
            ),
        ),
        range(40, 150),
    ),
    COPRIME: Task(
        _coprime,
        COMMON_WORDING._replace(
            goal=lambda _, drops: PluralMessage(
                "Find {count} pair that does not cancel.",
                "Find {count} pairs that do not cancel.",
                drops,
            ),
            prompt=lambda question: Message(
                "Drop the {falling} where it will not cancel.", falling=question.falling
            ),
        ),
        range(40, 150),
    ),
    FRACTION: Task(
        _fraction,
        Wording(
            goal=lambda _, drops: PluralMessage(
                "Cancel {count} fraction.", "Cancel {count} fractions.", drops
            ),
            prompt=lambda question: Message(
                "Drop the {falling} on a number, so that they cancel to {fraction}.",
                falling=question.falling,
                fraction=_lowest_terms(question.falling, question.target),
            ),
            why_right=lambda question: _cancel_fraction(question, question.answer),
            why_not=_cancel_fraction,
            rule=_scale_fraction,
        ),
        range(4, 11),
    ),
}
