"""How Divisor War plays the boards of a drill, and the two tasks that only it can set."""

from collections.abc import Sequence
from math import prod

from factorcade.core.arithmetic import is_prime
from factorcade.core.cells import Spot, write_cells
from factorcade.core.messages import Message, PluralMessage
from factorcade.core.rng import SEEDS, Dice
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.rules.state import read_setup
from factorcade.games.drills import own_numbers, skills, tables
from factorcade.games.drills.decoys import decoys_around
from factorcade.games.drills.questions import (
    COLUMNS,
    BoardRequest,
    DrillSupport,
    Question,
    Task,
    Wording,
)
from factorcade.games.drills.sums import division, why_not_prime

GAME_ID = "divisor-war"
SHIFT, IMPOSTOR = "shift", "impostor"

_HEIGHT = 8
_CELLS = 4
_WELLS = (0, 2, 4)
_SMALL_PRIMES = (2, 3, 5, 7)
_PRIMES = [number for number in range(2, 200) if is_prime(number)]


def _shift(request: BoardRequest) -> list[Question]:
    """The multiple lies in one of three wells, which only the end of an upright bar can reach."""
    divisor = request.exercise.divisor
    answer = next(x for x in request.columns if x in _WELLS)
    count = 2 * COLUMNS - len(_WELLS) - 1
    target, *decoys = tables.multiple_among_decoys(request, divisor + 1, count)
    floor = request.dice.shuffled(decoys[: len(_WELLS) - 1])
    floor.insert(_WELLS.index(answer), target)
    walls = decoys[len(_WELLS) - 1 :]
    columns = tuple(
        (floor.pop(0),) if x in _WELLS else (walls.pop(), walls.pop()) for x in range(COLUMNS)
    )
    return [Question(request.exercise, divisor, columns, answer, (divisor,), skills.table(divisor))]


def _impostor(request: BoardRequest) -> list[Question]:
    """The piece has 2, 3, 5 and 7. One number among the board's primes divides by 3 or by 7."""
    divisor, other = request.dice.shuffled((3, 7))
    numbers = range(11, request.exercise.largest + 1)
    target = request.in_turn(
        [n for n in numbers if n % divisor == 0 and n % other and n % 2 and n % 5]
    )
    decoys = decoys_around(target, numbers, request.dice, is_prime)
    return [request.flat_question(divisor, target, decoys, (divisor,), skills.PRIMES)]


def _factorise(question: Question, column: int) -> Message:
    number = question.columns[column][-1]
    if is_prime(number):
        return Message(
            "{number} is a prime: 2, 3, 5 and 7 all leave something over.", number=number
        )
    return why_not_prime(number)


def _why_no_impostor(question: Question, landed: Sequence[tuple[Spot, int]]) -> Message:
    """Tell of the cell that met the impostor, if one did, and otherwise of a prime that was met."""
    met = {x: number for (x, y), number in landed if y == len(question.columns[x])}
    if question.answer in met:
        return division(question.target, met[question.answer])
    return _factorise(question, min(met))


def _piece(question: Question, dice: Dice) -> list[int]:
    """Return the falling number among three others, which react with nothing on the board."""
    if question.exercise.task == IMPOSTOR:
        return dice.shuffled(_SMALL_PRIMES)
    everything = question.falling * prod(map(prod, question.columns))
    idle = [prime for prime in _PRIMES if everything % prime]
    numbers = dice.sample(idle[:_CELLS], _CELLS - 1)
    # In the middle of a bar, no turn brings it to the bottom.
    place = 1 + dice.below(2) if question.exercise.task == SHIFT else dice.below(_CELLS)
    numbers.insert(place, question.falling)
    return numbers


def _lay_out(question: Question, dice: Dice) -> Setup:
    """The board is two intact pieces, because a full row of debris would be cleared."""
    cells = {
        (x, y): f"{number}{'a' if x <= COLUMNS // 2 else 'b'}"
        for x, column in enumerate(question.columns)
        for y, number in enumerate(column)
    }
    setup = Setup(
        GAME_ID,
        dice.below(SEEDS),
        {"width": COLUMNS, "height": _HEIGHT},
        board=tuple(write_cells(cells, COLUMNS)),
        sequence=tuple(_piece(question, dice)),
        pieces=1,
        gravity=False,
    )
    while question.exercise.task == SHIFT and read_setup(setup).next_piece.shape != "I":
        setup = setup._replace(seed=dice.below(SEEDS))
    return setup


DRILLS = DrillSupport(
    tasks={
        **{name: tables.TASKS[name] for name in (tables.MULTIPLE, tables.SHARED, tables.DIGITS)},
        **own_numbers.TASKS,
        SHIFT: Task(
            _shift,
            tables.MULTIPLE_WORDING._replace(
                goal=lambda exercise, drops: PluralMessage(
                    "Break {count} piece by dividing by {divisor}.",
                    "Break {count} pieces by dividing by {divisor}.",
                    drops,
                    divisor=exercise.divisor,
                ),
                prompt=lambda question: Message(
                    "Turn and shift, to land the {falling} on a number that divides by {falling}.",
                    falling=question.falling,
                ),
            ),
            range(30, 200),
            range(2, 14),
        ),
        IMPOSTOR: Task(
            _impostor,
            Wording(
                goal=lambda _, drops: PluralMessage(
                    "Catch {count} number that is not a prime.",
                    "Catch {count} numbers that are not primes.",
                    drops,
                ),
                prompt=lambda _: Message(
                    "One number is not a prime. Land one of its divisors on it."
                ),
                why_right=lambda question: _factorise(question, question.answer),
                why_not=_factorise,
                rule=lambda _: Message("Try 2, 3, 5 and 7 on each number."),
                why_not_drop=_why_no_impostor,
            ),
            range(60, 121),
        ),
    },
    lay_out=_lay_out,
)
