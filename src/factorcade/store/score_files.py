"""One player's best scores in the games that keep them in a score file of their own."""

from factorcade.core.errors import BadInput, quoted
from factorcade.core.rules import Result
from factorcade.games.registry import GAMES
from factorcade.games.score_file import BestScore, BestScores, ScoreFile, better_of
from factorcade.store.document_store import DocumentStore


def score_file_formats() -> dict[str, ScoreFile]:
    """Return the format of each game's score file, by the game's id."""
    return {game.id: game.score_file for game in GAMES.values() if game.score_file}


def in_score_file(game: str, table: str) -> bool:
    """Return whether a table's best score is kept in a score file, and nowhere else."""
    score_file = GAMES[game].score_file if game in GAMES else None
    return score_file is not None and score_file.holds(table)


def scores_for(game: str, scores: BestScores) -> BestScores:
    """Return those of some scores that belong in one game's file."""
    return {table: best for table, best in scores.items() if in_score_file(game, table)}


def check_best_scores(scores: BestScores) -> None:
    """Raise BadInput unless every score could be written to a score file and read back."""
    unclaimed = set(scores)
    for game, score_file in score_file_formats().items():
        unclaimed -= score_file.load(score_file.dump(scores_for(game, scores))).keys()
    if unclaimed:
        raise BadInput("{table} is not a known table of scores", table=quoted(min(unclaimed)))


class ScoreFiles:
    """The score files in one player's folder."""

    def __init__(self, folder: str, store: DocumentStore) -> None:
        self._folder = folder
        self._store = store
        self.by_game: dict[str, BestScores] = {}
        self._unsaved: dict[str, BestScores] = {}

    def key(self, score_file: ScoreFile) -> str:
        """Return where a score file is in the store."""
        return f"{self._folder}/{score_file.file_name}"

    def best(self, game: str, table: str) -> Result | None:
        """Return a table's best score as a result, or None if the table has none."""
        best = self.by_game.get(game, {}).get(table)
        if best is None:
            return None
        tally = {"seen": 1} if best.seen else {}
        return Result(best.points, table, over=True, won=True, ranked=True, tally=tally)

    def is_best(self, game: str, result: Result) -> bool:
        """Return whether a result is the best score that the file holds for its table."""
        return self.by_game.get(game, {}).get(result.table) == _as_best_score(result)

    def add(self, game: str, result: Result) -> None:
        """Add a result, if it belongs in a score file and beats what is there."""
        if result.ranked and in_score_file(game, result.table):
            score = {result.table: _as_best_score(result)}
            self.by_game[game] = better_of(self.by_game.get(game, {}), score)
            self._unsaved[game] = better_of(self._unsaved.get(game, {}), score)

    def clear(self, game: str) -> None:
        """Forget a game's scores. `save_cleared` then empties its file."""
        self.by_game.pop(game, None)
        self._unsaved.pop(game, None)

    async def load(self) -> None:
        """Read the files. Scores that could not be saved yet stay."""
        for game, score_file in score_file_formats().items():
            stored = await self._store.load(self.key(score_file), score_file)
            self.by_game[game] = better_of(stored or {}, self._unsaved.get(game, {}))

    async def save(self) -> None:
        """Merge the new scores into the files, which another window may have changed."""
        for game, scores in list(self._unsaved.items()):
            stored = await self._merge_into_file(game, scores)
            if stored is not None and scores is self._unsaved.get(game):
                self.by_game[game] = stored
                del self._unsaved[game]

    async def save_cleared(self, game: str) -> None:
        """Empty a game's file."""
        score_file = score_file_formats()[game]
        await self._store.update(self.key(score_file), score_file, lambda _: {})

    async def _merge_into_file(self, game: str, scores: BestScores) -> BestScores | None:
        score_file = score_file_formats()[game]
        return await self._store.update(
            self.key(score_file), score_file, lambda old: better_of(old or {}, scores)
        )


def _as_best_score(result: Result) -> BestScore:
    return BestScore(result.score, result.saw_solution)
