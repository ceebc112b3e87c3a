"""What the first screen tells of a player's journey and of their week."""

from datetime import date, timedelta
from typing import NamedTuple

from factorcade.core.tables import challenge_table
from factorcade.learn.challenge import dailies_played, daily_challenge, games_with_challenges
from factorcade.learn.standing import Standing, standing_of
from factorcade.store.profile import Profile
from factorcade.store.rivals import Placing, Rivals


class Achievements(NamedTuple):
    """How far a player has got, and their daily challenges."""

    standing: Standing
    week: dict[date, int]
    """How many challenges of each day from Monday to Sunday were played. There is no streak."""


def achievements_of(profile: Profile, today: date) -> Achievements:
    """Go through a player's games."""
    games = [game for game in profile.index.games.values() if game.assignment]
    days = [today + timedelta(day - today.weekday()) for day in range(7)]
    return Achievements(standing_of(profile), dailies_played(games, days))


def daily_leader(rivals: Rivals, profile: Profile, today: date) -> Placing | None:
    """Return another player who is ahead of this one in a challenge of the day, if there is one."""
    for game in games_with_challenges():
        assignment = daily_challenge(game, today).assignment
        assert assignment
        first = [p for p in rivals.placings(game, challenge_table(assignment.id)) if p.place == 1]
        if first and all(placing.profile is not profile for placing in first):
            return first[0]
    return None
