"""Our own random numbers, the same on every host and in every version.

There is no state: a draw is a function of the seed and of *which* draw it is, so that the
n-th deal cannot depend on the moves before it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

SEEDS = 2**64


def _mix(value: int) -> int:
    """One round of SplitMix64."""
    value = (value + 0x9E3779B97F4A7C15) % SEEDS
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 % SEEDS
    value = (value ^ value >> 27) * 0x94D049BB133111EB % SEEDS
    return value ^ value >> 31


@lru_cache(maxsize=64)  # A preview asks for the same draws in every frame.
def draw(seed: int, *which: int) -> int:
    """Return 64 random bits for a seed. `which` names the draw, such as the fifth deal."""
    value = _mix(seed)
    for part in which:
        value = _mix(value ^ part)
    return value


def pick(items: Sequence[T], seed: int, *which: int) -> T:
    """Return one of the items at random."""
    return items[draw(seed, *which) % len(items)]


def shuffled(items: Sequence[T], seed: int, *which: int) -> list[T]:
    """Return the items in a random order."""
    order = sorted(range(len(items)), key=lambda place: draw(seed, *which, place))
    return [items[place] for place in order]


class Dice:
    """A series of draws, for code that cannot name each one. One seed gives one series."""

    def __init__(self, seed: int, *which: int) -> None:
        self._seed = draw(seed, *which)
        self._throws = 0

    def below(self, limit: int) -> int:
        """Return a number from 0 up to, but without, a limit."""
        self._throws += 1
        return _mix(self._seed ^ self._throws) % limit

    def pick(self, items: Sequence[T]) -> T:
        """Return one of the items."""
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Return some of the items in a random order, or all of them if there are too few."""
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(min(count, len(rest)))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Return the items in a random order."""
        return self.sample(items, len(items))
