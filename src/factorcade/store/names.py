"""Players' names: tidying and comparing them, and making names of files from them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.i18n.stand_ins import StandIn
from factorcade.store import limits

_STRAY_MARKS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
"""Invisible marks that come along when text is copied, and that are no part of any name."""
_SHAPING_MARKS = re.compile("[\u034f\u115f\u1160\u200c\u200d\u3164\ufe00-\ufe0f\uffa0]")
"""Invisible marks that some scripts need. They are kept, but do not tell two names apart."""
_LONGEST_FILE_STEM = 60
_NUMBERED_PLAYER = StandIn(Message("Player {number}"), "[0-9]+")


def without_stray_marks(text: str) -> str:
    """Return a text without the invisible marks that copying brings along."""
    return _STRAY_MARKS.sub("", text)


def name_key(name: str) -> str:
    """Return a name in a form that is equal for names that read the same."""
    visible = _SHAPING_MARKS.sub("", without_stray_marks(name))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def clean_name(text: str) -> str:
    """Return a name as typed, but for stray spaces and marks. Raises BadInput for an unfit one."""
    name = " ".join(without_stray_marks(text).split())
    if not name_key(name):
        raise BadInput("the name is empty")
    limits.check_text(name, limits.NAME)
    return name


def unused_name(taken: Iterable[str], like: str = "") -> str:
    """Return a name that is not taken: `like`, or else "Ana (2)" for Ana, or else "Player 2"."""
    keys = set(map(name_key, taken))
    if like and name_key(like) not in keys:
        return like
    if like and not is_numbered_player(like):
        stem = like[: limits.LONGEST_NAME - 7]
        names = (f"{stem} ({number})" for number in count(2))
    else:
        names = (_NUMBERED_PLAYER.stored(number) for number in count(1))
    return next(name for name in names if name_key(name) not in keys)


def is_numbered_player(name: str) -> bool:
    """Return whether a name is one such as "Player 1", which nobody has typed."""
    return _NUMBERED_PLAYER.matches(name)


def shown_name(name: str) -> str:
    """Return a stored name as it is shown: "Player 1" is translated, and a typed one is not."""
    return _NUMBERED_PLAYER.shown(name)


def file_name(name: str, ending: str) -> str:
    """Return a name for a file that is safe on every system, whatever `name` holds."""
    # Many scripts write their vowels as marks, which are no letters but belong to the word.
    kept = (c if c.isalnum() or unicodedata.category(c)[0] == "M" else " " for c in name)
    return "-".join(["factorcade", *"".join(kept).split()])[:_LONGEST_FILE_STEM] + ending


def shown_id(player_id: str) -> str:
    """Return a player's id as reports show it. The letter keeps 19e4 from becoming a number."""
    return f"p{player_id}"
