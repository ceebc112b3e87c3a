"""A simulated player, which shows that a goal can be reached and in how many pieces."""

from collections.abc import Callable
from math import ceil

from factorcade.core.match import Match, Step
from factorcade.core.rules import S
from factorcade.core.tasks import Work
from factorcade.games.falling.planner import Drop, DropPlanner

_LOOK_TICKS = 12


def settle(
    match: Match[S], planner: DropPlanner[S], watch: Callable[[Step[S]], None]
) -> Work[None]:
    """Until there is something to steer, or the game is over."""
    while not match.result.over and not planner.falling(match.state):
        for step in (
            [match.advance()] if match.due is not None else match.act(planner.release_action)
        ):
            watch(step)
        yield


def make(
    drop: Drop[S],
    match: Match[S],
    planner: DropPlanner[S],
    watch: Callable[[Step[S]], None] = lambda _: None,
    ticks_a_move: int = 0,
) -> Work[None]:
    for action in drop.actions:
        for step in (*match.act(action), *match.run_to(match.clock + ticks_a_move)):
            watch(step)
    pieces = match.result.tally["pieces"]
    for step in (*match.run_to(match.clock + _LOOK_TICKS), *match.act(planner.drop_action)):
        watch(step)
    while planner.falling(match.state) and match.result.tally["pieces"] == pieces:
        watch(match.advance())
    yield from settle(match, planner, watch)


def rehearse(
    match: Match[S], planner: DropPlanner[S], most: int, ticks_a_move: int = 0
) -> Work[None]:
    """Follow the hints to the end of the game, or for `most` pieces."""
    yield from settle(match, planner, lambda _: None)
    for _ in range(most):
        if not match.result.over:
            best = yield from planner.best(match.state)
            yield from make(best.drop, match, planner, ticks_a_move=ticks_a_move)


def allowances(par: int) -> tuple[int, int, int]:
    """The most pieces for three stars, for two and for one."""
    return ceil(par * 1.1) + 1, ceil(par * 1.5) + 2, 3 * par + 10
