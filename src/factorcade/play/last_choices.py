"""Each game opens with the settings that the player last chose in it."""

from typing import Any

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.games.spec import GameSpec, Options
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile


def remember_setup(profile: Profile, setup: Setup) -> None:
    """Keep a setup's options and its limit of pieces as the player's last choice."""
    choices: dict[str, int | str] = {**setup.options, "pieces": setup.pieces}
    profile.change_preferences(
        lambda old: old._replace(choices={**old.choices, setup.game: choices})
    )


def last_setup(profile: Profile, spec: GameSpec[Any], seed: int) -> Setup:
    """Return a setup with the player's aids and last choices, or the defaults if those are bad."""
    options = dict(remembered_choices(profile, spec.id))
    pieces = options.pop("pieces", 0)
    plain = Setup(spec.id, seed, version=spec.newest_version).with_aids(profile.preferences.aids)
    chosen = plain._replace(options=options, pieces=pieces if type(pieces) is int else 0)
    try:
        spec.start(chosen)
    except BadInput:
        return plain
    return chosen


def remembered_choices(profile: Profile, game: str) -> Options:
    """Return all that the player last chose in a game."""
    return profile.preferences.choices.get(game, {})


def remember_choices(profile: Profile, game: str, **chosen: int | str) -> None:
    """Keep some choices, and leave the game's others as they are."""

    def change(old: Preferences) -> Preferences:
        merged = {**old.choices.get(game, {}), **chosen}
        return old._replace(choices={**old.choices, game: merged})

    profile.change_preferences(change)
