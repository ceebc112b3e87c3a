"""One player's finished games: a summary of each, and replays of the best and the latest."""

from collections.abc import Callable, Sequence

from factorcade.core.rules import Result
from factorcade.core.tasks import NextFrame, Refused
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import REPLAY, SUMMARY, Replay, Summary
from factorcade.store.score_index import ScoreIndex

RECENT_REPLAYS = 50
BEST_REPLAYS = 3
"""How many of the best games in each table keep their replay, however old they are."""
_GAMES_PER_SLICE = 20


def supersedes(new: Summary, old: Summary) -> bool | None:
    """Return whether a new summary replaces an old one with the same id.

    None means that both must stay: the game was continued in two places, and ended in two ways.
    """
    if (new.ticks, new.result) == (old.ticks, old.result):
        return sum(map(sum, new.chances.values())) > sum(map(sum, old.chances.values()))
    if not old.result.over:
        return new.result.over or new.ticks >= old.ticks
    return None if new.result.over or new.ticks > old.ticks else False


def with_second_id(summary: Summary) -> Summary:
    """Return a summary under another id, so that it can stay beside one with its own."""
    return summary._replace(id=summary.id + "b")


class History:
    """The summaries and replays in one player's folder."""

    def __init__(
        self, folder: str, store: DocumentStore, is_best: Callable[[str, Result], bool]
    ) -> None:
        """`is_best` tells whether a result is in a score file. Such a game keeps its replay."""
        self._folder, self._store, self._is_best = folder, store, is_best
        self.index = ScoreIndex()
        self.replays: set[str] = set()
        self.complete = False
        self._unsaved: dict[str, tuple[Summary, Replay]] = {}

    def key(self, kind: str, game_id: str) -> str:
        """Return where a game is in the store. `kind` is "games" or "replays"."""
        return f"{self._folder}/{kind}/{game_id}.json"

    async def load(self) -> None:
        """Read all the summaries, in slices.

        Games with a replay come first. The best are among them, so the records are right at once.
        """
        self.replays |= set(await self._store.ids(f"{self._folder}/replays"))
        await self._load(sorted(self.replays))
        ids = await self._store.ids(f"{self._folder}/games")
        await NextFrame()
        await self._load(sorted(set(ids) - self.replays, reverse=True))
        self.complete = True

    async def _load(self, ids: Sequence[str]) -> None:
        for start in range(0, len(ids), _GAMES_PER_SLICE):
            keys = [self.key("games", game_id) for game_id in ids[start : start + _GAMES_PER_SLICE]]
            for summary in await self._store.load_all(keys, SUMMARY):
                if summary and summary.id not in self._unsaved:
                    self.index.add(summary)

    async def replay(self, game_id: str) -> Replay | None:
        """Return a game's replay, or None if it is no longer kept."""
        if game_id in self._unsaved:
            return self._unsaved[game_id][1]
        return await self._store.load(self.key("replays", game_id), REPLAY)

    def add(self, summary: Summary, replay: Replay) -> None:
        """Add a game. `save` then stores it."""
        self.index.add(summary)
        self.replays.add(summary.id)
        self._unsaved[summary.id] = summary, replay

    async def save(self) -> None:
        """Store the new games, and delete replays that are no longer needed.

        What cannot be saved now is tried again with the next game.
        """
        try:
            for game_id, entry in list(self._unsaved.items()):
                await self._write_game(*entry)
                if self._unsaved[game_id] is entry:
                    del self._unsaved[game_id]
        except Refused as refusal:
            self._store.warn_cannot_save(refusal)
            return
        if surplus := self._surplus_replays():
            self.replays -= surplus
            await self._store.put({self.key("replays", game_id): None for game_id in surplus})

    async def _write_game(self, summary: Summary, replay: Replay) -> None:
        # The game's save is deleted last, so that nothing is lost if the program dies half way.
        finished = {self.key("saves", summary.id): None} if summary.result.over else {}
        while True:
            key = self.key("games", summary.id)
            old, data = await self._store.read_to_change(key, SUMMARY)
            verdict = supersedes(summary, old) if old else True
            if verdict is None:
                summary = with_second_id(summary)
                continue
            entries = {
                key: SUMMARY.dump(summary),
                self.key("replays", summary.id): REPLAY.dump(replay),
            }
            if await self._store.write({**(entries if verdict else {}), **finished}, {key: data}):
                return

    def _surplus_replays(self) -> set[str]:
        games = [self.index.games[game_id] for game_id in self.replays & self.index.games.keys()]
        games.sort(key=lambda summary: (summary.when, summary.id), reverse=True)
        return {
            summary.id
            for summary in games[RECENT_REPLAYS:]
            if summary not in self.index.table_of(summary)[:BEST_REPLAYS]
            and not self._is_best(summary.game, summary.result)
        }
