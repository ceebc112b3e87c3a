"""The `Rules` protocol that every game implements, and the values that it returns.

Time is counted in whole ticks. Rules are not called for every tick: `due` names the next tick at
which something happens by itself. The steps of a chain are all due at once, so the clock stands
still while they are shown.
"""

from collections.abc import Mapping
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from factorcade.core.frozen import frozen
from factorcade.core.setup import Setup
from factorcade.core.stored import AS_DIGITS

S = TypeVar("S")

TICKS_PER_SECOND = 60

Score = Annotated[int, AS_DIGITS]
"""An integer of any length, which is stored as text."""
SECOND_SEAT = "second_seat"
"""In a result's tally, this says that its player joined a game that another had started."""


class Event:
    """Something that happened in a game. It holds facts, never words."""


@frozen
class Ended(Event):
    """The game is over."""

    won: bool


class Outcome(NamedTuple, Generic[S]):
    """The next state, and the events that led to it."""

    state: S
    events: tuple[Event, ...] = ()


class Result(NamedTuple):
    """Where a game stands: at its end, or so far."""

    score: Score
    table: str
    """The list of records in which the game belongs."""
    over: bool
    won: bool
    ranked: bool
    """Whether the score may stand as a record."""
    tally: Mapping[str, int]
    """Counts of what happened, such as `pieces` and `cancels`. Goals are measured in these."""

    @property
    def pieces(self) -> int:
        """How many tiles or pieces were played; 0 in a game that has none."""
        return self.tally.get("pieces", 0)

    @property
    def saw_solution(self) -> bool:
        """Whether the player had been shown a solution before making this score."""
        return bool(self.tally.get("seen"))


class Rules(Protocol[S]):
    """The rules of one version of a game, as pure functions. A module can implement this."""

    def start(self, setup: Setup) -> S:
        """Return the first state. Raises BadInput for a setup that makes no sense."""

    def due(self, state: S) -> int | None:
        """Return the tick of the next `advance`; None if the game waits for input or is over."""

    def advance(self, state: S) -> Outcome[S]:
        """Take one step of gravity, or one step of a chain reaction."""

    def act(self, state: S, tick: int, action: str) -> Outcome[S] | None:
        """Make an action, or return None if it does nothing now.

        Raises BadInput if the game has no such action.
        """

    def result(self, state: S) -> Result:
        """Return the score and the other results of a state."""
