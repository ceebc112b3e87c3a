"""The twenty levels: five ranges of numbers by four targets."""

from functools import cache
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime


class Range(NamedTuple):
    """What a range of numbers sets. Its score factor is doubled, to keep it a whole number."""

    factor_in_halves: int
    blast_radius: int
    preview_height: int


RANGES = {
    10: Range(2, 2, 15),
    20: Range(3, 2, 14),
    30: Range(4, 2, 13),
    50: Range(5, 3, 12),
    100: Range(6, 3, 11),
}
OPEN = 0
TARGET_FACTORS_IN_HALVES = {20: 2, 50: 3, 100: 4, OPEN: 2}
STACKED, ALL = CONTACTS = ("stacked", "all")


class Level(NamedTuple):
    """A range of numbers, a number of pieces to break, and which cells react."""

    max_number: int
    target: int
    contacts: str

    @property
    def table(self) -> str:
        """The key of this level's score table, such as `20 50 stacked`."""
        return f"{self.max_number} {self.target} {self.contacts}"

    @classmethod
    def from_table(cls, key: str) -> "Level":
        """Read the key of a score table. Raises ValueError if it is not one."""
        max_number, target, contacts = key.split()
        return cls(int(max_number), int(target), contacts)

    @property
    def options(self) -> dict[str, int | str]:
        """The options of a setup for this level."""
        return {"max": self.max_number, "target": self.target, "contacts": self.contacts}

    def earned(self, base_points: int) -> int:
        """Return base points times the level's two factors, rounded down."""
        halves = RANGES[self.max_number].factor_in_halves * TARGET_FACTORS_IN_HALVES[self.target]
        return base_points * halves // 4


@cache
def numbers_up_to(max_number: int) -> tuple[int, ...]:
    """Return a range's numbers, less the primes above half of it, which divide no other."""
    return tuple(n for n in range(2, max_number + 1) if 2 * n <= max_number or not is_prime(n))
