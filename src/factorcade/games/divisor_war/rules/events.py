"""What can happen in Divisor War, besides the events of `core.cells`."""

from dataclasses import dataclass

from factorcade.core.cells import Spot
from factorcade.core.rules import Event


@dataclass(frozen=True)
class Released(Event):
    shape: str
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Turned(Event):
    pass


@dataclass(frozen=True)
class Shifted(Event):
    pass


@dataclass(frozen=True)
class Broke(Event):
    piece: str
    row: int
    """The highest row in which it lost a cell."""
    points: int


@dataclass(frozen=True)
class RowsCleared(Event):
    rows: tuple[int, ...]


@dataclass(frozen=True)
class Exploded(Event):
    centre: Spot
    radius: int
    destroyed: int
    big_primes: tuple[int, ...]


@dataclass(frozen=True)
class BombEarned(Event):
    pass
