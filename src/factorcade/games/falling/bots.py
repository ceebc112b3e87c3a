"""Simulated players for the falling games. They play through the same actions as a person."""

from collections.abc import Iterable, Iterator, Sequence

from factorcade.core.cells import Landed, Spot
from factorcade.core.match import Match, Step
from factorcade.core.rules import S
from factorcade.core.tasks import Work, run_to_end
from factorcade.games.falling.planner import DropPlanner
from factorcade.games.falling.strategies import Strategy

_TICKS_BEFORE_A_DROP = 12
"""A game may ignore a drop that comes straight after the release, to guard against double taps."""
_HEIGHT_FOR_A_BOMB = 12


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


def play_to_the_end(
    match: Match[S], planner: DropPlanner[S], strategy: Strategy, ticks_per_piece: int = 0
) -> None:
    """Play a whole game. Each piece falls for `ticks_per_piece` before it is steered."""
    while True:
        _use_bombs(match, planner)
        run_to_end(_until_a_piece_falls(match, planner))
        if match.result.over:
            return
        drop = run_to_end(strategy(planner, match.state))
        ready_at = match.clock + ticks_per_piece
        while planner.falling(match.state) and (match.due or ready_at) < ready_at:
            match.advance()
        if planner.falling(match.state):
            match.clock = ready_at
            for _ in make_drop(match, planner, drop.actions):
                pass


def _use_bombs(match: Match[S], planner: DropPlanner[S]) -> None:
    """While the pile is high, drop any bombs on its highest place. That takes no arithmetic."""
    for bomb in planner.release_actions[1:]:
        while _height_of(planner.taken(match.state)) > _HEIGHT_FOR_A_BOMB and match.act(bomb):
            drops = run_to_end(planner.all_drops(match.state))
            highest = max(drops, key=lambda drop: _height_of(drop.spots))
            for _ in make_drop(match, planner, highest.actions):
                pass


def _height_of(spots: Iterable[Spot]) -> int:
    return max((y + 1 for _, y in spots), default=0)
