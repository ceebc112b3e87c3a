"""Limits on what comes from a file, a link or a keyboard. All are far above real use."""

import re
import unicodedata

from factorcade.core.errors import BadInput, quoted
from factorcade.core.match import Record
from factorcade.core.messages import PluralMessage
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import KINDS, Setup
from factorcade.games.registry import find_game

HOURS = 48
ACTIONS = 500_000
NAME = 60
TEXT = 300
NUMBER = 9_999
NUMBERS = 1_000
SIDE = 40
_CHARACTERS_AN_ACTION = 24
_LAST_MS = 10**13 * 2


def check_id(text: str) -> None:
    """Ids become the names of files."""
    if not re.fullmatch("[0-9a-z]{4,40}", text):
        raise BadInput("{text} is not an id", text=quoted(text))


def check_time(ms: int) -> None:
    if not 0 <= ms < _LAST_MS:
        raise BadInput("{value} is not a date", value=quoted(ms))


def check_text(text: str, longest: int) -> None:
    if len(text) > longest:
        raise BadInput(
            PluralMessage(
                "{text} has {count} letter, but at most {most} are allowed",
                "{text} has {count} letters, but at most {most} are allowed",
                len(text),
                text=quoted(text),
                most=longest,
            )
        )
    if not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise BadInput("{text} has a control character in it", text=quoted(text))


def clean_name(text: str) -> str:
    """As typed, but for stray white space."""
    name = " ".join(text.split())
    if not name:
        raise BadInput("the name is empty")
    check_text(name, NAME)
    return name


def check_setup(setup: Setup) -> None:
    game = find_game(setup.game)
    if game.id != setup.game:
        raise BadInput("the game must be written {game}", game=game.id)
    if len(setup.numbers) + len(setup.sequence) > NUMBERS:
        raise BadInput(
            PluralMessage(
                "it deals from more than {count:,} number",
                "it deals from more than {count:,} numbers",
                NUMBERS,
            )
        )
    if max((*setup.numbers, *setup.sequence), default=0) > NUMBER:
        raise BadInput("it has a number above {most:,}", most=NUMBER)
    if len(setup.board) > SIDE or any(len(row) > 8 * SIDE for row in setup.board):
        raise BadInput("its board is larger than {most} by {most}", most=SIDE)
    if assignment := setup.assignment:
        if assignment.kind not in KINDS or len(assignment.stars) > 2:
            raise BadInput("it is not a known kind of lesson")
        check_text(assignment.id, NAME)
        check_text(assignment.title, NAME)
        check_text(assignment.text, TEXT)
    if setup.goal and (setup.goal.amount < 1 or len(setup.goal.measure) > NAME):
        raise BadInput("its goal makes no sense")
    if not 4 <= min(size := game.renderer.size(game.start(setup).state)) <= max(size) <= SIDE:
        raise BadInput(
            PluralMessage(
                "its board is not between 4 and {count} cell a side",
                "its board is not between 4 and {count} cells a side",
                SIDE,
            )
        )


def check_record(record: Record) -> None:
    if not 0 <= record.ticks <= HOURS * 3600 * TICKS_PER_SECOND:
        raise BadInput(
            PluralMessage(
                "a game lasts at most {count} hour", "a game lasts at most {count} hours", HOURS
            )
        )
    actions = record.actions
    if actions.count(":") > ACTIONS or len(actions) > ACTIONS * _CHARACTERS_AN_ACTION:
        raise BadInput(
            PluralMessage(
                "a game has at most {count:,} action",
                "a game has at most {count:,} actions",
                ACTIONS,
            )
        )
    check_setup(record.setup)
