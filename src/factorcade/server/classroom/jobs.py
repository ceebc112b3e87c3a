"""What the worker processes do: check games, store them, and sum them up.

Each job takes one pupil's `GameTable` first.
"""

from functools import reduce
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.games.score_file import BestScores, better_of
from factorcade.learn.assignments import best_score
from factorcade.server.classroom.game_table import GameTable
from factorcade.store.formats import Export, Player
from factorcade.store.gradebook_formats import ClassAssignment, Filed
from factorcade.store.preferences import Preferences
from factorcade.store.score_files import best_score_of
from factorcade.teach.live.checking import check_game
from factorcade.teach.live.leaders import race_score
from factorcade.teach.live.messages import (
    Belongings,
    Goal,
    PlayedGame,
    Progress,
    Race,
    read_message,
    write_message,
)
from factorcade.teach.live.summing_up import sum_up


class Circumstances(NamedTuple):
    """What a pupil's games count for."""

    player: Player
    """Its `known_as` has all the pupil's lasting ids."""
    assignments: tuple[ClassAssignment, ...]
    race: Race | None
    goal: Goal | None


class Share(NamedTuple):
    """A pupil's part in the race and in the shared goal."""

    race_score: int | None = None
    cancels: int = 0


class Outcome(NamedTuple):
    """What a pupil's games add up to."""

    changes: int
    share: Share
    filed: Filed | None
    """None if the gradebook need not hear of it yet."""
    refusal: str = ""


def share_of(table: GameTable, race: Race | None, goal: Goal | None) -> Share:
    """Return a pupil's part in a race and a goal."""
    cancels = table.cancels_by(goal.prime, goal.since) if goal else 0
    if race is None:
        return Share(None, cancels)
    scores = [race_score(race, game) for game in table.summaries(race.starts)]
    counted = [score for score in scores if score is not None]
    return Share(best_score(race.challenge, counted) if counted else None, cancels)


def sum_up_games(table: GameTable, given: Circumstances) -> Outcome:
    """Work out what the gradebook and the projector should say of a pupil."""
    changes, player = table.changes, given.player
    games = table.summaries()
    filed = sum_up(player.known_as[0], player.name, games, given.assignments) if games else None
    return Outcome(changes, share_of(table, given.race, given.goal), filed)


def take_game(
    table: GameTable, tablet: str, message: bytes, now_ms: int, given: Circumstances
) -> Outcome:
    """Check a handed-in game and store it, or say why it is refused."""
    own_lessons: dict[str, Setup] = {
        item.id: item.setup for each in given.assignments for item in each.items if item.setup
    }
    played = read_message(PlayedGame, message)
    try:
        checked = check_game(played, now_ms, own_lessons)
        table.keep(tablet, checked)
    except BadInput as error:
        return Outcome(table.changes, Share(), None, str(error))  # The tablet translates it.
    game, race = checked.game.summary, given.race
    is_racing = game and race and now_ms < race.ends and race_score(race, game) is not None
    if game and is_racing and not game.result.over:  # The tablet sends it again in a few seconds.
        return Outcome(table.changes, share_of(table, race, given.goal), None)
    return sum_up_games(table, given)


def take_belongings(table: GameTable, tablet: str, message: bytes) -> None:
    """Store a pupil's settings and unfinished game. Raises BadInput if they make no sense."""
    settings, save = read_message(Belongings, message)
    settings.check()
    if save:
        save.check()
    kept = Belongings(settings, save and save._replace(snapshot=""))
    table.keep_belongings(tablet, write_message(kept))


def write_progress(table: GameTable, player: Player, after: int) -> bytes:
    """Return the message with a page of a pupil's games, and their belongings."""
    games, reached = table.changed_after(after)
    kept = table.belongings()
    settings, save = read_message(Belongings, kept) if kept else Belongings(Preferences())
    summaries = tuple(game.summary for game in games if game.summary)
    no_scores: BestScores = {}
    scores = filter(None, (best_score_of(each.game, each.result) for each in summaries))
    export = Export(
        player,
        settings,
        reduce(better_of, scores, no_scores),
        summaries,
        {game.id: game.replay for game in games if game.replay},
        (save,) if save else (),
    )
    return write_message(Progress(export, reached, reached < table.changes, table.removals))
