"""All that is kept for one player. Changes show at once, and are stored behind the scenes."""

from collections.abc import Callable

from factorcade.core.rules import Result
from factorcade.core.setup import TUTORIAL
from factorcade.core.tasks import Task
from factorcade.games.common.game import GameInProgress
from factorcade.store import top
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import SETTINGS, Replay, Save, Summary
from factorcade.store.history import History
from factorcade.store.preferences import Preferences
from factorcade.store.saves import Saves, snapshot

Saver = Callable[[Callable[[], Task[None]]], None]
"""Runs the tasks that it is given one after another."""


class Profile:
    def __init__(self, profile_id: str, store: DocumentStore, save: Saver = lambda _: None) -> None:
        self.id, self._store, self._save = profile_id, store, save
        folder = f"players/{profile_id}"
        self.settings_key, self.top_key = f"{folder}/settings.json", f"{folder}/{top.FILE_NAME}"
        self.preferences = Preferences()
        self.top: top.Scores = {}
        self.history = History(folder, store, self.is_top)
        self.book = self.history.book
        self.saves = Saves(folder, store)
        self._unsaved_top: top.Scores = {}

    async def load(self) -> None:
        """What is needed before play starts. The history follows."""
        self.preferences = await self._store.load(self.settings_key, SETTINGS) or self.preferences
        self.top = top.merged(
            await self._store.load(self.top_key, top.TOP) or {}, self._unsaved_top
        )
        await self.saves.load()

    async def load_all(self) -> None:
        await self.load()
        await self.history.load()

    def best(self, game: str, table: str) -> Result | None:
        if top.holds(game, table):
            best = self.top.get(table)
            return best and Result(
                best.points, table, True, True, True, {"seen": 1} if best.seen else {}
            )
        ranking = self.book.tables.get((game, table))
        return ranking[0].result if ranking else None

    def is_top(self, summary: Summary) -> bool:
        return summary.game == top.GAME and self.top.get(summary.result.table) == _as_best(summary)

    def change_preferences(self, change: Callable[[Preferences], Preferences]) -> None:
        async def save() -> None:
            await self._store.update(
                self.settings_key, SETTINGS, lambda old: change(old or Preferences())
            )

        if (changed := change(self.preferences)) != self.preferences:
            self.preferences = changed
            self._save(save)

    def keep(self, game_in_progress: GameInProgress, now_ms: int) -> None:
        game_id, match, chances = game_in_progress
        if match.setup.kind != TUTORIAL:
            self.saves.add(
                Save(game_id, now_ms, match.record, match.result, chances, snapshot(match))
            )
            self.saves.give_up_on(match.setup, but=game_id)
            self._save(self.saves.save)

    def discard(self, game_id: str) -> None:
        self.saves.discard(game_id)
        self._save(self.saves.save)

    def file(self, game_in_progress: GameInProgress, now_ms: int) -> None:
        game_id, match, chances = game_in_progress
        setup, result = match.setup, match.result
        if setup.kind == TUTORIAL:
            return
        assignment = setup.assignment and setup.assignment._replace(text="")
        summary = Summary(game_id, setup.game, now_ms, match.clock, result, chances, assignment)
        self.history.add(summary, Replay(match.record, result))
        if result.over:
            self.saves.forget(game_id)
            self.saves.give_up_on(setup, but=game_id)
        if result.ranked and top.holds(setup.game, result.table):
            score = {result.table: _as_best(summary)}
            self.top = top.merged(self.top, score)
            self._unsaved_top = top.merged(self._unsaved_top, score)
        self._save(self._save_top)
        self._save(self.history.save)
        self._save(self.saves.save)

    def reset_top(self) -> None:
        async def save() -> None:
            await self._store.update(self.top_key, top.TOP, lambda _: {})

        self.top = self._unsaved_top = {}
        self._save(save)

    async def _save_top(self) -> None:
        if scores := self._unsaved_top:
            stored = await self._store.update(
                self.top_key, top.TOP, lambda old: top.merged(old or {}, scores)
            )
            if stored is not None and scores is self._unsaved_top:
                self.top, self._unsaved_top = stored, {}


def _as_best(summary: Summary) -> top.Best:
    return top.Best(summary.result.score, bool(summary.result.tally.get("seen")))
