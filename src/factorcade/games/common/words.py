"""Words that all the games use."""

from collections.abc import Iterable

from factorcade.core.cells import Divided

HELP = "Help"
HELP_TITLE = "How to play {game}"
KEYS = "Keys"
GESTURES = "Touch or mouse"
BECOMES = "{caption} Before: {before} After: {after}"
SCORE = "Score"
BEST = "Best"
NO_SCORE = "–"
PAUSE = "Pause"
RESUME = "Resume"
AGAIN = "Play again"
MENU = "Menu"
NEW_BEST = "A new best!"
BEST_SO_FAR = "Your best is {best}."
LEAVE_TITLE = "Leave this game?"
LEAVE_TEXT = "You cannot come back to it."
KEEP_PLAYING = "Keep playing"
LEAVE = "Leave"
EMPTY_BOARD = "The board is empty."


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def sums(event: Divided) -> str:
    """12 ÷ 4 = 3, 8 ÷ 4 = 2, where a line may break only at the comma."""
    return ", ".join(
        f"{number} ÷ {event.divisor} = {result}".replace(" ", "\u00a0")
        for number, result in zip(event.numbers, event.results, strict=True)
    )


def cancelled(event: Divided) -> str:
    first, second = event.numbers
    text = f"{first} and {second} cancel by {event.divisor}: {sums(event)}."
    vanish = ("", " The 1 vanishes.", " Both 1s vanish.")[event.results.count(1)]
    return f"{text.replace(chr(0xA0), ' ')}{vanish} +{event.divisor}"


def columns_in_words(columns: Iterable[Iterable[object]]) -> str:
    taken = [(place, ", ".join(map(str, column))) for place, column in enumerate(columns, 1)]
    lines = [f"Column {place}, from the floor: {cells}." for place, cells in taken if cells]
    return " ".join(lines) or EMPTY_BOARD
