"""Medals for completing a level in few pieces. `tools/medals.py` sets their limits."""

import json
from functools import cache

from factorcade.core.package_files import PackageFile
from factorcade.core.rules import Result

FILE = "medals.json"
BRONZE, SILVER, GOLD = 1, 2, 3


@cache
def _all_limits() -> dict[str, list[int]]:
    limits: dict[str, list[int]] = json.loads(PackageFile(__package__, FILE).read_bytes())
    return limits


def limits_of(table: str) -> dict[int, int]:
    """Return the most pieces for each medal of a score table, gold first.

    Open levels, Sides too, games with an aid, challenges and the first rules have no medals.
    """
    return dict(zip((GOLD, SILVER, BRONZE), _all_limits().get(table, ()), strict=False))


def medal_within(table: str, pieces: int) -> int:
    """Return the best medal that a number of pieces allows, or 0 if it allows none."""
    return next((medal for medal, most in limits_of(table).items() if pieces <= most), 0)


def medal_for(result: Result) -> int:
    """Return the medal that a game has earned, or 0."""
    return medal_within(result.table, result.pieces) if result.won and result.ranked else 0
