"""Exporting a profile, and importing one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from factorcade.core.tasks import Refused
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import (
    FIRST_PLAYER,
    PLAYER,
    SETTINGS,
    Changes,
    Export,
    Player,
    StoredGame,
    order_after,
    recency,
)
from factorcade.store.lines_of_play import Part
from factorcade.store.merge import merge_changes
from factorcade.store.names import unused_name
from factorcade.store.paths import player_key, settings_key
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster
from factorcade.store.transaction import Transaction


class Imported(NamedTuple):
    """What an import did for one player."""

    player_id: str
    player: Player
    new_games: int
    """How many results the player has more than before."""
    changed_games: int
    """How many games are new or have gone further, the unfinished ones too."""


async def export(roster: Roster, store: DocumentStore, profile: Profile, new_id: str) -> Export:
    """Return all that is kept for a player. Raises Refused if any of it cannot be read.

    The first player has the same id on every device, so at their first export they get `new_id`
    too.
    """
    if profile.id == FIRST_PLAYER and not roster.players[FIRST_PLAYER].known_as:
        roster.change(FIRST_PLAYER, lambda old: old._replace(known_as=(new_id,)))
        with suppress(Refused):  # A full disk is a good reason to export, so it must not stop one.
            await roster.save()
    player = roster.players[profile.id]
    with store.reading_all_or_nothing():
        await profile.load_all()
        history = profile.history
        replays = {game_id: await history.replay(game_id) for game_id in sorted(history.replays)}
    return Export(
        Player(player.name, tuple(sorted({profile.id, *player.known_as} - {FIRST_PLAYER}))),
        profile.preferences,
        {
            table: best
            for scores in profile.score_files.by_game.values()
            for table, best in scores.items()
        },
        tuple(sorted(profile.index.games.values(), key=lambda game: (recency(game), game.id))),
        {key: replay for key, replay in replays.items() if replay},
        tuple(save._replace(snapshot="") for save in profile.saves.latest_first),
    )


async def import_profile(
    roster: Roster, store: DocumentStore, theirs: Export, into: str = ""
) -> Imported:
    """Merge an exported profile into the player whose it is, or into `into`, or into a new player.

    If this raises Refused, nothing has changed.
    """

    async def merge(transaction: Transaction) -> Imported:
        await roster.load_to_add(transaction)
        player_id = roster.known_as(theirs.player.known_as) or into
        present = theirs._replace(player=theirs.player._replace(deleted=False))
        return await merge_profile(transaction, roster, dict(roster.players), present, player_id)

    imported = await store.transact(merge)
    with suppress(Refused):  # It has been imported, even if the list cannot be read just now.
        await roster.load()
    return imported


async def merge_profile(
    transaction: Transaction,
    roster: Roster,
    players: dict[str, Player],
    theirs: Export,
    player_id: str,
) -> Imported:
    """Merge a profile into a player, or with no `player_id` into a new one.

    `players` is the roster as the transaction will leave it, and is brought up to date.
    """
    player_id = player_id or theirs.player.known_as[0]
    known = await transaction.read(player_key(player_id), PLAYER) or players.get(player_id)
    player = known or theirs.player
    if not theirs.player.deleted and (not known or known.deleted):
        taken = (other.name for other in players.values() if not other.deleted)
        player = player._replace(name=unused_name(taken, player.name), deleted=False)
    player = player._replace(known_as=tuple(sorted({*player.known_as, *theirs.player.known_as})))
    players[player_id] = player
    transaction.put(player_key(player_id), PLAYER, player)
    if not known:
        await roster.put_new(transaction, {player_id: player})
    own_settings = await transaction.read(settings_key(player_id), SETTINGS)
    changes = Changes(
        _games_of(theirs),
        best_scores=theirs.best_scores,
        settings_before=own_settings or Preferences(),
        settings=(own_settings or theirs.settings).with_seen(*theirs.settings.seen),
    )
    merged = await merge_changes(transaction, player_id, changes)
    return Imported(player_id, player, merged.new_games, merged.changed_games)


def _games_of(theirs: Export) -> tuple[StoredGame, ...]:
    finished = [StoredGame(s, theirs.replays.get(s.id)) for s in _in_order(theirs.games)]
    # Snapshots are not checked against their records, so an imported one is dropped.
    saves = [StoredGame(save=s._replace(snapshot="")) for s in _in_order(reversed(theirs.saves))]
    return (*finished, *saves)


def _in_order(oldest_first: Iterable[Part]) -> Iterator[Part]:
    """Keep the order of an export's list, even where the dates in it run backwards."""
    latest = -1
    for part in oldest_first:
        ordered = part._replace(order=order_after(latest, part.when))
        latest = recency(ordered)
        yield ordered
