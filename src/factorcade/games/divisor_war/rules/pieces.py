"""The tetrominoes, and how they turn under the Super Rotation System."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from factorcade.core.cells import Spot

BOMB = "*"
SHAPES = "IOTSZJL"

# The side of the square in which a shape turns, and its cells in the order of a number shift.
_BOXES: dict[str, tuple[int, tuple[Spot, ...]]] = {
    "I": (4, ((0, 2), (1, 2), (2, 2), (3, 2))),
    "O": (2, ((0, 1), (1, 1), (1, 0), (0, 0))),
    "T": (3, ((0, 1), (1, 1), (2, 1), (1, 2))),
    "S": (3, ((0, 1), (1, 1), (1, 2), (2, 2))),
    "Z": (3, ((0, 2), (1, 2), (1, 1), (2, 1))),
    "J": (3, ((0, 2), (0, 1), (1, 1), (2, 1))),
    "L": (3, ((0, 1), (1, 1), (2, 1), (2, 2))),
    BOMB: (1, ((0, 0),)),
}

# The kicks for a clockwise turn out of each rotation. Turning back uses their opposites.
_KICKS = (
    ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((1, 0), (1, -1), (0, 2), (1, 2)),
    ((1, 0), (1, 1), (0, -2), (1, -2)),
    ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
_I_KICKS = (
    ((-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((1, 0), (-2, 0), (1, -2), (-2, 1)),
)


class Piece(NamedTuple):
    """A tetromino or a bomb. (x, y) is the bottom left of the square in which it turns."""

    shape: str
    numbers: tuple[int, ...]
    x: int
    y: int
    rotation: int = 0

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Its cells, in the order of `numbers`."""
        return _spots(self.shape, self.rotation, self.x, self.y)

    def moved(self, dx: int, dy: int) -> "Piece":
        """Return the piece some columns to the right and some rows up."""
        return Piece(self.shape, self.numbers, self.x + dx, self.y + dy, self.rotation)

    def shifted(self) -> "Piece":
        """Return the piece with each number moved on to the next cell."""
        return self._replace(numbers=self.numbers[-1:] + self.numbers[:-1])

    def turnings(self, clockwise: bool) -> Iterator["Piece"]:
        """Yield the places to try for a turn, best first."""
        sign = 1 if clockwise else -1
        turned = self._replace(rotation=(self.rotation + sign) % 4)
        yield turned
        kicks = _I_KICKS if self.shape == "I" else _KICKS
        for dx, dy in kicks[self.rotation if clockwise else turned.rotation]:
            yield turned.moved(sign * dx, sign * dy)


@lru_cache(maxsize=4096)
def _spots(shape: str, rotation: int, x: int, y: int) -> tuple[Spot, ...]:
    return tuple([(x + dx, y + dy) for dx, dy in _offsets(shape, rotation)])


@cache
def _offsets(shape: str, rotation: int) -> tuple[Spot, ...]:
    side, cells = _BOXES[shape]
    for _ in range(rotation):
        cells = tuple((y, side - 1 - x) for x, y in cells)
    return cells


def spawned(shape: str, numbers: tuple[int, ...], width: int, height: int) -> Piece:
    """Return a piece where it appears, at the top of the grid."""
    side, cells = _BOXES[shape]
    lowest_row = height - 1 if shape == BOMB else height - 2
    return Piece(shape, numbers, (width - side) // 2, lowest_row - min(y for _, y in cells))
