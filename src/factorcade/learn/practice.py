"""Practice: a short drill of the weakest skill first, and of old ones at growing intervals."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from itertools import chain, zip_longest

from factorcade.core.clock import WallClock
from factorcade.core.drill import PRACTISE, Drill, Exercise
from factorcade.core.setup import PRACTICE, Assignment, Setup
from factorcade.games.drills import skills
from factorcade.games.drills.tables import MULTIPLE
from factorcade.games.registry import games_with_lessons
from factorcade.learn import course
from factorcade.learn.mastery import (
    SECURE_FROM,
    SMALL_PRIMES,
    TIMES_TABLES,
    WEAK_BELOW,
    ChanceCount,
    Verdict,
    mastery,
    skills_of,
    total,
)
from factorcade.store.formats import Summary, recency

DROPS = 12
LONGEST_INTERVAL_DAYS = 32
_SHARES = 4
"""A practice has this many equal shares. The weakest skill can have two."""


def due_dates(games: Collection[Summary], clock: WallClock) -> dict[str, date]:
    """Return the day on which each skill that has been drilled should come back.

    That is the next day at first. Each later day that goes well doubles the wait, and one that goes
    badly brings it back to a day.
    """
    days: dict[str, dict[date, list[tuple[int, int]]]] = {}
    for summary in games:
        for skill, counts in skills_of(summary).items():
            days.setdefault(skill, {}).setdefault(clock.day_of(summary.when), []).append(counts)
    due = {}
    for skill, counts_by_day in days.items():
        wait = 0
        for day in sorted(counts_by_day):
            went_well = total(counts_by_day[day]).percent >= SECURE_FROM
            wait = min(LONGEST_INTERVAL_DAYS, max(1, 2 * wait)) if went_well else 0
            due[skill] = day + timedelta(max(1, wait))
    return due


def _exercises(games: Collection[Summary]) -> dict[str, Exercise]:
    """Return an exercise for each small prime, and for each other skill that the player has met.

    A skill that is no table is practised as in the last lesson that had it, which the player knows.
    """
    support = games_with_lessons()[0].drills
    assert support
    tables, topics = set(SMALL_PRIMES), {}
    for summary in sorted(games, key=recency):
        lesson = course.entry_for(summary.assignment)
        drill = lesson and lesson.setup.drill
        for skill in skills_of(summary):
            if skills.table_number(skill) in TIMES_TABLES:
                tables.add(skills.table_number(skill))
            elif skill in skills.TOPICS and drill:
                task = support.tasks.get(drill.exercises[0].task)
                if task and task.drops == 1:
                    topics[skill] = drill.exercises[0]
    return {
        **{skills.table(n): Exercise(MULTIPLE, n, max(40, 12 * n)) for n in sorted(tables)},
        **topics,
    }


def plan_practice(games: Collection[Summary], clock: WallClock) -> list[tuple[str, Exercise]]:
    """Return the skill and the exercise of each share of today's practice, in their order."""
    exercises, found, due_on = _exercises(games), mastery(games), due_dates(games, clock)
    counts = {
        skill: found.primes.get(skills.table_number(skill))
        or found.skills.get(skill, ChanceCount())
        for skill in exercises
    }
    weakest_first = sorted(
        (skill for skill in counts if counts[skill].chances),
        key=lambda skill: counts[skill].percent,
    )
    weak = [skill for skill in weakest_first if counts[skill].percent < WEAK_BELOW]
    due = sorted(
        (skill for skill in exercises if due_on.get(skill, date.max) <= clock.today),
        key=due_on.__getitem__,
    )
    # What has been begun is seen through before anything new is tried.
    unseen = sorted(
        (skill for skill in counts if counts[skill].verdict is Verdict.UNSEEN),
        key=lambda skill: not counts[skill].chances,
    )
    first = [skill for skill in weakest_first[:1] if counts[skill].percent < SECURE_FROM]
    in_turn = filter(None, chain.from_iterable(zip_longest(due, weak, unseen)))
    others = [skill for skill in dict.fromkeys([*in_turn, *weakest_first]) if skill not in first]
    chosen = [*first, others[0], *first, *others[1:]]
    return [(skill, exercises[skill]) for skill in chosen[:_SHARES]]


def practice_setup(plan: Iterable[tuple[str, Exercise]]) -> Setup:
    """Return the practice for a plan. Each attempt gives it a seed."""
    drill = Drill(tuple(exercise for _, exercise in plan), DROPS, (PRACTISE,))
    return Setup(games_with_lessons()[0].id, assignment=Assignment(PRACTICE), drill=drill)
