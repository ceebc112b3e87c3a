"""Turns elapsed time into ticks, and holds the clock while each step is shown."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, Protocol, TypeVar

from factorcade.core.cells import Divided, Fell, Vanished
from factorcade.core.match import Step
from factorcade.core.rules import TICKS_PER_SECOND, Event, S

E = TypeVar("E", bound=Event)

TICK_MS = 1000 / TICKS_PER_SECOND
GLIDE_MS = 60
CHAIN_MS = 4100
"""A chain speeds up as it goes, and after this long runs at two steps a frame."""
_SHORTEST_HOLD_MS = TICK_MS / 2
_TOO_BRIEF_TO_MARK_MS = 200
_TOO_BRIEF_TO_MOVE_MS = 80


class Timeline(Protocol[S]):
    """A match, or the replay of one."""

    clock: int

    @property
    def state(self) -> S: ...

    @property
    def due(self) -> int | None: ...

    def advance(self) -> Step[S]: ...


class Scene(NamedTuple, Generic[S]):
    """A step, part of the way through."""

    before: S
    after: S
    events: tuple[Event, ...] = ()
    progress: float = 1
    skip_highlights: bool = False
    """So brief that highlights would flicker."""
    skip_motion: bool = False
    """So brief that only its outcome can be seen."""
    chain: int = 0
    """How many steps since the last action have divided or removed cells."""

    def each(self, kind: type[E]) -> list[E]:
        """The events of one kind, for as long as the step is being shown."""
        return [e for e in self.events if isinstance(e, kind)] if self.progress < 1 else []


def still(state: S) -> Scene[S]:
    return Scene(state, state)


class Animator(Generic[S]):
    def __init__(
        self,
        timeline: Timeline[S],
        durations_ms: Mapping[type[Event], int],
        on_step: Callable[[Step[S], int], None],
    ) -> None:
        """`on_step` gets each step as it starts to show, and its place in its chain."""
        self._timeline, self._durations_ms, self._on_step = timeline, durations_ms, on_step
        self._queue: deque[Step[S]] = deque()
        self._step = Step(timeline.state, timeline.state)
        self._length_ms = self._left_ms = self._chain_ms = self._spare_ms = 0.0
        self._links = self._reactions = 0
        self._holds = False

    @property
    def busy(self) -> bool:
        return self._holds and self._left_ms > 0

    @property
    def scene(self) -> Scene[S]:
        progress = 1 - self._left_ms / self._length_ms if self._left_ms > 0 else 1
        step, skip_highlights = self._step, self._length_ms < _TOO_BRIEF_TO_MARK_MS
        skip_motion = self._length_ms < _TOO_BRIEF_TO_MOVE_MS
        return Scene(
            step.before,
            step.after,
            step.events,
            progress,
            skip_highlights,
            skip_motion,
            self._reactions,
        )

    def show(self, steps: Iterable[Step[S]]) -> None:
        self._queue += steps
        self.update(0)

    def skip(self) -> None:
        self._left_ms = 0

    def wake_in(self) -> float | None:
        return 0 if self._left_ms > 0 else self._until_due()

    def update(self, ms: float) -> None:
        while True:
            if self.busy:
                spent = min(ms, self._left_ms)
                self._left_ms, ms = self._left_ms - spent, ms - spent
                if self.busy:
                    return
            if self._queue:
                self._begin(self._queue.popleft())
                continue
            wait = self._until_due()
            if wait is None or ms < wait:
                break
            ms, self._spare_ms = ms - wait, 0
            self._begin(self._timeline.advance())
        self._left_ms -= ms
        if (due := self._timeline.due) is not None:
            ticks = min(int((self._spare_ms + ms) / TICK_MS), due - self._timeline.clock - 1)
            self._timeline.clock += ticks
            self._spare_ms += ms - ticks * TICK_MS

    def _until_due(self) -> float | None:
        due = self._timeline.due
        if due is None:
            return None
        return max(0, (due - self._timeline.clock) * TICK_MS - self._spare_ms)

    def _begin(self, step: Step[S]) -> None:
        kinds = {type(event) for event in step.events}
        hold_ms = sum(self._durations_ms.get(kind, 0) for kind in kinds)
        if step.action or not hold_ms:
            self._chain_ms = self._links = self._reactions = 0
        self._reactions += Divided in kinds or Vanished in kinds
        self._step, self._holds = step, hold_ms > 0
        if hold_ms:
            haste = max(0, 1 - (self._chain_ms / CHAIN_MS) ** 2) ** 1.6
            if self._reactions and kinds.isdisjoint((Divided, Vanished, Fell)):
                haste = 1  # What crowns a chain is never rushed.
            self._length_ms = self._left_ms = max(_SHORTEST_HOLD_MS, hold_ms * haste)
            self._chain_ms += self._length_ms
        else:
            # A glide starts one frame in, so that the very next picture answers the key.
            self._length_ms, self._left_ms = GLIDE_MS, GLIDE_MS - TICK_MS if step.events else 0
        self._on_step(step, self._links)
        self._links += self._holds
