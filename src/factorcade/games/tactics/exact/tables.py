"""All the distance tables for one target."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from itertools import accumulate, combinations

import numpy as np

from factorcade.games.tactics.exact import kernels
from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.exact.packing import PACKED_COLOURS, Array, selector
from factorcade.games.tactics.rules.boards import COLOURS
from factorcade.games.tactics.solver.shapes import (
    EVERYWHERE,
    LOW,
    LOW_BITS,
    SQUARES,
    STEP_MAPPINGS,
    Permutation,
    high_ranks,
    low_ranks,
    shape_of,
    standard,
)


def images_of(mappings: Sequence[Permutation]) -> Array:
    """Return a lookup table that applies mappings of squares to a shape, a third at a time.

    It has a row for each value of bits 0 to 8, 9 to 17 and 18 to 24, and a column for each mapping.
    """
    thirds = np.concatenate([np.arange(512), np.arange(512) << 9, np.arange(128) << 18])
    bits = thirds[:, None] >> np.arange(SQUARES) & 1
    return np.ascontiguousarray(bits @ (1 << np.array(mappings).T), np.int32)


LOWS = np.array(low_ranks(), np.uint16)
IMAGES = images_of(STEP_MAPPINGS)


def _views_of(target: str) -> list[str]:
    """Each colour and each pair, named by the packed colours that lie on one side of it."""
    by_shape = {}
    for group in (*combinations(COLOURS, 2), *combinations(COLOURS, 1)):
        inside = set(group) <= set(PACKED_COLOURS)
        colours = "".join(colour for colour in PACKED_COLOURS if (colour in group) == inside)
        shape = shape_of(target, colours)
        by_shape[min(shape, EVERYWHERE ^ shape)] = colours
    return [colours for shape, colours in by_shape.items() if shape]


class Tables:
    """The exact distance of every shape from its goal, for each view of one target."""

    def __init__(self, target: str) -> None:
        self._colours = _views_of(target)
        self._goals = [shape_of(target, colours) for colours in self._colours]
        self.highs = np.array([high_ranks(goal.bit_count()) for goal in self._goals], np.uint32)
        self._starts = [0, *accumulate(map(int, self.highs[:, -1]))]
        self.views = np.array(
            [(*selector(c), start) for c, start in zip(self._colours, self._starts, strict=False)],
            np.int64,
        )
        self.distances = np.empty(self._starts[-1], np.uint8)
        self.masks = np.zeros(2 * self._starts[-1], np.int64)

    def fill(self, cache: TableCache, pool: Executor) -> Iterator[float]:
        """Load or build the tables, yielding the fraction done. Mirrored views share one search."""
        families = defaultdict(list)
        for view, goal in enumerate(self._goals):
            # A shape is as far from its goal as the rest of the board is from the rest.
            (shape, symmetry), inverted = min(
                (standard(goal), False), (standard(EVERYWHERE ^ goal), True)
            )
            families[shape].append((view, symmetry, inverted))

        def fill_family(shape: int) -> None:
            table = _table_of(shape, cache)
            for view, symmetry, inverted in families[shape]:
                size, source = self._goals[view].bit_count(), table[::-1] if inverted else table
                out = self.distances[self._starts[view] : self._starts[view + 1]]
                kernels.mirror(
                    source.copy(), size, LOWS, self.highs[view], images_of([symmetry]), out
                )

        for done, _ in enumerate(pool.map(fill_family, families), 1):
            yield done / len(families)

    def distances_of(self, board: str) -> list[int]:
        """Return how far a board is from the target in each view."""
        shapes = [shape_of(board, colours) for colours in self._colours]
        return [
            int(self.distances[start + int(LOWS[shape & LOW]) + int(highs[shape >> LOW_BITS])])
            for shape, highs, start in zip(shapes, self.highs, self._starts, strict=False)
        ]


def _table_of(shape: int, cache: TableCache) -> Array:
    size = shape.bit_count()
    highs = np.array(high_ranks(size), np.uint32)
    if data := cache.read(shape, int(highs[-1])):
        return np.frombuffer(data, np.uint8)
    table = np.empty(highs[-1], np.uint8)
    kernels.measure(shape, size, LOWS, highs, IMAGES, table)
    cache.write(shape, table.tobytes())
    return table
