"""A huge table that tells two colours apart, for sweeps that would otherwise take hours."""

import os
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import combinations, count
from math import comb

import numpy as np

from factorcade.games.tactics.exact.compiling import kernel
from factorcade.games.tactics.exact.packing import PACKED_COLOURS, Array, selector
from factorcade.games.tactics.exact.tables import IMAGES, images_of
from factorcade.games.tactics.rules.boards import COLOURS
from factorcade.games.tactics.solver.shapes import (
    EVERYWHERE,
    SQUARES,
    SYMMETRIES,
    Permutation,
    high_ranks,
    mapped,
    shape_of,
)

_UNKNOWN, _IMPOSSIBLE = 255, 254
_MOST_PIECES = 5
_ROWS_AT_ONCE = 256
_LEAST_MEMORY = 7 * 2**30
"""The table of two colours of five takes 2.8 GB, and is too large to keep on disk."""

NO_PAIRS = (
    np.zeros((0, 2, 3), np.int64),
    np.zeros((0, 0), np.int32),
    np.zeros((0, 0), np.uint32),
    np.zeros((0, 0), np.uint8),
)


def has_enough_memory() -> bool:
    """Return whether this computer has the memory for a pair table."""
    try:
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >= _LEAST_MEMORY
    except (AttributeError, ValueError):
        return False


@kernel
def _clear(table: Array, down: Array, across: Array, first: int) -> None:
    for row in range(first, min(len(table), first + _ROWS_AT_ONCE)):
        shape, cells = down[row], table[row]
        for column in range(len(across)):
            cells[column] = _IMPOSSIBLE if shape & across[column] else _UNKNOWN


@kernel
def _round(
    table: Array, down: Array, across: Array, distance: int, spreading: bool, first: int
) -> int:
    """One round of breadth-first search, as in `kernels.measure`, but a row and a move at a time.

    Gives the number of entries that it spread from, or else that it filled.
    """
    columns = np.empty(table.shape[1] + 1, np.uint16)
    wanted, total = distance if spreading else _UNKNOWN, 0
    for row in range(first, min(len(table), first + _ROWS_AT_ONCE)):
        cells, left = table[row], 0
        for column in range(len(cells)):
            columns[np.uint64(left)] = column
            left += cells[column] == wanted
        total += left
        for move in range(len(down)):
            there, goes, kept = table[down[move, row]], across[move], 0
            if spreading:  # Other threads can only write the same number at the same time.
                for n in range(left):
                    place = goes[columns[n]]
                    there[place] = min(there[place], distance + 1)
            else:
                for n in range(left):
                    column = columns[np.uint64(kept)] = columns[n]
                    near = there[goes[column]] == distance
                    cells[column] = distance + 1 if near else _UNKNOWN
                    kept += not near
                left = kept
        total -= 0 if spreading else left
    return total


def _all_shapes(size: int) -> Array:
    return np.sort([sum(bits) for bits in combinations([1 << n for n in range(SQUARES)], size)])


def _moves_among(shapes: Array) -> Array:
    images = (
        IMAGES[shapes & 511] | IMAGES[512 + (shapes >> 9 & 511)] | IMAGES[1024 + (shapes >> 18)]
    )
    return np.ascontiguousarray(np.searchsorted(shapes, images).T, np.uint16)


def _picker(colour: str) -> tuple[int, int, int]:
    """What to keep of a board's two words, and then what to flip, to see one colour."""
    if colour in PACKED_COLOURS:
        return *selector(colour), 0
    return *selector(PACKED_COLOURS), EVERYWHERE


class PairTable:
    """The exact distances of two colours together, for the pair that is most out of place.

    One table serves all the pairs of colours that are mirror images of that pair.
    """

    def __init__(self, start: str, target: str) -> None:
        goals = {c: shape_of(target, c) for c in COLOURS if 0 < target.count(c) <= _MOST_PIECES}
        kinds: dict[tuple[int, int], list[tuple[str, Permutation]]] = defaultdict(list)
        for x, y in combinations(goals, 2):
            shapes, pair, symmetry = min(
                ((mapped(goals[a], symmetry), mapped(goals[b], symmetry)), a + b, symmetry)
                for a, b in ((x, y), (y, x))
                for symmetry in SYMMETRIES
            )
            kinds[shapes].append((pair, symmetry))

        def out_of_place(kind: tuple[int, int]) -> int:
            return sum(
                (shape_of(start, p) & ~shape_of(target, p)).bit_count() for p, _ in kinds[kind]
            )

        self._goals = max(kinds, key=out_of_place, default=None)
        self._pairs = kinds[self._goals] if self._goals else []
        self.lookup = NO_PAIRS
        """What `kernels.descend` needs, once the table is filled."""

    def fill(self, pool: Executor) -> Iterator[float]:
        """Build the table, and yield the fraction that is done from time to time."""
        if not self._goals:
            return
        a, b = sizes = [goal.bit_count() for goal in self._goals]
        down, across = map(_all_shapes, sizes)
        table = np.empty((len(down), len(across)), np.uint8)
        rows, moves = range(0, len(down), _ROWS_AT_ONCE), (_moves_among(down), _moves_among(across))
        for _ in pool.map(partial(_clear, table, down, across), rows):
            yield 0
        table[down.searchsorted(self._goals[0]), across.searchsorted(self._goals[1])] = 0
        entries, done = comb(SQUARES, a) * comb(SQUARES - a, b), 0
        for distance in count():
            before = done
            for some in pool.map(
                partial(_round, table, *moves, distance, done < entries / 5), rows
            ):
                done += some
                yield done / entries
            if done == before:
                break
        self.lookup = (
            np.array([[_picker(colour) for colour in pair] for pair, _ in self._pairs], np.int64),
            np.ascontiguousarray(images_of([symmetry for _, symmetry in self._pairs]).T),
            np.array([high_ranks(size) for size in sizes], np.uint32),
            table,
        )
