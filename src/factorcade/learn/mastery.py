"""What a player's summaries say about each factor."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from factorcade.core.clock import WallClock
from factorcade.core.setup import LESSON, PUZZLE
from factorcade.i18n import format_date, format_list, format_series, tr
from factorcade.store.formats import Summary, recency

RECENT_CHANCES = 60
"""For each factor, older games stop counting once newer ones have given this many chances."""
FEWEST_CHANCES = 6
WEAK_BELOW = 50


class ChanceCount(NamedTuple):
    """How many chances to cancel by a prime were taken, and how many were missed."""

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
    def is_weak(self) -> bool:
        """Whether there were enough chances to tell, and too few were taken."""
        return self.chances >= FEWEST_CHANCES and self.percent < WEAK_BELOW


def total(counts: Iterable[tuple[int, int]]) -> ChanceCount:
    """Add some counts up."""
    return ChanceCount(*map(sum, zip(*counts, strict=True)))


def mastery(games: Iterable[Summary]) -> dict[int, ChanceCount]:
    """Return the recent chances of each prime, smallest prime first."""
    counts: dict[int, ChanceCount] = {}
    for summary in sorted(games, key=recency, reverse=True):
        for prime, (taken, missed) in summary.chances.items():
            old = counts.get(prime, ChanceCount())
            if old.chances < RECENT_CHANCES and taken + missed:
                counts[prime] = ChanceCount(old.taken + taken, old.missed + missed)
    return dict(sorted(counts.items()))


def weak_factors(games: Iterable[Summary]) -> list[int]:
    """Return the primes in which a player is weak."""
    return [prime for prime, count in mastery(games).items() if count.is_weak]


def by_day(games: Iterable[Summary], clock: WallClock, most: int) -> dict[date, ChanceCount]:
    """Return the chances of the latest `most` days that had any, oldest first."""
    days: dict[date, list[tuple[int, int]]] = {}
    for summary in games:
        if summary.chances:
            day = clock.day_of(summary.when)
            days.setdefault(day, []).extend(summary.chances.values())
    return {day: total(days[day]) for day in sorted(days)[-most:]}


def best_stars(games: Iterable[Summary], kind: str) -> dict[str, int]:
    """Return the most stars earned, by the id of each lesson or puzzle that was won."""
    stars: dict[str, int] = {}
    for summary in games:
        if summary.assignment and summary.assignment.kind == kind and summary.stars:
            stars[summary.assignment.id] = max(summary.stars, stars.get(summary.assignment.id, 0))
    return stars


def course_stars(games: Collection[Summary]) -> dict[str, int]:
    """Like `best_stars`, for the lessons and the puzzles together."""
    return best_stars(games, LESSON) | best_stars(games, PUZZLE)


def describe_factor(prime: int, count: ChanceCount) -> str:
    """Tell how a player stands with one prime."""
    fields = {"prime": prime, "taken": count.taken, "chances": count.chances}
    if count.is_weak:
        return tr("Factor {prime}: {taken} of {chances} taken, weak.", **fields)
    return tr("Factor {prime}: {taken} of {chances} taken.", **fields)


def describe_weak_factors(factors: Collection[int]) -> str:
    """Tell which factors are weak, or that none is."""
    if not factors:
        return tr("No weak factor.")
    return tr("Weak in {factors}.", factors=format_list(factors))


def describe_days(days: Mapping[date, ChanceCount]) -> str:
    """Read out a chart of the share of chances taken on each day."""
    return format_series(
        tr("{day}: {percent}%", day=format_date(day), percent=count.percent)
        for day, count in days.items()
    )
