"""Moves made straight on the board: dragging a row or a column, and tapping a corner."""

from math import dist
from typing import NamedTuple

from factorcade.games.tactics.rules.moves import Move, nearest, shortest_cycle
from factorcade.play.geometry import BoardGeometry
from factorcade.play.tactics.renderer import Offsets, box_of
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import Stroke

_CORNER_REACH, _LEAST_CORNER_REACH = 0.22, 18
"""How near a corner a tap must be: as a part of a square, and in units on a small board."""


class Drag(NamedTuple):
    """A row or column that is dragged by `squares`, right or down as `forward` would move it."""

    forward: Move
    squares: float

    @property
    def moves(self) -> list[Move]:
        """The moves that letting go would make."""
        return shortest_cycle(self.forward, round(self.squares))

    @property
    def offsets(self) -> Offsets:
        """How far each of its pieces is drawn from its square."""
        offset = (self.squares, 0.0) if self.forward.kind == "R" else (0.0, self.squares)
        return {square: offset for square, _ in self.forward.trips}


def drag_of(stroke: Stroke, board: BoardGeometry) -> Drag | None:
    """Return the drag that a stroke makes on the board, or None if it is a tap."""
    if stroke.is_tap:
        return None
    row = int((stroke.start.y - board.y) // board.cell)
    column = int((stroke.start.x - board.x) // board.cell)
    kind, distance = ("R", stroke.dx) if stroke.axis == "x" else ("D", stroke.dy)
    return Drag(nearest(kind, row, column), distance / board.cell)


def corner_at(pointer: Pointer, board: BoardGeometry, kind: str) -> Move | None:
    """Return the turn of the block whose middle a pointer is on, if it is on one."""
    row, column = (pointer.y - board.y) / board.cell, (pointer.x - board.x) / board.cell
    move = nearest(kind, round(row) - 1, round(column) - 1)
    reach = max(_LEAST_CORNER_REACH, _CORNER_REACH * board.cell)
    return move if dist(box_of(board, move).centre, (pointer.x, pointer.y)) <= reach else None
