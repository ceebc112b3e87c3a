"""A player's best scores, table by table, as the records screen and `scores` show them."""

import re
from typing import NamedTuple

from factorcade.core.rules import Result
from factorcade.games.registry import GAMES
from factorcade.store import top
from factorcade.store.formats import Summary
from factorcade.store.profile import Profile


class Table(NamedTuple):
    game: str
    key: str
    name: str
    best: Result
    games: list[Summary]
    """Best first. Empty if only TACTICS.TOP knows the score."""


def tables(profile: Profile) -> list[Table]:
    keys = {key for key in profile.book.tables if not top.holds(*key)}
    found = []
    for game, key in keys | {(top.GAME, key) for key in profile.top}:
        best, games = profile.best(game, key), profile.book.tables.get((game, key), [])
        assert best
        if top.holds(game, key):  # Better scores than its own were wiped on purpose.
            games = [summary for summary in games if summary.result.score >= best.score]
        found.append(Table(game, key, GAMES[game].name_table(key), best, games))
    return sorted(found, key=lambda table: (list(GAMES).index(table.game), _natural(table.name)))


def _natural(name: str) -> str:
    """So that max 9 comes before max 20."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(6), name)
