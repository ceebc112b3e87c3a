"""Merging what an earlier window could not store.

A page that is closing cannot wait for the store, and in some browsers its last write is thrown
away. So whenever a window loses the focus or a write fails, it hands all that is unsaved to its
host. A browser keeps that where it can write at once, and gives it to the next window that starts.
"""

from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import Unsaved
from factorcade.store.gradebook_merge import merge_gradebook
from factorcade.store.merge import merge_changes
from factorcade.store.named_codes import file_named_codes
from factorcade.store.roster import Roster, namesake_key
from factorcade.store.transaction import Transaction


async def merge_unsaved(store: DocumentStore, unsaved: Unsaved) -> None:
    """Store what another window left unsaved. It does no harm if it was stored after all."""

    async def merge(transaction: Transaction) -> None:
        roster = Roster(store)
        await roster.load_to_add(transaction)
        taken = set(map(namesake_key, roster.present.values()))
        in_use = {*unsaved.changes, *(key for change in unsaved.gradebook for key in change.filed)}
        new = {
            player_id: player
            for player_id, player in unsaved.new_players.items()
            if player_id not in roster.players
            and (player_id in in_use or namesake_key(player) not in taken)
        }
        named, old_codes = file_named_codes(unsaved.results, roster.players | new)
        await roster.put_new(transaction, new | named)
        players = roster.players | new | named  # Anyone else has been erased.
        for player_id, changes in unsaved.changes.items():
            if player_id in players:
                await merge_changes(transaction, player_id, changes)
        for change in (old_codes, *unsaved.gradebook):
            await merge_gradebook(transaction, change, players)

    await store.transact(merge)
