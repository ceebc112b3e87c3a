"""One player's finished games, in order of merit."""

from bisect import insort
from collections.abc import Iterable

from factorcade.games.registry import GAMES
from factorcade.store.formats import Summary, recency


def _rank(summary: Summary) -> tuple[int, int, str]:
    """Return a key that sorts the best first, and of equal scores the earlier."""
    score = summary.result.score
    return score if GAMES[summary.game].fewest_wins else -score, recency(summary), summary.id


class ScoreIndex:
    """A player's games in memory: all by id, and those that may set a record by table."""

    def __init__(self) -> None:
        self.games: dict[str, Summary] = {}
        self.changes = 0
        """Grows with every game, so that a screen knows when to look again."""
        self.latest = 0
        """The greatest `recency` of any game."""
        self.tables: dict[tuple[str, str], list[Summary]] = {}

    def table_of(self, summary: Summary) -> list[Summary]:
        """Return the games in a game's table, the best first."""
        return self.tables.get((summary.game, summary.result.table), [])

    def add(self, summary: Summary) -> None:
        """Add a game, in place of any with the same id."""
        if summary == self.games.get(summary.id):
            return
        self.remove(summary.id)
        self.games[summary.id] = summary
        self.changes += 1
        self.latest = max(self.latest, recency(summary))
        if _is_ranked(summary):
            table = self.tables.setdefault((summary.game, summary.result.table), [])
            insort(table, summary, key=_rank)

    def add_unknown(self, summaries: Iterable[Summary]) -> None:
        """Add those of many games whose ids are not here yet. Each table is sorted only once."""
        new = {summary.id: summary for summary in summaries if summary.id not in self.games}
        self.games |= new
        self.changes += len(new)
        self.latest = max(self.latest, max(map(recency, new.values()), default=0))
        for summary in filter(_is_ranked, new.values()):
            self.tables.setdefault((summary.game, summary.result.table), []).append(summary)
        for table in self.tables.values():
            table.sort(key=_rank)

    def remove(self, game_id: str) -> None:
        """Take a game out, if it is there."""
        if (old := self.games.pop(game_id, None)) is None:
            return
        self.changes += 1
        if _is_ranked(old):
            table = self.tables[old.game, old.result.table]
            table.remove(old)
            if not table:
                del self.tables[old.game, old.result.table]


def _is_ranked(summary: Summary) -> bool:
    return summary.result.ranked and summary.game in GAMES
