"""Merging what an earlier window could not store.

A page that is closing cannot wait for the store, and in some browsers its last write is thrown
away. So whenever a window loses the focus or a write fails, it hands all that is unsaved to its
host. A browser keeps that where it can write at once, and gives it to the next window that starts.
"""

from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import Unsaved
from factorcade.store.merge import merge_changes
from factorcade.store.names import name_key
from factorcade.store.result_codes import store_codes
from factorcade.store.roster import Roster
from factorcade.store.transaction import Transaction


async def merge_unsaved(store: DocumentStore, unsaved: Unsaved) -> None:
    """Store what another window left unsaved. It does no harm if it was stored after all."""

    async def merge(transaction: Transaction) -> None:
        roster = Roster(store)
        await roster.load_to_add(transaction)
        taken = roster.taken_names
        new = {
            player_id: player
            for player_id, player in unsaved.new_players.items()
            if player_id not in roster.players
            and (player_id in unsaved.changes or name_key(player.name) not in taken)
        }
        await roster.put_new(transaction, new)
        for player_id, changes in unsaved.changes.items():
            if player_id in roster.players or player_id in new:  # Or else they have been erased.
                await merge_changes(transaction, player_id, changes)
        await store_codes(transaction, (), unsaved.results)

    await store.transact(merge)
