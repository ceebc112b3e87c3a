"""The figures of Marathon and Sprint, the two modes that are added to the classic game.

Nearly every tile cancels sooner or later, wherever it is dropped, so by divisors alone the fastest
dropper would win. The streak and the cost of a miss are what makes reading the numbers pay.
"""

from factorcade.core.rules import TICKS_PER_SECOND

EMPTY_BOARD_BONUS = 50
SPRINT_SECONDS = 120
SECONDS_PER_MISS = 5
"""What a miss takes off the clock of a Sprint."""
LONGEST_STREAK = 10
SPRINT_TICKS_PER_ROW = 55
TILES_PER_LEVEL = 20
_FIRST_MAX, _MAX_PER_LEVEL = 9, 6
_FIRST_TICKS_PER_ROW, _PERCENT_LEFT_PER_LEVEL = 72, 88


def sprint_deadline(misses: int) -> int:
    """Return the tick at which a Sprint ends."""
    return (SPRINT_SECONDS - SECONDS_PER_MISS * misses) * TICKS_PER_SECOND


def level_of(nth_tile: int) -> int:
    """Return the level of a Marathon, from 1, in which a tile comes. Tiles count from 0."""
    return nth_tile // TILES_PER_LEVEL + 1


def marathon_max(level: int) -> int:
    """Return the largest number of a level. It rises without end, so that every game ends."""
    return _FIRST_MAX + _MAX_PER_LEVEL * (level - 1)


def marathon_ticks_per_row(level: int) -> int:
    """Return how long a tile takes to fall a row in a level."""
    ticks = _FIRST_TICKS_PER_ROW * _PERCENT_LEFT_PER_LEVEL ** (level - 1) // 100 ** (level - 1)
    return max(1, int(ticks))
