"""Accuracy, best chain and pace in the falling games, and how they change from game to game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import CHALLENGE
from factorcade.core.tables import TableKey, read_table_key
from factorcade.games.registry import GAMES
from factorcade.learn.challenge import rules_table_of
from factorcade.store.formats import Summary, recency

GAMES_IN_A_TREND = 10
_FEWEST_PIECES = 5
"""A game that was given up sooner than this says nothing about its player."""

Series = Sequence[int | None]
"""One figure in each of some games, the latest last. None stands for a game that does not tell."""


class Trends(NamedTuple):
    """The three figures of a player's latest games of one kind."""

    accuracy: Series
    """The percentage of the chances to cancel that were taken."""
    best_chain: Series
    pace: Series
    """Pieces a minute of the game's own clock."""


def trends_of(games: Sequence[Summary]) -> Trends:
    """Return the figures of some games."""
    return Trends(
        [_accuracy(game) for game in games],
        [game.best_chain or None for game in games],
        [_pace(game) for game in games],
    )


def trends_up_to(latest: Summary, games: Iterable[Summary]) -> Trends:
    """Return the figures of a game, after those of the latest others that compare with it."""
    others = (game for game in games if game.id != latest.id)
    earlier = latest_alike(others, latest.game, latest.result.table)
    return trends_of([*earlier, latest][-GAMES_IN_A_TREND:])


def latest_alike(games: Iterable[Summary], game_id: str, table: str) -> list[Summary]:
    """Return the latest games that compare with those of a score table, the latest last."""
    group = _group_of(game_id, table)
    alike = (
        game
        for game in games
        if game.game == game_id
        and game.result.pieces >= _FEWEST_PIECES
        and (game.assignment is None or game.assignment.kind == CHALLENGE)
        and _group_of(game_id, game.result.table) == group
    )
    return nlargest(GAMES_IN_A_TREND, alike, key=recency)[::-1]


def usual_before(series: Series) -> int | None:
    """Return the average of a series without its latest game, or None if there are no others."""
    earlier = [value for value in series[:-1] if value is not None]
    return round(sum(earlier) / len(earlier)) if earlier else None


@lru_cache(maxsize=1024)
def _group_of(game_id: str, key: str) -> TableKey:
    """A challenge compares with free play that has its settings. Aided games are kept apart."""
    table = read_table_key(key)
    if table.challenge_code:
        try:
            table = TableKey(rules_table_of(table.challenge_code))
        except BadInput:  # It was played in a newer version.
            return table
    return table._replace(rules_table=GAMES[game_id].trend_group(table.rules_table))


def _accuracy(game: Summary) -> int | None:
    """Where the rules count misses themselves, their count stands. Otherwise the coach's does."""
    tally = game.result.tally
    counts = (
        [(tally.get("hits", 0), tally["misses"])] if "misses" in tally else game.chances.values()
    )
    taken, chances = sum(taken for taken, _ in counts), sum(map(sum, counts))
    return 100 * taken // chances if chances > 0 else None


def _pace(game: Summary) -> int | None:
    """An aided game has none, because without gravity its clock stands still."""
    if game.ticks <= 0 or read_table_key(game.result.table).aided:
        return None
    return round(game.result.pieces * 60 * TICKS_PER_SECOND / game.ticks)
