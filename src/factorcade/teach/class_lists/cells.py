"""What a cell looks like, whatever its language: a name, a figure, an address or a code."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from factorcade.teach.class_lists.words import is_flag

_NUMBERING = re.compile(
    r"(?:\(?[0-9]{1,3}(?:[.):]| ?[-–])|[0-9]{1,10}(?= )"  # 1. or 1) or an id
    r"|\(?[a-z]\)|[a-z]\.(?= [A-Z])"  # (a) or a.
    r"|(?:[-*] )?\[[ xX]?\]|[•·▪◦☐□✓✔]|[-–*](?= ))"  # A box to tick, or a bullet
    r" ?(?=[^\W\d_])"
)
_DETAILS = re.compile(r"(?: [-–] | ?[(\[]| (?=\S*[0-9@]))")
_PUNCTUATION_OF_NAMES = frozenset(" .,'’`´-‐‑·・\u200c\u200d")
_MOST_WORDS = 7


class Kind(Enum):
    """The look of a cell."""

    EMPTY = auto()
    NAME = auto()
    FLAG = auto()
    """A single letter, a gender or a role."""
    FIGURE = auto()
    """A number, a date or a time."""
    ADDRESS = auto()
    OTHER = auto()


def is_plain_name(text: str) -> bool:
    """Return whether a text has nothing but the letters and the punctuation of a name."""
    text = re.sub(r"(?i)\b[asd]/[lpo]\b", "", text)  # "Son of" or "daughter of", in Asia.
    return (
        any(map(str.isalpha, text))
        and text.count(" ") < _MOST_WORDS
        and all(c in _PUNCTUATION_OF_NAMES or unicodedata.category(c)[0] in "LM" for c in text)
    )


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    """Return what a cell looks like."""
    if not cell:
        return Kind.EMPTY
    if re.fullmatch(r"[\w.+'-]{1,99}@[\w-]{1,99}\.[\w.-]+", cell):
        return Kind.ADDRESS
    if is_plain_name(cell):
        return Kind.FLAG if is_flag(cell) or (len(cell) == 1 and cell.isascii()) else Kind.NAME
    return Kind.FIGURE if re.fullmatch(r"[-+(]?\d[\d\s.,:/%()-]*", cell) else Kind.OTHER


def split_off_details(cell: str) -> tuple[str, str, str]:
    """Take "3. Ada Okoro (5B)" apart: into its numbering, its name and what follows that."""
    numbering = _NUMBERING.match(cell)
    rest = cell[numbering.end() :] if numbering else cell
    details = _DETAILS.search(rest)
    name = rest[: details.start()].rstrip(",") if details else rest
    if not is_plain_name(name):
        name = rest
    return numbering[0].strip() if numbering else "", name, rest[len(name) :].strip(" ,-–")


def word_count(text: str) -> int:
    """Return how many words a text has."""
    return len(text.split())


def is_most(part: Sequence[object], whole: Sequence[object]) -> bool:
    """Return whether some things are more than half of all."""
    return 2 * len(part) > len(whole)


class Shape(NamedTuple):
    """What the names of one list usually share, and a title or a heading may not."""

    has_several_words: bool
    is_in_capitals: bool
    ends_with_a_capitalised_word: bool
    alphabet: str


def shape_of(text: str) -> Shape:
    """Return the shape of a text."""
    letters = [letter for letter in text if letter.isalpha()]
    alphabet = unicodedata.name(letters[0], "").partition(" ")[0] if letters else ""
    last = text.rpartition(" ")[2]
    return Shape(" " in text, text.isupper(), last != last.lower(), alphabet)
