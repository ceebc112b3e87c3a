"""A way to solve a board, and how much is known about better ones."""

from collections.abc import Sequence
from typing import NamedTuple

from factorcade.games.tactics.rules.moves import STEPS, Moves, points_of


class Solution(NamedTuple):
    """Moves that solve a board, and the fewest points that any solution is proved to need."""

    moves: Moves
    least: int = 0
    """It is proved that no solution has fewer points than this."""

    @property
    def points(self) -> int:
        """What the moves cost."""
        return points_of(self.moves)

    @property
    def proved(self) -> bool:
        """Whether it is proved that no solution is shorter."""
        return self.points <= self.least

    def at_least(self, points: int) -> "Solution":
        """Return this solution, knowing that none has fewer than `points`."""
        return self._replace(least=max(self.least, points))

    def shortened_to(self, moves: Moves) -> "Solution":
        """Return this solution with other moves, if they cost less."""
        return self._replace(moves=moves) if points_of(moves) < self.points else self


def traced(history: Sequence[Sequence[int]]) -> Moves:
    """Return the moves that led to a beam's best board.

    `history` has a list for each level. An entry is its parent's place times the number of `STEPS`,
    plus its move.
    """
    place, moves = 0, []
    for level in reversed(history):
        place, move = divmod(int(level[place]), len(STEPS))
        moves.append(STEPS[move])
    return tuple(reversed(moves))
