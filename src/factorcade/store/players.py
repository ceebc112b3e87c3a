"""The players on this device, and which of them is playing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from factorcade.core.ids import IdSource
from factorcade.core.tasks import Refused, Tasks
from factorcade.store import backup, transfer
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import (
    FIRST_PLAYER,
    SETTINGS,
    Changes,
    Export,
    Player,
    Summary,
    Unsaved,
)
from factorcade.store.gradebook import Gradebook
from factorcade.store.history import read_all_games
from factorcade.store.names import shown_name
from factorcade.store.paths import settings_key
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster
from factorcade.store.write_queue import WriteQueue


class Players:
    """The roster, the current player, and the profiles that have been opened in this run.

    The `async` methods read the store, so after the start they must run as store tasks.
    """

    def __init__(self, store: DocumentStore, tasks: Tasks, ids: IdSource) -> None:
        self._store = store
        self._tasks = tasks
        self._ids = ids
        self._profiles: dict[str, Profile] = {}
        self._last_name = ""
        self._refresh_is_queued = False
        self.writes = WriteQueue(tasks.queue_store_task)
        self.roster = Roster(store)
        self.gradebook = Gradebook(store, self.roster, self.save_soon)
        self.profile = self.profile_of(FIRST_PLAYER)
        """The profile of the current player."""
        self.refreshes = 0
        """Grows whenever the store has been read again, so that a screen knows when to look."""
        self.on_player_gone: Callable[[str], None] = lambda name: None
        """Gets the current player's name if another window deletes them, before one takes over."""

    @property
    def name(self) -> str:
        """The current player's name."""
        if player := self.roster.players.get(self.profile.id):
            self._last_name = player.name
        return self._last_name

    @property
    def shown_name(self) -> str:
        """The same, for a screen."""
        return shown_name(self.name)

    @property
    def preferences(self) -> Preferences:
        """The current player's settings."""
        return self.profile.preferences

    @property
    def unsaved(self) -> Unsaved:
        """All that this window has not stored yet."""
        changes = {player_id: profile.unsaved for player_id, profile in self._profiles.items()}
        return Unsaved(
            self.roster.new_players,
            # Emptying a score file a second time, days later, would cost scores.
            {key: each._replace(cleared=()) for key, each in changes.items() if each != Changes()},
            gradebook=tuple(self.gradebook.unsaved),
        )

    async def load(self, wanted: str = "") -> None:
        """Read the roster, and switch to the player `wanted`, or else to whoever played last."""
        await self.roster.load_what_can_be_read()
        await self.switch_player(
            wanted if wanted in self.roster.present else await self.roster.last()
        )
        await self.gradebook.migrate()

    def profile_of(self, player_id: str) -> Profile:
        """Return a player's profile.

        It is the same object for the whole run, so that what could not be saved yet survives a
        change of player.
        """
        if player_id not in self._profiles:
            keep_player = partial(self.roster.keep, player_id)
            self._profiles[player_id] = Profile(player_id, self._store, self.writes, keep_player)
        return self._profiles[player_id]

    def opened(self, player_id: str) -> Profile | None:
        """Return a player's profile, if it has been opened in this run."""
        return self._profiles.get(player_id)

    async def read_games(self, player_ids: Sequence[str]) -> dict[str, list[Summary]]:
        """Return the games of some players, with those that this window has not saved yet."""
        games = await read_all_games(self._store, player_ids)
        for player_id in games.keys() & self._profiles.keys():
            unsaved = [game.summary for game in self._profiles[player_id].unsaved.games]
            latest = {each.id: each for each in (*games[player_id], *unsaved) if each}
            games[player_id] = list(latest.values())
        return games

    def profile_for_reading(self, player_id: str) -> Profile:
        """Like `profile_of`, but one that has not been opened in this run is not kept in memory."""
        return self._profiles.get(player_id) or Profile(player_id, self._store)

    async def read_preferences(self) -> dict[str, Preferences]:
        """Return the stored settings of each player who is not deleted, without their games."""
        ids = list(self.roster.present)
        stored = await self._store.load_all(list(map(settings_key, ids)), SETTINGS)
        return {key: each or Preferences() for key, each in zip(ids, stored, strict=True)}

    async def switch_player(self, player_id: str) -> None:
        """Make a player the current one. Their history is read afterwards, in the background."""
        self.roster.in_use.add(player_id)
        profile = self.profile_of(player_id)
        await profile.load()
        self.profile, self._last_name = profile, self.roster.players[player_id].name
        self._tasks.start(profile.history.load(update_cache=True))

    async def choose(self, player_id: str) -> bool:
        """Switch to a player, for the next start too. Return False if they are gone by now."""
        if player_id not in self.roster.present:
            return False
        await self.switch_player(player_id)
        self.roster.remember(player_id)
        self.save_soon()
        return True

    async def is_saved(self) -> bool:
        """Wait for the writes that are under way, and return whether they succeeded.

        Unlike the other `async` methods, this one is not a store task.
        """
        await self._tasks.wait_for_store()
        while not (self.writes.is_empty or self.writes.problem):  # One write can call for another.
            await self._tasks.wait_for_store()
        return not self.writes.problem

    # Changing the roster

    def add(self, names: Sequence[str]) -> list[str]:
        """Add a player for each name that nobody has, and return their ids."""
        new = [Player(name) for name in names if not self.roster.named(name)]
        added = self.roster.add(new, self._ids.new_id)
        self.save_soon()
        return added

    def rename(self, player_id: str, name: str) -> None:
        """Give a player another name."""
        self.change(player_id, lambda old: old._replace(name=name))

    async def delete(self, player_id: str) -> None:
        """Move a player to the deleted ones. If it is the current player, another takes over."""
        self.change(player_id, lambda old: old._replace(deleted=True))
        if player_id == self.profile.id:
            await self._hand_over()

    def restore(self, player_id: str) -> None:
        """Bring a deleted player back, under another name if theirs has been taken since."""

        def bring_back(old: Player) -> Player:
            name = self.roster.unused_name(old.name) if old.deleted else old.name
            return old._replace(name=name, deleted=False)

        self.change(player_id, bring_back)

    def erase(self, player_id: str) -> None:
        """Remove a deleted player and all their files for good."""
        self.roster.erase(player_id)
        self._abandon_erased()
        self.save_soon()

    async def erase_all(self, player_ids: Sequence[str]) -> bool:
        """Delete some players and erase them at once. Return whether that has been stored.

        If it cannot be, they are left among the deleted ones. This is not a store task.
        """

        async def delete() -> None:
            for player_id in player_ids:
                await self.delete(player_id)

        self._tasks.queue_store_task(delete)
        if await self.is_saved():  # Only one whom the store knows as deleted can be erased.
            for player_id in player_ids:
                self.erase(player_id)
        return await self.is_saved()

    async def merge(self, gone: str, kept: str) -> None:
        """Make two players one. If this raises Refused, they stay two."""
        await self._save_roster()
        if gone == self.profile.id:
            await self.choose(kept)
        try:
            await transfer.merge_players(
                self.roster, self._store, await self.export(gone), gone, kept
            )
        finally:
            await self._refresh()

    def lasting_id(self, player_id: str = "") -> str:
        """Return an id of a player, or of the current one, that nobody on another device has."""
        player_id = player_id or self.profile.id
        if self.roster.give_lasting_id(player_id, self._ids.new_id()):
            self.save_soon()
        return self.roster.lasting_ids(player_id)[0]

    def save_soon(self) -> None:
        """Store the changes to the roster and the gradebook, in the background."""
        self.writes.add(self._save_roster)

    def change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        """Change a player's entry, unless they have been erased meanwhile."""
        self.roster.change(player_id, change)
        self.save_soon()

    async def _save_roster(self) -> None:
        try:
            await self.roster.save()
            await self.gradebook.save()
        finally:
            await self._follow_roster()

    async def _hand_over(self) -> None:
        others = [key for key, player in self.roster.present.items() if not player.class_id]
        others = others or self.add([self.roster.unused_name()])
        await self.switch_player(others[0])

    def _abandon_erased(self) -> None:
        for player_id in self._profiles.keys() - self.roster.players.keys():
            self._profiles.pop(player_id).abandon()

    # Other windows, and files

    def refresh_soon(self) -> None:
        """Take in what other windows have stored, as soon as the store is free."""
        if not self._refresh_is_queued:
            self._refresh_is_queued = True
            self._tasks.queue_store_task(self._refresh)

    def note_new_results(self) -> None:
        """Have the gradebook's screens read their class again. That is less work than a refresh."""
        self.refreshes += 1

    async def _refresh(self) -> None:
        self._refresh_is_queued = False
        with suppress(Refused):  # The player has been warned, and the list stays as it was.
            await self.roster.load()
        await self._follow_roster()
        await self.switch_player(self.profile.id)
        self.refreshes += 1

    async def _follow_roster(self) -> None:
        """Let go of players that another window has deleted or erased."""
        self._abandon_erased()
        if self.profile.id not in self.roster.present:
            self.on_player_gone(self.name)
            await self._hand_over()

    async def export(self, player_id: str) -> Export:
        """Return all that is kept for a player, to be written to one file."""
        profile = self.profile_of(player_id)
        content = await transfer.export(self.roster, self._store, profile, self._ids.new_id())
        self.save_soon()  # The first player may have got an id that could not be stored.
        return content

    async def make_backup(self) -> bytes:
        """Return a backup of all players."""
        data = await backup.make_backup(
            self.roster,
            self._store,
            self.gradebook,
            self.profile_for_reading,
            self.profile.id,
            self._ids.new_id(),
        )
        self.save_soon()  # The first player may have got an id that could not be stored.
        return data

    async def import_profile(self, export: Export, into: str) -> transfer.Imported:
        """Import a profile, as `transfer.import_profile` does, and show what it brought."""
        try:
            return await transfer.import_profile(self.roster, self._store, export, into)
        finally:
            await self._refresh()

    async def restore_backup(self, contents: backup.Contents) -> backup.Restored:
        """Restore a backup. On a device where nobody has played, its last player takes over."""
        is_unused = len(self.roster.players) == 1 and not (
            self.profile.index.games or self.profile.saves.by_id
        )
        try:
            restored = await backup.restore(self.roster, self._store, contents)
        finally:
            await self._refresh()
        if is_unused:
            await self.choose(restored.current)
        return restored
