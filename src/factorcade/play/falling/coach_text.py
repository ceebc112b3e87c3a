"""What the coach says about a drop: in the preview, in a hint, and after a missed chance."""

from typing import Any

from factorcade.core.cells import Divided
from factorcade.games.falling.planner import Drop, Forecast
from factorcade.games.falling.text import sums
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.learn.judging import Miss


def _points(forecast: Forecast[Any]) -> int:
    return max(0, forecast.points)


def _largest_division(forecast: Forecast[Any]) -> Divided:
    return max(forecast.drop.touches, key=lambda touch: touch.divisor)


def describe_preview(forecast: Forecast[Any]) -> str:
    """Tell what the piece would do if it were dropped where it is."""
    count, points = _points(forecast), format_score(_points(forecast))
    if forecast.drop.touches:
        return tr_plural(
            "{sums}: {points} point",
            "{sums}: {points} points",
            count,
            sums=sums(forecast.drop.touches[0]),
            points=points,
        )
    if count:
        return tr_plural(
            "This drop scores {points} point.",
            "This drop scores {points} points.",
            count,
            points=points,
        )
    return tr("Nothing cancels here.")


def describe_hint(forecast: Forecast[Any]) -> str:
    """Tell why a drop is good, and how to steer there."""
    return f"{_reason(forecast)} {_directions(forecast.drop)}"


def describe_miss(miss: Miss[Any]) -> str:
    """Tell why another drop was better than the one that the player made."""
    better, taken = _points(miss.better), _points(miss.taken)
    marked = tr_plural(
        "The marked drop scores {points} point.",
        "The marked drop scores {points} points.",
        better,
        points=format_score(better),
    )
    own = tr_plural(
        "Yours, at the cross, scored {points} point.",
        "Yours, at the cross, scored {points} points.",
        taken,
        points=format_score(taken),
    )
    return f"{_reason(miss.better)}\n{sums(_largest_division(miss.better))}\n{marked} {own}"


def describe_loss(miss: Miss[Any]) -> str:
    """Like `describe_miss`, in fewer words."""
    loss = tr_plural(
        "The marked drop scores {points} point more.",
        "The marked drop scores {points} points more.",
        miss.loss,
        points=format_score(miss.loss),
    )
    return f"{_reason(miss.better)} {loss}"


def _reason(forecast: Forecast[Any]) -> str:
    if forecast.drop.touches:
        division = _largest_division(forecast)
        first, second = division.numbers
        return tr(
            "{first} and {second} both divide by {divisor}.",
            first=first,
            second=second,
            divisor=division.divisor,
        )
    if forecast.points > 0:
        return tr("Here it scores anyway.")
    return tr("This keeps the pile low, without cancelling.")


def _directions(drop: Drop[Any]) -> str:
    turns = any(action.endswith("turn") for action in drop.actions)
    shifts = drop.actions.count("shift")
    column = min(x for x, _ in drop.spots) + 1
    if turns and shifts:
        return tr("Rotate, shift ×{shifts}, column {column}.", shifts=shifts, column=column)
    if turns:
        return tr("Rotate, column {column}.", column=column)
    if shifts:
        return tr("Shift ×{shifts}, column {column}.", shifts=shifts, column=column)
    return tr("Column {column}.", column=column)
