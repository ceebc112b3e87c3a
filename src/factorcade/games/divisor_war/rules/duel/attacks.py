"""What reactions are worth as an attack, and the debris that an attack becomes.

An attack is counted in *power*. A reaction gives less of it in a range where reacting is easy, and
a cell of debris takes less of it in a range where debris is easy to get rid of.
"""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from factorcade.core.cells import Divided
from factorcade.core.rng import Dice
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.games.divisor_war.rules.grid import Cell
from factorcade.games.divisor_war.rules.levels import numbers_up_to
from factorcade.games.divisor_war.rules.state import Phase, State


class Scale(NamedTuple):
    """How attacks are scaled for a player with one range."""

    power_per_point: int
    power_per_debris: int
    """For each cell of debris that this player receives."""


SCALES = {10: Scale(12, 45), 20: Scale(10, 66), 30: Scale(10, 130), 50: Scale(11, 350)}
LARGEST_COUNTED_DIVISOR = 15
LONGEST_COUNTED_CHAIN = 3
DOUBLE_FROM_TICK = 4 * 60 * TICKS_PER_SECOND
"""In a long duel attacks count double, or two careful players in an easy range would go on."""
BLOCKING_PERCENT = 50
"""Reactions also cancel this much of their power. At 100, equal players would land nothing."""
MOST_DEBRIS_AT_ONCE = 18
_COLUMNS_HIT = 6
"""Not all of them, because a full row of debris would clear itself."""
_DEBRIS_DRAWS = 2
"""Tells the draws for debris from those for numbers and for shapes."""


def power_of(reactions: Iterable[Divided], link: int, max_number: int, clock: int) -> int:
    """Return the power of one step's reactions. `link` is its place in its chain, from 1."""
    points = sum(min(each.divisor, LARGEST_COUNTED_DIVISOR) for each in reactions)
    multiplier = min(link, LONGEST_COUNTED_CHAIN) * (2 if clock >= DOUBLE_FROM_TICK else 1)
    return points * multiplier * SCALES[max_number].power_per_point


def with_debris(board: State, count: int) -> State:
    """Return a grid with debris above it, spread over some columns and about to fall.

    No cell shares a divisor with the one that it lands on, so the player has to clear it.
    """
    dice = Dice(board.setup.seed, _DEBRIS_DRAWS, board.released)
    grid, columns = dict(board.grid), dice.sample(range(board.width), _COLUMNS_HIT)
    for nth in range(count):
        row, place = divmod(nth, _COLUMNS_HIT)
        x = columns[place]
        highest = max((spot for spot in grid if spot[0] == x), default=None)
        under = grid[highest].number if highest else 1
        fitting = [n for n in numbers_up_to(board.level.max_number) if gcd(n, under) == 1]
        grid[x, board.height + row] = Cell(dice.pick(fitting))
    return board._replace(grid=grid, phase=Phase.STABILIZING)
