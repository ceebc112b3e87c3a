"""What can happen in Pfactris, besides the events of `core.cells`."""

from dataclasses import dataclass

from factorcade.core.cells import Spot
from factorcade.core.rules import Event


@dataclass(frozen=True)
class Dealt(Event):
    number: int


@dataclass(frozen=True)
class Matched(Event):
    """A group of equal neighbours."""

    spots: tuple[Spot, ...]
    number: int
    points: int


@dataclass(frozen=True)
class PrimeRow(Event):
    row: int
    numbers: tuple[int, ...]
    points: int


@dataclass(frozen=True)
class Emptied(Event):
    score: int
    suggested_max: int | None
