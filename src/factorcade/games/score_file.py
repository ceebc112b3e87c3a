"""A file of best scores that a game keeps as plain text, for a player to read or delete."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol


class BestScore(NamedTuple):
    """The best score of one table, in a game where the fewest points win."""

    points: int
    seen: bool = False
    """Whether it was made after a solution had been shown."""


BestScores = Mapping[str, BestScore]
"""The best score of each table, by the table's key."""


def better_of(first: BestScores, second: BestScores) -> BestScores:
    """Merge two sets of scores, keeping the better one wherever both have a table."""
    better = {table: min(best, first.get(table, best)) for table, best in second.items()}
    return {**first, **better}


class ScoreFile(Protocol):
    """The format of such a file. For the tables that it holds, it alone says what the best is."""

    file_name: str

    def holds(self, table: str) -> bool:
        """Return whether this table's best score belongs in the file."""

    def dump(self, value: BestScores) -> bytes:
        """Return the file's contents."""

    def load(self, data: bytes) -> BestScores:
        """Read the file's contents. Raises BadInput if they are damaged or from a newer version."""
