"""Taps, swipes and drags, the same from a finger and from a mouse."""

from typing import Literal

from factorcade.ui.input.events import Pointer

SLOP = 10
"""After this distance a stroke keeps to its axis."""
TAP_REACH = 22
SWIPE = 36


class Stroke:
    """One press of a pointer, from down to up."""

    def __init__(self, start: Pointer) -> None:
        self.start = start
        self.dx = self.dy = 0.0
        self.axis: Literal["", "x", "y"] = ""
        self.acted = False
        """Set once the stroke has done something, after which it is no tap and no swipe."""
        self._reach = 0.0

    def follow(self, pointer: Pointer) -> None:
        """Take in the pointer's new position."""
        self.dx, self.dy = pointer.x - self.start.x, pointer.y - self.start.y
        self._reach = max(self._reach, abs(self.dx), abs(self.dy))
        if not self.axis and self._reach > SLOP:
            self.axis = "x" if abs(self.dx) >= abs(self.dy) else "y"

    @property
    def is_tap(self) -> bool:
        """Whether the pointer has stayed near where it went down, and done nothing else."""
        return not self.acted and self._reach <= TAP_REACH

    def take_swipe(self) -> Literal["", "up", "down"]:
        """Return "up" or "down" for a swipe, just once, as soon as it is long enough."""
        if self.acted or self.axis != "y" or abs(self.dy) < max(SWIPE, abs(self.dx)):
            return ""
        self.acted = True
        return "down" if self.dy > 0 else "up"


def track(stroke: Stroke | None, pointer: Pointer) -> Stroke | None:
    """Return the stroke after one more event. The caller must forget it after an `up`."""
    if pointer.phase == "down":
        return Stroke(pointer)
    if stroke is None or pointer.phase == "cancel":
        return None
    stroke.follow(pointer)
    return stroke
