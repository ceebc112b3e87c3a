"""Watches a falling game: counts the chances taken and missed, and works out hints."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from factorcade.core.cells import Landed
from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.core.tasks import NextFrame, Task, sliced
from factorcade.games.falling.planner import Drop, DropPlanner, Forecast, primes_in
from factorcade.play.falling.steering import STEERING

Chances = Mapping[int, tuple[int, int]]
"""By prime: how many cancellations were taken, and how many were passed over."""

MISSES_SHOWN = 3
_HINT_STEPS_A_FRAME = 8


class Miss(NamedTuple, Generic[S]):
    taken: Forecast[S]
    better: Forecast[S]

    @property
    def loss(self) -> int:
        return self.better.points - self.taken.points


class Coach(Generic[S]):
    def __init__(self, planner: DropPlanner[S], start: Callable[[Task[None]], None]) -> None:
        self.planner, self._start = planner, start
        self.chances: dict[int, tuple[int, int]] = {}
        self.misses: list[Miss[S]] = []
        """The most costly ones."""
        self.hint: Forecast[S] | None = None
        self.preview: Forecast[S] | None = None
        self.helped = False
        """The piece that is falling now is not counted."""
        self._appeared: S | None = None
        self._landed: tuple[S, S] | None = None
        self._previewed: Drop[S] | None = None
        self._landings = self._reviews = 0

    @property
    def busy(self) -> bool:
        return self._reviews > 0

    def watch(self, step: Step[S]) -> None:
        falling = self.planner.falling
        if self._appeared is None and falling(step.before):
            self._appeared = step.before
        if step.action and step.action not in STEERING and falling(step.after):
            self._appeared = step.after  # A changed setting changes what could be done.
        if any(isinstance(event, Landed) for event in step.events):
            if self._appeared is not None and not self.helped:
                self._landed = self._appeared, step.before
            self._appeared = self.hint = self.preview = self._previewed = None
            self.helped = False
            self._landings += 1
        elif self._landed and (falling(step.after) or self.planner.rules.due(step.after) is None):
            # Not before the chain is over: its frames have enough to do.
            (appeared, landing), self._landed = self._landed, None
            self._reviews += 1
            self._start(self._review(appeared, self.planner.here(landing)))

    def give_hint(self, state: S, then: Callable[[Forecast[S]], None]) -> None:
        async def find(landings: int) -> None:
            best = await sliced(self.planner.best(state), _HINT_STEPS_A_FRAME)
            if landings == self._landings:
                self.hint = best
                then(best)

        if self.planner.falling(state):
            self.helped = True
            self._start(find(self._landings))

    def look_ahead(self, state: S) -> None:
        """Bring the preview up to date."""

        async def find(drop: Drop[S]) -> None:
            forecast = await sliced(self.planner.forecast(drop))
            if drop is self._previewed:
                self.preview = forecast

        if self.planner.falling(state):
            drop, old = self.planner.here(state), self._previewed
            if not old or (old.spots, old.touches) != (drop.spots, drop.touches):
                self._previewed, self.preview = drop, None
                self._start(find(drop))

    async def _review(self, appeared: S, drop: Drop[S]) -> None:
        await NextFrame()  # The frame of a landing has the saving to do.
        steps = 2 * self._reviews  # With a backlog it works faster, and so catches up.
        taken = await sliced(self.planner.forecast(drop), steps)
        better = await sliced(self.planner.passed_over(appeared, taken), steps)
        missed = primes_in(touch for forecast in better for touch in forecast.drop.touches)
        for prime in primes_in(drop.touches):
            self._count(prime, 1, 0)
        for prime in missed - primes_in(taken.divisions):
            self._count(prime, 0, 1)
        if better:
            miss = Miss(taken, max(better, key=lambda forecast: forecast.points))
            self.misses = sorted([*self.misses, miss], key=lambda m: -m.loss)[:MISSES_SHOWN]
        self._reviews -= 1

    def _count(self, prime: int, taken: int, missed: int) -> None:
        old = self.chances.get(prime, (0, 0))
        self.chances[prime] = old[0] + taken, old[1] + missed
