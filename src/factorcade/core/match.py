"""A game in progress, and the record from which it can be played again."""

import copy
from collections import deque
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

from factorcade.core.errors import BadInput, quoted
from factorcade.core.frozen import frozen
from factorcade.core.rules import Event, Outcome, Result, Rules, S
from factorcade.core.setup import CHALLENGE, Setup
from factorcade.core.tables import table_key


class Step(NamedTuple, Generic[S]):
    """One change of state: its events, and the action that caused it, if the player did."""

    before: S
    after: S
    events: tuple[Event, ...] = ()
    action: str = ""


@frozen
class BoardStep(Event):
    """In a game with several boards, which share one clock: a step on one of them."""

    board: int
    step: Step[Any]
    ticks: int = 0
    """For how long that board then stands still, so that the step can be shown."""


class Record(NamedTuple):
    """A whole game: the same record gives the same game, on any host."""

    setup: Setup
    actions: str = ""
    """Each action after the ticks since the one before it, as in `12:left 0:fast`."""
    ticks: int = 0

    def timed_actions(self) -> Iterator[tuple[int, str]]:
        """Yield each action with its tick. Raises BadInput if the text is malformed."""
        tick = 0
        for entry in self.actions.split():
            wait, _, action = entry.partition(":")
            if not (action and wait.isascii() and wait.isdigit() and len(wait) < 10):
                raise BadInput("{entry} is not a timed action such as 12:left", entry=quoted(entry))
            tick += int(wait)
            if tick > self.ticks:
                raise BadInput("an action comes after the end of the game")
            yield tick, action


class Match(Generic[S]):
    """One game being played: its state, its clock, and the log of its actions."""

    def __init__(self, rules: Rules[S], setup: Setup) -> None:
        self.rules = rules
        self.setup = setup
        self.state = rules.start(setup)
        self.clock = 0
        self.foreseen: deque[Step[S]] = deque()
        """Coming steps that a copy has worked out. `advance` takes them for as long as they fit."""
        self._log: list[str] = []
        self._logged_at = 0

    @property
    def due(self) -> int | None:
        """The tick at which something next happens by itself, or None if nothing will."""
        return self.rules.due(self.state)

    @property
    def result(self) -> Result:
        """The rules' result, with the table and the ranking that the setup calls for."""
        result = self.rules.result(self.state)
        ranked = result.ranked and self.setup.assignment is None
        if self.setup.kind == CHALLENGE:
            ranked = result.over and result.score > 0 and not result.tally.get("hints")
        return result._replace(table=table_key(self.setup, result.table), ranked=ranked)

    @property
    def record(self) -> Record:
        """The game so far, as it is saved and replayed."""
        return Record(self.setup, " ".join(self._log), self.clock)

    @property
    def action_count(self) -> int:
        """How many actions have been made."""
        return len(self._log)

    @property
    def untouched(self) -> bool:
        """Whether no time has passed and no action has been made."""
        return self.clock == 0 and not self._log

    def advance(self) -> Step[S]:
        """Move the clock on to what is due, and let it happen."""
        self.clock = self.due or self.clock
        if self.foreseen and self.foreseen[0].before is self.state:
            self.state = self.foreseen[0].after
            return self.foreseen.popleft()
        self.foreseen.clear()
        return self._apply(self.rules.advance(self.state))

    def run_to(self, tick: int) -> Iterator[Step[S]]:
        """Let everything happen that is due up to and including `tick`, and yield each step."""
        while (due := self.due) is not None and due <= tick:
            yield self.advance()
        self.clock = tick

    def act(self, action: str) -> list[Step[S]]:
        """Finish any chain reaction, make an action, and return the steps.

        An action that does nothing has no step, and is not recorded.
        """
        steps = list(self.run_to(self.clock))
        outcome = self.rules.act(self.state, self.clock, action)
        if outcome is not None:
            self._log.append(f"{self.clock - self._logged_at}:{action}")
            self._logged_at = self.clock
            steps.append(self._apply(outcome, action))
        return steps

    def follow(self, record: Record) -> Iterator[Step[S]]:
        """Play a record on a match that has just started."""
        for tick, action in record.timed_actions():
            yield from self.run_to(tick)
            yield from self.act(action)
        yield from self.run_to(record.ticks)

    def restore(self, record: Record, state: S) -> None:
        """Jump to the end of a record, given the state that it leads to."""
        self.state, self.clock = state, record.ticks
        self._log = record.actions.split()
        self._logged_at = sum(int(entry.partition(":")[0]) for entry in self._log)

    def copy(self) -> "Match[S]":
        """Return an independent match at the same point. The two share their states."""
        duplicate = copy.copy(self)
        duplicate._log, duplicate.foreseen = self._log.copy(), deque()
        return duplicate

    def _apply(self, outcome: Outcome[S], action: str = "") -> Step[S]:
        step = Step(self.state, outcome.state, outcome.events, action)
        self.state = outcome.state
        return step
