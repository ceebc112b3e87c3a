"""The one merge. All that a window, an import or a backup brings reaches the store through it.

It never discards play, and doing it twice changes nothing. Games are merged by their moves, as
`lines_of_play` explains, and best scores by keeping the better. Of settings and names, only what
has been changed is written, over whatever the store holds by then. The gradebook's part of the
merge is in `gradebook_merge`.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from factorcade.core.tasks import NextFrame
from factorcade.games.score_file import BestScores, better_of
from factorcade.store.formats import (
    SETTINGS,
    Changes,
    Player,
    StoredGame,
)
from factorcade.store.game_files import GameFiles
from factorcade.store.lines_of_play import discard_saves, merge_game, parts_of
from factorcade.store.paths import player_folder, settings_key
from factorcade.store.preferences import Preferences
from factorcade.store.score_files import score_file_formats, score_file_key, scores_for
from factorcade.store.transaction import Transaction

Fields = TypeVar("Fields", Preferences, Player)

_GAMES_PER_SLICE = 200
_SETS = ("seen", "aids", "known_as", "senders")
"""The fields that are sets, whose members are added and removed one by one."""


class Merged(NamedTuple):
    """What the store holds after a merge, as far as the merge has looked at it."""

    games: Mapping[str, StoredGame]
    new_games: int
    """How many results there are more than before."""
    changed_games: int
    """How many games are new or have changed, the unfinished ones too."""
    best_scores: Mapping[str, BestScores]
    """By the id of each game whose score file was read."""
    settings: Preferences | None


async def merge_changes(
    transaction: Transaction, player_id: str, changes: Changes, also_read: Iterable[str] = ()
) -> Merged:
    """Merge changes into what is stored for a player. `also_read` are ids of games to report on."""
    files = GameFiles(transaction, player_id)
    await files.read_families([*also_read, *(save.id for save in changes.discarded)])
    for save in changes.discarded:
        files.put(discard_saves(await files.family(save.id), save.record))
    for start in range(0, len(changes.games), _GAMES_PER_SLICE):
        if start:
            await NextFrame()
        games = changes.games[start : start + _GAMES_PER_SLICE]
        await files.read_families(game.id for game in games)
        for part in (part for game in games for part in parts_of(game)):
            files.put(merge_game(await files.family(part.id), part))
    best_scores = {}
    for game, score_file in score_file_formats().items():
        if game in changes.cleared or scores_for(game, changes.best_scores):
            key = score_file_key(player_folder(player_id), score_file)
            merge = partial(merge_scores, game, changes)
            best_scores[game] = await transaction.update(key, score_file, merge)
    settings = None
    if changes.settings != changes.settings_before:
        settings = await transaction.update(
            settings_key(player_id),
            SETTINGS,
            lambda stored: merge_fields(
                changes.settings_before, changes.settings, stored or changes.settings_before
            ),
        )
    return Merged(files.games, files.new_summaries, len(files.changed), best_scores, settings)


def merge_scores(game: str, changes: Changes, stored: BestScores | None) -> BestScores:
    """Return what a game's score file holds after some changes."""
    kept = {} if game in changes.cleared else stored or {}
    return better_of(kept, scores_for(game, changes.best_scores))


def merge_fields(before: Fields, after: Fields, stored: Fields) -> Fields:
    """Return stored settings, or a stored player, with the change from `before` to `after` made."""
    fields: dict[str, Any] = {}
    for name, old, new, theirs in zip(stored._fields, before, after, stored, strict=True):
        merge = _merge_set if name in _SETS else _merge_value
        fields[name] = theirs if old == new else merge(old, new, theirs)
    return stored._replace(**fields)


def _merge_set(before: Any, after: Any, stored: Any) -> Any:
    if stored == before:
        return after
    added, removed = set(after) - set(before), set(before) - set(after)
    return tuple(sorted(set(stored) - removed | added))


def _merge_value(before: Any, after: Any, stored: Any) -> Any:
    """Merge one value, or a mapping key by key. None stands for a key that is missing."""
    if before == after:
        return stored
    if not (isinstance(after, Mapping) and isinstance(stored, Mapping)):
        return after
    before = before or {}
    merged = {
        key: _merge_value(before.get(key), after.get(key), stored.get(key))
        for key in {**stored, **after}
    }
    return {key: value for key, value in merged.items() if value is not None}
