"""The players on this device."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from factorcade.core.errors import BadInput
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import (
    ADDITIONS,
    FIRST_PLAYER,
    LAST_PLAYER,
    PLAYER,
    Additions,
    LastPlayer,
    Player,
)
from factorcade.store.merge import merge_fields
from factorcade.store.names import clean_name, name_key, unused_name
from factorcade.store.paths import (
    ADDITIONS_KEY,
    GAME_FOLDERS,
    LAST_PLAYER_KEY,
    PLAYERS,
    games_cache_key,
    player_folder,
    player_key,
)
from factorcade.store.transaction import Transaction


class Roster:
    """The players on this device, by id. A change shows at once, and `save` stores it."""

    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self.players: dict[str, Player] = {}
        """Oldest first, the deleted ones too."""
        self.in_use: set[str] = set()
        """Those who have played or got results in this window. None gives way to a namesake."""
        self._stored: dict[str, Player] = {}
        """The players as the store last had them. `players` differs by the unsaved changes."""
        self._as_added: dict[str, Player] = {}
        """The players that this window has added, before any later change."""
        self._unsaved_last: str | None = None

    @property
    def present(self) -> dict[str, Player]:
        """The players who are not deleted."""
        return {key: player for key, player in self.players.items() if not player.deleted}

    @property
    def new_players(self) -> dict[str, Player]:
        """The players who are not in the store yet."""
        return {key: player for key, player in self.players.items() if key not in self._stored}

    # Finding

    def named(self, name: str) -> str:
        """Return the id of the player with a name, or an empty string."""
        wanted = name_key(name)
        alike = {key: p.name for key, p in self.present.items() if name_key(p.name) == wanted}
        return min(alike, key=lambda key: alike[key] != name, default="")

    def known_as(self, ids: Iterable[str]) -> str:
        """Return the id of the player who goes by any of some ids, or an empty string."""
        wanted = set(ids)
        return next((k for k, p in self.players.items() if wanted & {k, *p.known_as}), "")

    def unused_name(self, like: str = "") -> str:
        """Return a name that nobody has: `like` if it is free."""
        return unused_name((player.name for player in self.present.values()), like)

    def check_new_name(self, text: str, for_player: str = "") -> str:
        """Return a typed name, cleaned. Raises BadInput if another player has it."""
        name = clean_name(text)
        if self.named(name) not in ("", for_player):
            raise BadInput("there is already a player called {name}", name=name)
        return name

    async def stored_last(self) -> str:
        """Return the id of who played last, or an empty string if that is not known."""
        last = await self._store.load(LAST_PLAYER_KEY, LAST_PLAYER)
        return last.player if last else next(iter(self.present), "")

    async def last(self) -> str:
        """Return the id of who played last, or else of anyone. It may add the first player."""
        last = await self._store.load(LAST_PLAYER_KEY, LAST_PLAYER)
        if last and not last.player and FIRST_PLAYER not in self.players:
            return self._add_first()
        return last.player if last and last.player in self.present else self.anyone()

    def anyone(self) -> str:
        """Return the id of a player who is not deleted, and no pupil of a class if possible."""
        others = [key for key, player in self.present.items() if not player.class_id]
        if not others and (FIRST_PLAYER not in self.players or not self.present):
            return self._add_first()
        return next(iter(others or self.present))

    def _add_first(self) -> str:
        first = self.players.get(FIRST_PLAYER, Player(self.unused_name()))
        self._as_added[FIRST_PLAYER] = first
        self.players = {FIRST_PLAYER: first} | self.players
        self.players[FIRST_PLAYER] = first._replace(deleted=False)
        return FIRST_PLAYER

    def lasting_ids(self, player_id: str) -> list[str]:
        """Return the ids under which a player is known on any device, in a fixed order."""
        return sorted({player_id, *self.players[player_id].known_as} - {FIRST_PLAYER})

    # Changing

    def add(self, players: Iterable[Player], new_id: Callable[[], str]) -> list[str]:
        """Add some players, and return their ids."""
        stem = new_id()
        added = {f"{stem}{place:04}": player for place, player in enumerate(players)}
        self.add_with_ids(added)
        return list(added)

    def add_with_ids(self, players: Mapping[str, Player]) -> None:
        """Add some players whose ids are settled."""
        self.players |= players
        self._as_added |= players

    def give_lasting_id(self, player_id: str, new_id: str) -> bool:
        """Give the first player an id of their own, as theirs is the same on every device.

        Return whether that was needed.
        """
        is_needed = not self.lasting_ids(player_id)
        if is_needed:
            self.change(player_id, lambda old: old._replace(known_as=(new_id,)))
        return is_needed

    def change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        """Change a player, unless they have been erased meanwhile."""
        if player_id in self.players:
            self.players[player_id] = change(self.players[player_id])

    def erase(self, player_id: str) -> None:
        """Remove a deleted player. Their files go with the next `save`."""
        if player_id in self.players and self.players[player_id].deleted:
            del self.players[player_id]

    def remember(self, player_id: str) -> None:
        """Note who is playing, for the next start. An empty id says that nobody has played yet."""
        self._unsaved_last = player_id

    # Reading and storing

    async def load(self) -> None:
        """Read all the players, and make this window's unsaved changes to them again.

        Raises Refused, and changes nothing, if some of them cannot be read.
        """
        with self._store.reading_all_or_nothing():
            found = await self._read()
        self._take_stored(found)

    async def load_what_can_be_read(self) -> None:
        """Like `load`, for the start. The player is warned of what cannot be read."""
        self._take_stored(await self._read())

    async def _read(self) -> dict[str, Player | None]:
        """Return each player's entry, or None for one who has games or settings but no entry."""
        ids = sorted(filter(str.isalnum, await self._store.names(PLAYERS)), key=_oldest_first)
        entries = await self._store.load_all(list(map(player_key, ids)), PLAYER)
        return {
            player_id: entry
            for player_id, entry in zip(ids, entries, strict=True)
            if entry or any(map(_is_ours, await self._store.names(player_folder(player_id))))
        }

    def _take_stored(self, found: dict[str, Player | None]) -> None:
        before, mine = self._stored, self.players
        names = [player.name for player in found.values() if player and not player.deleted]
        self._stored, self.players = {}, {}
        for key, entry in found.items():
            known = before.get(key) or self._as_added.get(key)
            stored = entry or known or Player(unused_name(names))
            names += [] if entry else [stored.name]
            self._stored[key] = stored
            if key in mine:
                self.players[key] = merge_fields(known or stored, mine[key], stored)
            elif key not in before or not stored.deleted:  # Or else this window is erasing them.
                self.players[key] = stored
        # A new player gives way to a namesake whom another window has added meanwhile.
        arrivals = _namesakes(self.players.values())
        arrivals -= _namesakes(
            player for key, player in mine.items() if key in before or key in found
        )
        for key, player in mine.items():
            if key in before or key in found:
                continue
            if arrivals[namesake_key(player)] and key not in self.in_use:
                arrivals[namesake_key(player)] -= 1
            else:
                self.players[key] = player
        self.players = dict(sorted(self.players.items(), key=lambda item: _oldest_first(item[0])))

    async def load_to_add(self, transaction: Transaction) -> None:
        """Read the players for a transaction that may add some, and must not add a name twice."""
        await transaction.read(ADDITIONS_KEY, ADDITIONS)
        await self.load()

    async def put_new(self, transaction: Transaction, players: dict[str, Player]) -> None:
        """Write the entries of new players, after `load_to_add`."""
        await transaction.fetch(map(player_key, players))
        for key, player in players.items():
            await transaction.update(player_key(key), PLAYER, partial(_existing_or, player))
        if players:
            await transaction.update(
                ADDITIONS_KEY, ADDITIONS, lambda old: Additions((old or Additions()).times + 1)
            )

    async def put_erased(self, transaction: Transaction, player_id: str) -> None:
        """Delete all of a player's files."""
        await transaction.read(player_key(player_id), PLAYER)  # In case they are brought back.
        for entry in await self._store.keys_under(player_folder(player_id)):
            transaction.overwrite(entry, None)
        transaction.overwrite(games_cache_key(player_id), None)  # It may be written just now.

    async def keep(self, player_id: str, transaction: Transaction) -> None:
        """Make sure that a player for whom something is written has an entry with their name."""
        if player := self.players.get(player_id):
            await transaction.update(player_key(player_id), PLAYER, partial(_existing_or, player))

    async def save(self) -> None:
        """Store the changes, all or none. Raises Refused if it cannot, and then they stay."""
        last = self._unsaved_last
        sent = await self._store.transact(partial(self._write, last=last))
        self._stored = sent
        if self._unsaved_last == last:
            self._unsaved_last = None

    async def _write(self, transaction: Transaction, last: str | None) -> dict[str, Player]:
        await self.load_to_add(transaction)
        mine, stored = dict(self.players), self._stored
        await self.put_new(transaction, self.new_players)
        for key, before in stored.items():
            if key not in mine:
                await self.put_erased(transaction, key)
            elif mine[key] != before:
                change = partial(_changed, before, mine[key])
                await transaction.update(player_key(key), PLAYER, change)
        if last is not None:
            await transaction.update(LAST_PLAYER_KEY, LAST_PLAYER, lambda _: LastPlayer(last))
        return mine


def namesake_key(player: Player) -> tuple[str, str]:
    """Return what is equal for two players of one class who have the same name."""
    return player.class_id, name_key(player.name)


def _namesakes(players: Iterable[Player]) -> Counter[tuple[str, str]]:
    return Counter(namesake_key(player) for player in players if not player.deleted)


def _oldest_first(player_id: str) -> tuple[bool, str]:
    return player_id != FIRST_PLAYER, player_id


def _is_ours(name: str) -> bool:
    """Return whether a name in a folder shows that the folder is a player's."""
    return name in GAME_FOLDERS or ".json" in name or name.endswith(".TOP")


def _existing_or(player: Player, stored: Player | None) -> Player:
    return stored or player


def _changed(before: Player, after: Player, stored: Player | None) -> Player:
    return merge_fields(before, after, stored or before)
