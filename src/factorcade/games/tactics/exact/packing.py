"""Boards and moves as the kernels want them.

A board is two words, each with the shapes of two colours, 32 bits apart. The fifth colour is
wherever the others are not. A set of moves is a word with one bit for each of `STEPS`.
"""

from typing import Any

import numpy as np

from factorcade.games.tactics.rules.boards import COLOURS
from factorcade.games.tactics.rules.moves import STEPS, Move, after
from factorcade.games.tactics.solver.shapes import (
    EVERYWHERE,
    SQUARES,
    STEP_MAPPINGS,
    shape_of,
    shifts_of,
)

Array = Any
"""Of NumPy. Inside a kernel its items are plain machine numbers."""

HALF = 32
PACKED_COLOURS = COLOURS[:4]
_DISTINCT_PIECES = "".join(map(chr, range(SQUARES)))


def pack(board: str) -> tuple[int, int]:
    """Return a board as its two words."""
    a, b, c, d = (shape_of(board, colour) for colour in PACKED_COLOURS)
    return a | b << HALF, c | d << HALF


def selector(colours: str) -> tuple[int, int]:
    """Return the masks that leave only some colours in a board's two words."""
    a, b, c, d = (EVERYWHERE * (colour in colours) for colour in PACKED_COLOURS)
    return a | b << HALF, c | d << HALF


def _same(first: list[Move], second: list[Move]) -> bool:
    return after(first, _DISTINCT_PIECES) == after(second, _DISTINCT_PIECES)


def _order(place: int, move: Move) -> tuple[int, int]:
    """The moves that this one is independent of, and those that may never follow it.

    Of all the ways to write one solution, only the first in the order of `STEPS` is searched.
    """
    squares = {origin for origin, _ in move.trips}
    independent = sum(
        1 << n for n, other in enumerate(STEPS) if squares.isdisjoint(dict(other.trips))
    )
    reverse = STEPS.index(move.reverse)
    banned = independent & (1 << place) - 1 | 1 << reverse
    if reverse < place and _same([move, move], [move.reverse, move.reverse]):
        banned |= 1 << place
    return independent, banned


SHIFTS = np.array([shifts_of(mapping, (0, HALF)) for mapping in STEP_MAPPINGS], np.int64)
ORDER = np.array([_order(place, move) for place, move in enumerate(STEPS)], np.int64)
