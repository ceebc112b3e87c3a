"""One player's best scores in the games that keep them in a score file of their own."""

from factorcade.core.errors import BadInput, quoted
from factorcade.core.rules import Result
from factorcade.games.registry import GAMES
from factorcade.games.score_file import BestScore, BestScores, ScoreFile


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


def score_file_key(folder: str, score_file: ScoreFile) -> str:
    """Return where a score file of the player with this folder is in the store."""
    return f"{folder}/{score_file.file_name}"


def best_score_of(game: str, result: Result) -> BestScores:
    """Return a result as an entry of a score file, or nothing if it belongs in none."""
    if result.ranked and in_score_file(game, result.table):
        return {result.table: BestScore(result.score, result.saw_solution)}
    return {}


class ScoreFiles:
    """What one player's score files hold."""

    def __init__(self) -> None:
        self.by_game: dict[str, BestScores] = {}

    def best(self, game: str, table: str) -> Result | None:
        """Return a table's best score as a result, or None if the table has none."""
        best = self.by_game.get(game, {}).get(table)
        if best is None:
            return None
        tally = {"seen": 1} if best.seen else {}
        return Result(best.points, table, over=True, won=True, ranked=True, tally=tally)

    def is_best(self, game: str, result: Result) -> bool:
        """Return whether a result is the best score that the file holds for its table."""
        best = self.by_game.get(game, {}).get(result.table)
        return best == BestScore(result.score, result.saw_solution)
