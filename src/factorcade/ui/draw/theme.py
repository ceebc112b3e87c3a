"""Colours by purpose."""

from functools import lru_cache
from typing import NamedTuple


class Theme(NamedTuple):
    """The colours of all that is not a piece of a game."""

    background: str
    panel: str
    button: str
    edge: str
    board: str
    text: str
    muted: str
    accent: str
    on_accent: str
    gold: str
    outline: float = 0
    """The width of a line around every button."""


DARK = Theme(
    background="#151823",
    panel="#212636",
    button="#323950",
    edge="#4b5574",
    board="#2a3044",
    text="#f2f4fa",
    muted="#b1b9d0",
    accent="#62dfc6",
    on_accent="#0c201d",
    gold="#ffd24d",
)

LIGHT = Theme(
    background="#f3f4f9",
    panel="#ffffff",
    button="#dde1ee",
    edge="#a3acc4",
    board="#dfe3f0",
    text="#171a26",
    muted="#495167",
    accent="#076b5b",
    on_accent="#ffffff",
    gold="#7d4f00",
)

CONTRAST = Theme(
    background="#000000",
    panel="#161616",
    button="#242424",
    edge="#8c8c8c",
    board="#262626",
    text="#ffffff",
    muted="#e6e6e6",
    accent="#5cffe0",
    on_accent="#000000",
    gold="#ffe600",
    outline=2,
)

THEMES = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST}

# Pieces keep their colours in every theme, and so does the ink on them.
INK = "#12141d"
PAPER = "#ffffff"
STAR = "#ffd24d"


@lru_cache(maxsize=512)
def mix(colour: str, other: str, part: float) -> str:
    """Return the colour that is `part` of the way from one colour to another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * part) for mine, theirs in pairs).hex()
