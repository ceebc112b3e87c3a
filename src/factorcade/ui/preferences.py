"""What a player has chosen. None of it changes the rules, or a replay."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Preferences(NamedTuple):
    muted: bool = False
    choices: Mapping[str, Mapping[str, int | str]] = MappingProxyType({})
    """What was last chosen in each game."""
    seen: tuple[str, ...] = ()
    """Tutorials and solutions that the player has been shown."""

    def having_seen(self, *names: str) -> "Preferences":
        return self._replace(seen=tuple(sorted({*self.seen, *names})))
