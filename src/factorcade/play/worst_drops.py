"""The drops of a replay at which the most points were lost."""

from typing import Any, NamedTuple

from factorcade.core.match import Record
from factorcade.core.tasks import Work
from factorcade.games.spec import GameSpec
from factorcade.learn.judging import Miss, appearance_after, judge, lands
from factorcade.play.replay_timeline import Checkpoint, ReplayTimeline

MOST_MARKED = 5


class WorstDrop(NamedTuple):
    """A missed chance, and the points of the replay between which its piece falls."""

    miss: Miss[Any]
    appeared: Checkpoint[Any]
    landed: Checkpoint[Any]


class WorstDrops:
    """Goes through a record, and keeps its worst drops so far."""

    def __init__(self, game: GameSpec[Any], record: Record) -> None:
        self._game, self._record = game, record
        self._planner = None if record.setup.drill else game.board_game.planner
        self.found: list[WorstDrop] = []
        """In the order of the game."""
        self.is_complete = self._planner is None

    @property
    def can_be_judged(self) -> bool:
        """Whether the game is one whose drops can be judged."""
        return self._planner is not None

    def search(self) -> Work[None]:
        """Judge every drop. Raises BadInput for an action that does not exist."""
        planner, timeline = self._planner, ReplayTimeline(self._game, self._record)
        at_appearance, appeared = None, timeline.checkpoint
        while planner and timeline.due is not None:
            before = timeline.checkpoint
            step = self._game.own_step(timeline.advance())
            yield
            if step is None:
                continue
            if at_appearance is None:
                appeared = before if planner.falling(step.before) else timeline.checkpoint
            at_appearance = appearance_after(planner, at_appearance, step)
            if lands(step) and at_appearance is not None:
                if miss := (yield from judge(planner, at_appearance, step.before)).miss:
                    self._add(WorstDrop(miss, appeared, timeline.checkpoint))
                at_appearance = None
        self.is_complete = True

    def falling_at(self, here: Checkpoint[Any]) -> WorstDrop | None:
        """Return the one whose piece is falling at a point of the replay, if any is."""
        return next(
            (d for d in self.found if d.appeared.steps <= here.steps < d.landed.steps), None
        )

    def next_after(self, here: Checkpoint[Any]) -> WorstDrop:
        """Return the first one after a point of the replay, or after the last the very first."""
        return next(
            (drop for drop in self.found if drop.appeared.steps > here.steps), self.found[0]
        )

    def _add(self, drop: WorstDrop) -> None:
        worst = sorted([*self.found, drop], key=lambda each: -each.miss.loss)[:MOST_MARKED]
        self.found = sorted(worst, key=lambda each: each.appeared.steps)
