"""Exporting a profile, and merging one into a player."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from factorcade.core.tasks import Refused
from factorcade.i18n import tr
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import (
    PLAYER,
    SETTINGS,
    Changes,
    Export,
    Player,
    StoredGame,
    order_after,
    recency,
)
from factorcade.store.gradebook_formats import FILED, Filed, GradebookChange
from factorcade.store.gradebook_merge import merge_gradebook
from factorcade.store.lines_of_play import Part
from factorcade.store.merge import merge_changes
from factorcade.store.names import unused_name
from factorcade.store.paths import player_key, results_key, settings_key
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
    """Return all that is kept for a player. Raises Refused if any of it cannot be read."""
    if roster.give_lasting_id(profile.id, new_id):
        with suppress(Refused):  # A full disk is a good reason to export, so it must not stop one.
            await roster.save()
    player = roster.players[profile.id]
    with store.reading_all_or_nothing():
        await profile.load_all()
        history = profile.history
        replays = {game_id: await history.replay(game_id) for game_id in sorted(history.replays)}
    return Export(
        Player(player.name, tuple(roster.lasting_ids(profile.id))),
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
        present = theirs._replace(player=Player(theirs.player.name, theirs.player.known_as))
        taken = [player.name for player in roster.present.values()]
        return await merge_profile(transaction, roster, present, player_id, taken)

    imported = await store.transact(merge)
    with suppress(Refused):  # It has been imported, even if the list cannot be read just now.
        await roster.load()
    return imported


async def merge_profile(
    transaction: Transaction,
    roster: Roster,
    theirs: Export,
    player_id: str,
    taken_names: Iterable[str] = (),
) -> Imported:
    """Merge a profile into a player, or with no `player_id` into a new one.

    A player who is new here gets a name that is not among `taken_names`.
    """
    player_id = player_id or theirs.player.known_as[0]
    known = await transaction.read(player_key(player_id), PLAYER) or roster.players.get(player_id)
    player = known or theirs.player
    if not theirs.player.deleted and (not known or known.deleted):
        player = player._replace(name=unused_name(taken_names, player.name), deleted=False)
    player = player._replace(
        known_as=tuple(sorted({*player.known_as, *theirs.player.known_as})),
        class_id=player.class_id or theirs.player.class_id,
        surname=player.surname or theirs.player.surname,
        senders=tuple(sorted({*player.senders, *theirs.player.senders})),
    )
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


async def merge_players(
    roster: Roster, store: DocumentStore, theirs: Export, gone: str, kept: str
) -> None:
    """Make two players one. `theirs` is the export of the player `gone`, whose files are deleted.

    If this raises Refused, nothing has changed.
    """

    async def merge(transaction: Transaction) -> None:
        await roster.load_to_add(transaction)
        if not {gone, kept} <= roster.present.keys():
            raise Refused(tr("one of the two has been deleted in another window"))
        player = theirs.player._replace(senders=roster.players[gone].senders)
        await merge_profile(transaction, roster, theirs._replace(player=player), kept)
        filed = await transaction.read(results_key(gone), FILED) or Filed()
        await merge_gradebook(transaction, GradebookChange(filed={kept: filed}), roster.players)
        await roster.put_erased(transaction, gone)

    await store.transact(merge)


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
