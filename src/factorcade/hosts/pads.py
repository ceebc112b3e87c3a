"""Game pads as keys, the same on every host."""

from collections.abc import Iterable

from factorcade.ui.input.events import Key
from factorcade.ui.input.repeat import soonest

_DELAY_MS, _INTERVAL_MS = 350, 110
_PUSHED, _RELEASED = 0.6, 0.4
"""A stick counts as pushed beyond the first, until it is back within the second."""
_DIRECTIONS = ("Left", "Right", "Up", "Down")


class Pads:
    """Turns the states of any number of pads into key events, which carry the pad's id."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    def change(self, pad_id: int, buttons: Iterable[str], x: float, y: float) -> list[Key]:
        """Return the keys of one pad that went up or down.

        `buttons` are those that are down now, such as A and Left, and (x, y) is the left stick. A
        pad that was unplugged is given as one on which nothing is pressed.
        """
        return self._pads.setdefault(pad_id, _Pad(pad_id)).change(buttons, x, y)

    def wake_in(self) -> float | None:
        """Return the milliseconds until a held direction repeats, or None if none is held."""
        return soonest(*(pad.wake_in() for pad in self._pads.values()))

    def repeats(self, elapsed_ms: float) -> list[Key]:
        """Return the repeats of held directions that are due. Call it after `change`."""
        return [key for pad in self._pads.values() for key in pad.repeats(elapsed_ms)]


class _Pad:
    """What is held on one pad. Its methods are those of `Pads`."""

    def __init__(self, pad_id: int) -> None:
        self._id = pad_id
        self._down: set[str] = set()
        self._stick = self._repeating = ""
        self._wait_ms: float | None = None

    def change(self, buttons: Iterable[str], x: float, y: float) -> list[Key]:
        push = dict(zip(_DIRECTIONS, (-x, x, -y, y), strict=True))
        if push.get(self._stick, 0) < _RELEASED:
            # One direction at a time: steering a little downward must not drop the piece.
            strongest = max(push, key=push.__getitem__)
            self._stick = strongest if push[strongest] > _PUSHED else ""
        down = {*buttons, self._stick} - {""}
        released, pressed, self._down = sorted(self._down - down), sorted(down - self._down), down
        for name in pressed:
            if name in _DIRECTIONS:
                self._repeating, self._wait_ms = name, None
        keys = [Key(f"Pad{name}", down=False, device=self._id) for name in released]
        return keys + [Key(f"Pad{name}", device=self._id) for name in pressed]

    def wake_in(self) -> float | None:
        return self._wait_ms if self._repeating in self._down else None

    def repeats(self, elapsed_ms: float) -> list[Key]:
        self._wait_ms = _DELAY_MS if self._wait_ms is None else self._wait_ms - elapsed_ms
        if self._repeating not in self._down or self._wait_ms > 0:
            return []
        self._wait_ms = _INTERVAL_MS
        return [Key(f"Pad{self._repeating}", repeat=True, device=self._id)]
