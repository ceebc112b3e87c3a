"""The players on this device, and which of them is playing."""

from collections.abc import Callable, Sequence
from functools import partial

from factorcade.core.ids import IdSource
from factorcade.core.tasks import Tasks
from factorcade.store import transfer
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import FIRST_PLAYER, Export, Player
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster


class Players:
    """The roster, the current player, and the profiles that have been opened in this run."""

    def __init__(self, store: DocumentStore, tasks: Tasks, ids: IdSource) -> None:
        self._store = store
        self._tasks = tasks
        self._ids = ids
        self._profiles: dict[str, Profile] = {}
        self.roster = Roster(store)
        self.profile = self.profile_of(FIRST_PLAYER)
        """The profile of the current player."""

    @property
    def name(self) -> str:
        """The current player's name."""
        return self.roster.players[self.profile.id].name

    @property
    def preferences(self) -> Preferences:
        """The current player's settings."""
        return self.profile.preferences

    async def load(self) -> None:
        """Read the roster, and switch to whoever played last."""
        await self.roster.load()
        await self.switch_player(await self.roster.last())

    def profile_of(self, player_id: str) -> Profile:
        """Return a player's profile.

        It is the same object for the whole run, so that what could not be saved yet survives a
        change of player.
        """
        if player_id not in self._profiles:
            self._profiles[player_id] = Profile(
                player_id, self._store, self._tasks.queue_store_task
            )
        return self._profiles[player_id]

    async def switch_player(self, player_id: str) -> None:
        """Make a player the current one. Their history is read afterwards, in the background."""
        profile = self.profile_of(player_id)
        await profile.load()
        self.profile = profile
        self._tasks.start(profile.history.load())

    def add(self, names: Sequence[str]) -> list[str]:
        """Add a player for each name, and return their ids."""
        before = set(self.roster.players)
        entries = self.roster.add(names, self._ids.new_id)

        async def save() -> None:
            await self._store.put(entries)

        self._tasks.queue_store_task(save)
        return [player_id for player_id in self.roster.players if player_id not in before]

    def rename(self, player_id: str, name: str) -> None:
        """Give a player another name."""
        self._change(player_id, lambda old: old._replace(name=name))

    def delete(self, player_id: str) -> None:
        """Move a player to the deleted ones. If it is the current player, another takes over."""

        async def delete() -> None:
            if player_id == self.profile.id:
                others = [other for other in self.roster.present if other != player_id]
                await self.switch_player((others or self.add([self.roster.unused_name()]))[0])
            await self.roster.change(player_id, lambda old: old._replace(deleted=True))

        self._tasks.queue_store_task(delete)

    def restore(self, player_id: str) -> None:
        """Bring a deleted player back, under another name if theirs has been taken since."""
        name = self.roster.unused_name(self.roster.players[player_id].name)
        self._change(player_id, lambda old: old._replace(name=name, deleted=False))

    def erase(self, player_id: str) -> None:
        """Remove a deleted player and all their files for good."""

        async def erase() -> None:
            self._profiles.pop(player_id, None)
            await self.roster.erase(player_id)

        self._tasks.queue_store_task(erase)

    async def export(self, player_id: str) -> Export:
        """Return all that is kept for a player, to be written to one file."""
        profile = self.profile_of(player_id)
        await profile.load()
        return await transfer.export(self.roster, profile, self._ids.new_id())

    async def merge(self, export: Export, into: str) -> tuple[str, int]:
        """Import a profile as `transfer.merge` does, and reload it if it is the current one."""
        player_id, added = await transfer.merge(self.roster, self._store, export, into)
        if player_id == self.profile.id:
            await self.switch_player(player_id)
        return player_id, added

    def _change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        self._tasks.queue_store_task(partial(self.roster.change, player_id, change))
