"""All that is kept for one player. A change shows at once, and is stored in the background."""

from collections.abc import Callable
from functools import partial

from factorcade.core.rules import Result
from factorcade.core.setup import TUTORIAL
from factorcade.core.tasks import Task
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import SETTINGS, Replay, Save, Summary
from factorcade.store.history import History
from factorcade.store.preferences import Preferences
from factorcade.store.saves import GameInProgress, Saves, snapshot
from factorcade.store.score_files import ScoreFiles, in_score_file

QueueStoreTask = Callable[[Callable[[], Task[None]]], None]
"""Runs tasks that use the store one after another, as `Tasks.queue_store_task` does."""


class Profile:
    """One player's settings, finished games, unfinished games and best scores."""

    def __init__(
        self,
        player_id: str,
        store: DocumentStore,
        queue_store_task: QueueStoreTask = lambda _: None,
    ) -> None:
        """Without `queue_store_task`, the profile is only for reading."""
        self.id = player_id
        self._store = store
        self._queue_store_task = queue_store_task
        folder = f"players/{player_id}"
        self.settings_key = f"{folder}/settings.json"
        self.preferences = Preferences()
        self.score_files = ScoreFiles(folder, store)
        self.history = History(folder, store, self.score_files.is_best)
        self.index = self.history.index
        self.saves = Saves(folder, store)

    async def load(self) -> None:
        """Read what is needed before play can start, which is all but the history."""
        self.preferences = await self._store.load(self.settings_key, SETTINGS) or self.preferences
        await self.score_files.load()
        await self.saves.load()

    async def load_all(self) -> None:
        """Read everything, the history too."""
        await self.load()
        await self.history.load()

    def best(self, game: str, table: str) -> Result | None:
        """Return the best result in a score table, or None if it has none."""
        if in_score_file(game, table):
            return self.score_files.best(game, table)
        ranking = self.index.tables.get((game, table))
        return ranking[0].result if ranking else None

    def change_preferences(self, change: Callable[[Preferences], Preferences]) -> None:
        """Make a change here, and again to the stored settings, which may differ by now."""

        async def save() -> None:
            await self._store.update(
                self.settings_key, SETTINGS, lambda old: change(old or Preferences())
            )

        if (changed := change(self.preferences)) != self.preferences:
            self.preferences = changed
            self._queue_store_task(save)

    def autosave(self, game: GameInProgress, now_ms: int) -> None:
        """Keep an unfinished game, so that it can be continued. A tutorial is not kept."""
        match = game.match
        if match.setup.kind != TUTORIAL:
            self.saves.add(
                Save(game.id, now_ms, match.record, match.result, game.chances, snapshot(match))
            )
            self.saves.discard_earlier_tries(match.setup, but=game.id)
            self._queue_store_task(self.saves.save)

    def discard(self, game_id: str) -> None:
        """Throw an unfinished game away."""
        self.saves.discard(game_id)
        self._queue_store_task(self.saves.save)

    def record_result(self, game: GameInProgress, now_ms: int) -> None:
        """Keep a game's result and its replay. The same id again replaces the earlier entry."""
        match = game.match
        setup, result = match.setup, match.result
        if setup.kind == TUTORIAL:
            return
        assignment = setup.assignment and setup.assignment._replace(text="")
        summary = Summary(
            game.id, setup.game, now_ms, match.clock, result, game.chances, assignment
        )
        self.history.add(summary, Replay(match.record, result))
        if result.over:
            self.saves.remove_finished(game.id)
            self.saves.discard_earlier_tries(setup, but=game.id)
        self.score_files.add(setup.game, result)
        self._queue_store_task(self.score_files.save)
        self._queue_store_task(self.history.save)
        self._queue_store_task(self.saves.save)

    def reset_score_file(self, game: str) -> None:
        """Forget the best scores that a game keeps in its score file."""
        self.score_files.clear(game)
        self._queue_store_task(partial(self.score_files.save_cleared, game))
