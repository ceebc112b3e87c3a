"""The words of the tutorial, puzzles and earlier lessons of Divisor War; see `course.jsonl`."""

from collections.abc import Sequence

from factorcade.core.messages import Message, PluralMessage
from factorcade.core.package_files import PackageFile
from factorcade.core.setup import FINALE, PUZZLE, Setup
from factorcade.games.course import ControlSentence, GameCourse, Sentence
from factorcade.games.divisor_war.lessons import FINALES, LESSONS
from factorcade.games.falling.course import how_to_drop

_RELEASE_FOR_A_PIECE = ControlSentence(
    ("go",),
    by_keys=Message("Press {keys} for a piece."),
    by_mouse=Message("Click for a piece."),
    by_touch=Message("Tap for a piece."),
)
_MOVE = ControlSentence(
    ("left", "right"),
    by_keys=Message("Press {keys} to put its 6 over the 4."),
    by_mouse=Message("Drag sideways to put its 6 over the 4."),
    by_touch=Message("Drag sideways to put its 6 over the 4."),
)
_DROP = how_to_drop("go")
_RELEASE_AND_LAND_ON_9 = ControlSentence(
    ("go",),
    by_keys=Message("Press {keys} for a piece, and land its 3 on the 9."),
    by_mouse=Message("Click for a piece, and land its 3 on the 9."),
    by_touch=Message("Tap for a piece, and land its 3 on the 9."),
)
_TURN = ControlSentence(
    ("turn",),
    by_keys=Message("Press {keys} to turn it."),
    by_mouse=Message("Click to turn it."),
    by_touch=Message("Tap to turn it."),
)
_SHIFT = ControlSentence(
    ("shift",),
    by_keys=Message("Press {keys} to move its numbers along."),
    by_mouse=Message("Drag up to move its numbers along."),
    by_touch=Message("Swipe up to move its numbers along."),
)
_BOMB = ControlSentence(
    ("bomb",),
    by_keys=Message("Press {keys}, then drop it in the middle."),
    by_mouse=Message("Click the bomb, then drop it in the middle."),
    by_touch=Message("Tap the bomb, then drop it in the middle."),
)
_RELEASE_TO_START = ControlSentence(
    ("go",),
    by_keys=Message("Press {keys} to start."),
    by_mouse=Message("Click to start."),
    by_touch=Message("Tap to start."),
)

_TITLES = {
    "lesson-4": Message("First breaks"),
    "lesson-6": Message("Fives"),
    "lesson-9": Message("Sevens in pieces"),
    "lesson-12": Message("Threes and nines"),
    "lesson-16": Message("Squares to 100"),
    "lesson-19": Message("Primes in pieces"),
    "lesson-22": Message("Sides too"),
    "lesson-25": Message("Pieces up to 50"),
    "lesson-27": Message("Pieces up to 100"),
}

_INSTRUCTIONS: dict[str, list[Sentence]] = {
    "divisor-war-1": [_RELEASE_FOR_A_PIECE, _MOVE, _DROP],
    "divisor-war-2": [Message("A cell that reaches 1 breaks its piece."), _RELEASE_AND_LAND_ON_9],
    "divisor-war-3": [_RELEASE_FOR_A_PIECE, _TURN, Message("Get a 5 down to the 10.")],
    "divisor-war-4": [
        _RELEASE_FOR_A_PIECE,
        _SHIFT,
        Message("Stand it up, with the 3 at the bottom."),
    ],
    "divisor-war-5": [
        Message(
            "Grey debris falls and reacts again. A full row of it is cleared. Land the 3 on the 6."
        )
    ],
    "divisor-war-6": [Message("Points earn bombs. Here is one free!"), _BOMB],
    "lesson-4": [
        Message(
            "Land a number on its twin, or on a multiple of it. When a cell reaches 1, its "
            "piece breaks."
        )
    ],
    "lesson-6": [Message("A number that ends in 0 or 5 divides by 5.")],
    "lesson-9": [Message("Look for 7 hiding in 14, 21, 28 and 35.")],
    "lesson-12": [Message("If the digits add up to 3, 6 or 9, the number divides by 3.")],
    "lesson-16": [Message("36 is 6 × 6, 64 is 8 × 8 and 81 is 9 × 9.")],
    "lesson-19": [Message("A prime breaks its piece when it meets a multiple of itself.")],
    "lesson-22": [Message("Now cells react with their neighbours at the sides as well.")],
    "lesson-25": [Message("Small cells break pieces. Cancel big numbers down first.")],
    "lesson-27": [Message("Everything you have learned, all at once.")],
}


def _instructions(entry_id: str, setup: Setup) -> Sequence[Sentence]:
    if setup.kind == FINALE:
        return [_RELEASE_FOR_A_PIECE]
    if setup.kind != PUZZLE or setup.goal is None:
        return _INSTRUCTIONS[entry_id]
    task = PluralMessage(
        "Break {count} piece with one drop. Your own piece counts.",
        "Break {count} pieces with one drop. Your own piece counts.",
        setup.goal.amount,
    )
    return [task, _RELEASE_TO_START]


COURSE = GameCourse(
    PackageFile(__package__, "course.jsonl"), _TITLES, _instructions, LESSONS, FINALES
)
