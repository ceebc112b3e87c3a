"""Tasks about one divisor: its times table, and the tests of divisibility."""

from math import gcd

from factorcade.core.arithmetic import is_prime
from factorcade.core.messages import Message, PluralMessage
from factorcade.games.drills import skills
from factorcade.games.drills.decoys import DECOYS, choose_decoys, lookalikes
from factorcade.games.drills.questions import BoardRequest, Question, Task, Wording
from factorcade.games.drills.sums import division, equation, sentences

MULTIPLE, SHARED, DIGITS, DIVISOR, UNMASK = "multiple", "shared", "digits", "divisor", "unmask"

_TABLES = range(3, 13)
_LONGEST_TABLE = 12
_MOST_MULTIPLES_SHOWN = 15
_SMALLEST_OF_THREE_DIGITS = 100
_TIMES_IN_WORDS = {
    6: Message("Divide by {divisor} six times."),
    7: Message("Divide by {divisor} seven times."),
    8: Message("Divide by {divisor} eight times."),
    10: Message("Divide by {divisor} ten times."),
    12: Message("Divide by {divisor} twelve times."),
}
"""Two numbers side by side, as in "by 7 8 times", are hard to read."""


def divide_by(divisor: object, times: int) -> Message:
    """Ask for a number of divisions by a divisor, or by any of several."""
    if times in _TIMES_IN_WORDS:
        return _TIMES_IN_WORDS[times].with_fields(divisor=divisor)
    return PluralMessage(
        "Divide by {divisor}, {count} time.",
        "Divide by {divisor}, {count} times.",
        times,
        divisor=divisor,
    )


def _ask_for_multiple(question: Question) -> Message:
    return Message(
        "Drop the {falling} on a number that divides by {divisor}.",
        falling=question.falling,
        divisor=question.exercise.divisor,
    )


def _times_table(question: Question) -> Message:
    divisor = question.exercise.divisor
    length = max((question.exercise.largest, *question.exercise.numbers)) // divisor
    if length > _MOST_MULTIPLES_SHOWN and divisor in _DIGIT_RULES:
        return _DIGIT_RULES[divisor]
    length = min(length, _MOST_MULTIPLES_SHOWN)
    multiples = "  ".join(str(divisor * times) for times in range(1, length + 1))
    return Message("The {divisor} times table:\n{multiples}", divisor=divisor, multiples=multiples)


def _divide_column(question: Question, column: int) -> Message:
    return division(question.columns[column][-1], question.exercise.divisor)


MULTIPLE_WORDING = Wording(
    goal=lambda exercise, drops: divide_by(exercise.divisor, drops),
    prompt=_ask_for_multiple,
    why_right=lambda question: _divide_column(question, question.answer),
    why_not=_divide_column,
    rule=_times_table,
)


def multiple_among_decoys(request: BoardRequest, smallest: int, count: int = DECOYS) -> list[int]:
    """Return a multiple of the exercise's divisor, and then numbers that only look like one."""
    divisor = request.exercise.divisor
    numbers = range(smallest, request.exercise.largest + 1)
    target = request.in_turn([number for number in numbers if number % divisor == 0])
    return [target, *choose_decoys(lookalikes(divisor, numbers), request.dice, count)]


def _multiple(request: BoardRequest, smallest: int, skill: str) -> list[Question]:
    """The divisor itself falls, and one number of the board is a multiple of it."""
    divisor = request.exercise.divisor
    target, *decoys = multiple_among_decoys(request, smallest)
    return [request.flat_question(divisor, target, decoys, (divisor,), skill, exact=True)]


def _table_multiple(request: BoardRequest) -> list[Question]:
    divisor = request.exercise.divisor
    return _multiple(request, divisor + 1, skills.table(divisor))


def _shared(request: BoardRequest) -> list[Question]:
    """A multiple of a prime falls, and shares that prime with one number of the board."""
    prime, largest = request.exercise.divisor, request.exercise.largest
    multiples = range(2 * prime, largest + 1, prime)
    partners = {
        target: [number for number in multiples if gcd(number, target) == prime]
        for target in multiples
    }
    target = request.in_turn([number for number in multiples if partners[number]])
    falling = request.dice.pick(partners[target])
    decoys = choose_decoys(lookalikes(prime, range(prime + 1, largest + 1)), request.dice)
    return [request.flat_question(falling, target, decoys, (prime,), skills.table(prime))]


def why_not_shared(question: Question, column: int) -> Message:
    """Tell why a number does not divide by the task's divisor, though it may share another one."""
    number = question.columns[column][-1]
    remainder = division(number, question.exercise.divisor)
    if (shared := gcd(question.falling, number)) == 1:
        return remainder
    other = Message(
        "{first} and {second} share {shared}, but not {divisor}.",
        first=question.falling,
        second=number,
        shared=shared,
        divisor=question.exercise.divisor,
    )
    return sentences(remainder, other)


_DIGIT_RULES = {
    2: Message("A number divides by 2 if it ends in 0, 2, 4, 6 or 8."),
    3: Message("Add up the digits. If that divides by 3, so does the number."),
    4: Message("Look at the last two digits. If they divide by 4, so does the number."),
    5: Message("A number divides by 5 if it ends in 0 or 5."),
    6: Message("It must be even, and its digits must add up to a number that divides by 3."),
    9: Message("Add up the digits. If that divides by 9, so does the number."),
    10: Message("A number divides by 10 if it ends in 0."),
}


def _digit_test(question: Question, column: int) -> Message:
    """Do the test of divisibility on a number of the board, and say what follows from it."""
    number, divisor = question.columns[column][-1], question.exercise.divisor
    if number % divisor:
        verdict = Message(
            "So {number} does not divide by {divisor}.", number=number, divisor=divisor
        )
    elif divisor == 6:
        verdict = Message("{number} is even too, so it divides by 6.", number=number)
    else:
        verdict = Message("So {number} divides by {divisor}.", number=number, divisor=divisor)
    return sentences(_look_at_digits(number, divisor), verdict)


def _look_at_digits(number: int, divisor: int) -> Message:
    if divisor == 4:
        ending = Message("{number} ends in {ending}.", number=number, ending=str(number)[-2:])
        return sentences(ending, division(number % 100, divisor)) if number % 100 else ending
    if divisor in (2, 5, 10):
        return Message("{number} ends in {ending}.", number=number, ending=number % 10)
    if divisor == 6 and number % 2:
        return Message("{number} is odd.", number=number)
    digits = [int(digit) for digit in str(number)]
    added = equation(digits, "+", sum(digits))
    return sentences(added, division(sum(digits), 3 if divisor == 6 else divisor))


def _divisor(
    request: BoardRequest, products: dict[int, list[int]], choices: list[int]
) -> list[Question]:
    """A large number falls, and one of the small numbers of the board goes into it."""
    divisor = request.in_turn(list(products))
    falling = request.dice.pick(products[divisor])
    decoys = request.dice.sample([number for number in choices if falling % number], DECOYS)
    skill = skills.PRIMES if request.exercise.task == UNMASK else skills.FACTORS
    return [request.flat_question(falling, divisor, decoys, (divisor,), skill, exact=True)]


def _table_divisor(request: BoardRequest) -> list[Question]:
    def has_decoys(number: int) -> bool:
        return sum(number % other > 0 for other in _TABLES) >= DECOYS

    numbers = list(filter(has_decoys, range(_LONGEST_TABLE + 1, request.exercise.largest + 1)))
    products = {
        table: [n for n in numbers if n % table == 0 and n <= table * _LONGEST_TABLE]
        for table in _TABLES
    }
    return _divisor(request, products, list(_TABLES))


def _unmask(request: BoardRequest) -> list[Question]:
    """The falling number is two odd primes multiplied, and so looks like a prime itself."""
    products = {
        prime: [
            prime * other
            for other in range(7, request.exercise.largest // prime + 1)
            if is_prime(other)
        ]
        for prime in (3, 7, 11, 13)
    }
    return _divisor(request, products, [2, 3, 5, 7, 9, 11, 13])


def _divide_falling(question: Question, column: int) -> Message:
    return division(question.falling, question.columns[column][-1])


_DIVISOR_WORDING = Wording(
    goal=lambda _, drops: PluralMessage("Find {count} divisor.", "Find {count} divisors.", drops),
    prompt=lambda question: Message(
        "Drop the {falling} on a number that goes into it.", falling=question.falling
    ),
    why_right=lambda question: _divide_falling(question, question.answer),
    why_not=_divide_falling,
    rule=lambda question: Message(
        "Try each number: is {falling} in its times table?", falling=question.falling
    ),
)

TASKS = {
    MULTIPLE: Task(_table_multiple, MULTIPLE_WORDING, range(30, 200), range(2, 14)),
    SHARED: Task(
        _shared,
        MULTIPLE_WORDING._replace(why_not=why_not_shared),
        range(40, 200),
        (2, 3, 5, 7, 11, 13),
    ),
    DIGITS: Task(
        lambda request: _multiple(request, _SMALLEST_OF_THREE_DIGITS, skills.DIGITS),
        MULTIPLE_WORDING._replace(
            why_right=lambda question: _digit_test(question, question.answer),
            why_not=_digit_test,
            rule=lambda question: _DIGIT_RULES[question.exercise.divisor],
        ),
        range(200, 1000),
        (2, 3, 4, 5, 6, 9, 10),
    ),
    DIVISOR: Task(_table_divisor, _DIVISOR_WORDING, range(40, 145)),
    UNMASK: Task(
        _unmask,
        _DIVISOR_WORDING._replace(
            goal=lambda _, drops: PluralMessage(
                "Split {count} number that looks prime.",
                "Split {count} numbers that look prime.",
                drops,
            )
        ),
        range(91, 200),
    ),
}
