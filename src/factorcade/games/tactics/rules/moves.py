"""The eight moves, in every place where they fit."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from factorcade.core.errors import BadInput, quoted
from factorcade.games.tactics.rules.boards import SIDE

KINDS = "LRUDCAHV"
OTHER_DIRECTION = dict(zip(KINDS, "RLDUACVH", strict=True))
SWAP_POINTS = 5

# The squares that each kind moves, as (row, column) from its top left. Each piece goes to the
# next square in the list, and the last one to the first.
_ROW = tuple((0, column) for column in range(SIDE))
_COLUMN = tuple((row, 0) for row in range(SIDE))
_BLOCK = ((0, 0), (0, 1), (1, 1), (1, 0))
_CYCLES = {
    "L": _ROW[::-1],
    "R": _ROW,
    "U": _COLUMN[::-1],
    "D": _COLUMN,
    "C": _BLOCK,
    "A": _BLOCK[::-1],
    "H": _ROW[:2],
    "V": _COLUMN[:2],
}
SPANS = {
    kind: (max(row for row, _ in cycle) + 1, max(column for _, column in cycle) + 1)
    for kind, cycle in _CYCLES.items()
}
"""How many rows and columns each kind of move covers."""


class Move(NamedTuple):
    """A kind of move at a place. Rows and columns count from 0 here, and from 1 in its text."""

    kind: str
    row: int
    column: int

    def __str__(self) -> str:
        row = "" if self.kind in "UD" else self.row + 1
        column = "" if self.kind in "LR" else self.column + 1
        return f"{self.kind}{row}{column}"

    @property
    def points(self) -> int:
        """What the move costs."""
        return SWAP_POINTS if self.kind in "HV" else 1

    @property
    def reverse(self) -> "Move":
        """The move that undoes this one."""
        return self if self.kind in "HV" else self._replace(kind=OTHER_DIRECTION[self.kind])

    @property
    def trips(self) -> list[tuple[int, int]]:
        """The square that each moved piece leaves, and the one it reaches."""
        squares = [(self.row + r) * SIDE + self.column + c for r, c in _CYCLES[self.kind]]
        return list(zip(squares, squares[1:] + squares[:1], strict=True))

    def on(self, board: str) -> str:
        """Return a board after this move."""
        return "".join(_picker(self)(board))


Moves = tuple[Move, ...]


@cache
def _picker(move: Move) -> Callable[[str], tuple[str, ...]]:
    origins = {destination: origin for origin, destination in move.trips}
    return itemgetter(*(origins.get(square, square) for square in range(SIDE * SIDE)))


def after(moves: Iterable[Move], board: str) -> str:
    """Return a board after some moves."""
    for move in moves:
        board = move.on(board)
    return board


def backwards(moves: Sequence[Move]) -> Moves:
    """Return the moves that undo some moves."""
    return tuple(move.reverse for move in reversed(moves))


def points_of(moves: Iterable[Move]) -> int:
    """Return what some moves cost together."""
    return sum(move.points for move in moves)


def places(kind: str) -> list[Move]:
    """Return a kind of move at every place where it fits."""
    rows, columns = SPANS[kind]
    return [Move(kind, r, c) for r in range(SIDE - rows + 1) for c in range(SIDE - columns + 1)]


def nearest(kind: str, row: int, column: int) -> Move:
    """Return the move of a kind that fits on the board nearest to a top left square."""
    rows, columns = SPANS[kind]
    return Move(kind, max(0, min(row, SIDE - rows)), max(0, min(column, SIDE - columns)))


def shortest_cycle(forward: Move, squares: int) -> list[Move]:
    """Return the moves that carry a row or column on by some squares, the shorter way."""
    squares %= SIDE
    return [forward] * squares if squares <= SIDE // 2 else [forward.reverse] * (SIDE - squares)


MOVES = {str(move): move for kind in KINDS for move in places(kind)}
STEPS = tuple(move for move in MOVES.values() if move.points == 1)
"""Five of these make any swap, at the same price, so a shortest solution needs no others."""


def read_move(text: str) -> Move:
    """Read a move such as `L3`, in any case. Raises BadInput for other text."""
    name = text.upper()
    if name in MOVES:
        return MOVES[name]
    if name[1:].isdigit() and name[0] in KINDS and len(name) == len(str(places(name[0])[0])):
        raise BadInput("the move {name} is off the board", name=name)
    raise BadInput("{text} is not a move such as L3, D2, C23 or H23", text=quoted(text))
