"""What a player's summaries say about each factor."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from factorcade.store.formats import Summary

RECENT_CHANCES = 60
"""For each factor, older games stop counting once newer ones have given this many chances."""
FEWEST_CHANCES = 6
WEAK_BELOW = 50


class Standing(NamedTuple):
    taken: int = 0
    missed: int = 0

    @property
    def chances(self) -> int:
        return self.taken + self.missed

    @property
    def percent(self) -> int:
        return 100 * self.taken // max(1, self.chances)

    @property
    def is_weak(self) -> bool:
        return self.chances >= FEWEST_CHANCES and self.percent < WEAK_BELOW


def total(counts: Iterable[tuple[int, int]]) -> Standing:
    return Standing(*map(sum, zip(*counts, strict=True)))


def mastery(games: Iterable[Summary]) -> dict[int, Standing]:
    """By prime, smallest first."""
    standings: dict[int, Standing] = {}
    for summary in sorted(games, key=lambda summary: summary.when, reverse=True):
        for prime, (taken, missed) in summary.chances.items():
            old = standings.get(prime, Standing())
            if old.chances < RECENT_CHANCES and taken + missed:
                standings[prime] = Standing(old.taken + taken, old.missed + missed)
    return dict(sorted(standings.items()))


def weak_factors(games: Iterable[Summary]) -> list[int]:
    return [prime for prime, standing in mastery(games).items() if standing.is_weak]


def day_of(ms: int, utc_offset_minutes: int) -> date:
    return date(1970, 1, 1) + timedelta(days=(ms // 60_000 + utc_offset_minutes) // 1440)


def by_day(games: Iterable[Summary], utc_offset_minutes: int, most: int) -> dict[date, Standing]:
    """The latest days on which there were any chances, oldest first."""
    days: dict[date, list[tuple[int, int]]] = {}
    for summary in games:
        if summary.chances:
            day = day_of(summary.when, utc_offset_minutes)
            days.setdefault(day, []).extend(summary.chances.values())
    return {day: total(days[day]) for day in sorted(days)[-most:]}


def best_stars(games: Iterable[Summary], kind: str) -> dict[str, int]:
    """By the id of each lesson or puzzle whose goal was reached."""
    stars: dict[str, int] = {}
    for summary in games:
        if summary.assignment and summary.assignment.kind == kind and summary.stars:
            stars[summary.assignment.id] = max(summary.stars, stars.get(summary.assignment.id, 0))
    return stars
