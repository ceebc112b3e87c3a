"""One player's finished games: a summary of each, and replays of the best and the latest."""

from collections.abc import Callable, Sequence

from factorcade.core.tasks import NextFrame, Refused
from factorcade.store import words
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import REPLAY, SUMMARY, Replay, Summary
from factorcade.store.score_index import ScoreIndex

RECENT_REPLAYS = 50
BEST_REPLAYS = 3
"""In each table."""
_GAMES_A_SLICE = 20


def supersedes(new: Summary, old: Summary) -> bool | None:
    """Of two summaries with one id, whether the new one replaces the old.

    None if both must stay: the same game was continued twice, and ended in two ways.
    """
    if (new.ticks, new.result) == (old.ticks, old.result):
        return sum(map(sum, new.chances.values())) > sum(map(sum, old.chances.values()))
    if not old.result.over:
        return new.result.over or new.ticks >= old.ticks
    return None if new.result.over or new.ticks > old.ticks else False


def twin(summary: Summary) -> Summary:
    return summary._replace(id=summary.id + "b")


class History:
    def __init__(
        self, folder: str, store: DocumentStore, is_top: Callable[[Summary], bool]
    ) -> None:
        """`is_top` says whether a game holds a place in TACTICS.TOP."""
        self._folder, self._store, self._is_top = folder, store, is_top
        self.book = ScoreIndex()
        self.replays: set[str] = set()
        self.complete = False
        self._unsaved: dict[str, tuple[Summary, Replay]] = {}

    def key(self, kind: str, game_id: str) -> str:
        return f"{self._folder}/{kind}/{game_id}.json"

    async def load(self) -> None:
        """Games with a replay come first: the best are among them, so records are right at once."""
        self.replays |= set(await self._store.ids(f"{self._folder}/replays"))
        await self._load(sorted(self.replays))
        ids = await self._store.ids(f"{self._folder}/games")
        await NextFrame()
        await self._load(sorted(set(ids) - self.replays, reverse=True))
        self.complete = True

    async def _load(self, ids: Sequence[str]) -> None:
        for start in range(0, len(ids), _GAMES_A_SLICE):
            keys = [self.key("games", game_id) for game_id in ids[start : start + _GAMES_A_SLICE]]
            for summary in await self._store.load_all(keys, SUMMARY):
                if summary and summary.id not in self._unsaved:
                    self.book.add(summary)

    async def replay(self, game_id: str) -> Replay | None:
        if game_id in self._unsaved:
            return self._unsaved[game_id][1]
        return await self._store.load(self.key("replays", game_id), REPLAY)

    def add(self, summary: Summary, replay: Replay) -> None:
        self.book.add(summary)
        self.replays.add(summary.id)
        self._unsaved[summary.id] = summary, replay

    async def save(self) -> None:
        """What cannot be saved now is tried again with the next game."""
        try:
            for game_id, entry in list(self._unsaved.items()):
                await self._write_game(*entry)
                if self._unsaved[game_id] is entry:
                    del self._unsaved[game_id]
        except Refused as refusal:
            self._store.tell(words.CANNOT_SAVE.format(reason=refusal))
            return
        if surplus := self._surplus_replays():
            self.replays -= surplus
            await self._store.put({self.key("replays", game_id): None for game_id in surplus})

    async def _write_game(self, summary: Summary, replay: Replay) -> None:
        # The unfinished game goes last, so that a kill in between loses nothing.
        finished = {self.key("saves", summary.id): None} if summary.result.over else {}
        while True:
            key = self.key("games", summary.id)
            old, data = await self._store.read_to_change(key, SUMMARY)
            verdict = supersedes(summary, old) if old else True
            if verdict is None:
                summary = twin(summary)
                continue
            entries = {
                key: SUMMARY.dump(summary),
                self.key("replays", summary.id): REPLAY.dump(replay),
            }
            if await self._store.write({**(entries if verdict else {}), **finished}, {key: data}):
                return

    def _surplus_replays(self) -> set[str]:
        games = [self.book.games[game_id] for game_id in self.replays & self.book.games.keys()]
        games.sort(key=lambda summary: (summary.when, summary.id), reverse=True)
        return {
            summary.id
            for summary in games[RECENT_REPLAYS:]
            if summary not in self.book.table_of(summary)[:BEST_REPLAYS]
            and not self._is_top(summary)
        }
