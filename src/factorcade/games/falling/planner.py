"""What each drop would do, found by asking the rules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple

from factorcade.core.arithmetic import prime_factors
from factorcade.core.cells import Divided, Spot
from factorcade.core.rules import Rules, S
from factorcade.core.tasks import Work

_ROWS_WORTH_A_CELL = 3
"""To clear one more cell, a hint goes this much higher up and no more."""
_MOST_TRIED = 16
_LOWEST_TRIED = 4
_MOST_TRIED_FOR_A_PRIME = 3


class Drop(NamedTuple, Generic[S]):
    state: S
    """With the falling thing steered above its place."""
    actions: tuple[str, ...]
    spots: tuple[Spot, ...]
    """Where it comes to rest."""
    numbers: tuple[int, ...]
    touches: tuple[Divided, ...]
    """What it cancels with as it lands."""

    @property
    def promise(self) -> tuple[int, int]:
        return len(self.touches), sum(touch.divisor for touch in self.touches)


class Forecast(NamedTuple, Generic[S]):
    drop: Drop[S]
    after: S
    divisions: tuple[Divided, ...]
    points: int
    cells: int
    """How many are left on the board."""
    fate: int
    """1 if the game is then won, -1 if it is lost."""

    @property
    def merit(self) -> tuple[int, ...]:
        height = max(y for _, y in self.drop.spots)
        return self.fate, -(_ROWS_WORTH_A_CELL * self.cells + height), self.points

    def beats(self, other: "Forecast[S]") -> bool:
        """Better at first touch and in points, and worse in no way."""
        return (
            self.drop.promise > other.drop.promise
            and self.points > other.points
            and self.cells <= other.cells
            and self.fate >= other.fate
        )


def primes_in(divisions: Iterable[Divided]) -> set[int]:
    return {prime for event in divisions for prime in prime_factors(event.divisor)}


@dataclass(frozen=True)
class DropPlanner(Generic[S]):
    """What a falling game tells its coach."""

    rules: Rules[S]
    falling: Callable[[S], bool]
    """Whether something with numbers is on its way down."""
    here: Callable[[S], Drop[S]]
    drops: Callable[[S], Iterator[list[Drop[S]]]]
    """All that can be reached by steering and then falling straight down, a few at a time."""
    land: Callable[[S], S]
    cells: Callable[[S], int]
    drop_action: str
    release_action: str = ""

    def forecast(self, drop: Drop[S]) -> Work[Forecast[S]]:
        state, divisions = self.land(drop.state), []
        while not self.falling(state) and self.rules.due(state) is not None:
            state, events = self.rules.advance(state)
            divisions += [event for event in events if isinstance(event, Divided)]
            yield
        result = self.rules.result(state)
        points = result.score - self.rules.result(drop.state).score
        fate = (1 if result.won else -1) * result.over
        return Forecast(drop, state, tuple(divisions), points, self.cells(state), fate)

    def ranked(self, state: S) -> Work[list[Drop[S]]]:
        """The most promising first, and of equals the lowest and nearest."""
        drops: list[Drop[S]] = []
        for some in self.drops(state):
            drops += some
            yield
        drops.sort(key=lambda drop: (sum(y for _, y in drop.spots), len(drop.actions)))
        return sorted(drops, key=lambda drop: drop.promise, reverse=True)

    def best(self, state: S) -> Work[Forecast[S]]:
        forecasts, drops = [], (yield from self.ranked(state))
        lowest = sorted(drops[_MOST_TRIED:], key=lambda drop: sum(y for _, y in drop.spots))
        for drop in drops[:_MOST_TRIED] + lowest[:_LOWEST_TRIED]:
            forecasts.append((yield from self.forecast(drop)))
        return max(forecasts, key=lambda forecast: forecast.merit)

    def passed_over(self, appeared: S, taken: Forecast[S]) -> Work[list[Forecast[S]]]:
        """Drops that beat the one taken, each by a prime that it did not use."""
        drops = [d for d in (yield from self.ranked(appeared)) if d.promise > taken.drop.promise]
        used, better = primes_in(taken.divisions), []
        offered = [(drop, primes_in(drop.touches)) for drop in drops]
        for prime in sorted({prime for _, primes in offered for prime in primes}):
            with_prime = [drop for drop, primes in offered if prime in primes - used]
            for drop in with_prime[:_MOST_TRIED_FOR_A_PRIME]:
                forecast = yield from self.forecast(drop)
                if forecast.beats(taken):
                    better.append(forecast)
                    used |= primes_in(drop.touches)
                    break
        return better


def slides(rules: Rules[S], state: S, tick: int) -> Iterator[tuple[S, tuple[str, ...]]]:
    """The state as it is, and after each number of moves to either side."""
    yield state, ()
    for direction in ("left", "right"):
        moved, count = state, 0
        while outcome := rules.act(moved, tick, direction):
            moved, count = outcome.state, count + 1
            yield moved, (direction,) * count
