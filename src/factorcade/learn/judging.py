"""Judging one drop of a falling game: what it did, and what could have been done instead."""

from typing import Generic, NamedTuple

from factorcade.core.cells import Landed
from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.core.tasks import Work
from factorcade.games.falling.planner import Drop, DropPlanner, Forecast


class Miss(NamedTuple, Generic[S]):
    """A drop that the player made, and a better one that they could have made."""

    taken: Forecast[S]
    better: Forecast[S]

    @property
    def loss(self) -> int:
        """How many points more the better drop would have scored."""
        return self.better.points - self.taken.points


class Judgement(NamedTuple, Generic[S]):
    """The drop that was made, all that were open, and those that beat it."""

    taken: Forecast[S]
    drops: list[Drop[S]]
    better: list[Forecast[S]]

    @property
    def miss(self) -> Miss[S] | None:
        """The drop with the best of those that beat it, if any did."""
        best = max(self.better, key=lambda forecast: forecast.points, default=None)
        return Miss(self.taken, best) if best else None


def judge(planner: DropPlanner[S], at_appearance: S, landing: S) -> Work[Judgement[S]]:
    """Judge a drop, from the states in which its piece appeared and was about to land."""
    taken = yield from planner.forecast(planner.current_drop(landing))
    drops = yield from planner.ranked_drops(at_appearance)
    return Judgement(taken, drops, (yield from planner.better_drops(drops, taken)))


def appearance_after(planner: DropPlanner[S], at_appearance: S | None, step: Step[S]) -> S | None:
    """Return the state from which the falling piece's drops are judged, after one more step."""
    if step.action and step.action not in planner.steering_actions and planner.falling(step.after):
        return step.after  # A new setting changes which drops are good.
    return step.before if at_appearance is None and planner.falling(step.before) else at_appearance


def lands(step: Step[S]) -> bool:
    """Return whether a piece lands in a step."""
    return any(isinstance(event, Landed) for event in step.events)
