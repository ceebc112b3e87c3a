"""What can happen in Pfactris, besides the events of `core.cells`."""

from factorcade.core.cells import Divided, Spot
from factorcade.core.frozen import frozen
from factorcade.core.rules import Event


@frozen
class Dealt(Event):
    """A new tile appeared."""

    number: int


@frozen
class Matched(Event):
    """A group of equal neighbours blinked out."""

    spots: tuple[Spot, ...]
    number: int
    points: int


@frozen
class PrimeRow(Event):
    """A full row of primes vanished."""

    row: int
    numbers: tuple[int, ...]
    points: int


@frozen
class Emptied(Event):
    """The board became empty. The score times `factor`, plus `bonus`, gave `score`."""

    score: int
    factor: int
    suggested_max: int | None
    bonus: int = 0


@frozen
class Missed(Event):
    """In a Marathon or a Sprint, a tile could have cancelled, as in `chance`, and did not."""

    chance: Divided
    seconds: int
    """What that took off the clock."""


@frozen
class LevelRose(Event):
    """A Marathon has reached another level, whose tiles go up to `max_number`."""

    level: int
    max_number: int
