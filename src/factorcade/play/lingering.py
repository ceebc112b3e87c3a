"""Effects that outlast their step. The game goes on under them, so they never slow a player."""

from typing import Any, NamedTuple

from factorcade.core.cells import Divided, Landed, Spot
from factorcade.core.match import Step
from factorcade.games.drills.events import Asked
from factorcade.ui.draw.easing import during

# The moments of a cancellation, in milliseconds at the usual speed.
DIVISION_MS = 750
"""How long the game waits for it."""
LEAVE_MS = 600
"""The shared factors leave, and the numbers on the board change."""
FLIGHT_MS = 640
FADE_MS, OVER_MS = 1900, 2080
JUDGED_MS = 900
"""How long a drill waits after a drop, so that its sums can be read before the next board."""

_SHORTEST_OPENING_MS = 450
"""A step that is briefer than this has no time to open its numbers."""
_LANDING_MS = 170
_MOST_AT_ONCE = 2


class Cancellation(NamedTuple):
    """The picture of one step's divisions."""

    step: Step[Any]
    divisions: tuple[Divided, ...]
    """The largest divisor first."""
    opened: bool
    """Whether the first pair opens into its factors. If not, the shared ones only fly out."""
    speed: float
    ms: float
    bubble: float
    """How much of the bubble with the factors shows, from 0 to 1."""


class Landing(NamedTuple):
    """Cells that have just landed, and how far they are through their bounce."""

    spots: tuple[Spot, ...]
    part: float


class Lingering:
    """Starts and times the lingering effects of one board."""

    def __init__(self) -> None:
        self.cancellations: tuple[Cancellation, ...] = ()
        self.landing: Landing | None = None

    @property
    def is_moving(self) -> bool:
        """Whether any effect is under way."""
        return bool(self.cancellations or self.landing)

    def begin(self, step: Step[Any], division_ms: float) -> None:
        """Take in a step that is starting to show. Its divisions, if any, last `division_ms`."""
        if Asked() in step.events:
            self.clear()
        divisions = [event for event in step.events if isinstance(event, Divided)]
        if step.events and (step.action or divisions):
            self.dismiss()
        for event in step.events:
            if isinstance(event, Landed):
                self.landing = Landing(event.spots, 0)
        opened = division_ms >= _SHORTEST_OPENING_MS
        if divisions and (opened or len(self.cancellations) < _MOST_AT_ONCE):
            divisions.sort(key=lambda event: -event.divisor)
            speed, ms = (
                (DIVISION_MS / division_ms, 0.0) if opened else (1, LEAVE_MS - division_ms / 2)
            )
            new = Cancellation(step, tuple(divisions), opened, speed, ms, float(opened))
            self.cancellations = (*self.cancellations, new)[-_MOST_AT_ONCE:]

    def dismiss(self) -> None:
        """Take any bubble away, as something else needs the player's eyes. Its factors fly on."""
        self.cancellations = tuple(
            each._replace(bubble=0, speed=1, ms=max(each.ms, LEAVE_MS)) if each.bubble else each
            for each in self.cancellations
        )

    def clear(self) -> None:
        """End all effects at once."""
        self.cancellations, self.landing = (), None

    def update(self, ms: float) -> None:
        """Let time pass."""
        if self.landing:
            part = self.landing.part + ms / _LANDING_MS
            self.landing = Landing(self.landing.spots, part) if part < 1 else None
        if self.cancellations:
            later = [_later(each, ms) for each in self.cancellations]
            self.cancellations = tuple(c for c in later if c.bubble or c.ms < LEAVE_MS + FLIGHT_MS)


def _later(cancellation: Cancellation, ms: float) -> Cancellation:
    step, divisions, opened, speed, age, bubble = cancellation
    age += ms * speed
    bubble = min(bubble, 1 - during(age, FADE_MS, OVER_MS))
    return Cancellation(step, divisions, opened, speed, age, bubble)
