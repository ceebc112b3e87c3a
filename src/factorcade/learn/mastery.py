"""What a player's summaries say about each prime, each times table and each other skill."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from factorcade.core.arithmetic import is_prime
from factorcade.core.clock import WallClock
from factorcade.core.rules import SECOND_SEAT
from factorcade.games.drills import skills
from factorcade.store.formats import Summary, recency

K = TypeVar("K", int, str)

RECENT_CHANCES = 60
"""For each skill, older games stop counting once newer ones have given this many chances."""
FEWEST_CHANCES = 6
WEAK_BELOW, SECURE_FROM = 50, 80
SMALL_PRIMES = (2, 3, 5, 7, 11, 13)
TIMES_TABLES = range(2, 13)
"""Like `SMALL_PRIMES`, these are always reported, even if there is nothing to say yet."""


class Verdict(Enum):
    """How a player stands with a skill."""

    UNSEEN = auto()
    """There have been too few chances to tell."""
    WEAK = auto()
    LEARNING = auto()
    SECURE = auto()


class ChanceCount(NamedTuple):
    """How many chances to use a skill were taken, and how many were missed."""

    taken: int = 0
    missed: int = 0

    @property
    def chances(self) -> int:
        """Taken and missed together."""
        return self.taken + self.missed

    @property
    def percent(self) -> int:
        """The share that was taken, rounded down."""
        return 100 * self.taken // max(1, self.chances)

    @property
    def verdict(self) -> Verdict:
        """What these counts allow to be said."""
        if self.chances < FEWEST_CHANCES:
            return Verdict.UNSEEN
        if self.percent < WEAK_BELOW:
            return Verdict.WEAK
        return Verdict.LEARNING if self.percent < SECURE_FROM else Verdict.SECURE

    @property
    def is_weak(self) -> bool:
        """Whether there were enough chances to tell, and too few were taken."""
        return self.verdict is Verdict.WEAK


class Mastery(NamedTuple):
    """A player's recent chances."""

    primes: dict[int, ChanceCount]
    """From free play and from drills, for each prime that has had a chance."""
    skills: dict[str, ChanceCount]
    """From drills alone. Free play never needs a whole times table, only one of its primes."""

    @property
    def small_primes(self) -> dict[int, ChanceCount]:
        """The counts of the primes that are always reported."""
        return {prime: self.primes.get(prime, ChanceCount()) for prime in SMALL_PRIMES}

    @property
    def weak_primes(self) -> list[int]:
        """The primes in which the player is weak."""
        return with_verdict(self.primes, Verdict.WEAK)

    @property
    def tables(self) -> dict[int, ChanceCount]:
        """The counts of every times table."""
        return {n: self.skills.get(skills.table(n), ChanceCount()) for n in TIMES_TABLES}

    @property
    def topics(self) -> dict[str, ChanceCount]:
        """The counts of every skill that is not about one divisor."""
        return {topic: self.skills.get(topic, ChanceCount()) for topic in skills.TOPICS}


def total(counts: Iterable[tuple[int, int]]) -> ChanceCount:
    """Add some counts up."""
    return ChanceCount(*map(sum, zip(*counts, strict=True)))


def with_verdict(counts: Mapping[K, ChanceCount], verdict: Verdict) -> list[K]:
    """Return the primes, tables or skills that have a verdict."""
    return [key for key, count in counts.items() if count.verdict is verdict]


def skills_of(summary: Summary) -> dict[str, tuple[int, int]]:
    """Return the right and the wrong drops of each skill in one game."""
    return skills.skills_in(summary.result.tally) if summary.assignment else {}


def _chances_of(summary: Summary) -> Mapping[int, tuple[int, int]]:
    """Anybody can be named as the second player of a game, so it says nothing sure about them."""
    return {} if SECOND_SEAT in summary.result.tally else summary.chances


def _primes_of(summary: Summary) -> Mapping[int, tuple[int, int]]:
    """A drop in a drill counts for a prime only if it turned on that prime and no other."""
    drilled = {skills.table_number(skill): counts for skill, counts in skills_of(summary).items()}
    return {**_chances_of(summary), **{n: counts for n, counts in drilled.items() if is_prime(n)}}


def recent_counts(latest_first: Iterable[Mapping[K, tuple[int, int]]]) -> dict[K, ChanceCount]:
    """Add up the counts of some games or devices, as far back as each skill needs."""
    counts: dict[K, ChanceCount] = {}
    for each in latest_first:
        for key, (taken, missed) in each.items():
            old = counts.get(key, ChanceCount())
            if old.chances < RECENT_CHANCES and taken + missed:
                counts[key] = ChanceCount(old.taken + taken, old.missed + missed)
    return dict(sorted(counts.items()))


def mastery(games: Iterable[Summary]) -> Mastery:
    """Count a player's recent chances."""
    latest_first = sorted(games, key=recency, reverse=True)
    return Mastery(
        recent_counts(map(_primes_of, latest_first)), recent_counts(map(skills_of, latest_first))
    )


def by_day(games: Collection[Summary], clock: WallClock, most: int) -> dict[date, ChanceCount]:
    """Return the chances of the latest `most` days that had any, oldest first."""
    days: dict[date, list[tuple[int, int]]] = {}
    for summary in games:
        if counts := [*_chances_of(summary).values(), *skills_of(summary).values()]:
            days.setdefault(clock.day_of(summary.when), []).extend(counts)
    return {day: total(days[day]) for day in sorted(days)[-most:]}
