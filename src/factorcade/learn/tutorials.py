"""How far a player has got in each game's tutorial. It is kept among their settings."""

from factorcade.core.setup import TUTORIAL
from factorcade.learn import course
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile

_STEPS = "tutorial steps"
"""The entry of the settings' `choices` that has the id of the step to go on with, by game."""


def is_untaught(profile: Profile, game: str) -> bool:
    """Return whether the player has neither finished nor skipped a game's tutorial."""
    preferences = profile.preferences
    is_new = f"{TUTORIAL} {game}" not in preferences.seen
    is_half_way = game in preferences.choices.get(_STEPS, {})
    return is_new or is_half_way


def wants_tutorial(profile: Profile, game: str) -> bool:
    """Return whether a game has a tutorial that the player has neither finished nor skipped."""
    return is_untaught(profile, game) and bool(course.entries(TUTORIAL, game))


def next_step(profile: Profile, game: str) -> course.Entry:
    """Return the step at which the player left a tutorial, or else its first."""
    steps = course.entries(TUTORIAL, game)
    left_at = profile.preferences.choices.get(_STEPS, {}).get(game)
    return next((step for step in steps if step.id == left_at), steps[0])


def mark_as_offered(profile: Profile, game: str) -> None:
    """Note that the player has answered the offer of a tutorial."""
    profile.change_preferences(lambda old: old.with_seen(f"{TUTORIAL} {game}"))


def remember_step(profile: Profile, game: str, step_id: str) -> None:
    """Note the step to go on with, or with an empty id that the player is done with a tutorial."""

    def change(old: Preferences) -> Preferences:
        steps = {**old.choices.get(_STEPS, {}), game: step_id}
        choices = {**old.choices, _STEPS: {key: step for key, step in steps.items() if step}}
        return old._replace(choices=choices) if step_id or _STEPS in old.choices else old

    profile.change_preferences(change)
    if step_id:
        mark_as_offered(profile, game)
