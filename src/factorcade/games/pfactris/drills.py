"""How Pfactris plays the boards of a drill."""

from factorcade.core.cells import Divided, write_cells
from factorcade.core.rng import Dice
from factorcade.core.setup import Setup
from factorcade.games.drills import common_divisors, own_numbers, squares, tables
from factorcade.games.drills.questions import COLUMNS, DrillSupport, Question
from factorcade.games.pfactris import towers
from factorcade.games.pfactris.rules.board import COMMON, EXACT, next_change, stacked, tiles

GAME_ID = "pfactris"
_HEIGHT = 6


def _division(question: Question) -> str:
    return EXACT if question.exact else COMMON


def _lay_out(question: Question, _: Dice) -> Setup:
    cells = {spot: str(number) for spot, number in tiles(question.columns).items()}
    return Setup(
        GAME_ID,
        options={"width": COLUMNS, "height": _HEIGHT, "division": _division(question)},
        board=tuple(write_cells(cells, COLUMNS)),
        sequence=(question.falling,),
        pieces=1,
        gravity=False,
    )


def _divisions(question: Question, x: int) -> list[Divided]:
    """Return the divisions that follow a drop in a column."""
    columns, divisions = stacked(question.columns, x, question.falling), []
    change = next_change(columns, (x, len(question.columns[x])), _division(question))
    while change:
        divisions += [event for event in change.events if isinstance(event, Divided)]
        change = next_change(change.columns, change.active, _division(question))
    return divisions


def _is_fair(question: Question) -> bool:
    """A drop into a gap beside the right tower may be right too, as a tile cancels sideways."""
    return next_change(question.columns, None, _division(question)) is None and all(
        question.is_answered_by(_divisions(question, x)) == (x == question.answer)
        for x, column in enumerate(question.columns)
        if column
    )


DRILLS = DrillSupport(
    tasks={
        **tables.TASKS,
        **squares.TASKS,
        **common_divisors.TASKS,
        **own_numbers.TASKS,
        **towers.TASKS,
    },
    lay_out=_lay_out,
    has_exact_division=True,
    is_fair=_is_fair,
    is_plain=lambda question: len(_divisions(question, question.answer)) == len(question.divisors),
)
