"""Telling the player something without interrupting them."""

from collections.abc import Callable

from factorcade.ui.view import Announce, Effect
from factorcade.ui.widgets.toasts import Toasts


class Notices:
    """Shows short messages, and has screen readers speak."""

    def __init__(self, emit: Callable[[Effect], None]) -> None:
        """`emit` hands an effect to the host."""
        self._emit = emit
        self.toasts = Toasts()

    def toast(self, text: str) -> None:
        """Show a message for a few seconds, and have it read out."""
        self.toasts.add(text)
        self.announce(text)

    def warn(self, text: str) -> None:
        """Like `toast`, for a problem that also belongs in the host's log."""
        self.toasts.add(text)
        self.announce(text, warning=True)

    def announce(self, text: str, warning: bool = False) -> None:
        """Have a screen reader say something, without showing it."""
        self._emit(Announce(text, warning))
