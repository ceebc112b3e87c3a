"""The spec of Pfactris."""

from typing import TYPE_CHECKING

from factorcade.core.arithmetic import to_digits
from factorcade.core.cells import write_cells
from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.falling.goals import CANCELS_GOAL, EMPTIED_GOAL
from factorcade.games.pfactris import text
from factorcade.games.pfactris.planner import PLANNER
from factorcade.games.pfactris.rules import play
from factorcade.games.pfactris.rules.board import DIVISIONS, tiles
from factorcade.games.pfactris.rules.state import MAXES, SPEEDS, State, read_setup
from factorcade.games.pfactris.rules.tables import SPRINT
from factorcade.games.positions import FOR_EVER, Position, read_grid, with_width_of_board
from factorcade.games.spec import SCORE_GOAL, ChallengeSettings, GameSpec, Option

if TYPE_CHECKING:
    from factorcade.games.course import GameCourse
    from factorcade.games.drills.questions import DrillSupport


def _load_course() -> "GameCourse":
    from factorcade.games.pfactris.course import COURSE

    return COURSE


def _load_drills() -> "DrillSupport":
    from factorcade.games.pfactris.drills import DRILLS

    return DRILLS


def read_position(position: Position) -> Record:
    """Return a record in which a position's one falling tile lands."""
    rows, options = read_grid(position, ("division", "score"))
    score = options.get("score", 0)
    if isinstance(score, int) and score < 0:
        raise BadInput("the score cannot be negative")
    options["score"] = to_digits(score) if isinstance(score, int) else score.strip()
    setup = Setup("pfactris", options=options, board=rows, pieces=1)
    if read_setup(setup).tile is None:
        raise BadInput("the board has no falling tile; mark exactly one, as in *6")
    return Record(setup, ticks=FOR_EVER)


def report(state: State) -> dict[str, object]:
    """Return the board and the score, as `explain` prints them."""
    cells = {spot: str(number) for spot, number in tiles(state.columns).items()}
    return {"board": write_cells(cells, len(state.columns)), "score": to_digits(state.score)}


SPEC = GameSpec[State](
    id="pfactris",
    title=Message("Pfactris"),
    blurb=Message("Numbered tiles fall. Divide them away and empty the board."),
    credit=Message("After the game Pfactris of 2022, whose rules and buttons it follows."),
    rules={1: play},
    actions=(*play.STEERING, *play.SETTING_CHANGES),
    board_size=lambda state: (len(state.columns), state.height),
    describe_state=text.describe_state,
    describe_event=text.describe_event,
    describe_table=text.describe_table,
    describe_result=text.describe_result,
    read_position=read_position,
    report=report,
    options=(
        Option("max", Message("Numbers up to"), MAXES),
        Option("division", Message("Division"), DIVISIONS, text.division_name),
        Option("speed", Message("Speed"), SPEEDS),
    ),
    challenges=(
        ChallengeSettings(
            slot=0,
            choices={
                "max": (9, *range(20, 201, 10)),
                "division": ("common", "exact"),
                "speed": range(1, 11),
            },
            usual={"max": 20, "division": "common", "speed": 1},
            pieces=60,
        ),
        ChallengeSettings(
            slot=3,
            choices={"max": (9, *range(20, 201, 10)), "division": ("common", "exact")},
            usual={"max": 20, "division": "common"},
            fixed={"mode": "sprint"},
        ),
    ),
    goals=(CANCELS_GOAL, EMPTIED_GOAL, SCORE_GOAL),
    planner=PLANNER,
    list_moves=lambda state: PLANNER.moves(state, state.clock),
    is_timed=lambda setup: setup.options.get("mode") == SPRINT,
    complete_setup=with_width_of_board,
    load_course=_load_course,
    load_drills=_load_drills,
)
