"""The optional clock of TACTICS. No score, star or record depends on it."""

from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.setups import GAME_ID
from factorcade.i18n import format_minutes
from factorcade.play.controller import Controller
from factorcade.play.last_choices import remember_choices, remembered_choices

_MOST_SECONDS = 100 * 60 - 1


class Stopwatch:
    """Counts from the first move, while it is on show. The time is saved as the match's clock."""

    def __init__(self, controller: Controller[State]) -> None:
        self._controller = controller
        self._spare_ms = 0.0
        self.is_away = False
        """It stands still while the player is on another screen or in another window."""

    @property
    def is_on(self) -> bool:
        """Whether the player has chosen to see it."""
        return remembered_choices(self._controller.profile, GAME_ID).get("clock") == 1

    @property
    def _seconds(self) -> int:
        return self._controller.match.clock // TICKS_PER_SECOND

    @property
    def text(self) -> str:
        """The minutes and seconds so far."""
        return format_minutes(self._seconds)

    def toggle(self) -> None:
        """Show or hide it, in this game and in later ones."""
        remember_choices(self._controller.profile, GAME_ID, clock=int(not self.is_on))

    def wake_in(self) -> float | None:
        """Return the milliseconds until the next second, or None while it stands still."""
        runs = self.is_on and self._controller.under_way and not self.is_away
        return 1000 - self._spare_ms if runs and self._seconds < _MOST_SECONDS else None

    def update(self, ms: float) -> None:
        """Let time pass."""
        if self.wake_in() is not None:
            seconds, self._spare_ms = divmod(self._spare_ms + ms, 1000)
            self._controller.add_thinking_time(int(seconds) * TICKS_PER_SECOND)
