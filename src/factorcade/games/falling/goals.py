"""The goals that the course can set in any game with falling numbers."""

from factorcade.core.messages import Message
from factorcade.games.spec import GoalType
from factorcade.i18n import tr, tr_plural


def _describe_emptying(times: int) -> str:
    if times == 1:
        return tr("Empty the board.")
    return tr_plural("Empty the board {count} time.", "Empty the board {count} times.", times)


CANCELS_GOAL = GoalType(
    "cancels",
    Message("Cancelled"),
    lambda amount: tr_plural("Cancel {count:,} time.", "Cancel {count:,} times.", amount),
)
EMPTIED_GOAL = GoalType("emptied", Message("Emptied"), _describe_emptying)
