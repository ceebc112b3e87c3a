"""Tasks that only Pfactris can set: chains through a tower, an emptied board, a row of primes."""

from collections.abc import Sequence
from math import ceil, prod

from factorcade.core.arithmetic import is_prime, prime_factors
from factorcade.core.messages import Message, PluralMessage
from factorcade.games.drills import skills
from factorcade.games.drills.questions import COLUMNS, BoardRequest, Question, Task, Wording
from factorcade.games.drills.sums import (
    division,
    equation,
    multiplication,
    sentences,
    why_not_prime,
)

FACTOR_PAIR, TOWER, TALL_TOWER, EMPTYING = "factor pair", "tower", "tall tower", "emptying"
PRIME_ROW, HARD_PRIME_ROW = "prime row", "hard prime row"

_SMALL_NUMBERS, _SMALL_PRIMES = range(2, 10), (2, 3, 5, 7, 11)
_COMPOSITES = (4, 6, 9, 10)
_LARGEST_PRODUCT = 130
_FEWEST_CHOICES_THAT_COUNT = 4
"""A drop with fewer towers to choose from than this is too easy to be evidence of a skill."""
_MOST_TRIES = 30
_SETS_OF_TILES = ((2, 3, 4, 6, 12), (2, 3, 6, 9, 18), (2, 4, 5, 10, 20))
_SMALLEST_IN_A_ROW = 20


def _build_tower(
    request: BoardRequest,
    factors: Sequence[int],
    height: int,
    built: dict[int, tuple[int, ...]],
    x: int,
) -> tuple[int, ...]:
    """Return a tower whose product no other has, and whose tiles do not blink out with a twin."""
    products = [prod(tower) for tower in built.values()]
    beside = [built[other] for other in (x - 1, x + 1) if other in built]
    for _ in range(_MOST_TRIES):
        tower: list[int] = []
        for y in range(height):
            touching = [*tower[-1:], *(other[y] for other in beside)]
            tower.append(request.dice.pick([n for n in factors if n not in touching]))
        if prod(tower) not in products and prod(tower) <= _LARGEST_PRODUCT:
            break
    return tuple(tower)


def _build_towers(
    request: BoardRequest, factors: Sequence[int], height: int
) -> list[tuple[int, ...]]:
    """Return a tower for each column. A whole row of primes would vanish, so one has none."""
    built: dict[int, tuple[int, ...]] = {}
    for x in request.columns:
        needs_composites = x == request.columns[-1] and all(map(is_prime, factors))
        built[x] = _build_tower(
            request, _COMPOSITES if needs_composites else factors, height, built, x
        )
    return [built[x] for x in range(COLUMNS)]


def _chain_through_tower(
    request: BoardRequest, factors: Sequence[int], height: int, drops: int = 1
) -> list[Question]:
    """The product of one tower falls, and divides its way down through it."""
    towers, questions = _build_towers(request, factors, height), []
    for nth, x in enumerate(request.columns[:drops]):
        skill = skills.FACTORS if COLUMNS - nth >= _FEWEST_CHOICES_THAT_COUNT else ""
        tower = towers[x]
        questions.append(
            Question(request.exercise, prod(tower), tuple(towers), x, tower, skill, exact=True)
        )
        towers[x] = ()
    return questions


def _prime_row(
    request: BoardRequest, sets: Sequence[tuple[int, ...]], largest: int
) -> list[Question]:
    """Each number of the board is a prime times one of a set of tiles, which fall in turn.

    A tile falls before its own multiples do. So it goes into several numbers of the board, and
    leaves a prime in just one.
    """
    tiles = sorted(
        request.dice.shuffled(request.in_turn(sets)), key=lambda n: len(prime_factors(n))
    )
    falling = dict(zip(request.columns, tiles, strict=True))
    primes = [n for n in range(2, largest) if is_prime(n) and prod(tiles) % n]
    left: dict[int, int] = {}
    for x in reversed(falling):  # The largest tiles have the fewest primes to choose from.
        fitting = [n for n in primes if _SMALLEST_IN_A_ROW <= n * falling[x] <= largest]
        left[x] = request.dice.pick(
            [n for n in fitting if n not in (left.get(x - 1), left.get(x + 1))]
        )
    row, questions = [falling[x] * left[x] for x in range(COLUMNS)], []
    for x, tile in falling.items():
        skill = skills.PRIMES if sum(number % tile == 0 for number in row) > 1 else ""
        columns = tuple((number,) for number in row)
        questions.append(Question(request.exercise, tile, columns, x, (tile,), skill, exact=True))
        row[x] = left[x]
    return questions


def _multiply_tower(question: Question, column: int) -> Message:
    return multiplication(question.columns[column][::-1], question.falling)


def _what_is_left(question: Question, column: int) -> Message:
    number, tile = question.columns[column][-1], question.falling
    if is_prime(number):
        return Message("{number} is a prime already.", number=number)
    if number % tile:
        return division(number, tile)
    left = number // tile
    divided = equation((number, tile), "÷", left)
    if is_prime(left):
        return sentences(divided, Message("{number} is a prime.", number=left))
    return sentences(divided, why_not_prime(left))


_TOWER_WORDING = Wording(
    goal=lambda _, drops: PluralMessage(
        "Divide through {count} tower.", "Divide through {count} towers.", drops
    ),
    prompt=lambda question: Message(
        "Drop the {falling} on the tower that multiplies to {falling}.", falling=question.falling
    ),
    why_right=lambda question: _multiply_tower(question, question.answer),
    why_not=_multiply_tower,
    rule=lambda _: Message("Multiply the numbers of each tower."),
)
_ROW_WORDING = Wording(
    goal=lambda _, drops: PluralMessage(
        "Make {count} row of primes.", "Make {count} rows of primes.", ceil(drops / COLUMNS)
    ),
    prompt=lambda question: Message(
        "Divide a number by {falling}, so that a prime is left.", falling=question.falling
    ),
    why_right=lambda question: _what_is_left(question, question.answer),
    why_not=_what_is_left,
    rule=lambda _: Message(
        "The first primes:\n{primes}", primes="  ".join(map(str, filter(is_prime, range(2, 62))))
    ),
)

TASKS = {
    FACTOR_PAIR: Task(
        lambda request: _chain_through_tower(request, _SMALL_NUMBERS, 2), _TOWER_WORDING
    ),
    TOWER: Task(
        lambda request: _chain_through_tower(request, (*_SMALL_PRIMES, 13), 2), _TOWER_WORDING
    ),
    TALL_TOWER: Task(
        lambda request: _chain_through_tower(request, _SMALL_PRIMES, 3), _TOWER_WORDING
    ),
    EMPTYING: Task(
        lambda request: _chain_through_tower(request, _SMALL_NUMBERS, 2, COLUMNS),
        _TOWER_WORDING._replace(
            goal=lambda _, drops: PluralMessage(
                "Empty the board {count} time.",
                "Empty the board {count} times.",
                ceil(drops / COLUMNS),
            )
        ),
        drops=COLUMNS,
    ),
    PRIME_ROW: Task(
        lambda request: _prime_row(request, _SETS_OF_TILES[:1], 84), _ROW_WORDING, drops=COLUMNS
    ),
    HARD_PRIME_ROW: Task(
        lambda request: _prime_row(request, _SETS_OF_TILES, 126), _ROW_WORDING, drops=COLUMNS
    ),
}
