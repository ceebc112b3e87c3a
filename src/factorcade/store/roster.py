"""The players on this machine."""

import unicodedata
from collections.abc import Callable, Iterable
from itertools import count

from factorcade.core.errors import BadInput
from factorcade.i18n import tr
from factorcade.store import limits
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import FIRST_PLAYER, LAST_PLAYER, PLAYER, LastPlayer, Player

_LAST_KEY = "last.json"


def name_key(name: str) -> str:
    """Return a name in a form that is equal for names that read the same."""
    return unicodedata.normalize("NFKC", name).casefold()


def player_key(player_id: str) -> str:
    """Return where a player's entry is in the store."""
    return f"players/{player_id}/player.json"


class Roster:
    """The players on this device, by id."""

    def __init__(self, store: DocumentStore) -> None:
        self._store = store
        self.players: dict[str, Player] = {}
        """Oldest first, the deleted ones too."""

    @property
    def present(self) -> dict[str, Player]:
        """The players who are not deleted."""
        return {key: player for key, player in self.players.items() if not player.deleted}

    async def load(self) -> None:
        """Read all the players. One whose entry is missing is given an unused name."""
        names = await self._store.names("players")
        ids = sorted(filter(str.isalnum, names), key=lambda key: (key != FIRST_PLAYER, key))
        stored = await self._store.load_all(list(map(player_key, ids)), PLAYER) if ids else []
        for key, player in zip(ids, stored, strict=True):
            self.players[key] = player or self.players.get(key) or Player(self.unused_name())

    async def last(self) -> str:
        """Return the id of who played last, or else of anyone.

        With no player, it adds the first.
        """
        last = await self._store.load(_LAST_KEY, LAST_PLAYER)
        if not self.present:
            self.players[FIRST_PLAYER] = self.players.get(
                FIRST_PLAYER, Player(self.unused_name())
            )._replace(deleted=False)
        return last.player if last and last.player in self.present else next(iter(self.present))

    async def remember(self, player_id: str) -> None:
        """Store who is playing, for the next start."""
        await self._store.update(_LAST_KEY, LAST_PLAYER, lambda _: LastPlayer(player_id))

    def named(self, name: str) -> str:
        """Return the id of the player with a name, or an empty string."""
        return next((k for k, p in self.present.items() if name_key(p.name) == name_key(name)), "")

    def known_as(self, ids: Iterable[str]) -> str:
        """Return the id of the player who goes by any of some ids, or an empty string."""
        wanted = set(ids)
        return next((k for k, p in self.players.items() if wanted & {k, *p.known_as}), "")

    def unused_name(self, like: str = "") -> str:
        """Return a name that nobody has: `like`, or that with a number, or "Player 2"."""
        if like and not self.named(like):
            return like
        names = (
            f"{like[: limits.LONGEST_NAME - 5]} {n + 1}"
            if like
            else tr("Player {number}", number=n)
            for n in count(1)
        )
        return next(name for name in names if not self.named(name))

    def check_new_name(self, text: str, for_player: str = "") -> str:
        """Return a typed name, cleaned. Raises BadInput if another player has it."""
        name = limits.clean_name(text)
        if self.named(name) not in ("", for_player):
            raise BadInput("there is already a player called {name}", name=name)
        return name

    def add(self, names: Iterable[str], new_id: Callable[[], str]) -> dict[str, bytes]:
        """Add a player for each name, and return the entries for the caller to store."""
        stem = new_id()
        added = {f"{stem}{place:04}": Player(name) for place, name in enumerate(names)}
        self.players |= added
        return {player_key(key): PLAYER.dump(player) for key, player in added.items()}

    async def change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        """Change a player, here and in the store."""
        known = self.players[player_id]
        self.players[player_id] = change(known)
        await self._store.update(player_key(player_id), PLAYER, lambda old: change(old or known))

    async def erase(self, player_id: str) -> None:
        """Remove a player and all their files."""
        self.players.pop(player_id, None)
        await self._store.erase(f"players/{player_id}")
