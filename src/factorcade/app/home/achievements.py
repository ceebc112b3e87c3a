"""What the first screen tells of a player's journey and of their week."""

from datetime import date, timedelta
from typing import NamedTuple

from factorcade.learn.challenge import dailies_played
from factorcade.learn.standing import Standing, standing_of
from factorcade.store.profile import Profile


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
