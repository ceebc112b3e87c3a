"""A shape is a set of squares, such as those of one colour, with one bit for each square."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import comb

from factorcade.games.tactics.rules.boards import SIDE
from factorcade.games.tactics.rules.moves import STEPS, Move

SQUARES = SIDE * SIDE
EVERYWHERE = 2**SQUARES - 1
LOW_BITS = 13
LOW = 2**LOW_BITS - 1

Permutation = tuple[int, ...]
"""Where each square goes."""


def _mapping(move: Move) -> Permutation:
    trips = dict(move.trips)
    return tuple(trips.get(square, square) for square in range(SQUARES))


def _symmetry(across: int, down: int, transposed: bool) -> Permutation:
    places = [(row, column) for row in range(SIDE)[::down] for column in range(SIDE)[::across]]
    return tuple(c * SIDE + r if transposed else r * SIDE + c for r, c in places)


STEP_MAPPINGS = tuple(map(_mapping, STEPS))
SYMMETRIES = tuple(_symmetry(x, y, t) for t in (False, True) for y in (1, -1) for x in (1, -1))
"""Mirroring or turning the board turns every move into another of the same price."""


def shape_of(board: str, colours: str) -> int:
    """Return the squares on which a board has any of some colours."""
    return sum(1 << square for square, colour in enumerate(board) if colour in colours)


def mapped(shape: int, mapping: Permutation) -> int:
    """Return a shape with each square moved as a mapping says."""
    return sum(1 << mapping[square] for square in range(SQUARES) if shape >> square & 1)


def standard(shape: int) -> tuple[int, Permutation]:
    """Return the least of a shape's eight mirror images, and the symmetry that leads to it."""
    return min((mapped(shape, symmetry), symmetry) for symmetry in SYMMETRIES)


# Tables list all the shapes of one size in rising order. A shape's place in that list is
# `low_ranks()[shape & LOW] + high_ranks(size)[shape >> LOW_BITS]`.


@cache
def low_ranks() -> list[int]:
    """Return the part of a shape's place in its table that its low bits decide."""
    met = [-1] * (LOW_BITS + 1)
    ranks = []
    for size in map(int.bit_count, range(LOW + 1)):
        met[size] += 1
        ranks.append(met[size])
    return ranks


@cache
def high_ranks(size: int) -> list[int]:
    """Return the part that the high bits decide. A last entry counts all shapes of the size."""
    endings = [comb(LOW_BITS, size - used) if used <= size else 0 for used in range(SQUARES)]
    ranks = [0]
    for used in map(int.bit_count, range(2 ** (SQUARES - LOW_BITS))):
        ranks.append(ranks[-1] + endings[used])
    return ranks


def shifts_of(mapping: Permutation, copies: Sequence[int]) -> list[int]:
    """A move as bit operations on shapes that lie side by side, starting at the bits `copies`.

    First come the squares that stay; then, for each of four directions, its squares, a shift to
    the left and a shift to the right.
    """
    squares: dict[int, int] = defaultdict(int)
    for origin, destination in enumerate(mapping):
        squares[destination - origin] |= sum(1 << origin + copy for copy in copies)
    row = [squares.pop(0)]
    for distance, moved in squares.items():
        row += [moved, max(distance, 0), max(-distance, 0)]
    return row + [0, 0, 0] * (4 - len(squares))
