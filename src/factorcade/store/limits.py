"""Limits on what comes from a file, a link or a keyboard. All are far above real use."""

import re
import unicodedata

from factorcade.core.drill import MOST_STARS
from factorcade.core.errors import BadInput, quoted
from factorcade.core.match import Record
from factorcade.core.messages import PluralMessage
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import KINDS, Setup
from factorcade.games.registry import find_game

MOST_HOURS = 48
MOST_ACTIONS = 500_000
LONGEST_NAME = 60
LONGEST_TEXT = 300
LARGEST_NUMBER = 9_999
MOST_NUMBERS = 1_000
LONGEST_SIDE = 40
_CHARACTERS_PER_ACTION = 24
_LAST_MS = 10**13 * 2

# For `check_text`: the error for each kind of text. Its count is the most letters allowed.
NAME = PluralMessage(
    "a name has at most {count} letter, but {text} has {length}",
    "a name has at most {count} letters, but {text} has {length}",
    LONGEST_NAME,
)
TITLE = PluralMessage(
    "a title has at most {count} letter, but {text} has {length}",
    "a title has at most {count} letters, but {text} has {length}",
    LONGEST_NAME,
)
ADDRESS = PluralMessage(
    "an address has at most {count} letter, but {text} has {length}",
    "an address has at most {count} letters, but {text} has {length}",
    LONGEST_TEXT,
)
TABLE_NAME = PluralMessage(
    "a table's name has at most {count} letter, but {text} has {length}",
    "a table's name has at most {count} letters, but {text} has {length}",
    LONGEST_TEXT,
)
LESSON_NAME = PluralMessage(
    "a lesson's name has at most {count} letter, but {text} has {length}",
    "a lesson's name has at most {count} letters, but {text} has {length}",
    LONGEST_TEXT,
)
ID = PluralMessage(
    "an id has at most {count} letter, but {text} has {length}",
    "an id has at most {count} letters, but {text} has {length}",
    LONGEST_NAME,
)
_INSTRUCTION = PluralMessage(
    "an instruction has at most {count} letter, but {text} has {length}",
    "an instruction has at most {count} letters, but {text} has {length}",
    LONGEST_TEXT,
)


def check_id(text: str) -> None:
    """Raise BadInput unless some text is safe as an id, which becomes the name of a file."""
    if not re.fullmatch("[0-9a-z]{4,40}", text):
        raise BadInput("{text} is not an id", text=quoted(text))


def check_time(ms: int) -> None:
    """Raise BadInput unless a number of milliseconds is a sensible date."""
    if not 0 <= ms < _LAST_MS:
        raise BadInput("{value} is not a date", value=quoted(ms))


def check_text(text: str, limit: PluralMessage) -> None:
    """Raise BadInput if some text is too long, or has a control character in it."""
    if len(text) > limit.count:
        raise BadInput(limit, text=quoted(text), length=len(text))
    if not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise BadInput("{text} has a control character in it", text=quoted(text))


def check_setup(setup: Setup) -> None:
    """Raise BadInput unless a setup gives a game that can be played to an end."""
    _check_setup_limits(setup)
    game = find_game(setup.game, with_modes=True)
    match = game.start(setup)
    if match.result.over:
        raise BadInput("the game is over before its first move")
    if game.target_board and not game.target_board(match.state):
        raise BadInput("a board needs a target to reach")


def _check_setup_limits(setup: Setup) -> None:
    """Raise BadInput if a setup cannot be started, or is past a limit."""
    game = find_game(setup.game, with_modes=True)
    if game.id != setup.game:
        raise BadInput("the game must be written {game}", game=game.id)
    if len(setup.numbers) + len(setup.sequence) > MOST_NUMBERS:
        raise BadInput(
            PluralMessage(
                "it deals from more than {count:,} number",
                "it deals from more than {count:,} numbers",
                MOST_NUMBERS,
            )
        )
    if max((*setup.numbers, *setup.sequence), default=0) > LARGEST_NUMBER:
        raise BadInput("it has a number above {most:,}", most=LARGEST_NUMBER)
    if len(setup.board) > LONGEST_SIDE or any(len(row) > 8 * LONGEST_SIDE for row in setup.board):
        raise BadInput("its board is larger than {most} by {most}", most=LONGEST_SIDE)
    if assignment := setup.assignment:
        if assignment.kind not in KINDS or len(assignment.star_limits) >= MOST_STARS:
            raise BadInput("it is not a known kind of lesson")
        check_text(assignment.id, ID)
        check_text(assignment.title, TITLE)
        check_text(assignment.text, _INSTRUCTION)
    goal = setup.goal
    if goal and (goal.amount < 1 or goal.divisor < 0 or len(goal.measure) > LONGEST_NAME):
        raise BadInput("its goal makes no sense")
    if not 4 <= min(size := game.board_size(game.start(setup).state)) <= max(size) <= LONGEST_SIDE:
        raise BadInput(
            PluralMessage(
                "its board is not between 4 and {count} cell a side",
                "its board is not between 4 and {count} cells a side",
                LONGEST_SIDE,
            )
        )


def check_record(record: Record) -> None:
    """Raise BadInput if a record is too long, or its setup is unfit."""
    check_length(record.actions, record.ticks)
    _check_setup_limits(record.setup)  # A game that had nothing to play is still a true record.


def check_length(actions: str, ticks: int) -> None:
    """Raise BadInput if a game lasts too long, or has too many actions."""
    if not 0 <= ticks <= MOST_HOURS * 3600 * TICKS_PER_SECOND:
        raise BadInput(
            PluralMessage(
                "a game lasts at most {count} hour",
                "a game lasts at most {count} hours",
                MOST_HOURS,
            )
        )
    if actions.count(":") > MOST_ACTIONS or len(actions) > MOST_ACTIONS * _CHARACTERS_PER_ACTION:
        raise BadInput(
            PluralMessage(
                "a game has at most {count:,} action",
                "a game has at most {count:,} actions",
                MOST_ACTIONS,
            )
        )
