"""The spec of Divisor War."""

from itertools import count, product
from string import ascii_lowercase
from typing import TYPE_CHECKING

from factorcade.core.cells import write_cells
from factorcade.core.match import Record
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.divisor_war import text
from factorcade.games.divisor_war.planner import PLANNER
from factorcade.games.divisor_war.rules import pause, play
from factorcade.games.divisor_war.rules.grid import DEBRIS
from factorcade.games.divisor_war.rules.levels import (
    CONTACTS,
    RANGES,
    SCORING,
    TARGET_FACTORS_IN_HALVES,
)
from factorcade.games.divisor_war.rules.state import SPEEDS, State
from factorcade.games.falling.goals import CANCELS_GOAL, EMPTIED_GOAL
from factorcade.games.positions import FOR_EVER, Position, read_grid, with_width_of_board
from factorcade.games.spec import (
    ChallengeSettings,
    GameSpec,
    GoalType,
    LostGameCount,
    Option,
    PauseCost,
)
from factorcade.i18n import tr_plural

if TYPE_CHECKING:
    from factorcade.games.course import GameCourse
    from factorcade.games.drills.questions import DrillSupport


def _load_course() -> "GameCourse":
    from factorcade.games.divisor_war.course import COURSE

    return COURSE


def _load_drills() -> "DrillSupport":
    from factorcade.games.divisor_war.drills import DRILLS

    return DRILLS


def read_position(position: Position) -> Record:
    """Return a record in which a position's bomb lands and its grid stabilizes."""
    rows, options = read_grid(position, ("contacts", "radius", "version"))
    version = Setup("divisor-war", options=options).int_option("version", tuple(SCORING), 1)
    options.pop("version", None)
    return Record(Setup("divisor-war", 0, options, version, rows), ticks=FOR_EVER)


def report(state: State) -> dict[str, object]:
    """Return the board, the base points and the pieces broken, as `explain` prints them."""
    letters = _letters_for({cell.piece for cell in state.grid.values()})
    cells = {spot: f"{number}{letters[piece]}" for spot, (number, piece, _) in state.grid.items()}
    return {
        "board": write_cells(cells, state.width),
        "points": state.points,
        "broken": state.broken,
    }


def _letters_for(pieces: set[str]) -> dict[str, str]:
    """Name each piece by letters alone, so that the board can be read in again.

    A piece from the starting board keeps its name. One that landed in play has digits in its own.
    """
    names = (
        "".join(word) for length in count(1) for word in product(ascii_lowercase, repeat=length)
    )
    unused = (name for name in names if name not in pieces)
    return {
        piece: piece if piece == DEBRIS or piece.isalpha() else next(unused)
        for piece in sorted(pieces)
    }


_BROKEN_GOAL = GoalType(
    "broken",
    Message("Broken"),
    lambda amount: tr_plural("Break {count:,} piece.", "Break {count:,} pieces.", amount),
)

_FIRST_CHALLENGES = ChallengeSettings(
    slot=1,
    choices={
        "max": (10, 20, 30, 50, 100),
        "target": (20, 50, 100, 0),
        "contacts": ("stacked", "all"),
    },
    usual={"max": 20, "target": 20, "contacts": "stacked"},
)

SPEC = GameSpec[State](
    id="divisor-war",
    title=Message("Divisor War"),
    blurb=Message("Break numbered pieces into debris, in chain reactions."),
    credit=Message("After the touch game Divisor War, whose own description gave the rules."),
    rules=dict.fromkeys(SCORING, play),
    actions=play.ACTIONS,
    board_size=lambda state: (state.width, state.height),
    describe_state=text.describe_state,
    describe_event=text.describe_event,
    describe_table=text.describe_table,
    describe_result=text.describe_result,
    lost_game_count=LostGameCount("broken", text.describe_broken),
    read_position=read_position,
    report=report,
    options=(
        Option("max", Message("Numbers up to"), tuple(RANGES)),
        Option("target", Message("Target"), tuple(TARGET_FACTORS_IN_HALVES), text.target_name),
        Option("contacts", Message("Which cells react"), CONTACTS, text.contacts_name),
        Option("speed", Message("Speed"), SPEEDS),
    ),
    challenges=(_FIRST_CHALLENGES, _FIRST_CHALLENGES._replace(slot=4, rules_version=2)),
    goals=(_BROKEN_GOAL, CANCELS_GOAL, EMPTIED_GOAL),
    planner=PLANNER,
    list_moves=lambda state: PLANNER.moves(state, state.clock),
    trend_group=lambda table: table.partition(" ")[0],  # The range.
    complete_setup=with_width_of_board,
    pause_cost=PauseCost(pause.is_charged, pause.write_action, pause.ms_to_next_charge),
    load_course=_load_course,
    load_drills=_load_drills,
)
