"""Challenges: a game, its settings and a seed in ten symbols."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from factorcade.core.codes import Code, CodeErrors
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.rng import draw
from factorcade.core.setup import CHALLENGE, Assignment, Setup

_ERRORS = CodeErrors(
    too_long=Message("that is far too long for a challenge code"),
    bad_symbol=Message("a challenge code never has {symbol} in it"),
    wrong_length=Message("a challenge code has 10 letters and digits, not {found}"),
    typing_slip=Message("there is a typing slip in this challenge code"),
)
CODE = Code(_ERRORS, length=10, remainder=500)
PREFIX = "c="
SEEDS = 2**24
_SETTING_PLACES = 2**11
_MS_A_DAY = 86_400_000
_PATTERNS = "Stripes Pillars Zigzag Chevrons Stairs Knights Pinwheel Star Dice Spiral"


class Menu(NamedTuple):
    choices: Mapping[str, Sequence[int | str]]
    usual: Mapping[str, int | str]
    pieces: int = 0


# A code counts through these lists, so they are written out here and never change. The top bits of
# a code are the place of its menu: other settings, rules or games take a new place at the end.
MENUS = {
    "pfactris": Menu(
        {"max": (9, *range(20, 201, 10)), "division": ("common", "exact"), "speed": range(1, 11)},
        {"max": 20, "division": "common", "speed": 1},
        pieces=60,
    ),
    "divisor-war": Menu(
        {"max": (10, 20, 30, 50, 100), "target": (20, 50, 100, 0), "contacts": ("stacked", "all")},
        {"max": 20, "target": 20, "contacts": "stacked"},
    ),
    "tactics": Menu(
        {"target": _PATTERNS.split(), "depth": range(1, 41)}, {"target": "Stripes", "depth": 5}
    ),
}


def challenge(game: str, options: Mapping[str, int | str], seed: int) -> Setup:
    menu, place, seed = MENUS[game], 0, seed % SEEDS
    for option, values in menu.choices.items():
        place = place * len(values) + values.index(options[option])
    code = CODE.write((list(MENUS).index(game) * _SETTING_PLACES + place) * SEEDS + seed)
    return Setup(
        game, seed, dict(options), pieces=menu.pieces, assignment=Assignment(CHALLENGE, code)
    )


def read_challenge(text: str) -> Setup:
    settings, seed = divmod(CODE.read(text), SEEDS)
    which, place = divmod(settings, _SETTING_PLACES)
    if which >= len(MENUS):
        raise BadInput("this code has a slip in it, or comes from a newer Factorcade")
    game, options = list(MENUS)[which], {}
    for option, values in reversed(list(MENUS[game].choices.items())):
        place, index = divmod(place, len(values))
        options[option] = values[index]
    if place:
        raise BadInput(_ERRORS.typing_slip)
    return challenge(game, options, seed)


def daily(game: str, local_ms: int) -> Setup:
    """The same for everyone on whose calendar it is the same day."""
    day, menu = local_ms // _MS_A_DAY, MENUS[game]
    options = dict(menu.usual)
    if game == "tactics":
        options["target"] = menu.choices["target"][day % len(menu.choices["target"])]
    return challenge(game, options, draw(day, list(MENUS).index(game)))
