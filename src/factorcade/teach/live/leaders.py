"""Who of a race is shown on the projector."""

from collections import Counter
from collections.abc import Mapping

from factorcade.core.rules import TICKS_PER_SECOND, Result
from factorcade.core.setup import CHALLENGE
from factorcade.games.registry import GAMES
from factorcade.store.formats import Player, Summary
from factorcade.teach.live.messages import Race
from factorcade.teach.name_order import split_name

MOST_LEADERS = 5
_GRACE_MS = 5000
"""A tablet's idea of the server's time may be a little off."""


def has_race_score(game: str, result: Result) -> bool:
    """Return whether a result can lead a race. Where the fewest points win, it must be solved."""
    return result.won and result.ranked if GAMES[game].fewest_wins else result.score > 0


def race_score(race: Race, game: Summary) -> int | None:
    """Return what a game scores in a race, or None if it does not count for it."""
    if not (game.assignment and game.assignment[:2] == (CHALLENGE, race.challenge)):
        return None
    began = game.when - 1000 * game.ticks // TICKS_PER_SECOND
    is_in_time = race.starts - _GRACE_MS <= began and game.when <= race.ends + _GRACE_MS
    return game.result.score if is_in_time and has_race_score(game.game, game.result) else None


def leaders_of(scores: Mapping[str, int], racers: int, fewest_wins: bool) -> list[str]:
    """Return the ids of the leaders, best first. Some of the `racers` may have no score yet.

    They are at most half of the racers, so that nobody can tell who is last, and none of them
    shares the last place. Someone who races alone is shown.
    """
    ranked = sorted(scores, key=lambda key: (scores[key] * (1 if fewest_wins else -1), key))
    if racers <= 1 and len(scores) <= 1:
        return ranked
    last = scores[ranked[-1]] if len(scores) >= racers else None
    most = min(MOST_LEADERS, max(racers, len(scores)) // 2)
    return [key for key in ranked[:most] if scores[key] != last]


def short_names(pupils: Mapping[str, Player]) -> dict[str, str]:
    """Return each pupil's first name, by id. Those who share one get their whole name."""
    first = {key: split_name(pupil.name, pupil.surname)[0] for key, pupil in pupils.items()}
    times = Counter(first.values())
    return {
        key: name if name and times[name] == 1 else pupils[key].name for key, name in first.items()
    }
