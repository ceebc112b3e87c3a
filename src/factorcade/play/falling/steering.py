"""Steering a falling thing sideways, by held keys and by a pointer."""

from collections.abc import Callable
from typing import NamedTuple

from factorcade.core.messages import ContextMessage, Message
from factorcade.store.preferences import Preferences
from factorcade.ui.input.gestures import Stroke
from factorcade.ui.input.repeat import KeyRepeat


class SteeringButton(NamedTuple):
    """A button that stands in for a gesture."""

    command: str
    label: Message
    icon: str
    held: bool = False
    """Whether a tap counts as a key that stays down, so that the piece drops all the way."""


LEFT_BUTTON = SteeringButton("left", ContextMessage("direction", "Left"), "left")
RIGHT_BUTTON = SteeringButton("right", ContextMessage("direction", "Right"), "right")


class Steering:
    """The held keys and the present stroke of one player. `act` makes a move."""

    def __init__(self, act: Callable[[str], bool], preferences: Preferences) -> None:
        self._act = act
        self.keys = KeyRepeat(preferences.repeat_delay_ms, preferences.repeat_ms)
        self.stroke: Stroke | None = None

    def press(self, direction: str) -> None:
        """Move once, and go on moving while the key is held."""
        self.keys.press(direction)
        self._act(direction)

    def update(self, ms: float, live: bool) -> None:
        """Make the repeats that are due. While not `live` they are dropped, not saved up."""
        for direction in self.keys.update(ms):
            if live:
                self._act(direction)

    def slide(self, columns: int) -> int:
        """Move by some columns, as far as the way is free, and return how far that was."""
        moved = 0
        while moved != columns and self._act("left" if columns < 0 else "right"):
            moved += -1 if columns < 0 else 1
        return moved

    def let_go(self) -> None:
        """Forget all held keys and the stroke."""
        self.keys.clear()
        self.stroke = None
