"""Turns elapsed time into ticks, and stops the game's clock while each step is animated."""

import copy
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from factorcade.core.cells import Divided, Fell, Vanished
from factorcade.core.match import BoardStep, Step
from factorcade.core.rules import TICKS_PER_SECOND, Ended, Event, S
from factorcade.games.falling.highlights import chain_after
from factorcade.play.lingering import Cancellation, Landing, Lingering

E = TypeVar("E", bound=Event)

TICK_MS = 1000 / TICKS_PER_SECOND
GLIDE_MS = 60
CHAIN_MS = 4100
"""A chain speeds up as it goes, and after this long runs at two steps a frame."""
_SHORTEST_STEP_MS = TICK_MS / 2
_SHORTEST_HIGHLIGHT_MS = 200
_SHORTEST_MOTION_MS = 80
_HURRY = 3
_BEAT_MS = 110
_FEW_CELLS = 10
_LATE_FRAME_MS = 1.5 * TICK_MS


class Timeline(Protocol[S]):
    """What an animator runs: a match, or the replay of one."""

    clock: int

    @property
    def state(self) -> S:
        """The present state."""

    @property
    def due(self) -> int | None:
        """The tick of the next step, or None if none is coming."""

    def advance(self) -> Step[S]:
        """Take the next step."""


class Scene(NamedTuple, Generic[S]):
    """What a renderer draws: a step, with its animation `progress` of the way from 0 to 1."""

    before: S
    after: S
    events: tuple[Event, ...] = ()
    progress: float = 1
    skip_highlights: bool = False
    """The step is so brief that highlights would flicker."""
    skip_motion: bool = False
    """The step is so brief that only its outcome can be seen."""
    chain: int = 0
    """How many steps since the last action have divided or removed cells."""
    cancellations: tuple[Cancellation, ...] = ()
    """Those of this step and of the last ones, the newest last."""
    landing: Landing | None = None
    boards: Mapping[int, Any] = MappingProxyType({})
    """In a game with several boards, the `Scene` of each one on which something has happened."""

    def each(self, kind: type[E]) -> list[E]:
        """Return the step's events of one kind, or none once its animation is over."""
        return [e for e in self.events if isinstance(e, kind)] if self.progress < 1 else []


def still(state: S) -> Scene[S]:
    """Return a scene in which nothing moves."""
    return Scene(state, state)


class _BoardAnimation:
    """Shows the latest step on one of several boards. The game's clock runs on meanwhile."""

    def __init__(self, first: BoardStep) -> None:
        self._lingering, self._chain = Lingering(), 0
        self.begin(first)

    def begin(self, event: BoardStep) -> None:
        self._step = event.step
        self._chain = chain_after(self._chain, event.step) if event.ticks else 0
        self._length_ms = event.ticks * TICK_MS or GLIDE_MS
        self._left_ms = self._length_ms - TICK_MS if event.step.events else 0
        self._lingering.begin(event.step, self._length_ms)

    def update(self, ms: float) -> None:
        self._left_ms -= ms
        self._lingering.update(ms)

    @property
    def is_moving(self) -> bool:
        return self._left_ms > 0 or self._lingering.is_moving

    @property
    def scene(self) -> Scene[Any]:
        return _scene_of(self._step, self._length_ms, self._left_ms, self._chain, self._lingering)


def _scene_of(
    step: Step[S], length_ms: float, left_ms: float, chain: int, lingering: Lingering
) -> Scene[S]:
    return Scene(
        step.before,
        step.after,
        step.events,
        1 - left_ms / length_ms if left_ms > 0 else 1,
        length_ms < _SHORTEST_HIGHLIGHT_MS,
        length_ms < _SHORTEST_MOTION_MS,
        chain,
        lingering.cancellations,
        lingering.landing,
    )


class Animator(Generic[S]):
    """Runs a timeline in real time, and shows its steps one after another."""

    def __init__(
        self,
        timeline: Timeline[S],
        durations_ms: Mapping[type[Event], int],
        on_step: Callable[[Step[S], int], None],
        dwelling: float = 1,
    ) -> None:
        """`on_step` gets each step as it starts to show, and its place in its chain.

        The first division of each chain takes `dwelling` times as long, until one is hurried.
        """
        self._timeline, self._durations_ms, self._on_step = timeline, durations_ms, on_step
        self._queue: deque[Step[S]] = deque()
        self._step = Step(timeline.state, timeline.state)
        self._length_ms = self._left_ms = self._chain_ms = self._spare_ms = 0.0
        self._place_in_chain = self._reactions = 0
        self._stops_clock = self._hurried = self._moves_many_cells = False
        self._dwelling = dwelling
        self.beat = 0
        """Counts up several times a second, to tell the HUD when to lay itself out again.

        In a chain it waits for a frame in which no step begins, as those frames have less to do.
        """
        self._since_beat_ms = 0.0
        self._lingering = Lingering()
        self._boards: dict[int, _BoardAnimation] = {}
        self.has_begun_a_step = False
        """Whether a step began in the last update."""
        self.is_late = False
        """Whether the last update came too late for a smooth animation."""

    def copy(self, timeline: Timeline[S], on_step: Callable[[Step[S], int], None]) -> "Animator[S]":
        """Return an independent animator at the same moment, for a copy of the timeline."""
        twin = copy.copy(self)
        twin._timeline, twin._on_step = timeline, on_step
        twin._queue, twin._lingering = self._queue.copy(), copy.copy(self._lingering)
        twin._boards = {}  # Each is made again at its board's next step.
        return twin

    @property
    def has_time_to_spare(self) -> bool:
        """Whether a chain is showing, and this frame is on time and has little to change.

        Late in a chain steps begin in every frame, but few are told, and none is shown in motion.
        """
        is_quiet = not self.has_begun_a_step or self._length_ms <= _SHORTEST_STEP_MS
        is_settled = self._chain_ms - self._left_ms > _BEAT_MS  # At first, the game is saved.
        is_light = is_quiet and is_settled and not self._moves_many_cells
        return self.busy and is_light and not self.is_late

    @property
    def step_ms(self) -> float:
        """For how long the present step shows."""
        return self._length_ms

    @property
    def busy(self) -> bool:
        """Whether an animation is keeping the game's clock still."""
        return self._stops_clock and self._left_ms > 0

    @property
    def is_moving(self) -> bool:
        """Whether anything on the board is in motion, in a chain or not."""
        moving = self._left_ms > 0 or self._lingering.is_moving
        return moving or any(board.is_moving for board in self._boards.values())

    @property
    def scene(self) -> Scene[S]:
        """What to draw now."""
        scene = _scene_of(
            self._step, self._length_ms, self._left_ms, self._reactions, self._lingering
        )
        if not self._boards:
            return scene
        return scene._replace(boards={place: each.scene for place, each in self._boards.items()})

    def show(self, steps: Iterable[Step[S]]) -> None:
        """Queue the steps of an action, and start showing them."""
        self._queue += steps
        self.update(0)

    def skip(self) -> None:
        """End the present animation."""
        self._left_ms = 0

    def hurry(self) -> None:
        """Show the rest of this chain several times as fast, for a player who wants to go on."""
        if self.busy and not self._hurried and not self.scene.each(Ended):
            self._hurried, self._dwelling = True, 1
            self._length_ms, self._left_ms = self._length_ms / _HURRY, self._left_ms / _HURRY
            self._lingering.dismiss()

    def settle(self) -> None:
        """End the slide after a move and all that lingers, so that a paused board shows whole."""
        self._lingering.clear()
        if not self.busy:
            self.skip()

    def wake_in(self) -> float | None:
        """Return the milliseconds until the scene changes, or None if it waits for input."""
        return 0 if self.is_moving else self._until_due()

    def update(self, ms: float) -> None:
        """Spend time on animations first, and what is left on the game's clock."""
        self.has_begun_a_step, self.is_late = False, ms > _LATE_FRAME_MS
        self._since_beat_ms += ms
        for board in self._boards.values():
            board.update(ms)
        while True:
            if self.busy:
                spent = min(ms, self._left_ms)
                self._left_ms, ms = self._left_ms - spent, ms - spent
                self._lingering.update(spent)
                if self.busy:
                    if not self.has_begun_a_step:
                        self._count_beat_if_due()
                    return
            if self._queue:
                self._begin(self._queue.popleft())
                continue
            wait = self._until_due()
            if wait is None or ms < wait:
                break
            ms, self._spare_ms = ms - wait, 0
            self._lingering.update(wait)
            self._begin(self._timeline.advance())
        self._left_ms -= ms
        self._lingering.update(ms)
        self._count_beat_if_due()
        if (due := self._timeline.due) is not None:
            ticks = min(int((self._spare_ms + ms) / TICK_MS), due - self._timeline.clock - 1)
            self._timeline.clock += ticks
            self._spare_ms += ms - ticks * TICK_MS

    def _count_beat_if_due(self) -> None:
        if self._since_beat_ms >= _BEAT_MS:
            self.beat, self._since_beat_ms = self.beat + 1, 0

    def _until_due(self) -> float | None:
        due = self._timeline.due
        if due is None:
            return None
        return max(0, (due - self._timeline.clock) * TICK_MS - self._spare_ms)

    def _begin(self, step: Step[S]) -> None:
        kinds = {type(event) for event in step.events}
        duration_ms = sum(self._durations_ms.get(kind, 0) for kind in kinds)
        if step.action or not duration_ms:
            self._chain_ms = self._place_in_chain = self._reactions = 0
            self._hurried = False
        self._reactions = chain_after(self._reactions, step)
        self._step, self._stops_clock, self.has_begun_a_step = step, duration_ms > 0, True
        scale = self._scale_of(kinds)
        self._lingering.begin(step, self._durations_ms.get(Divided, 0) * scale)
        if duration_ms:
            self._length_ms = self._left_ms = max(_SHORTEST_STEP_MS, duration_ms * scale)
            if not self._chain_ms:
                self._since_beat_ms = 0  # The start of a chain has the HUD laid out anyway.
            self._chain_ms += self._length_ms
        else:
            # Skip the first frame of the slide, so that the piece moves in the very next picture.
            self._length_ms, self._left_ms = GLIDE_MS, GLIDE_MS - TICK_MS if step.events else 0
        falling = sum(len(event.drops) for event in step.events if isinstance(event, Fell))
        self._moves_many_cells = falling > _FEW_CELLS
        for event in step.events:
            if isinstance(event, BoardStep) and event.board in self._boards:
                self._boards[event.board].begin(event)
            elif isinstance(event, BoardStep):
                self._boards[event.board] = _BoardAnimation(event)
        self._on_step(step, self._place_in_chain)
        self._place_in_chain += self._stops_clock

    def _scale_of(self, kinds: set[type[Event]]) -> float:
        """Return the part of its usual duration that the next step gets."""
        if Ended in kinds:
            return 1
        scale: float = max(0, 1 - (self._chain_ms / CHAIN_MS) ** 2) ** 1.6
        if self._reactions and kinds.isdisjoint((Divided, Vanished, Fell)):
            scale = 1  # Long chains speed up, but their final effect plays at full length.
        elif self._reactions == 1 and Divided in kinds:
            scale *= self._dwelling
        return scale / _HURRY if self._hurried else scale
