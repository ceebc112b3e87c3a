"""One player's finished games: a summary of each, and replays of the best and the latest."""

from collections.abc import Callable, Iterable, Sequence

from factorcade.core.rules import Result
from factorcade.core.tasks import Future, NextFrame, Task
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import REPLAY, SUMMARY, Replay, Summary, recency
from factorcade.store.games_cache import WORTH_CACHING, GamesCache
from factorcade.store.paths import REPLAYS, SUMMARIES, game_folder, game_key
from factorcade.store.score_index import ScoreIndex
from factorcade.store.transaction import Transaction

RECENT_REPLAYS = 50
BEST_REPLAYS = 3
"""How many of the best games in each table keep their replay, however old they are."""
_MOST_UNSENT_REPLAYS = 1000
_GAMES_PER_SLICE = 50
_GAMES_PER_REQUEST = 500


async def read_all_games(
    store: DocumentStore, player_ids: Sequence[str]
) -> dict[str, list[Summary]]:
    """Return the stored summaries of many players, in as few requests as a frame can bear."""
    folders = [game_folder(player_id, SUMMARIES) for player_id in player_ids]
    games: dict[str, list[Summary]] = {}
    for player_id, ids in zip(player_ids, await store.ids_in_each(folders), strict=True):
        keys = [game_key(player_id, SUMMARIES, game_id) for game_id in ids]
        games[player_id] = []
        for start in range(0, len(keys), _GAMES_PER_REQUEST):
            found = await store.load_all(keys[start : start + _GAMES_PER_REQUEST], SUMMARY)
            games[player_id] += filter(None, found)
    return games


class History:
    """The summaries and replays in one player's folder."""

    def __init__(
        self, player_id: str, store: DocumentStore, is_best: Callable[[str, Result], bool]
    ) -> None:
        """`is_best` tells whether a result is in a score file. Such a game keeps its replay."""
        self._player_id, self._store, self._is_best = player_id, store, is_best
        self.index = ScoreIndex()
        self.replays: set[str] = set()
        """The ids of the games that have a replay."""
        self.unsaved_replays: dict[str, Replay] = {}
        self.is_unsent: Callable[[Summary], bool] = lambda game: False
        """Whether a game has yet to reach a live classroom's server, which needs its replay."""
        self.complete = False
        self._is_loading_all = False
        self._waiting: list[Future[None]] = []

    async def load(self, update_cache: bool = False) -> None:
        """Read the summaries that are not known yet, in slices. Many come from the cache.

        Of the others, games with a replay come first. The best are among them, so the records are
        right at once. Without `update_cache`, the cache is only read.
        """
        await self._list_replays()
        while self._is_loading_all:  # The load under way brings nearly all that this one needs.
            await NextFrame()
        if self.complete:
            ids = await self._store.ids(game_folder(self._player_id, SUMMARIES))
            if len(unknown := set(ids) - self.index.games.keys()) < WORTH_CACHING:
                await self._add_games(unknown, self.read_summaries)
                return
        cache = GamesCache(self._player_id, self._store)
        await self._load_all(cache)
        self.complete = True
        while self._waiting:
            self._waiting.pop(0).set_result(None)
        if update_cache:
            await cache.save()

    async def load_those_with_replays(self) -> None:
        """Read only the latest games, and the best of each table."""
        await self._list_replays()
        await self._add_games(self.replays - self.index.games.keys(), self.read_summaries)

    async def until_complete(self) -> None:
        """Wait until all the summaries have been read."""
        if not self.complete:
            self._waiting.append(future := Future[None]())
            await future

    async def _list_replays(self) -> None:
        stored = await self._store.ids(game_folder(self._player_id, REPLAYS))
        self.replays = {*stored, *self.unsaved_replays}

    async def _load_all(self, cache: GamesCache) -> None:
        self._is_loading_all = True
        try:
            cached, other_ids = await cache.load()
            if cached:
                self.index.add_unknown(cached)
                await NextFrame()
            await self._add_games(other_ids, cache.read_files)
        finally:
            self._is_loading_all = False

    async def _add_games(
        self, ids: Iterable[str], read: Callable[[Sequence[str]], Task[list[Summary | None]]]
    ) -> None:
        ordered = sorted(ids, key=lambda game_id: (game_id in self.replays, game_id), reverse=True)
        for start in range(0, len(ordered), _GAMES_PER_SLICE):
            for summary in await read(ordered[start : start + _GAMES_PER_SLICE]):
                if summary and summary.id not in self.index.games:
                    self.index.add(summary)

    async def read_summaries(self, ids: Sequence[str]) -> list[Summary | None]:
        """Return the stored summary of each of some games."""
        keys = [game_key(self._player_id, SUMMARIES, game_id) for game_id in ids]
        return await self._store.load_all(keys, SUMMARY)

    async def replay(self, game_id: str) -> Replay | None:
        """Return a game's replay, or None if it is no longer kept."""
        key = game_key(self._player_id, REPLAYS, game_id)
        return self.unsaved_replays.get(game_id) or await self._store.load(key, REPLAY)

    def surplus_replays(self) -> list[Summary]:
        """Return the games whose replays are no longer among the latest or the best."""
        games = [self.index.games[game_id] for game_id in self.replays & self.index.games.keys()]
        games.sort(key=lambda summary: (recency(summary), summary.id), reverse=True)
        return [
            summary
            for place, summary in enumerate(games[RECENT_REPLAYS:], RECENT_REPLAYS)
            if summary not in self.index.table_of(summary)[:BEST_REPLAYS]
            and not self._is_best(summary.game, summary.result)
            and not (place < _MOST_UNSENT_REPLAYS and self.is_unsent(summary))
        ]

    async def delete_surplus_replays(self) -> None:
        """Delete those replays, but none of a game that another window has played on."""
        surplus = {
            game_key(self._player_id, SUMMARIES, summary.id): summary
            for summary in self.surplus_replays()
        }

        async def delete(transaction: Transaction) -> list[str]:
            await transaction.fetch(surplus)
            deleted = []
            for key, summary in surplus.items():
                if await transaction.read(key, SUMMARY) == summary:
                    transaction.overwrite(game_key(self._player_id, REPLAYS, summary.id), None)
                    deleted.append(summary.id)
            return deleted

        self.replays.difference_update(await self._store.transact(delete))
