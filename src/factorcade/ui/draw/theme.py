"""Colours by purpose."""

from functools import lru_cache
from typing import Literal, NamedTuple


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
    scenery: Literal["night", "day", "none"]
    """The kind of sky behind every screen."""
    outline: float = 0
    """The width of a line around every button."""


DARK = Theme(
    background="#1c1645",
    panel="#39327d",
    button="#574eab",
    edge="#8078cc",
    board="#131029",
    text="#ffffff",
    muted="#e4e1fb",
    accent="#6ff0d5",
    on_accent="#0c201d",
    gold="#ffdf70",
    scenery="night",
)

LIGHT = Theme(
    background="#e3f0ff",
    panel="#ffffff",
    button="#c8bdff",
    edge="#8f85d1",
    board="#fbfaff",
    text="#1d1847",
    muted="#474173",
    accent="#05624f",
    on_accent="#ffffff",
    gold="#754400",
    scenery="day",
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
    scenery="none",
    outline=2,
)

THEMES = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST}

# Pieces keep their colours in every theme, and so does the ink on them.
INK = "#17142e"
PAPER = "#ffffff"
STAR = "#ffd24d"
RIGHT_INK = "#0a7d55"
"""On `PAPER`: what two numbers share, a rule, or a right answer."""

# Each part of the app has a tint, for its sky and its card. White can be read on all of them.
VIOLET = "#7446bd"
GREEN = "#127663"


@lru_cache(maxsize=512)
def mix(colour: str, other: str, part: float) -> str:
    """Return the colour that is `part` of the way from one colour to another."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * part) for mine, theirs in pairs).hex()


def shade(colour: str) -> str:
    """Return the darker colour of a thing's lower edge."""
    return mix(colour, INK, 0.36)
