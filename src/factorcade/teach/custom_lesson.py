"""A teacher's choices, checked and made into a lesson."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.setup import LESSON, Assignment, Goal, Setup
from factorcade.core.tasks import Work
from factorcade.games.divisor_war.rules.levels import range_for
from factorcade.games.falling.bots import allowances, rehearse
from factorcade.games.pfactris.rules.board import COMMON, divisor_of
from factorcade.games.registry import GAMES
from factorcade.learn import words
from factorcade.play.last_choices import with_aids
from factorcade.store import limits
from factorcade.store.formats import SHARED_SETUP, SharedSetup
from factorcade.teach.typed_numbers import read_numbers

_COUNTS = (3, 5, 8, 10, 15, 20, 25, 30, 40, 50)
GOALS: dict[str, dict[str, tuple[int, ...]]] = {
    "pfactris": {"cancels": _COUNTS, "emptied": (1, 2, 3), "score": (50, 100, 200, 300, 500, 1000)},
    "divisor-war": {"broken": _COUNTS, "cancels": _COUNTS},
}
OWN_NUMBERS = range(100, 1000)
"""An own lesson's number, by which a result code names it, is one of these."""
_MOST_PIECES = 150
_SEEDS_TRIED = 3


class Plan(NamedTuple):
    game: str = "pfactris"
    numbers: str = "2-12"
    division: str = COMMON
    contacts: str = "stacked"
    speed: int = 1
    aids: tuple[str, ...] = ()
    goal: Goal = Goal("cancels", 10)
    title: str = ""


@lru_cache(maxsize=4)
def lonely(numbers: tuple[int, ...], division: str) -> list[int]:
    """Those that no other number of the set cancels."""
    distinct = sorted(set(numbers))
    return [
        number
        for number in distinct
        if not any(
            other != number and divisor_of(number, other, division) > 1 for other in distinct
        )
    ]


def drafted(plan: Plan) -> Setup:
    """Without a seed, stars or an end. Raises BadInput for a choice that cannot be."""
    numbers = read_numbers(plan.numbers)
    options: dict[str, int | str] = {"division": plan.division, "speed": plan.speed}
    if plan.game == "divisor-war":
        options = {"max": range_for(numbers), "contacts": plan.contacts, "speed": plan.speed}
    title = " ".join(plan.title.split()) or words.OWN_LESSON
    limits.check_text(title, limits.NAME)
    setup = Setup(plan.game, 0, options, numbers=numbers, goal=plan.goal)
    return with_aids(setup, plan.aids)._replace(assignment=Assignment(LESSON, "", title))


def warning(setup: Setup) -> str:
    alone = lonely(setup.numbers, str(setup.options.get("division", COMMON)))
    return words.lonely(alone) if alone else ""


def finished(draft: Setup, seed: int) -> Work[Setup]:
    """Played through once, so that the goal is known to be within reach and the stars are fair."""
    game, assignment = GAMES[draft.game], draft.assignment
    assert game.planner
    assert assignment
    for attempt in range(_SEEDS_TRIED):
        match = game.start(draft._replace(seed=seed + attempt))
        yield from rehearse(match, game.planner, _MOST_PIECES)
        if match.result.won:
            *stars, pieces = allowances(match.result.tally["pieces"])
            assignment = assignment._replace(stars=tuple(stars))
            setup = match.setup._replace(pieces=pieces, assignment=assignment)
            number = OWN_NUMBERS[
                zlib.crc32(SHARED_SETUP.dump(SharedSetup(setup))) % len(OWN_NUMBERS)
            ]
            return setup._replace(assignment=assignment._replace(id=f"own-{number}"))
    raise BadInput(
        "this goal seems out of reach: following every hint, {tries} games of up to {most} drops "
        "never got there. Choose a smaller goal, or numbers that cancel more often",
        most=_MOST_PIECES,
        tries=_SEEDS_TRIED,
    )
