"""What the first screen tells of a player's course and of their week."""

from datetime import date, timedelta
from typing import NamedTuple

from factorcade.core.setup import LESSON
from factorcade.learn import course, mastery
from factorcade.learn.challenge import dailies_played
from factorcade.store.profile import Profile


class Achievements(NamedTuple):
    """A player's stars, their next lesson, and their daily challenges."""

    stars: int
    """Those of the lessons and the puzzles."""
    next_lesson: course.Entry | None
    """None once all are passed."""
    week: dict[date, int]
    """How many challenges of each day from Monday to Sunday were played. There is no streak."""


def achievements_of(profile: Profile, today: date) -> Achievements:
    """Go through a player's games."""
    games = [game for game in profile.index.games.values() if game.assignment]
    stars = mastery.course_stars(games)
    days = [today + timedelta(day - today.weekday()) for day in range(7)]
    upcoming = next((each for each in course.entries(LESSON) if each.id not in stars), None)
    return Achievements(sum(stars.values()), upcoming, dailies_played(games, days))
