"""A copy of one player's summaries in one entry, so that a start need not open a file for each.

The files are the truth. A cached summary is used only if its file still has the checksum that it
had when it was read, so nothing that changes a game has to know of the cache.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress

from factorcade.core.requests import Checksums, Read, Write
from factorcade.core.tasks import NextFrame, Refused
from factorcade.store.cache_lines import CachedGame, dump_line, load_line
from factorcade.store.document_store import DocumentStore, ids_among
from factorcade.store.formats import SUMMARY, Summary
from factorcade.store.paths import SUMMARIES, game_folder, game_key, games_cache_key

WORTH_CACHING = 100
"""Fewer games than this are read quickly enough from their own files."""
GAMES_PER_LINE = 1000


class GamesCache:
    """One use of the cache: `load` it, `read_files` for the games that it lacks, and `save` it.

    A cache that cannot be read or written only costs time, so the player is not told.
    """

    def __init__(self, player_id: str, store: DocumentStore) -> None:
        self._player_id, self._store = player_id, store
        self._kept_lines: list[bytes] = []
        """The full lines in which every game is up to date. They are written back as they are."""
        self._other_games: list[CachedGame] = []
        self._files_read = 0
        self._is_stale = False
        self._some_game = ""

    async def load(self) -> tuple[list[Summary], list[str]]:
        """Return the cached summaries that are up to date, and the ids of all other games."""
        folder = game_folder(self._player_id, SUMMARIES)
        try:
            (data,) = await Read((games_cache_key(self._player_id),))
            checksums = await Checksums(folder) if data else {}
        except Refused:
            data = None
        if not data:
            return [], await self._store.ids(folder)
        summaries: list[Summary] = []
        for line in data.splitlines():
            await NextFrame()
            games = load_line(line)
            good = [game for game in games if _take_if_current(game, checksums)]
            self._is_stale |= not games or len(good) < len(games)
            if len(good) == len(games) == GAMES_PER_LINE:
                self._kept_lines.append(line)
            else:
                self._other_games += good
            summaries += (game.summary for game in good)
        self._some_game = summaries[0].id if summaries else ""
        await NextFrame()
        return summaries, ids_among(checksums)

    async def read_files(self, ids: Sequence[str]) -> list[Summary | None]:
        """Return the stored summary of each of some games, and note it for `save`."""
        entries = await self._store.load_entries(list(map(self._key, ids)), SUMMARY)
        for game_id, (summary, data, _, is_damaged) in zip(ids, entries, strict=True):
            if summary and summary.id == game_id and data and not is_damaged:
                self._other_games.append(CachedGame(zlib.crc32(data), summary))
                self._files_read += 1
                self._some_game = game_id
        return [entry.value for entry in entries]

    async def save(self) -> None:
        """Write the cache again, if any of it was out of date or it lacked many games."""
        if self._is_stale or self._files_read >= WORTH_CACHING:
            with suppress(Refused):
                await self._write()

    async def _write(self) -> None:
        key, lines = games_cache_key(self._player_id), self._kept_lines.copy()
        for start in range(0, len(self._other_games), GAMES_PER_LINE):
            await NextFrame()
            lines.append(dump_line(self._other_games[start : start + GAMES_PER_LINE]))
        if not lines:
            await Write({key: None})
            return
        # If the player has been erased meanwhile, this game is gone, and nothing is written.
        witness = self._key(self._some_game)
        (game,) = await Read((witness,))
        if game:
            await Write({key: b"\n".join(lines) + b"\n"}, expect={witness: game})

    def _key(self, game_id: str) -> str:
        return game_key(self._player_id, SUMMARIES, game_id)


def _take_if_current(game: CachedGame, checksums: dict[str, int]) -> bool:
    """Return whether a game's file is unchanged, and if so take it out of `checksums`."""
    name = f"{game.summary.id}.json"
    if is_current := checksums.get(name) == game.checksum:
        del checksums[name]
    return is_current
