"""The players on this machine."""

import unicodedata
from collections.abc import Callable, Iterable
from itertools import count

from factorcade.core.errors import BadInput
from factorcade.store import limits, words
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import FIRST_PLAYER, LAST_PLAYER, PLAYER, LastPlayer, Player

_LAST_KEY = "last.json"


def name_key(name: str) -> str:
    """Names that read the same are the same."""
    return unicodedata.normalize("NFKC", name).casefold()


def player_key(player_id: str) -> str:
    return f"players/{player_id}/player.json"


class Roster:
    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self.players: dict[str, Player] = {}
        """Oldest first, the deleted ones too."""

    @property
    def present(self) -> dict[str, Player]:
        return {key: player for key, player in self.players.items() if not player.deleted}

    async def load(self) -> None:
        names = await self._store.names("players")
        ids = sorted(filter(str.isalnum, names), key=lambda key: (key != FIRST_PLAYER, key))
        stored = await self._store.load_all(list(map(player_key, ids)), PLAYER) if ids else []
        for key, player in zip(ids, stored, strict=True):
            self.players[key] = player or self.players.get(key) or Player(self.spare_name())

    async def last(self) -> str:
        """Who played last, or else anyone. With nobody present, the first player comes to be."""
        last = await self._store.load(_LAST_KEY, LAST_PLAYER)
        if not self.present:
            self.players[FIRST_PLAYER] = self.players.get(
                FIRST_PLAYER, Player(self.spare_name())
            )._replace(deleted=False)
        return last.player if last and last.player in self.present else next(iter(self.present))

    async def remember(self, player_id: str) -> None:
        await self._store.update(_LAST_KEY, LAST_PLAYER, lambda _: LastPlayer(player_id))

    def named(self, name: str) -> str:
        """The id of the player with this name, if there is one."""
        return next((k for k, p in self.present.items() if name_key(p.name) == name_key(name)), "")

    def known_as(self, ids: Iterable[str]) -> str:
        wanted = set(ids)
        return next((k for k, p in self.players.items() if wanted & {k, *p.known_as}), "")

    def spare_name(self, like: str = "") -> str:
        if like and not self.named(like):
            return like
        names = (
            f"{like[: limits.NAME - 5]} {n + 1}" if like else words.PLAYER.format(number=n)
            for n in count(1)
        )
        return next(name for name in names if not self.named(name))

    def free_name(self, text: str, for_player: str = "") -> str:
        name = limits.clean_name(text)
        if self.named(name) not in ("", for_player):
            raise BadInput("there is already a player called {name}", name=name)
        return name

    def add(self, names: Iterable[str], new_id: Callable[[], str]) -> dict[str, bytes]:
        """Gives the entries to store."""
        stem = new_id()
        added = {f"{stem}{place:04}": Player(name) for place, name in enumerate(names)}
        self.players |= added
        return {player_key(key): PLAYER.dump(player) for key, player in added.items()}

    async def change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        known = self.players[player_id]
        self.players[player_id] = change(known)
        await self._store.update(player_key(player_id), PLAYER, lambda old: change(old or known))

    async def erase(self, player_id: str) -> None:
        self.players.pop(player_id, None)
        await self._store.erase(f"players/{player_id}")
