"""What a player has chosen about themselves: their character, and whether they share their play.

Both are kept among the settings' `choices`, which every release can read.
"""

from factorcade.play.last_choices import remember_choices
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile

AVATARS = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
_GROUP = "player"


def avatar_of(player_id: str, preferences: Preferences) -> int:
    """Return a player's prime. Until they choose one it follows from their id."""
    chosen = preferences.choices.get(_GROUP, {}).get("avatar")
    given = AVATARS[sum(player_id.encode()) % 6]
    return next((prime for prime in AVATARS if prime == chosen), given)


def choose_avatar(profile: Profile, prime: int) -> None:
    """Give a player another character."""
    remember_choices(profile, _GROUP, avatar=prime)


def is_sharing(profile: Profile) -> bool:
    """Return whether a player has the buttons for sharing a game and handing in a result."""
    return profile.preferences.choices.get(_GROUP, {}).get("sharing") == 1


def set_sharing(profile: Profile, on: bool) -> None:
    """Show or hide those buttons."""
    remember_choices(profile, _GROUP, sharing=int(on))
