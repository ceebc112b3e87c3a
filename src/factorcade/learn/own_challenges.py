"""The challenges that a player has made. The latest few are kept among their settings."""

from contextlib import suppress

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.learn.share_links import read_share_link
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile

MOST_KEPT = 20
_MADE = "own challenges"
"""The entry of the settings' `choices` that has each code, with a number that grows for each."""


def made_challenges(profile: Profile) -> list[str]:
    """Return the codes of a player's own challenges, the latest first."""
    codes = []
    for code in _numbered(profile.preferences):
        with suppress(BadInput):  # It was made by a newer version.
            if read_share_link(code).assignment:
                codes.append(code)
    return codes


def remember_challenge(profile: Profile, setup: Setup) -> None:
    """Add a challenge to a player's own."""

    def change(old: Preferences) -> Preferences:
        assert setup.assignment
        numbered = _numbered(old)
        kept = dict(list(numbered.items())[: MOST_KEPT - 1])
        kept[setup.assignment.id] = max(numbered.values(), default=0) + 1
        return old._replace(choices={**old.choices, _MADE: kept})

    profile.change_preferences(change)


def _numbered(preferences: Preferences) -> dict[str, int]:
    """Return the codes with their numbers, the latest first."""
    made = preferences.choices.get(_MADE, {})
    numbered = [(number, code) for code, number in made.items() if isinstance(number, int)]
    return {code: number for number, code in sorted(numbered, reverse=True)}
