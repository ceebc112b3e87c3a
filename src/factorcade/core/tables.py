"""The keys of score tables.

A game's rules name the table for an ordinary game. Challenges, and games played with an aid, are
ranked apart from those, under keys that are made and read only here.
"""

from typing import NamedTuple

from factorcade.core.setup import CHALLENGE, Setup

_CHALLENGE_PREFIX = f"{CHALLENGE} "
_AIDED_SUFFIX = " aided"


class TableKey(NamedTuple):
    """A table's key, taken apart."""

    rules_table: str = ""
    """The name that the game's rules gave it. Empty for a challenge."""
    aided: bool = False
    challenge_code: str = ""


def challenge_table(code: str) -> str:
    """Return the key of the table that a challenge has to itself."""
    return _CHALLENGE_PREFIX + code


def aided_table(rules_table: str) -> str:
    """Return the key of the table for games that were played with an aid."""
    return rules_table + _AIDED_SUFFIX


def table_key(setup: Setup, rules_table: str) -> str:
    """Return the key of the table for a game, given the name that its rules chose."""
    if setup.assignment is None:
        return aided_table(rules_table) if setup.is_aided else rules_table
    return challenge_table(setup.assignment.id) if setup.kind == CHALLENGE else rules_table


def read_table_key(key: str) -> TableKey:
    """Take apart a key that `table_key` made."""
    if key.startswith(_CHALLENGE_PREFIX):
        return TableKey(challenge_code=key.removeprefix(_CHALLENGE_PREFIX))
    return TableKey(key.removesuffix(_AIDED_SUFFIX), key.endswith(_AIDED_SUFFIX))
