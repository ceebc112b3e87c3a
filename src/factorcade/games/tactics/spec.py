"""The spec of TACTICS."""

from functools import cache
from typing import TYPE_CHECKING

from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games import moves
from factorcade.games.positions import Position, check_keys
from factorcade.games.spec import ChallengeSettings, Command, GameSpec, Option, Options
from factorcade.games.tactics import text
from factorcade.games.tactics.rules import play
from factorcade.games.tactics.rules.boards import PATTERNS, SIDE
from factorcade.games.tactics.rules.moves import MOVES, read_move
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.rules.shuffle import DEEPEST
from factorcade.games.tactics.setups import GAME_ID
from factorcade.games.tactics.top_file import TOP_FILE

if TYPE_CHECKING:
    from factorcade.games.course import GameCourse


def _load_course() -> "GameCourse":
    from factorcade.games.tactics.course import COURSE

    return COURSE


def read_position(position: Position) -> Record:
    """Return a record in which a position's moves are made."""
    check_keys(position, ("moves", "target"))
    board, written, target = (
        position["board"],
        position.get("moves", ""),
        position.get("target", ""),
    )
    if not isinstance(board, str) or not isinstance(target, str):
        raise BadInput("a board must be text: a pattern's name or 25 letters")
    if not isinstance(written, str):
        raise BadInput('the moves must be text, such as "L3 C23"')
    actions = " ".join(f"0:{read_move(name)}" for name in written.replace(",", " ").split())
    return Record(Setup(GAME_ID, 0, {"target": target} if target else {}, board=(board,)), actions)


def _list_moves(state: State) -> list[moves.Move]:
    return [] if state.over else list(_all_moves())


@cache
def _all_moves() -> tuple[moves.Move, ...]:
    """Return the 92 moves. Their cells count rows from the bottom, as in the other games."""
    return tuple(
        moves.Move(
            (name,), tuple((square % SIDE, SIDE - 1 - square // SIDE) for square, _ in move.trips)
        )
        for name, move in MOVES.items()
    )


def _complete_setup(setup: Setup) -> Setup:
    """With no board given, the game is a shuffle, by default that of the daily challenge."""
    if setup.numbers or setup.pieces:
        raise BadInput("TACTICS takes neither numbers nor a limit of pieces")
    if setup.board and "target" not in setup.options:
        raise BadInput("a board needs a target to reach")
    return setup if setup.board else setup._replace(options={**_USUAL_SHUFFLE, **setup.options})


_USUAL_SHUFFLE: Options = {"target": "Stripes", "depth": 5}
_CHALLENGE_PATTERNS = "Stripes Pillars Zigzag Chevrons Stairs Knights Pinwheel Star Dice Spiral"

SPEC = GameSpec[State](
    id=GAME_ID,
    title=Message("TACTICS"),
    blurb=Message("Cycle rows and turn blocks until every piece is on its colour."),
    credit=Message("After TACTICS by Bruno Fierens, 1992, whose manual gave the rules."),
    rules={1: play},
    actions=(*MOVES, "undo", "redo", play.HINT, play.SEEN),
    board_size=lambda _: (SIDE, SIDE),
    describe_state=text.describe_state,
    describe_event=text.describe_event,
    describe_table=text.describe_table,
    describe_result=text.describe_result,
    read_position=read_position,
    report=lambda state: {"board": state.board, "points": state.points},
    options=(
        Option("target", Message("Pattern"), tuple(PATTERNS), text.pattern_name),
        Option("depth", Message("Moves of shuffling"), range(1, DEEPEST + 1)),
    ),
    fewest_wins=True,
    challenges=(
        ChallengeSettings(
            slot=2,
            choices={"target": _CHALLENGE_PATTERNS.split(), "depth": range(1, 41)},
            usual=_USUAL_SHUFFLE,
            daily_option="target",
        ),
    ),
    list_moves=_list_moves,
    complete_setup=_complete_setup,
    target_board=lambda state: state.target,
    score_file=TOP_FILE,
    load_course=_load_course,
    commands=(
        Command(
            "solve",
            Message("find a short solution of a TACTICS board, or the shortest"),
            "factorcade.games.tactics.solve_command",
        ),
    ),
    desktop_only=("factorcade/games/tactics/exact", "factorcade/games/tactics/solve_command.py"),
)
