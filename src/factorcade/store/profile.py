"""All that is kept for one player. A change shows at once, and is stored in the background."""

from collections.abc import Callable, Mapping

from factorcade.core.rules import Result
from factorcade.core.setup import BOARD, FINALE, LESSON, PUZZLE, TUTORIAL
from factorcade.core.tasks import Task
from factorcade.games.score_file import BestScores, better_of
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import (
    SAVE,
    SETTINGS,
    Changes,
    Replay,
    Save,
    StoredGame,
    order_after,
    recency,
)
from factorcade.store.history import History
from factorcade.store.lines_of_play import (
    NOTHING,
    discard_saves,
    family_of,
    merge_game,
    parts_of,
)
from factorcade.store.merge import Merged, merge_changes, merge_fields, merge_scores
from factorcade.store.paths import SAVES, game_folder, game_key, player_folder, settings_key
from factorcade.store.preferences import Preferences
from factorcade.store.saves import GameInProgress, Saves, save_of, summary_of
from factorcade.store.score_files import (
    ScoreFiles,
    best_score_of,
    in_score_file,
    score_file_formats,
    score_file_key,
    scores_for,
)
from factorcade.store.transaction import Transaction
from factorcade.store.write_queue import WriteQueue


class Profile:
    """One player's settings, finished games, unfinished games and best scores.

    What it shows is what the store held when it was last read, with the unsaved changes merged in.
    """

    def __init__(
        self,
        player_id: str,
        store: DocumentStore,
        writes: WriteQueue | None = None,
        keep_player: Callable[[Transaction], Task[None]] | None = None,
    ) -> None:
        """Set the profile up. It is empty until it is loaded.

        Args:
            player_id: Whose it is.
            store: Where it is kept.
            writes: Stores its changes. Without it, the profile is only for reading.
            keep_player: Runs in every write, to make sure that the player is in the roster.
        """
        self.id = player_id
        self._store = store
        self._writes = writes
        self._keep_player = keep_player
        self.preferences = self._stored_preferences = Preferences()
        self.score_files = ScoreFiles()
        self.history = History(player_id, store, self.score_files.is_best)
        self.index = self.history.index
        self.saves = Saves()
        self._unsaved_games: dict[str, StoredGame] = {}
        self._discarded: list[Save] = []
        self._unsaved_scores: BestScores = {}
        self._cleared: list[str] = []
        self._last_try: Save | None = None
        self._unconfirmed: set[str] = set()
        """The ids under which unsaved games are shown. The store may choose others for them."""

    # Reading

    async def load(self) -> None:
        """Read all but the history. Doing it again takes in what other windows have stored."""
        store, folder = self._store, player_folder(self.id)
        settings = await store.load(settings_key(self.id), SETTINGS)
        scores = {
            game: await store.load(score_file_key(folder, score_file), score_file) or {}
            for game, score_file in score_file_formats().items()
        }
        ids = await store.ids(game_folder(self.id, SAVES))
        loaded = await store.load_all([game_key(self.id, SAVES, each) for each in ids], SAVE)
        saves = {save.id: save for save in loaded if save}
        # Only a game that can be continued can have got another result.
        ids = sorted({*saves, *self.saves.by_id, *self._unconfirmed})
        games = {
            game_id: StoredGame(summary, save=saves.get(game_id))
            for game_id, summary in zip(ids, await self.history.read_summaries(ids), strict=True)
        }
        self._take_stored(games, scores, settings, self._stored_preferences)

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

    def saves_of(self, game_id: str) -> list[Save]:
        """Return the saves of a game. It has several if it was continued in several places."""
        return [game.save for game in family_of(game_id, self._shown).values() if game.save]

    # Changing

    def change_preferences(self, change: Callable[[Preferences], Preferences]) -> None:
        """Change the settings."""
        if (changed := change(self.preferences)) != self.preferences:
            self.preferences = changed
            self._save_soon()

    def autosave(self, game: GameInProgress, now_ms: int) -> None:
        """Keep an unfinished game, so that it can be continued. A tutorial is not kept."""
        if game.match.setup.kind != TUTORIAL:
            self._add_game(game, StoredGame(save=save_of(game, now_ms, self._order_at(now_ms))))

    def record_result(self, game: GameInProgress, now_ms: int) -> None:
        """Keep a game's result and its replay, in place of any earlier result of that game."""
        match = game.match
        setup, result = match.setup, match.result
        if setup.kind == TUTORIAL:
            return
        summary = summary_of(game, now_ms, self._order_at(now_ms))
        if score := best_score_of(setup.game, result):
            self._unsaved_scores = better_of(self._unsaved_scores, score)
            self._show_unsaved_scores()
        self._add_game(game, StoredGame(summary, Replay(match.record, result)))

    def discard(self, game_id: str) -> None:
        """Throw an unfinished game away."""
        if save := self.saves.by_id.get(game_id):
            self._discard(save)
            self._save_soon()

    def reset_score_file(self, game: str) -> None:
        """Forget the best scores that a game keeps in its score file."""
        forgotten = scores_for(game, self._unsaved_scores)
        self._unsaved_scores = {k: v for k, v in self._unsaved_scores.items() if k not in forgotten}
        self._cleared.append(game)
        self._show_unsaved_scores()
        self._save_soon()

    def _order_at(self, now_ms: int) -> int:
        """Return the `order` that puts a game after all others, or 0 if its date does that."""
        latest = max(self.index.latest, 0, *map(recency, self.saves.by_id.values()))
        return order_after(latest, now_ms)

    def _add_game(self, game: GameInProgress, part: StoredGame) -> None:
        is_new = all(member.is_empty for member in family_of(game.id, self._shown).values())
        self._unsaved_games |= merge_game(family_of(game.id, self._unsaved), part)
        self._show_unsaved(part)
        if is_new:
            for save in [*self.saves.untouched_copies(game), *self._earlier_try(game)]:
                self._discard(save)
            for save in self.saves.one_too_many():
                self._discard(save)
        if part.save and game.match.setup.kind in (LESSON, PUZZLE, BOARD, FINALE):
            self._last_try = part.save
        self._save_soon()

    def _earlier_try(self, game: GameInProgress) -> list[Save]:
        """Return the save of this window's last try at a stop that is started again."""
        last, match = self._last_try, game.match
        if last is None or last.id == game.id or match.untouched:
            return []
        return [last] if last.record.setup.assignment == match.setup.assignment else []

    def _discard(self, save: Save) -> None:
        self._discarded.append(save._replace(snapshot=""))
        self._unsaved_games |= discard_saves(family_of(save.id, self._unsaved), save.record)
        self._show_discarded(save)

    # What is shown

    def _unsaved(self, game_id: str) -> StoredGame:
        return self._unsaved_games.get(game_id, NOTHING)

    def _shown(self, game_id: str) -> StoredGame:
        replay = self.history.unsaved_replays.get(game_id)
        return StoredGame(self.index.games.get(game_id), replay, self.saves.by_id.get(game_id))

    def _show(self, game_id: str, game: StoredGame) -> None:
        if game.summary:
            self.index.add(game.summary)
        else:
            self.index.remove(game_id)
            self.history.replays.discard(game_id)
        if game.replay:
            self.history.replays.add(game_id)
        if game.save:
            self.saves.by_id[game_id] = game.save
        else:
            self.saves.by_id.pop(game_id, None)

    def _show_unconfirmed(self, family: Mapping[str, StoredGame]) -> None:
        for game_id, game in family.items():
            if game != self._shown(game_id):
                self._unconfirmed.add(game_id)
                self._show(game_id, game)
                if game.replay:
                    self.history.unsaved_replays[game_id] = game.replay

    def _show_unsaved(self, part: StoredGame) -> None:
        self._show_unconfirmed(merge_game(family_of(part.id, self._shown), part))

    def _show_discarded(self, save: Save) -> None:
        self._show_unconfirmed(discard_saves(family_of(save.id, self._shown), save.record))

    def _show_unsaved_scores(self) -> None:
        by_game, unsaved = self.score_files.by_game, self.unsaved
        for game in score_file_formats():
            by_game[game] = merge_scores(game, unsaved, by_game.get(game))

    def _take_stored(
        self,
        games: Mapping[str, StoredGame],
        scores: Mapping[str, BestScores],
        settings: Preferences | None,
        settings_known: Preferences,
    ) -> None:
        """Show what was found in the store, with all that is still unsaved over it.

        `settings_known` are the settings of this window that the store has had so far.
        """
        if settings:
            self.preferences = merge_fields(settings_known, self.preferences, settings)
            self._stored_preferences = settings
        self.score_files.by_game |= scores
        self._show_unsaved_scores()
        for game_id, game in games.items():
            self._unconfirmed.discard(game_id)
            self.history.unsaved_replays.pop(game_id, None)
            self._show(game_id, game)
        for save in self._discarded:
            self._show_discarded(save)
        for game in self._unsaved_games.values():
            for part in parts_of(game):
                self._show_unsaved(part)

    # Storing

    @property
    def games_revision(self) -> int:
        """A number that changes when the games do, so that a screen knows when to count again.

        It stays 0 while the history is loading, or a screen would count after every game read.
        """
        return self.index.changes if self.history.complete else 0

    @property
    def unsaved(self) -> Changes:
        """What has changed in this window and is not in the store yet."""
        changed_settings = (
            (self._stored_preferences, self.preferences)
            if self.preferences != self._stored_preferences
            else (Preferences(), Preferences())
        )
        return Changes(
            tuple(game for game in self._unsaved_games.values() if not game.is_empty),
            tuple(self._discarded),
            self._unsaved_scores,
            tuple(self._cleared),
            *changed_settings,
        )

    def abandon(self) -> None:
        """Store nothing more, because the player has been erased."""
        self._writes = None

    def _save_soon(self) -> None:
        if self._writes:
            self._writes.add(self._save)

    async def _save(self) -> None:
        sent, sent_games = self.unsaved, dict(self._unsaved_games)
        if not self._writes:
            return

        async def merge(transaction: Transaction) -> Merged:
            if self._keep_player:
                await self._keep_player(transaction)
            return await merge_changes(transaction, self.id, sent, self._unconfirmed)

        merged = await self._store.transact(merge)
        # What changed while the write was under way stays unsaved.
        self._unsaved_games = {
            game_id: game
            for game_id, game in self._unsaved_games.items()
            if not game.is_empty and game != sent_games.get(game_id)
        }
        del self._discarded[: len(sent.discarded)]
        del self._cleared[: len(sent.cleared)]
        if self._unsaved_scores is sent.best_scores:
            self._unsaved_scores = {}
        self._take_stored(merged.games, merged.best_scores, merged.settings, sent.settings)
        if self._writes and merged.new_games and self.history.surplus_replays():
            self._writes.add(self.history.delete_surplus_replays)
