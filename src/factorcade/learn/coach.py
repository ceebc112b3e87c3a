"""Watches a falling game: counts the chances taken and missed, and works out hints."""

from collections.abc import Callable, Iterable
from typing import Generic

from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.core.tasks import NextFrame, Task, in_slices
from factorcade.games.falling.planner import Drop, DropPlanner, Forecast, primes_in
from factorcade.learn.judging import Miss, appearance_after, judge, lands
from factorcade.store.formats import Chances

MISSES_SHOWN = 3
_HINT_STEPS_PER_FRAME = 8
_PAST_STEPS_PER_FRAME = 60


class Coach(Generic[S]):
    """Follows one match. Its work runs as tasks, which `start` starts, a slice in each frame."""

    def __init__(
        self, planner: DropPlanner[S], start: Callable[[Task[None]], None], chances: Chances
    ) -> None:
        self.planner, self._start = planner, start
        self.chances = dict(chances)
        self.misses: list[Miss[S]] = []
        """The misses that lost the most points."""
        self.hint: Forecast[S] | None = None
        self.preview: Forecast[S] | None = None
        self.skip_this_piece = False
        """Whether to count no chances for the piece that is falling now, as after a hint."""
        self._at_appearance: S | None = None
        """The state in which the falling piece appeared, when all its drops were still open."""
        self._awaiting_review: tuple[S, S] | None = None
        """The states in which the last piece appeared and landed, until its chain is over."""
        self._previewed: Drop[S] | None = None
        self._landings = self._reviews = 0
        self._unjudged: set[int] = set()
        self._earlier_misses: set[int] = set()
        """The drops that were misses before the game was saved, until they are worked out again."""

    @property
    def busy(self) -> bool:
        """Whether it is still judging a drop."""
        return self._reviews > 0

    @property
    def missed_drops(self) -> tuple[int, ...]:
        """The numbers of the drops in `misses`, for a save."""
        numbers = {self._drop_number(miss.taken.drop.state) for miss in self.misses}
        return tuple(sorted(numbers | self._earlier_misses))

    @property
    def unjudged_drops(self) -> tuple[int, ...]:
        """The numbers of the drops that have landed and are not counted yet, for a save."""
        return tuple(sorted(self._unjudged))

    def _drop_number(self, landing: S) -> int:
        return self.planner.rules.result(landing).pieces

    def watch(self, step: Step[S]) -> None:
        """Follow a step. Once a landing's chain reaction is over, it judges that drop."""
        self._at_appearance = appearance_after(self.planner, self._at_appearance, step)
        if lands(step):
            if self._at_appearance is not None and not self.skip_this_piece:
                self._awaiting_review = self._at_appearance, step.before
                self._unjudged.add(self._drop_number(step.before))
            self._at_appearance = self.hint = self.preview = self._previewed = None
            self.skip_this_piece = False
            self._landings += 1
        elif self._awaiting_review and (
            self.planner.falling(step.after) or self.planner.rules.due(step.after) is None
        ):
            # The review waits for the end of the chain, so that it does not slow the animation.
            (at_appearance, landing), self._awaiting_review = self._awaiting_review, None
            self._reviews += 1
            self._start(self._review(at_appearance, landing))

    def catch_up(
        self, past: Iterable[Step[S]], missed: Iterable[int], unjudged: Iterable[int]
    ) -> None:
        """Work out again the misses of a saved game, and judge the drops that were still due.

        `past` are its steps from the start. The others are as `missed_drops` and `unjudged_drops`.
        """
        self._earlier_misses, self._unjudged = set(missed), set(unjudged)
        if wanted := self._earlier_misses | self._unjudged:
            self._reviews += 1
            self._start(self._review_past(past, wanted))

    async def _review_past(self, past: Iterable[Step[S]], wanted: set[int]) -> None:
        at_appearance: S | None = None
        for count, step in enumerate(past):
            if count % _PAST_STEPS_PER_FRAME == 0:
                await NextFrame()
            at_appearance = appearance_after(self.planner, at_appearance, step)
            if lands(step):
                number = self._drop_number(step.before)
                if at_appearance is not None and number in wanted:
                    await self._judge(at_appearance, step.before)
                if number >= max(wanted):
                    break
                at_appearance = None
        self._earlier_misses = set()
        self._unjudged -= wanted
        self._reviews -= 1

    def give_hint(self, state: S, then: Callable[[Forecast[S]], None]) -> None:
        """Find a good drop and call `then`, unless the piece lands first."""

        async def find(landings: int) -> None:
            best_drop = await in_slices(self.planner.best_drop(state), _HINT_STEPS_PER_FRAME)
            if landings == self._landings:
                self.hint = best_drop
                then(best_drop)

        if self.planner.falling(state):
            self.skip_this_piece = True
            self._start(find(self._landings))

    def update_preview(self, state: S) -> None:
        """Bring the preview up to date."""

        async def find(drop: Drop[S]) -> None:
            forecast = await in_slices(self.planner.forecast(drop))
            if drop is self._previewed:
                self.preview = forecast

        if self.planner.falling(state):
            drop, old = self.planner.current_drop(state), self._previewed
            if not old or (old.spots, old.touches) != (drop.spots, drop.touches):
                self._previewed, self.preview = drop, None
                self._start(find(drop))

    async def _review(self, at_appearance: S, landing: S) -> None:
        await NextFrame()  # Leave this frame to the autosave.
        await self._judge(at_appearance, landing)
        self._reviews -= 1

    async def _judge(self, at_appearance: S, landing: S) -> None:
        """Look for a better drop, and count the chances unless that has been done before."""
        number = self._drop_number(landing)
        steps = 2 * self._reviews  # With a backlog it works faster, and so catches up.
        judgement = await in_slices(judge(self.planner, at_appearance, landing), steps)
        taken, drops, better = judgement
        if number in self._unjudged:
            self._unjudged.remove(number)
            used = primes_in(taken.divisions)
            for prime in _lone_primes(primes_in([touch]) for touch in taken.drop.touches):
                if _is_easy_to_miss(prime, drops):
                    self._count(prime, 1, 0)
            for prime in _lone_primes(primes_in(each.drop.touches) - used for each in better):
                self._count(prime, 0, 1)
        if miss := judgement.miss:
            self.misses = sorted([*self.misses, miss], key=lambda m: -m.loss)[:MISSES_SHOWN]

    def _count(self, prime: int, taken: int, missed: int) -> None:
        old = self.chances.get(prime, (0, 0))
        self.chances[prime] = old[0] + taken, old[1] + missed


def _lone_primes(chances: Iterable[set[int]]) -> set[int]:
    """Return the primes of the chances that turn on just one.

    14 on 28 can be found by its 2 or by its 7, so taking or missing it says nothing of either.
    """
    return {min(primes) for primes in chances if len(primes) == 1}


def _is_easy_to_miss(prime: int, drops: Iterable[Drop[S]]) -> bool:
    """Return whether more drops land on the pile without cancelling by a prime than cancel by it.

    Otherwise luck finds that prime too often for it to show anything.
    """
    lead = 0
    for drop in drops:
        if any(touch.divisor % prime == 0 for touch in drop.touches):
            lead -= 1
        elif all(y for _, y in drop.spots):
            lead += 1
    return lead > 0
