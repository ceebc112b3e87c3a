"""Guides: the quick solver's estimates of how far one colour's pieces are from their squares.

A guide grades a shape from 0 (in place) to `TOP`. Those for the ten patterns are shipped, and any
other is worked out when it is needed.
"""

import struct
import zlib
from collections.abc import Callable, Generator, Iterable, Mapping
from functools import cache
from itertools import pairwise, takewhile
from math import ceil
from operator import getitem, itemgetter

from factorcade.games.tactics.rules.moves import STEPS
from factorcade.games.tactics.solver.shapes import (
    LOW,
    LOW_BITS,
    SQUARES,
    STEP_MAPPINGS,
    SYMMETRIES,
    Permutation,
    high_ranks,
    low_ranks,
    standard,
)

GUIDES_FILE = "games/tactics/assets/guides.bin"
TOP = 50
"""Five of these still fit in a byte."""

_HEAD = struct.Struct("<II")
_WHOLE = struct.Struct(f"<{len(STEPS)}I")
_HALVES = struct.Struct(f"<{2 * len(STEPS)}H")
_ENOUGH_SHAPES, _MOST_SHAPES = 20_000, 60_000


class Guide(dict[int, int]):
    """For a shape, its grades after each of `STEPS`, a byte each in one number.

    Adding five such numbers grades all the moves from a board at once.
    """

    def __init__(self, grade_moves: Callable[[int], Iterable[int]]) -> None:
        self._grade_moves = grade_moves

    def __missing__(self, shape: int) -> int:
        grades = self[shape] = int.from_bytes(self._grade_moves(shape), "little")
        return grades


def dump_tables(tables: Mapping[int, bytes]) -> bytes:
    """Return the file of shipped guides, from the table of grades of each standard shape."""
    packed = {shape: zlib.compress(table, 9) for shape, table in sorted(tables.items())}
    return b"".join(_HEAD.pack(shape, len(data)) + data for shape, data in packed.items())


class Guides:
    """All the guides of a search: unpacked from the shipped file, or made when first needed."""

    def __init__(self, shipped: bytes = b"") -> None:
        self._packed: dict[int, bytes] = {}
        self._made: dict[int, Guide] = {}
        end = 0
        while (start := end + _HEAD.size) <= len(shipped):
            shape, length = _HEAD.unpack_from(shipped, end)
            end = start + length
            self._packed[shape] = shipped[start:end]

    def ships(self, goal: int) -> bool:
        """Return whether the shipped file has a guide for a goal."""
        return standard(goal)[0] in self._packed

    def get(self, goal: int) -> Generator[int, None, Guide]:
        """Return the guide for a goal. It yields the microseconds of work that it does."""
        if goal not in self._made:
            shape, symmetry = standard(goal)
            if table := _unpacked(self._packed.get(shape, b"")):
                self._made[goal] = _tabled(table, goal.bit_count(), symmetry)
                yield 1500
            else:
                self._made[goal] = yield from _searched(goal)
        return self._made[goal]


def _unpacked(data: bytes) -> bytes:
    try:
        return zlib.decompress(data)
    except zlib.error:
        return b""


@cache
def _mover(symmetry: Permutation, in_halves: bool) -> Callable[[int], bytes]:
    """Gives a shape after each move, and then mirrored: whole, or all low halves before all high.

    Each square adds its own bits to the answer, so three lookups make all the moves at once.
    """
    thirds = [[0], [0], [0]]
    for square in range(SQUARES):
        bits = [1 << symmetry[step[square]] for step in STEP_MAPPINGS]
        halves = [bit & LOW for bit in bits] + [bit >> LOW_BITS for bit in bits]
        part = int.from_bytes(_HALVES.pack(*halves) if in_halves else _WHOLE.pack(*bits), "little")
        thirds[square // 9] += [others | part for others in thirds[square // 9]]
    (a, b, c), size = thirds, _WHOLE.size
    return lambda shape: (a[shape & 511] | b[shape >> 9 & 511] | c[shape >> 18]).to_bytes(
        size, "little"
    )


def _tabled(table: bytes, size: int, symmetry: Permutation) -> Guide:
    rows = [table[start:end] for start, end in pairwise(high_ranks(size))]
    moved, ranks, count = _mover(symmetry, True), low_ranks(), len(STEPS)

    def grade_moves(shape: int) -> Iterable[int]:
        halves = _HALVES.unpack(moved(shape))
        return map(getitem, itemgetter(*halves[count:])(rows), itemgetter(*halves[:count])(ranks))

    return Guide(grade_moves)


def _grade(distance: int) -> int:
    """Turn a distance into a grade, on about the scale of the shipped guides."""
    return min(TOP, ceil(0.6 * distance**2))


def _searched(goal: int) -> Generator[int, None, Guide]:
    """Make a guide: by exact distance near the goal, and further out by pieces out of place."""
    moved = _mover(SYMMETRIES[0], False)
    known, frontier, distance = {goal: 0}, [goal], 0
    while frontier and len(known) < _ENOUGH_SHAPES:
        parents, frontier, distance = frontier, [], distance + 1
        for parent in takewhile(lambda _: len(known) < _MOST_SHAPES, parents):
            new = [shape for shape in _WHOLE.unpack(moved(parent)) if shape not in known]
            reached = dict.fromkeys(new, _grade(distance))
            known.update(reached)
            frontier += reached
            yield 5
    far = [min(TOP, _grade(distance + 1) + 2 * out_of_place) for out_of_place in range(SQUARES)]

    def grade_moves(shape: int) -> Iterable[int]:
        return [
            known[image] if image in known else far[(image & ~goal).bit_count()]
            for image in _WHOLE.unpack(moved(shape))
        ]

    return Guide(grade_moves)
