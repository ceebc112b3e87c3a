"""A player's best scores, table by table, as the records screen and `scores` show them."""

import re
from typing import NamedTuple

from factorcade.core.rules import Result
from factorcade.core.setup import CHALLENGE
from factorcade.games.registry import GAMES
from factorcade.store.formats import Summary, recency
from factorcade.store.profile import Profile
from factorcade.store.rivals import Placing, Rivals
from factorcade.store.score_files import in_score_file


class RankedTable(NamedTuple):
    """One score table of one player."""

    game: str
    key: str
    name: str
    best: Result
    games: list[Summary]
    """Best first. Empty if only a score file knows the score."""


class SharedTable(NamedTuple):
    """One score table, with every player on this device who has a score in it."""

    table: RankedTable
    is_own: bool
    """Whether `table` is the current player's. If they have no score, it is another player's."""
    placings: list[Placing]


def shared_tables(profile: Profile, rivals: Rivals) -> list[SharedTable]:
    """Return every table in which anybody has a score, in the order of `ranked_tables`."""
    found: dict[tuple[str, str], SharedTable] = {}
    for each in rivals.profiles:
        for table in ranked_tables(each):
            if (key := (table.game, table.key)) not in found:
                found[key] = SharedTable(table, each is profile, rivals.placings(*key))
    return sorted(found.values(), key=lambda shared: _order_of(shared.table))


def ranked_tables(profile: Profile) -> list[RankedTable]:
    """Return every table in which a player has a score, by game and then by name."""
    keys = {key for key in profile.index.tables if not in_score_file(*key)}
    keys |= {(game, key) for game, scores in profile.score_files.by_game.items() for key in scores}
    found = []
    for game, key in keys:
        best, games = profile.best(game, key), profile.index.tables.get((game, key), [])
        assert best
        if in_score_file(game, key):
            # The player has reset the file, if a game beats its score. Such games are left out.
            beats = GAMES[game].beats
            games = [summary for summary in games if not beats(summary.result.score, best.score)]
        found.append(RankedTable(game, key, GAMES[game].table_name(key), best, games))
    return sorted(found, key=_order_of)


def _order_of(table: RankedTable) -> tuple[int, str]:
    return list(GAMES).index(table.game), _natural(table.name)


def best_attempts(profile: Profile, game: str) -> dict[str, Summary]:
    """Return the lost game that got furthest in each table that has no score, by the table's key.

    Only a game in which a lost game keeps no score has any.
    """
    spec, furthest = GAMES[game], {}
    lost = spec.lost_game_count
    if lost is None:
        return {}
    attempts = [
        (count, -recency(summary), summary.id)
        for summary in profile.index.games.values()
        if summary.game == game
        and (summary.assignment is None or summary.assignment.kind == CHALLENGE)
        and (count := lost.count_in(summary.result)) is not None
    ]
    for _, _, game_id in sorted(attempts):
        summary = profile.index.games[game_id]
        furthest[summary.result.table] = summary
    keys = sorted(furthest, key=lambda key: _natural(spec.table_name(key)))
    return {key: furthest[key] for key in keys if not profile.best(game, key)}


def _natural(name: str) -> str:
    """Return a key that sorts numbers by value, so that max 9 comes before max 20."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(6), name)
