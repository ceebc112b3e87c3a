"""What the rules of any game offer.

Time is counted in whole ticks. Rules are not called for every tick: `due` names the next tick at
which something happens by itself. The steps of a chain are all due at once, so the clock stands
still while they are shown.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from factorcade.core.setup import Setup
from factorcade.core.stored import AS_DIGITS

S = TypeVar("S")

TICKS_PER_SECOND = 60

Score = Annotated[int, AS_DIGITS]
"""An integer of any length, which is stored as text."""


class Event:
    """Something that happened. It carries facts, never prose."""


@dataclass(frozen=True)
class Ended(Event):
    won: bool


class Outcome(NamedTuple, Generic[S]):
    state: S
    events: tuple[Event, ...] = ()


class Result(NamedTuple):
    score: Score
    table: str
    """The list of records in which the game belongs."""
    over: bool
    won: bool
    ranked: bool
    """Whether the score may stand as a record."""
    tally: Mapping[str, int]


class Rules(Protocol[S]):
    def start(self, setup: Setup) -> S:
        """Raises BadInput for a setup that makes no sense."""

    def due(self, state: S) -> int | None:
        """The tick of the next `advance`, or None if the game waits for the player or is over."""

    def advance(self, state: S) -> Outcome[S]:
        """One step of gravity, or one step of a chain."""

    def act(self, state: S, tick: int, action: str) -> Outcome[S] | None:
        """None if the action does nothing now. Raises BadInput if there is no such action."""

    def result(self, state: S) -> Result: ...
