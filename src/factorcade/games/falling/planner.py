"""What each drop would do, found by asking the rules."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain, zip_longest
from typing import Generic, NamedTuple

from factorcade.core.arithmetic import prime_factors
from factorcade.core.cells import Divided, Spot
from factorcade.core.frozen import frozen
from factorcade.core.rules import Rules, S
from factorcade.core.tasks import Work
from factorcade.games.moves import Move

_ROWS_PER_CELL = 3
"""To clear one more cell, a hint goes this much higher up and no more."""
_MOST_TRIED = 16
_LOWEST_TRIED = 4
_MOST_TRIED_PER_PRIME = 3


class Drop(NamedTuple, Generic[S]):
    """One way to drop the falling piece, and what happens at the moment when it lands."""

    state: S
    """The state in which the piece has been steered above its place."""
    actions: tuple[str, ...]
    spots: tuple[Spot, ...]
    """Where it comes to rest."""
    numbers: tuple[int, ...]
    touches: tuple[Divided, ...]
    """What it cancels with as it lands."""

    @property
    def landing_value(self) -> tuple[int, int]:
        """How many cancellations it makes as it lands, and the sum of their divisors."""
        return len(self.touches), sum(touch.divisor for touch in self.touches)


class Forecast(NamedTuple, Generic[S]):
    """What a drop leads to, once its whole chain reaction is over."""

    drop: Drop[S]
    divisions: tuple[Divided, ...]
    points: int
    cells: int
    """How many are left on the board."""
    ending: int
    """1 if the game is then won, -1 if it is lost."""

    @property
    def hint_rank(self) -> tuple[int, ...]:
        """Higher is a better hint: first winning, then a low, empty board, then points."""
        height = max(y for _, y in self.drop.spots)
        return self.ending, -(_ROWS_PER_CELL * self.cells + height), self.points

    def beats(self, other: "Forecast[S]") -> bool:
        """Return whether it cancels more as it lands, scores more, and is worse in no way."""
        return (
            self.drop.landing_value > other.drop.landing_value
            and self.points > other.points
            and self.cells <= other.cells
            and self.ending >= other.ending
        )


def primes_in(divisions: Iterable[Divided]) -> set[int]:
    """Return the primes that some cancellations divide by."""
    return {prime for event in divisions for prime in prime_factors(event.divisor)}


@frozen
class DropPlanner(Generic[S]):
    """Lists and judges the drops of a falling game, for hints, the coach and programs."""

    rules: Rules[S]
    falling: Callable[[S], bool]
    """Tells whether a tile or a piece with numbers is on its way down."""
    current_drop: Callable[[S], Drop[S]]
    """Gives the drop that needs no more steering."""
    drops: Callable[[S], Iterator[list[Drop[S]]]]
    """Gives all the drops reached by steering and then falling straight, a few at a time."""
    land: Callable[[S], S]
    """Gives the state in which the piece has just landed."""
    cells: Callable[[S], int]
    """Counts the cells on the board."""
    taken: Callable[[S], Collection[Spot]]
    """Gives each place that shows a number: on the board, falling, or where that would land."""
    steering_actions: Collection[str]
    """The actions that only move the falling piece, or change how fast it falls."""
    drop_action: str
    end_soft_drop_action: str
    """Lets a piece that was told to fall fast go back to its usual speed."""
    release_actions: tuple[str, ...] = ()
    """In a game where a piece waits to be released: the action for a piece, then any others."""

    def moves(self, state: S, tick: int) -> list[Move]:
        """Return every different drop as a whole move, with the release first if one is needed."""
        starts: list[tuple[tuple[str, ...], S]] = [((), state)] if self.falling(state) else []
        for action in self.release_actions:
            if outcome := self.rules.act(state, tick, action):
                starts.append(((action,), outcome.state))
        moves: dict[object, Move] = {}
        for release, released in starts:
            for drop in chain.from_iterable(self.drops(released)):
                move = self.as_move(drop, release)
                # Several ways of steering can put the same numbers in the same cells.
                moves.setdefault(frozenset(zip_longest(move.cells, move.numbers)), move)
        return list(moves.values())

    def as_move(self, drop: Drop[S], release: tuple[str, ...] = ()) -> Move:
        """Return a drop as a whole move, which starts with the actions in `release`."""
        return Move(
            actions=(*release, *drop.actions, self.drop_action),
            cells=drop.spots,
            numbers=drop.numbers,
            divisors=tuple(touch.divisor for touch in drop.touches),
            is_bomb=not drop.numbers,
        )

    def forecast(self, drop: Drop[S]) -> Work[Forecast[S]]:
        """Run a drop through the rules, to the end of its chain reaction."""
        state, divisions = self.land(drop.state), []
        while not self.falling(state) and self.rules.due(state) is not None:
            state, events = self.rules.advance(state)
            divisions += [event for event in events if isinstance(event, Divided)]
            yield
        result = self.rules.result(state)
        points = result.score - self.rules.result(drop.state).score
        ending = (1 if result.won else -1) * result.over
        return Forecast(drop, tuple(divisions), points, self.cells(state), ending)

    def all_drops(self, state: S) -> Work[list[Drop[S]]]:
        """Return all the drops of the falling piece."""
        drops: list[Drop[S]] = []
        for some in self.drops(state):
            drops += some
            yield
        return drops

    def ranked_drops(self, state: S) -> Work[list[Drop[S]]]:
        """Return all drops by landing value, and equal ones lowest and nearest first."""
        drops = yield from self.all_drops(state)
        drops.sort(key=lambda drop: (sum(y for _, y in drop.spots), len(drop.actions)))
        return sorted(drops, key=lambda drop: drop.landing_value, reverse=True)

    def best_drop(self, state: S) -> Work[Forecast[S]]:
        """Return the drop for a hint. Only the best ranked and the lowest are tried."""
        forecasts, drops = [], (yield from self.ranked_drops(state))
        lowest = sorted(drops[_MOST_TRIED:], key=lambda drop: sum(y for _, y in drop.spots))
        for drop in drops[:_MOST_TRIED] + lowest[:_LOWEST_TRIED]:
            forecasts.append((yield from self.forecast(drop)))
        return max(forecasts, key=lambda forecast: forecast.hint_rank)

    def better_drops(
        self, ranked: Iterable[Drop[S]], taken: Forecast[S]
    ) -> Work[list[Forecast[S]]]:
        """Return those of some drops that beat the one taken, each by a prime that it missed.

        For each prime, a drop that needs no other such prime is tried first.
        """
        drops = [drop for drop in ranked if drop.landing_value > taken.drop.landing_value]
        used, better = primes_in(taken.divisions), list[Forecast[S]]()
        offered = [(drop, primes_in(drop.touches) - used) for drop in drops]
        offered.sort(key=lambda offer: len(offer[1]) > 1)
        for prime in sorted({prime for _, primes in offered for prime in primes}):
            with_prime = [drop for drop, primes in offered if prime in primes]
            for drop in with_prime[:_MOST_TRIED_PER_PRIME]:
                if any(found.drop is drop for found in better):
                    break
                forecast = yield from self.forecast(drop)
                if forecast.beats(taken):
                    better.append(forecast)
                    break
        return better


def sideways_positions(rules: Rules[S], state: S, tick: int) -> Iterator[tuple[S, tuple[str, ...]]]:
    """Yield each state that moving left or right reaches, with the actions for it."""
    yield state, ()
    for direction in ("left", "right"):
        moved, count = state, 0
        while outcome := rules.act(moved, tick, direction):
            moved, count = outcome.state, count + 1
            yield moved, (direction,) * count
