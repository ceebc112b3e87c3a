"""Tasks about square numbers."""

from factorcade.core.messages import Message, PluralMessage
from factorcade.games.drills import skills
from factorcade.games.drills.decoys import decoys_around
from factorcade.games.drills.questions import BoardRequest, Question, Task, Wording
from factorcade.games.drills.sums import division, joined, multiplication, sentences

SQUARE, ROOT = "square", "root"
_SMALLEST_ROOT = 3


def _root_in_turn(request: BoardRequest) -> int:
    return request.in_turn(range(_SMALLEST_ROOT, request.exercise.largest + 1))


def _square(request: BoardRequest) -> list[Question]:
    """A number falls, and the board has its square, its double, and its neighbours in its table."""
    root = _root_in_turn(request)
    square = root * root
    in_table = [root * times for times in (2, root - 2, root - 1, root + 1, root + 2)]
    near = [(root - 1) ** 2, (root + 1) ** 2, square - 1, square + 1]
    decoys = decoys_around(square, in_table + near, request.dice, lambda number: number != root)
    return [request.flat_question(root, square, decoys, (root,), skills.SQUARES, exact=True)]


def _root(request: BoardRequest) -> list[Question]:
    """A square falls, and the board has its root, its other divisors and numbers near the root."""
    root = _root_in_turn(request)
    square = root * root
    divisors = [number for number in range(2, square) if square % number == 0]
    near = [*range(root - 2, root + 3), *divisors, root + 3, root + 4]
    decoys = decoys_around(root, near, request.dice)
    return [request.flat_question(square, root, decoys, (root,), skills.SQUARES, exact=True)]


def _why_square(question: Question) -> Message:
    return multiplication((question.falling, question.falling), question.target)


def _why_not_square(question: Question, column: int) -> Message:
    needed = Message("Look for {sum}.", sum=joined((question.falling, question.falling), "×"))
    return sentences(division(question.columns[column][-1], question.falling), needed)


def _multiply_by_itself(question: Question, column: int) -> Message:
    number = question.columns[column][-1]
    return multiplication((number, number), question.falling)


def _squares(question: Question) -> Message:
    squares = "  ".join(str(root * root) for root in range(1, question.exercise.largest + 1))
    return Message("The squares, in order:\n{squares}", squares=squares)


TASKS = {
    SQUARE: Task(
        _square,
        Wording(
            goal=lambda _, drops: PluralMessage(
                "Find {count} square.", "Find {count} squares.", drops
            ),
            prompt=lambda question: Message(
                "Drop the {falling} on its square.", falling=question.falling
            ),
            why_right=_why_square,
            why_not=_why_not_square,
            rule=_squares,
        ),
        range(6, 16),
    ),
    ROOT: Task(
        _root,
        Wording(
            goal=lambda _, drops: PluralMessage(
                "Take {count} square apart.", "Take {count} squares apart.", drops
            ),
            prompt=lambda question: Message(
                "Which number, times itself, makes {falling}? Drop it there.",
                falling=question.falling,
            ),
            why_right=lambda question: _multiply_by_itself(question, question.answer),
            why_not=_multiply_by_itself,
            rule=_squares,
        ),
        range(6, 16),
    ),
}
