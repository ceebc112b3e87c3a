"""The words of the tutorial, puzzles and earlier lessons of Pfactris; see `course.jsonl`."""

from collections.abc import Sequence

from factorcade.core.messages import Message
from factorcade.core.package_files import PackageFile
from factorcade.core.setup import FINALE, PUZZLE, Setup
from factorcade.games.course import ControlSentence, GameCourse, Sentence
from factorcade.games.falling.course import how_to_drop
from factorcade.games.pfactris.lessons import FINALES, LESSONS
from factorcade.games.pfactris.rules.board import EXACT
from factorcade.i18n import format_list

_MOVE = ControlSentence(
    ("left", "right"),
    by_keys=Message("Press {keys} to go over the 3."),
    by_mouse=Message("Drag sideways to go over the 3."),
    by_touch=Message("Drag sideways to go over the 3."),
)
_DROP = how_to_drop("fast", held=True)

_TITLES = {
    "lesson-1": Message("Twos and fives"),
    "lesson-2": Message("Tens"),
    "lesson-3": Message("Threes"),
    "lesson-5": Message("Fours"),
    "lesson-7": Message("Sixes"),
    "lesson-8": Message("Sevens"),
    "lesson-10": Message("Eights"),
    "lesson-11": Message("Nines"),
    "lesson-13": Message("Elevens"),
    "lesson-14": Message("Twelves"),
    "lesson-15": Message("Small squares"),
    "lesson-17": Message("Primes"),
    "lesson-18": Message("Prime or not?"),
    "lesson-20": Message("Greatest common divisor"),
    "lesson-21": Message("Bigger divisors"),
    "lesson-23": Message("Thirteens"),
    "lesson-24": Message("Up to 50"),
    "lesson-26": Message("Up to 100"),
}

_INSTRUCTIONS: dict[str, list[Sentence]] = {
    "pfactris-1": [Message("6 divides by 3."), _MOVE, _DROP],
    "pfactris-2": [
        Message(
            "A divisor goes into a number with nothing left over. "
            "Find a tile that shares one with 6."
        )
    ],
    "pfactris-3": [Message("A tile also cancels to its side. Land the 3 next to the 9.")],
    "pfactris-4": [
        Message("Twins that touch blink out. Cancel the 7 at the bottom, so that the 5s meet.")
    ],
    "pfactris-5": [
        Message(
            "Yellow tiles are primes: they divide only by 1 and themselves. Fill a row with them."
        )
    ],
    "pfactris-6": [
        Message("With Exact Division, one number must go into the other. Which goes into 12?")
    ],
    "pfactris-7": [
        Message(
            "Tiles fall by themselves now, but Pause is free. Empty the board for 10 times "
            "the score!"
        )
    ],
    "lesson-1": [
        Message(
            "Even numbers divide by 2. Drop each tile on a number that it shares a divisor with."
        )
    ],
    "lesson-2": [Message("10 is 2 × 5. So it cancels with twos and with fives.")],
    "lesson-3": [Message("3, 6, 9, 12 and 15 all divide by 3.")],
    "lesson-5": [Message("Here one number must divide the other. 4 goes into 8, 12, 16 and 20.")],
    "lesson-7": [Message("6 is 2 × 3. A number divides by 6 if it divides by both.")],
    "lesson-8": [Message("7, 14, 21, 28, 35, 42 and 49 all divide by 7.")],
    "lesson-10": [
        Message("One number must divide the other. Halve a number three times to divide it by 8.")
    ],
    "lesson-11": [Message("Add up the digits. If that makes 9, the number divides by 9.")],
    "lesson-13": [Message("22, 33, 55, 77: a number made of two equal digits divides by 11.")],
    "lesson-14": [Message("One number must divide the other. 12 goes into 24, 36, 48, 60 and 84.")],
    "lesson-15": [
        Message(
            "A square is a number times itself. 49 is 7 × 7, so it takes two sevens to remove it."
        )
    ],
    "lesson-17": [
        Message("A prime divides only by 1 and by itself. So here each tile needs its twin.")
    ],
    "lesson-18": [Message("21, 33, 39 and 51 look like primes, but they all divide by 3.")],
    "lesson-20": [
        Message("You score the biggest number that divides both. For 12 and 18, that is 6.")
    ],
    "lesson-21": [Message("28 and 42 share 14. 45 and 60 share 15. Go for the biggest.")],
    "lesson-23": [Message("26, 39, 52, 65 and 91 all divide by 13.")],
    "lesson-24": [Message("All the numbers up to 50. Keep big primes out of the way.")],
    "lesson-26": [
        Message("Try 2, 3, 5 and 7 on a number from 8 to 100. If none divides it, it is prime.")
    ],
}


def _instructions(entry_id: str, setup: Setup) -> Sequence[Sentence]:
    if setup.kind == FINALE:
        exact = setup.options.get("division") == EXACT
        return [Message("One number must divide the other.")] if exact else []
    if setup.kind != PUZZLE:
        return _INSTRUCTIONS[entry_id]
    if len(setup.sequence) == 1:
        task = Message("Empty the board with this {number}.", number=setup.sequence[0])
    else:
        task = Message(
            "Empty the board with {numbers}, in that order.", numbers=format_list(setup.sequence)
        )
    if setup.options.get("division") == EXACT:
        return [task, Message("One number must divide the other.")]
    return [task]


COURSE = GameCourse(
    PackageFile(__package__, "course.jsonl"), _TITLES, _instructions, LESSONS, FINALES
)
