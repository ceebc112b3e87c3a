"""What can happen in Divisor War, besides the events of `core.cells`."""

from dataclasses import dataclass

from factorcade.core.cells import Spot
from factorcade.core.rules import Event


@dataclass(frozen=True)
class Released(Event):
    """A piece or a bomb began to fall."""

    shape: str
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Turned(Event):
    """The falling piece was rotated."""


@dataclass(frozen=True)
class Shifted(Event):
    """The numbers of the falling piece each moved on to its next cell."""


@dataclass(frozen=True)
class Broke(Event):
    """A piece lost a cell, and the rest of it became debris."""

    piece: str
    row: int
    """The highest row in which it lost a cell."""
    points: int


@dataclass(frozen=True)
class RowsCleared(Event):
    """Rows that were full of debris were removed."""

    rows: tuple[int, ...]


@dataclass(frozen=True)
class Exploded(Event):
    """A bomb destroyed some cells, and then all the debris that was a large prime."""

    centre: Spot
    radius: int
    destroyed: int
    big_primes: tuple[int, ...]


@dataclass(frozen=True)
class Attacked(Event):
    """In a duel, reactions blocked some waiting debris, and sent some to the other grid."""

    blocked: int
    sent: int


@dataclass(frozen=True)
class DebrisArrived(Event):
    """In a duel, debris that was waiting began to fall."""

    count: int


@dataclass(frozen=True)
class BombEarned(Event):
    """The points earned have reached another bomb."""
