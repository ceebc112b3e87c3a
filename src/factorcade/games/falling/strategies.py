"""How simulated players and computer opponents choose a drop in a falling game."""

from collections.abc import Callable, Collection
from math import prod
from typing import Any

from factorcade.core.arithmetic import prime_factors
from factorcade.core.cells import Divided
from factorcade.core.rules import S
from factorcade.core.tasks import Work
from factorcade.games.falling.planner import Drop, DropPlanner, Forecast

Strategy = Callable[[DropPlanner[Any], Any], Work[Drop[Any]]]
"""Chooses a drop for the falling piece of a state, a little at a time."""

# What a careful player weighs, where a divisor counts as itself.
_PER_CANCELLATION, _PER_CELL_CLEARED, _PER_ROW = 2, 4, -3
_DROPS_WORKED_OUT = 6


def reads_no_number(planner: DropPlanner[S], state: S) -> Work[Drop[S]]:
    """Take the lowest place, which keeps the pile flat."""
    drops = yield from planner.all_drops(state)
    return min(drops, key=lambda drop: (_height(drop), len(drop.actions)))


def careful(
    planner: DropPlanner[S], state: S, sees: Collection[int] | None = None
) -> Work[Drop[S]]:
    """Take the drop that cancels best as it lands, unless that is much higher up.

    It does not look at the chain that follows. With `sees`, it notices only those prime factors.
    """
    return (yield from _best_first(planner, state, sees))[0]


def looks_ahead(planner: DropPlanner[S], state: S) -> Work[Drop[S]]:
    """Like `careful`, but it works out the chains of its favourite drops, and takes the best."""
    forecasts = []
    for drop in (yield from _best_first(planner, state, None))[:_DROPS_WORKED_OUT]:
        forecasts.append((yield from planner.forecast(drop)))
    return max(forecasts, key=_value_after_the_chain).drop


def _best_first(
    planner: DropPlanner[S], state: S, sees: Collection[int] | None
) -> Work[list[Drop[S]]]:
    ranked = []
    for some in planner.drops(state):
        for drop in some:
            gain = sum(_value_of(touch, sees) for touch in drop.touches)
            ranked.append((gain + _PER_ROW * _height(drop), -len(drop.actions), drop))
        yield
    ranked.sort(key=lambda entry: entry[:2], reverse=True)
    return [drop for _, _, drop in ranked]


def _value_of(touch: Divided, sees: Collection[int] | None) -> int:
    seen = touch.divisor
    if sees is not None:
        seen = prod(prime for prime in prime_factors(seen) if prime in sees)
    if seen == 1:
        return 0
    return seen + _PER_CANCELLATION + _PER_CELL_CLEARED * touch.numbers.count(seen)


def _value_after_the_chain(forecast: Forecast[Any]) -> tuple[bool, float]:
    divisors = sum(division.divisor for division in forecast.divisions)
    pile = _PER_ROW * _height(forecast.drop) - _PER_CELL_CLEARED * forecast.cells
    return forecast.ending >= 0, divisors + pile


def _height(drop: Drop[Any]) -> float:
    return sum(y for _, y in drop.spots) / len(drop.spots)
