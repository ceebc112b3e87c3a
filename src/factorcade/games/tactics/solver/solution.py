"""A way to solve a board, and how much is known about better ones."""

from collections.abc import Sequence
from typing import NamedTuple

from factorcade.games.tactics.rules.moves import STEPS, Moves, points_of


class Solution(NamedTuple):
    moves: Moves
    least: int = 0
    """It is proved that no solution has fewer points than this."""

    @property
    def points(self) -> int:
        return points_of(self.moves)

    @property
    def proved(self) -> bool:
        return self.points <= self.least

    def at_least(self, points: int) -> "Solution":
        return self._replace(least=max(self.least, points))

    def bettered(self, moves: Moves) -> "Solution":
        return self._replace(moves=moves) if points_of(moves) < self.points else self


def traced(history: Sequence[Sequence[int]]) -> Moves:
    """The way to a beam's first board. Each entry counts its parent's place and then its move."""
    place, moves = 0, []
    for level in reversed(history):
        place, move = divmod(int(level[place]), len(STEPS))
        moves.append(STEPS[move])
    return tuple(reversed(moves))
