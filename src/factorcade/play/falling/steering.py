"""Steering a falling thing sideways, by held keys and by a pointer."""

from collections.abc import Callable

from factorcade.store.preferences import Preferences
from factorcade.ui.input.gestures import Stroke
from factorcade.ui.input.repeat import KeyRepeat

STEERING = ("left", "right", "turn", "unturn", "shift", "fast", "slow")
"""The actions that only move the falling thing."""


class Steering:
    def __init__(self, act: Callable[[str], bool], preferences: Preferences) -> None:
        self._act = act
        self.keys = KeyRepeat(preferences.repeat_delay_ms, preferences.repeat_ms)
        self.stroke: Stroke | None = None

    def press(self, direction: str) -> None:
        self.keys.press(direction)
        self._act(direction)

    def update(self, ms: float, live: bool) -> None:
        """Repeats are dropped, not saved up, while there is nothing in sight to steer."""
        for direction in self.keys.update(ms):
            if live:
                self._act(direction)

    def slide(self, columns: int) -> int:
        """Move as far as the way is free. Gives how far that was."""
        moved = 0
        while moved != columns and self._act("left" if columns < 0 else "right"):
            moved += -1 if columns < 0 else 1
        return moved

    def let_go(self) -> None:
        self.keys.clear()
        self.stroke = None
