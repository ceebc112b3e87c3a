"""The twenty levels: five ranges of numbers by four targets."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime


class Range(NamedTuple):
    """What a range of numbers sets, besides its score factor."""

    blast_radius: int
    preview_height: int


class Scoring(NamedTuple):
    """The figures of one version of the rules. The first three give base points."""

    per_divisor: int
    """A reaction scores its divisor times this."""
    per_break: int
    per_row: int
    """A break also scores this for each row of its height."""
    range_factors_in_tenths: Mapping[int, int]


RANGES = {10: Range(2, 15), 20: Range(2, 14), 30: Range(2, 13), 50: Range(3, 12), 100: Range(3, 11)}
SCORING = {
    1: Scoring(1, 20, 2, {10: 10, 20: 15, 30: 20, 50: 25, 100: 30}),
    2: Scoring(5, 5, 1, {10: 10, 20: 12, 30: 13, 50: 14, 100: 15}),
}
"""By version. Version 1 pays so much for breaks high up that a careless pile outscores thought."""
NEWEST_VERSION = max(SCORING)
OPEN = 0
TARGET_FACTORS_IN_HALVES = {20: 2, 50: 3, 100: 4, OPEN: 2}
STACKED, ALL = CONTACTS = ("stacked", "all")


class Level(NamedTuple):
    """A range of numbers, a number of pieces to break, which cells react, and which rules score."""

    max_number: int
    target: int
    contacts: str
    version: int = 1

    @property
    def table(self) -> str:
        """The key of this level's score table, such as `20 50 stacked` or `20 50 stacked v2`."""
        key = f"{self.max_number} {self.target} {self.contacts}"
        return key if self.version == 1 else f"{key} v{self.version}"

    @classmethod
    def from_table(cls, key: str) -> "Level":
        """Read the key of a score table. Raises ValueError if it is not one."""
        level, _, version = key.partition(" v")
        max_number, target, contacts = level.split()
        return cls(int(max_number), int(target), contacts, int(version or 1))

    @property
    def scoring(self) -> Scoring:
        """The figures of its version of the rules."""
        return SCORING[self.version]

    @property
    def options(self) -> dict[str, int | str]:
        """The options of a setup for this level."""
        return {"max": self.max_number, "target": self.target, "contacts": self.contacts}

    def earned(self, base_points: int) -> int:
        """Return base points times the level's two factors, rounded down."""
        tenths = self.scoring.range_factors_in_tenths[self.max_number]
        return base_points * tenths * TARGET_FACTORS_IN_HALVES[self.target] // 20


@cache
def numbers_up_to(max_number: int) -> tuple[int, ...]:
    """Return a range's numbers, less the primes above half of it, which divide no other."""
    return tuple(n for n in range(2, max_number + 1) if 2 * n <= max_number or not is_prime(n))
