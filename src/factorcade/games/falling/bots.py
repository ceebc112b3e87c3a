"""Simulated players for the falling games. They play through the same actions as a person."""

from collections.abc import Iterator, Sequence

from factorcade.core.cells import Landed
from factorcade.core.match import Match, Step
from factorcade.core.rules import S
from factorcade.core.tasks import Work
from factorcade.games.falling.planner import DropPlanner

_TICKS_BEFORE_A_DROP = 12
"""A game may ignore a drop that comes straight after the release, to guard against double taps."""


def run_until_a_choice(match: Match[S], planner: DropPlanner[S] | None) -> Iterator[Step[S]]:
    """Let things happen by themselves until there is a piece to steer, or nothing is due."""
    while match.due is not None and not (planner and planner.falling(match.state)):
        yield match.advance()


def make_drop(
    match: Match[S], planner: DropPlanner[S], actions: Sequence[str], ticks_per_action: int = 0
) -> Iterator[Step[S]]:
    """Steer with some actions, drop the piece, and run the chain reaction to its end.

    A fast piece on a high stack can land by itself. The rest of the plan is then given up, so that
    it does not steer or drop the next piece.
    """
    for step in _steer_and_drop(match, planner, actions, ticks_per_action):
        yield step
        if any(isinstance(event, Landed) for event in step.events):
            break
    yield from run_until_a_choice(match, planner)


def _steer_and_drop(
    match: Match[S], planner: DropPlanner[S], actions: Sequence[str], ticks_per_action: int
) -> Iterator[Step[S]]:
    for action in actions:
        yield from match.act(action)
        yield from match.run_to(match.clock + ticks_per_action)
    yield from match.run_to(match.clock + _TICKS_BEFORE_A_DROP)
    yield from match.act(planner.drop_action)
    while planner.falling(match.state):
        yield match.advance()


def follow_hints(
    match: Match[S], planner: DropPlanner[S], most_pieces: int, ticks_per_action: int = 0
) -> Work[None]:
    """Make the hinted drop each time, to the end of the game or for `most_pieces` pieces."""
    yield from _until_a_piece_falls(match, planner)
    for _ in range(most_pieces):
        if match.result.over:
            return
        best = yield from planner.best_drop(match.state)
        for _ in make_drop(match, planner, best.drop.actions, ticks_per_action):
            yield
        yield from _until_a_piece_falls(match, planner)


def _until_a_piece_falls(match: Match[S], planner: DropPlanner[S]) -> Work[None]:
    for _ in run_until_a_choice(match, planner):
        yield
    if not (match.result.over or planner.falling(match.state)):
        match.act(planner.release_actions[0])
