"""A record being played again: a timeline that can jump."""

from bisect import bisect_left, bisect_right
from typing import Generic, NamedTuple

from factorcade.core.match import Record, Step
from factorcade.core.rules import Result, S
from factorcade.core.tasks import Work
from factorcade.games.spec import GameSpec
from factorcade.learn.judging import lands

_THINKING_TICKS = 15
"""Where a game waits for the player its clock stands still, so the replay makes up a wait."""
_STEPS_PER_SNAPSHOT = 64
"""Only one state in this many is kept. A jump plays on from the last one before its place."""


class _Snapshot(NamedTuple, Generic[S]):
    """All that is needed to play on after some number of steps."""

    steps: int
    state: S
    tick: int
    actions_done: int


class Checkpoint(NamedTuple, Generic[S]):
    """A point of a replay that can be jumped to. `place` is its position on the bar, in ticks."""

    place: int
    steps: int
    """How many steps lead to it."""
    snapshot: _Snapshot[S]
    """The last one up to this point."""


class ReplayTimeline(Generic[S]):
    """Plays a record step by step, for an `Animator`."""

    def __init__(self, game: GameSpec[S], record: Record) -> None:
        self._game, self._record = game, record
        self._match = game.start(record.setup)
        self.rules = self._match.rules
        self._actions = list(record.timed_actions())
        self._steps = self._done = self._last_step_at = self.clock = 0
        self._snapshot = _Snapshot(0, self.state, 0, 0)
        self.length = record.ticks + len(self._actions) * _THINKING_TICKS
        self.checkpoints = [self.checkpoint]
        """One after each landing or move, as far as `scan` has got."""
        self.result: Result | None = None
        """How the game ends, once `scan` is through."""

    @property
    def state(self) -> S:
        """The state that the replay has reached."""
        return self._match.state

    @property
    def checkpoint(self) -> Checkpoint[S]:
        """The present point, to come back to."""
        place = self._match.clock + self._done * _THINKING_TICKS
        return Checkpoint(place, self._steps, self._snapshot)

    def _next(self) -> tuple[int, str] | None:
        due = self._match.due
        if self._done < len(self._actions) and (due is None or self._actions[self._done][0] < due):
            return self._actions[self._done]
        return (due, "") if due is not None and due <= self._record.ticks else None

    @property
    def due(self) -> int | None:
        """The tick of the next step, or None at the end."""
        if (coming := self._next()) is None:
            return None
        wait = coming[0] - self._match.clock
        return self._last_step_at + (_THINKING_TICKS if self._match.due is None else wait)

    def advance(self) -> Step[S]:
        """Take the next step: an action of the record, or what happens by itself."""
        self.clock = self._last_step_at = self.due or self.clock
        return self._take_step()

    def _take_step(self) -> Step[S]:
        if self._steps % _STEPS_PER_SNAPSHOT == 0:
            self._snapshot = _Snapshot(self._steps, self.state, self._match.clock, self._done)
        self._steps += 1
        tick, action = self._next() or (self._match.clock, "")
        if not action:
            return self._match.advance()
        self._match.clock = tick
        self._done += 1
        before = self.state
        # Not through the match, whose log of actions would grow with every jump.
        outcome = self._match.rules.act(before, tick, action)
        if outcome is None:
            return Step(before, before)
        self._match.state = outcome.state
        return Step(before, outcome.state, outcome.events, action)

    def scan(self) -> Work[None]:
        """Play a copy to its end, to collect the checkpoints and the result.

        Raises BadInput for an action that does not exist.
        """
        copy = ReplayTimeline(self._game, self._record)
        while copy.due is not None:
            step = copy.advance()
            own = self._game.own_step(step)
            is_a_move = own and (lands(own) if self._game.board_game.planner else own.action)
            if is_a_move or copy.due is None:
                self.checkpoints.append(copy.checkpoint)
            yield
        self.result = copy._match.result

    def go_to(self, checkpoint: Checkpoint[S]) -> None:
        """Jump to a checkpoint."""
        self._snapshot = checkpoint.snapshot
        self._steps, self._match.state, self._match.clock, self._done = checkpoint.snapshot
        while self._steps < checkpoint.steps:
            self._take_step()
        self._last_step_at = self.clock

    def checkpoint_at(self, part: float) -> Checkpoint[S]:
        """Return the last checkpoint up to a fraction of the whole replay."""
        place = self.length * part if part < 1 else self.checkpoints[-1].place
        return self.checkpoints[
            max(0, bisect_right(self.checkpoints, place, key=lambda m: m.place) - 1)
        ]

    def checkpoint_before(self) -> Checkpoint[S]:
        """Return the last checkpoint before the present point."""
        return self.checkpoints[
            max(0, bisect_left(self.checkpoints, self.checkpoint.place, key=lambda m: m.place) - 1)
        ]
