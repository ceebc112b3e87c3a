"""Colours by purpose."""

from functools import lru_cache
from typing import NamedTuple


class Theme(NamedTuple):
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

# Pieces keep their colours in every theme, and so does the ink on them.
INK = "#12141d"
PAPER = "#ffffff"


@lru_cache(maxsize=512)
def mix(colour: str, other: str, part: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * part) for mine, theirs in pairs).hex()
