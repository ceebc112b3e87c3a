"""What a player has chosen. None of it changes the rules, or a replay."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from factorcade.core.errors import BadInput, quoted

SYSTEM = "system"
_PLAYER = "player"
ALLOWED: Mapping[str, tuple[int, ...] | tuple[str, ...]] = {
    "volume": tuple(range(10, 101, 10)),
    "theme": (SYSTEM, "dark", "light", "contrast"),
    "motion": (SYSTEM, "full", "reduced"),
    "animation_speed": (50, 75, 100, 150, 200, 300),
    "repeat_delay_ms": tuple(range(50, 401, 10)),
    "repeat_ms": tuple(range(10, 201, 10)),
}


class Preferences(NamedTuple):
    """One player's settings, and what the app remembers of their last choices."""

    muted: bool = False
    choices: Mapping[str, Mapping[str, int | str]] = MappingProxyType({})
    """What was last chosen in each game."""
    seen: tuple[str, ...] = ()
    """Tutorials and solutions that the player has been shown."""
    volume: int = 100
    theme: str = SYSTEM
    motion: str = SYSTEM
    animation_speed: int = 100
    repeat_delay_ms: int = 170
    repeat_ms: int = 50
    large_text: bool = False
    left_handed: bool = False
    buttons: bool = False
    """On-screen buttons beside the gestures."""
    keys: Mapping[str, Mapping[str, tuple[str, ...]]] = MappingProxyType({})
    """The keys that the player has changed, by game and then by command."""
    aids: tuple[str, ...] = ()
    """The aids with which new games start."""
    address: str = ""
    """Where the web version is, for links made on the desktop."""

    @property
    def language(self) -> str:
        """The code of the player's language, or an empty string for that of the device."""
        return str(self.choices.get(_PLAYER, {}).get("language", ""))

    def with_language(self, code: str) -> "Preferences":
        """Return these settings with another language. It is a choice, which any release reads."""
        own = {**self.choices.get(_PLAYER, {}), "language": code}
        return self._replace(choices={**self.choices, _PLAYER: own})

    def with_seen(self, *names: str) -> "Preferences":
        """Return these settings with some more tutorials or solutions marked as seen."""
        return self._replace(seen=tuple(sorted({*self.seen, *names})))

    def check(self) -> None:
        """Raise BadInput if a setting has a value that cannot be chosen."""
        for name, allowed in ALLOWED.items():
            if getattr(self, name) not in allowed:
                raise BadInput(
                    "{value} is no setting for {name}", value=quoted(getattr(self, name)), name=name
                )
