"""What can happen in Pfactris, besides the events of `core.cells`."""

from dataclasses import dataclass

from factorcade.core.cells import Spot
from factorcade.core.rules import Event


@dataclass(frozen=True)
class Dealt(Event):
    """A new tile appeared."""

    number: int


@dataclass(frozen=True)
class Matched(Event):
    """A group of equal neighbours blinked out."""

    spots: tuple[Spot, ...]
    number: int
    points: int


@dataclass(frozen=True)
class PrimeRow(Event):
    """A full row of primes vanished."""

    row: int
    numbers: tuple[int, ...]
    points: int


@dataclass(frozen=True)
class Emptied(Event):
    """The board became empty, and the score was multiplied by `factor` to give `score`."""

    score: int
    factor: int
    suggested_max: int | None
