"""One player's games as a transaction reads and writes them, each in up to three entries."""

from collections.abc import Iterable

from factorcade.core.rules import Result
from factorcade.store.formats import REPLAY, SAVE, SUMMARY, StoredGame, Summary
from factorcade.store.lines_of_play import NOTHING, Family, family_of
from factorcade.store.paths import GAME_FOLDERS, game_key
from factorcade.store.transaction import Transaction

_OCCUPIED = StoredGame(Summary("", "", 0, -1, Result(0, "", True, False, False, {})))
"""Stands for a game that a newer Factorcade wrote. It is on no line, so nothing joins it."""


class GameFiles:
    """Reads whole families of games, and writes the parts that change."""

    def __init__(self, transaction: Transaction, player_id: str) -> None:
        self._transaction = transaction
        self._player_id = player_id
        self._found: dict[str, StoredGame] = {}
        self.new_summaries = 0
        self.changed: set[str] = set()

    @property
    def games(self) -> dict[str, StoredGame]:
        """What there is now under each id that has been read."""
        return {key: NOTHING if game is _OCCUPIED else game for key, game in self._found.items()}

    async def read_families(self, ids: Iterable[str]) -> None:
        """Read the families of several ids, in as few requests as possible."""
        wanted = list(ids)
        while missing := {
            member: None
            for game_id in wanted
            for member in family_of(game_id, self._find)
            if member not in self._found
        }:
            await self._transaction.fetch(key for member in missing for key in self._keys(member))
            for member in missing:
                self._found[member] = await self._read(member)

    async def family(self, game_id: str) -> Family:
        """Return the family of an id."""
        await self.read_families([game_id])
        return family_of(game_id, self._find)

    def put(self, family: Family) -> None:
        """Store the members of a family that have changed."""
        for game_id, game in family.items():
            if game != (old := self._found[game_id]):
                self.new_summaries += bool(game.summary and not old.summary)
                self._found[game_id] = game
                self.changed.add(game_id)
                summary_key, replay_key, save_key = self._keys(game_id)
                self._transaction.put(summary_key, SUMMARY, game.summary)
                self._transaction.put(replay_key, REPLAY, game.replay)
                self._transaction.put(save_key, SAVE, game.save)

    def _find(self, game_id: str) -> StoredGame:
        return self._found.get(game_id, NOTHING)

    def _keys(self, game_id: str) -> list[str]:
        return [game_key(self._player_id, kind, game_id) for kind in GAME_FOLDERS]

    async def _read(self, game_id: str) -> StoredGame:
        summary_key, replay_key, save_key = keys = self._keys(game_id)
        game = StoredGame(
            await self._transaction.read(summary_key, SUMMARY),
            await self._transaction.read(replay_key, REPLAY),
            await self._transaction.read(save_key, SAVE),
        )
        return _OCCUPIED if any(map(self._transaction.is_newer, keys)) else game
