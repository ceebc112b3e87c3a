"""A board of TACTICS from the first move to the last. This module is its `Rules`."""

from bisect import bisect_left
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.rules import Ended, Outcome, Result
from factorcade.core.setup import Setup
from factorcade.core.stack import Stack
from factorcade.games.tactics.rules.boards import NAMES, check_solvable, read_board
from factorcade.games.tactics.rules.events import Hinted, Played, Undone
from factorcade.games.tactics.rules.moves import Move, Moves, after, read_move
from factorcade.games.tactics.rules.shuffle import DEEPEST, shuffle
from factorcade.games.tactics.rules.tables import OWN_TABLE, board_table, shuffle_table

VERDICT_LIMITS = (20, 30, 40, 50, 75, 99)
HINT = "hint"
"""Alone it shows the next move of the plan. As in `hint:L3,C23` it brings a new plan."""
SEEN = "seen"
"""Says that the player has been shown a solution of this board."""
OWN_BOARD = "own board"
"""Among a setup's `aids`, it keeps a painted board out of the 90 though it looks like one of them.

It is no option, because a copy of Factorcade that does not know an option refuses the board.
"""
_NO_MOVES: Stack[Move] = Stack()


class State(NamedTuple):
    """A board of TACTICS at one moment, with the moves that undo and redo work on."""

    setup: Setup
    start: str
    target: str
    """Empty if there is nothing to solve, as when moves are only explained."""
    board: str
    done: Stack[Move] = _NO_MOVES
    undone: Stack[Move] = _NO_MOVES
    points: int = 0
    clock: int = 0
    over: bool = False
    plan: Moves = ()
    """The solution that hints come from, for as long as the player keeps to it."""
    hinting: bool = False
    """Whether the plan's next move is on show."""
    hints: int = 0
    seen: bool = False
    followed: int = 0
    """How many of the plan's moves have been made."""

    @property
    def planned_move(self) -> Move:
        """The next move of the plan. Raises IndexError if there is no plan."""
        return self.plan[self.followed]

    @property
    def solved(self) -> bool:
        """Whether every piece is on its colour."""
        return self.board == self.target

    @property
    def depth(self) -> int:
        """How deep the board was shuffled; 0 if it is no shuffle."""
        return int(self.setup.options.get("depth", 0))

    @property
    def is_classic(self) -> bool:
        """Whether it is one of the 90 boards."""
        return self.looks_classic and OWN_BOARD not in self.setup.aids

    @property
    def looks_classic(self) -> bool:
        """Whether it has the pieces and the target of one of the 90, and so its solutions."""
        named = self.start in NAMES and self.target in NAMES
        return named and self.start != self.target and not self.depth


def verdict(points: int) -> int:
    """Return the original's band for a solution, from 0 (the best) to 6."""
    return bisect_left(VERDICT_LIMITS, points)


def hint_action(plan: Moves) -> str:
    """Return the action that shows the first move of a new plan, or the next of the old one."""
    return f"{HINT}:{','.join(map(str, plan))}" if plan else HINT


def start(setup: Setup) -> State:
    """Return the first state, from a board and a target or from a shuffle's depth."""
    setup.check(("target", "depth"))
    if "depth" in setup.options:
        return _shuffled(setup)
    board, target = read_board(" ".join(setup.board)), ""
    if "target" in setup.options:
        target = read_board(str(setup.options["target"]))
        check_solvable(board, target)
    return State(setup, board, target, board)


def _shuffled(setup: Setup) -> State:
    depth = setup.int_option("depth", range(1, DEEPEST + 1), DEEPEST)
    target = read_board(str(setup.options["target"])) if "target" in setup.options else ""
    if target not in NAMES or setup.board:
        raise BadInput("a shuffle has one of the ten patterns as its target, and no board")
    board = shuffle(target, setup.seed, depth)
    return State(setup, board, target, board)


def due(state: State) -> int | None:
    """Return the present tick if the board has just been solved. Nothing else happens by itself."""
    return state.clock if state.solved and not state.over else None


def advance(state: State) -> Outcome[State]:
    """End the game."""
    return Outcome(state._replace(over=True), (Ended(won=True),))


def act(state: State, tick: int, action: str) -> Outcome[State] | None:
    """Make a move, undo, redo, or note a hint. Return None if that does nothing now."""
    name, _, listed = action.partition(":")
    plan = tuple(map(read_move, listed.split(","))) if name == HINT and listed else None
    move = None if plan or action in ("undo", "redo", HINT, SEEN) else read_move(action)
    if state.over:
        return None
    state = state._replace(clock=tick)
    if move:
        return _play(state, move, undone=_NO_MOVES)
    if name == HINT:
        return _hint(state, plan)
    if action == SEEN:
        return None if state.seen else Outcome(state._replace(seen=True))
    if action == "redo":
        return _play(state, state.undone.top, state.undone.pop()) if state.undone else None
    return _undo(state) if state.done else None


def result(state: State) -> Result:
    """Return the result. Only one of the 90 boards, solved without hints, sets a record."""
    aids = {"hints": state.hints, "seen": int(state.seen)}
    return Result(
        state.points,
        _table_of(state),
        over=state.over,
        won=state.over,
        ranked=state.over and state.is_classic and not state.hints,
        tally={"moves": len(state.done)} | {name: n for name, n in aids.items() if n},
    )


def _table_of(state: State) -> str:
    if state.depth:
        return shuffle_table(state.target, state.depth)
    return board_table(state.start, state.target) if state.is_classic else OWN_TABLE


def _hint(state: State, new_plan: Moves | None) -> Outcome[State] | None:
    if new_plan:
        if after(new_plan, state.board) != state.target:
            return None
        state = state._replace(plan=new_plan, followed=0)
    if state.hinting or not state.plan:
        return None
    hinted = state._replace(hinting=True, hints=state.hints + 1)
    return Outcome(hinted, (Hinted(state.planned_move),))


def _play(state: State, move: Move, undone: Stack[Move]) -> Outcome[State]:
    board = move.on(state.board)
    as_planned = state.plan and board == state.planned_move.on(state.board)
    plan_goes_on = as_planned and state.followed + 1 < len(state.plan)
    played = state._replace(
        board=board,
        done=state.done.push(move),
        undone=undone,
        points=state.points + move.points,
        plan=state.plan if plan_goes_on else (),
        followed=state.followed + 1 if plan_goes_on else 0,
        hinting=False,
    )
    return Outcome(played, (Played(move),))


def _undo(state: State) -> Outcome[State]:
    move = state.done.top
    restored = state._replace(
        board=move.reverse.on(state.board),
        done=state.done.pop(),
        undone=state.undone.push(move),
        points=state.points - move.points,
        plan=(),
        followed=0,
        hinting=False,
    )
    return Outcome(restored, (Undone(move),))
