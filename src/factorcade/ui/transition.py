"""How a screen comes in: a page fades in from its sky, and a card slides up."""

from factorcade.ui.draw.easing import between, ease_out
from factorcade.ui.screen import Screen

_LENGTH_MS = 130
_AT_FIRST = 0.3
"""So much shows in the very first picture, which makes a press seem to act at once."""


class Transition:
    """Times the entrance of the top screen. It never holds up input."""

    def __init__(self) -> None:
        self._screen: Screen | None = None
        self._left_ms = 0.0

    def follow(self, top: Screen, reduced_motion: bool) -> None:
        """Begin if the top screen is a new one, but not for the first or when a card has closed."""
        if top is not self._screen:
            before, self._screen = self._screen, top
            enters = before and top.fades_in and (top.floats or not before.floats)
            self._left_ms = _LENGTH_MS if enters and not reduced_motion else 0

    @property
    def part(self) -> float:
        """How far the screen has come in, up to 1."""
        return (
            between(_AT_FIRST, 1, ease_out(1 - self._left_ms / _LENGTH_MS)) if self._left_ms else 1
        )

    def update(self, ms: float) -> None:
        """Let time pass."""
        self._left_ms = max(0, self._left_ms - ms)

    def wake_in(self) -> float | None:
        """Ask for frames until the screen is there."""
        return 0 if self._left_ms else None
