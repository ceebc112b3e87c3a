"""What can happen in Divisor War, besides the events of `core.cells`."""

from factorcade.core.cells import Spot
from factorcade.core.frozen import frozen
from factorcade.core.rules import Event


@frozen
class Released(Event):
    """A piece or a bomb began to fall."""

    shape: str
    numbers: tuple[int, ...]


@frozen
class Turned(Event):
    """The falling piece was rotated."""


@frozen
class Shifted(Event):
    """The numbers of the falling piece each moved on to its next cell."""


@frozen
class Broke(Event):
    """A piece lost a cell, and the rest of it became debris."""

    piece: str
    row: int
    """The highest row in which it lost a cell."""
    points: int


@frozen
class RowsCleared(Event):
    """Rows that were full of debris were removed."""

    rows: tuple[int, ...]


@frozen
class Exploded(Event):
    """A bomb destroyed some cells, and then all the debris that was a large prime."""

    centre: Spot
    radius: int
    destroyed: int
    big_primes: tuple[int, ...]


@frozen
class Attacked(Event):
    """In a duel, reactions blocked some waiting debris, and sent some to the other grid."""

    blocked: int
    sent: int


@frozen
class DebrisArrived(Event):
    """In a duel, debris that was waiting began to fall."""

    count: int


@frozen
class BombEarned(Event):
    """The points earned have reached another bomb."""
