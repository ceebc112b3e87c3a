"""A board of TACTICS from the first move to the last. This module is its `Rules`."""

from bisect import bisect_left
from typing import NamedTuple

from factorcade.core.rules import Ended, Outcome, Result
from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import NAMES, check_solvable, name_of, read_board
from factorcade.games.tactics.rules.events import Played, Undone
from factorcade.games.tactics.rules.moves import Move, read_move

VERDICT_LIMITS = (20, 30, 40, 50, 75, 99)


class State(NamedTuple):
    setup: Setup
    start: str
    target: str
    """Empty if there is nothing to solve, as when moves are only explained."""
    board: str
    done: tuple[Move, ...] = ()
    undone: tuple[Move, ...] = ()
    points: int = 0
    clock: int = 0
    over: bool = False


def table(start: str, target: str) -> str:
    return f"{name_of(start)} {name_of(target)}"


def verdict(points: int) -> int:
    """The original's band for a solution, from 0 (the best) to 6."""
    return bisect_left(VERDICT_LIMITS, points)


def start(setup: Setup) -> State:
    setup.check(("target",))
    board, target = read_board(" ".join(setup.board)), ""
    if "target" in setup.options:
        target = read_board(str(setup.options["target"]))
        check_solvable(board, target)
    return State(setup, board, target, board)


def due(state: State) -> int | None:
    return state.clock if state.board == state.target and not state.over else None


def advance(state: State) -> Outcome[State]:
    return Outcome(state._replace(over=True), (Ended(won=True),))


def act(state: State, tick: int, action: str) -> Outcome[State] | None:
    move = None if action in ("undo", "redo") else read_move(action)
    if state.over:
        return None
    state = state._replace(clock=tick)
    if move:
        return _play(state, move, undone=())
    if action == "redo":
        return _play(state, state.undone[-1], state.undone[:-1]) if state.undone else None
    return _undo(state) if state.done else None


def result(state: State) -> Result:
    one_of_ninety = state.start in NAMES and state.target in NAMES and state.start != state.target
    return Result(
        state.points,
        table(state.start, state.target),
        over=state.over,
        won=state.over,
        ranked=state.over and one_of_ninety,
        tally={"moves": len(state.done)},
    )


def _play(state: State, move: Move, undone: tuple[Move, ...]) -> Outcome[State]:
    played = state._replace(
        board=move.on(state.board),
        done=(*state.done, move),
        undone=undone,
        points=state.points + move.points,
    )
    return Outcome(played, (Played(move),))


def _undo(state: State) -> Outcome[State]:
    move = state.done[-1]
    restored = state._replace(
        board=move.reverse.on(state.board),
        done=state.done[:-1],
        undone=(*state.undone, move),
        points=state.points - move.points,
    )
    return Outcome(restored, (Undone(move),))
