"""Challenges: a game, its settings and a seed in ten symbols."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from factorcade.core.codes import Code, CodeErrors
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.rng import draw
from factorcade.core.setup import CHALLENGE, Assignment, Setup
from factorcade.games.registry import GAMES, start_match
from factorcade.games.spec import ChallengeSettings, Options
from factorcade.store.formats import Summary

_ERRORS = CodeErrors(
    too_long=Message("that is far too long for a challenge code"),
    bad_symbol=Message("a challenge code never has {symbol} in it"),
    wrong_length=Message("a challenge code has 10 letters and digits, not {found}"),
    typing_slip=Message("there is a typing slip in this challenge code"),
)
CODE = Code(_ERRORS, length=10, remainder=500)
PREFIX = "c="
_SEEDS = 2**24
_COMBINATIONS = 2**11


def games_with_challenges() -> dict[str, ChallengeSettings]:
    """Return the settings for new challenges, by the id of each game that has any."""
    return {game.id: game.challenges[-1] for game in GAMES.values() if game.challenges}


def new_challenge(game: str, options: Options, seed: int) -> Setup:
    """Return the setup of a challenge. Its assignment's id is its code."""
    return _setup(game, GAMES[game].challenges[-1], options, seed % _SEEDS)


def daily_challenge(game: str, day: date) -> Setup:
    """Return a day's challenge, which is the same for everyone."""
    return _daily(game, GAMES[game].challenges[-1], day)


def _daily(game: str, settings: ChallengeSettings, day: date) -> Setup:
    number, options = (day - date(1970, 1, 1)).days, dict(settings.usual)
    if settings.daily_option:
        values = settings.choices[settings.daily_option]
        options[settings.daily_option] = values[number % len(values)]
    return _setup(game, settings, options, draw(number, settings.slot) % _SEEDS)


def dailies_played(games: Iterable[Summary], days: Iterable[date]) -> dict[date, int]:
    """Return how many of its challenges were played to the end, for each of some days.

    Those that an earlier release set for a day count too.
    """
    finished = {game.assignment.id for game in games if game.assignment and game.result.over}

    def was_played(game: str, day: date) -> bool:
        dailies = (_daily(game, settings, day) for settings in GAMES[game].challenges)
        return any(each.assignment and each.assignment.id in finished for each in dailies)

    return {day: sum(was_played(game, day) for game in GAMES) for day in days}


def read_challenge(text: str) -> Setup:
    """Return the setup that a typed code stands for. Raises BadInput if it is not a valid code."""
    head, seed = divmod(CODE.read(text), _SEEDS)
    slot, combination = divmod(head, _COMBINATIONS)
    game, settings = _in_slot(slot)
    options = {}
    for option, values in reversed(list(settings.choices.items())):
        combination, index = divmod(combination, len(values))
        options[option] = values[index]
    if combination:
        raise BadInput(_ERRORS.typing_slip)
    return _setup(game, settings, options, seed)


@lru_cache(maxsize=256)
def rules_table_of(code: str) -> str:
    """Return the score table of free play with a challenge's settings.

    Raises BadInput if the code is not valid.
    """
    return start_match(read_challenge(code)._replace(assignment=None)).result.table


def _in_slot(slot: int) -> tuple[str, ChallengeSettings]:
    for game in GAMES.values():
        for settings in game.challenges:
            if settings.slot == slot:
                return game.id, settings
    raise BadInput("this code has a slip in it, or comes from a newer Factorcade")


def _setup(game: str, settings: ChallengeSettings, options: Options, seed: int) -> Setup:
    combination = 0
    for option, values in settings.choices.items():
        combination = combination * len(values) + values.index(options[option])
    code = CODE.write((settings.slot * _COMBINATIONS + combination) * _SEEDS + seed)
    return Setup(
        game,
        seed,
        {**options, **settings.fixed},
        settings.rules_version,
        pieces=settings.pieces,
        assignment=Assignment(CHALLENGE, code),
    )
