"""All that is kept for one player. Changes show at once, and are stored behind the scenes."""

from collections.abc import Callable

from factorcade.core.rules import Result
from factorcade.core.tasks import NextFrame, Task
from factorcade.store import top
from factorcade.store.formats import SETTINGS, SUMMARY, Summary
from factorcade.store.scorebook import Scorebook
from factorcade.store.shelf import Shelf
from factorcade.ui.preferences import Preferences

FIRST = "first"
_GAMES_PER_SLICE = 40


class Profile:
    def __init__(self, profile_id: str, shelf: Shelf, save: Callable[[Task[None]], None]) -> None:
        """`save` runs tasks one after another."""
        self.id, self._shelf, self._save = profile_id, shelf, save
        self.preferences = Preferences()
        self.top: top.Scores = {}
        self.book = Scorebook()
        self._unsaved: dict[str, Summary] = {}
        self._unsaved_top: top.Scores = {}

    def key(self, name: str) -> str:
        return f"players/{self.id}/{name}"

    async def load(self) -> None:
        """What is needed before play starts."""
        self.preferences = (
            await self._shelf.load(self.key("settings.json"), SETTINGS) or Preferences()
        )
        self.top = await self._shelf.load(self.key(top.FILE_NAME), top.TOP) or {}

    async def load_games(self) -> None:
        """The history, newest first, a slice at a time."""
        names = sorted(await self._shelf.names(self.key("games")), reverse=True)
        keys = [self.key(f"games/{name}") for name in names if name.endswith(".json")]
        for start in range(0, len(keys), _GAMES_PER_SLICE):
            for summary in await self._shelf.load_all(
                keys[start : start + _GAMES_PER_SLICE], SUMMARY
            ):
                if summary and summary.id not in self.book.games:
                    self.book.add(summary)
            await NextFrame()

    def best(self, game: str, table: str) -> Result | None:
        if game == top.GAME:
            points = self.top.get(table)
            return Result(points, table, True, True, True, {}) if points else None
        ranking = self.book.tables.get((game, table))
        return ranking[0].result if ranking else None

    def prefer(self, change: Callable[[Preferences], Preferences]) -> None:
        async def save() -> None:
            key = self.key("settings.json")
            await self._shelf.update(key, SETTINGS, lambda old: change(old or Preferences()))

        if (changed := change(self.preferences)) != self.preferences:
            self.preferences = changed
            self._save(save())

    def file(self, summary: Summary) -> None:
        self.book.add(summary)
        self._unsaved[summary.id] = summary
        if summary.game == top.GAME and summary.result.ranked:
            score = {summary.result.table: summary.result.score}
            self.top = top.merged(self.top, score)
            self._unsaved_top = top.merged(self._unsaved_top, score)
        self._save(self._save_games())

    def reset_top(self) -> None:
        async def save() -> None:
            await self._shelf.update(self.key(top.FILE_NAME), top.TOP, lambda _: {})

        self.top = self._unsaved_top = {}
        self._save(save())

    async def _save_games(self) -> None:
        """What could not be saved is tried again with the next game."""
        if scores := self._unsaved_top:
            key = self.key(top.FILE_NAME)
            stored = await self._shelf.update(
                key, top.TOP, lambda old: top.merged(old or {}, scores)
            )
            if stored is not None and scores is self._unsaved_top:
                self.top, self._unsaved_top = stored, {}
        for summary in list(self._unsaved.values()):
            saved = await self._shelf.put(
                {self.key(f"games/{summary.id}.json"): SUMMARY.dump(summary)}
            )
            if saved and self._unsaved[summary.id] is summary:
                del self._unsaved[summary.id]
