"""How many of Divisor War's levels a player has completed."""

from itertools import product

from factorcade.core.tables import aided_table
from factorcade.games.divisor_war.rules.levels import (
    CONTACTS,
    RANGES,
    SCORING,
    TARGET_FACTORS_IN_HALVES,
    Level,
)
from factorcade.games.divisor_war.spec import SPEC
from factorcade.i18n import tr_plural
from factorcade.play.presentation import Progress
from factorcade.store.profile import Profile

_ALL_LEVELS = [
    Level(*each) for each in product(RANGES, TARGET_FACTORS_IN_HALVES, CONTACTS, SCORING)
]


def completed_levels(profile: Profile) -> set[tuple[int, int]]:
    """Return the range and target of each completed level, with any option, aid or rules."""
    return {
        level[:2]
        for level in _ALL_LEVELS
        if any(profile.best(SPEC.id, key) for key in (level.table, aided_table(level.table)))
    }


def count_levels(completed: int) -> Progress:
    """Tell a number of completed levels, out of all."""
    total = len(RANGES) * len(TARGET_FACTORS_IN_HALVES)
    text = tr_plural("{done} of {count} level", "{done} of {count} levels", total, done=completed)
    return Progress(text, completed / total)


def level_progress(profile: Profile) -> Progress | None:
    """Tell how many of the levels a player has completed."""
    completed = completed_levels(profile)
    return count_levels(len(completed)) if completed else None
