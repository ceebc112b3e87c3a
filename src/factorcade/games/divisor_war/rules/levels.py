"""The twenty levels: five ranges of numbers by four targets."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime
from factorcade.core.errors import BadInput


class Range(NamedTuple):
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
    max_number: int
    target: int
    contacts: str

    @property
    def table(self) -> str:
        return f"{self.max_number} {self.target} {self.contacts}"

    def earned(self, base_points: int) -> int:
        halves = RANGES[self.max_number].factor_in_halves * TARGET_FACTORS_IN_HALVES[self.target]
        return base_points * halves // 4


@cache
def numbers_up_to(max_number: int) -> tuple[int, ...]:
    """A prime above half the maximum would divide nothing but itself, so it is left out."""
    return tuple(n for n in range(2, max_number + 1) if 2 * n <= max_number or not is_prime(n))


def range_for(numbers: Collection[int]) -> int:
    """The smallest range that holds them all."""
    for max_number in RANGES:
        if max_number >= max(numbers):
            return max_number
    raise BadInput(
        "Divisor War's numbers end at {most}, but there is {number}",
        most=max(RANGES),
        number=max(numbers),
    )
