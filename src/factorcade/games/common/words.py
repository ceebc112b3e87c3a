"""Words that all the games use."""

from collections.abc import Iterable, Sequence
from typing import Any

from factorcade.core.cells import Divided
from factorcade.games.falling.planner import Forecast
from factorcade.i18n import format_list, format_score

HELP = "Help"
HELP_TITLE = "How to play {game}"
KEYS = "Keys"
GESTURES = "Touch or mouse"
BECOMES = "{caption} Before: {before} After: {after}"
SCORE = "Score"
BEST = "Best"
CHAIN = "Chain of {links}"
NO_SCORE = "–"
PAUSE = "Pause"
RESUME = "Resume"
AGAIN = "Play again"
MENU = "Menu"
NEW_BEST = "A new best!"
BEST_SO_FAR = "Your best is {best}."
KEPT = "Your last game is kept in Records."
RETRY = "Start again"
HINT = "Hint"
NO_HINTS = "Hints are off in this game. For free play, switch them on in Settings."
REPLAY = "Replay"
MISSES = "Missed chances"
MISS_TITLE = "Missed chance {place} of {count}"
NEXT_MISS = "Next one"
WITH_AIDS = "{table}, with aids"
CHALLENGE_TABLE = "Challenge {code}"
LEFT, RIGHT, DROP = "Left", "Right", "Drop"
SKIP = "Skip the tutorial"
PIECES_LEFT = "Drops left"
STARS = "Stars"
STEP = "Step"
OF = "{done} / {count}"
GOALS = {"cancels": "Cancelled", "emptied": "Emptied", "broken": "Broken", "score": SCORE}
PRESS = "Press {keys}"
BY_MOUSE = {
    "move": "Drag sideways",
    "drop": "Drag down",
    "release": "Click",
    "turn": "Click",
    "shift": "Drag up",
    "bomb": "Click the bomb",
}
BY_TOUCH = {
    "move": "Drag sideways",
    "drop": "Swipe down",
    "release": "Tap",
    "turn": "Tap",
    "shift": "Swipe up",
    "bomb": "Tap the bomb",
}
EMPTY_BOARD = "The board is empty."


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def sums(event: Divided) -> str:
    """12 ÷ 4 = 3, 8 ÷ 4 = 2, where a line may break only at the comma. Twins share one."""
    return ", ".join(
        f"{number} ÷ {event.divisor} = {result}".replace(" ", "\u00a0")
        for number, result in dict(zip(event.numbers, event.results, strict=True)).items()
    )


def all_sums(events: Sequence[Divided]) -> str:
    """As many as a caption has room for."""
    return "; ".join(map(sums, events[:2])) + (" …" if len(events) > 2 else "")


def _worth(forecast: Forecast[Any]) -> str:
    points = max(0, forecast.points)
    return f"{format_score(points)} point{'' if points == 1 else 's'}"


def previewed(forecast: Forecast[Any]) -> str:
    if forecast.drop.touches:
        return f"{sums(forecast.drop.touches[0])}: {_worth(forecast)}"
    return (
        f"This drop scores {_worth(forecast)}." if forecast.points > 0 else "Nothing cancels here."
    )


def reason(forecast: Forecast[Any]) -> str:
    if not forecast.drop.touches:
        return (
            "Here it scores anyway."
            if forecast.points > 0
            else "Nothing good to cancel, so stay low."
        )
    touch = max(forecast.drop.touches, key=lambda touch: touch.divisor)
    return f"{format_list(touch.numbers)} both divide by {touch.divisor}."


def hinted(forecast: Forecast[Any]) -> str:
    turns = sum(action.endswith("turn") for action in forecast.drop.actions)
    shifts = forecast.drop.actions.count("shift")
    column = min(x for x, _ in forecast.drop.spots) + 1
    steps = ["rotate"] * bool(turns) + [f"shift ×{shifts}"] * bool(shifts) + [f"column {column}"]
    return f"{reason(forecast)} {', '.join(steps).capitalize()}."


def missed(taken: Forecast[Any], better: Forecast[Any]) -> str:
    touch = max(better.drop.touches, key=lambda touch: touch.divisor)
    return (
        f"{reason(better)}\n{sums(touch)}\n"
        f"The marked drop scores {_worth(better)}. Yours, at the cross, scored {_worth(taken)}."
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
