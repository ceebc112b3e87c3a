"""A teacher's choices, checked and made into a lesson."""

import zlib
from functools import lru_cache, partial
from types import MappingProxyType
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.messages import PluralMessage
from factorcade.core.setup import LESSON, Assignment, Goal, Setup
from factorcade.core.tasks import Work
from factorcade.games.falling.bots import follow_hints
from factorcade.games.registry import GAMES
from factorcade.games.spec import GoalType, LessonSupport, Option, Options
from factorcade.i18n import format_list, format_series, tr
from factorcade.learn.course import with_star_limits
from factorcade.store import limits
from factorcade.store.formats import SHARED_SETUP, SharedSetup
from factorcade.teach.typed_numbers import read_numbers

_LESSON_NUMBERS = range(100, 1000)
"""A result code names a teacher's own lesson by one of these numbers."""
_MOST_PIECES = 150
_SEEDS_TRIED = 3
_MOST_NUMBERS_NAMED = 8


class Plan(NamedTuple):
    """What a teacher has chosen so far."""

    game: str
    goal: Goal
    numbers: str = "2-12"
    options: Options = MappingProxyType({})
    """The options chosen for any game. One that is missing has its first value."""
    aids: tuple[str, ...] = ()
    title: str = ""

    def value_of(self, option: Option) -> int | str:
        """Return the chosen value of an option."""
        return self.options.get(option.name, option.values[0])


def lesson_options(game: str) -> list[Option]:
    """Return the options that a teacher chooses for a game."""
    return [GAMES[game].option(name) for name in _support(game).option_names]


def lesson_goals(game: str) -> dict[str, GoalType]:
    """Return the goals that a teacher can set in a game, by their measure."""
    return {goal.measure: goal for goal in GAMES[game].goals if goal.amounts}


def _support(game: str) -> LessonSupport:
    support = GAMES[game].lessons
    assert support
    return support


def draft_lesson(plan: Plan) -> Setup:
    """Return the lesson without a seed, stars or a limit. Raises BadInput for a wrong choice."""
    numbers = read_numbers(plan.numbers)
    options = dict(_support(plan.game).options_for_numbers(numbers))
    options |= {option.name: plan.value_of(option) for option in lesson_options(plan.game)}
    title = " ".join(plan.title.split())
    limits.check_text(title, limits.TITLE)
    assignment = Assignment(LESSON, title=title)
    setup = Setup(
        plan.game, options=options, numbers=numbers, goal=plan.goal, assignment=assignment
    )
    return setup.with_aids(plan.aids)


def describe_numbers(draft: Setup) -> str:
    """Tell the teacher which numbers a lesson deals, and how they score."""
    numbers = draft.numbers
    shown = [*numbers[:12], "…", numbers[-1]] if len(numbers) > 14 else numbers
    dealt = tr("Dealt: {numbers}.", numbers=format_series(shown))
    return f"{dealt} {_support(draft.game).scoring_note(draft)}".strip()


def warn_of_useless_numbers(draft: Setup) -> str:
    """Name the numbers that no other number of the lesson cancels. Empty if there are none."""
    useless = _useless_numbers(draft.game, tuple(draft.options.items()), draft.numbers)
    if not useless:
        return ""
    if len(useless) > _MOST_NUMBERS_NAMED:
        return tr(
            "No other number here cancels {numbers} and others. "
            "The numbers are still dealt as typed.",
            numbers=format_series(useless[:_MOST_NUMBERS_NAMED]),
        )
    return tr(
        "No other number here cancels {numbers}. The numbers are still dealt as typed.",
        numbers=format_list(useless),
    )


@lru_cache(maxsize=4)  # A form asks in every frame, and there can be 300 × 300 pairs.
def _useless_numbers(
    game: str, options: tuple[tuple[str, int | str], ...], numbers: tuple[int, ...]
) -> list[int]:
    cancels = partial(_support(game).cancels, Setup(game, options=dict(options)))
    distinct = sorted(set(numbers))
    return [
        number
        for number in distinct
        if not any(other != number and cancels(number, other) for other in distinct)
    ]


def finish_lesson(draft: Setup, seed: int) -> Work[Setup]:
    """Play a draft through by its hints, to check its goal and to set its stars."""
    game = GAMES[draft.game]
    assert game.planner
    for attempt in range(_SEEDS_TRIED):
        match = game.start(draft._replace(seed=seed + attempt))
        yield from follow_hints(match, game.planner, _MOST_PIECES)
        if match.result.won:
            return _numbered(with_star_limits(match.setup, par=match.result.pieces))
    raise BadInput(
        "this goal seems out of reach: following every hint, {games} of up to {drops} "
        "never got there. Choose a smaller goal, or numbers that cancel more often",
        games=PluralMessage("{count:,} game", "{count:,} games", _SEEDS_TRIED),
        drops=PluralMessage("{count} drop", "{count} drops", _MOST_PIECES),
    )


def _numbered(setup: Setup) -> Setup:
    assert setup.assignment
    checksum = zlib.crc32(SHARED_SETUP.dump(SharedSetup(setup)))
    number = _LESSON_NUMBERS[checksum % len(_LESSON_NUMBERS)]
    return setup._replace(assignment=setup.assignment._replace(id=f"own-{number}"))
