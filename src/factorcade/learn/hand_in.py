"""What a pupil hands in: who they are, how each lesson went, and what the coach has counted."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from factorcade.core.setup import PUZZLE
from factorcade.learn.assignments import games_by_item, lesson_results, results_in
from factorcade.learn.mastery import Mastery, mastery, recent_counts
from factorcade.learn.standing import won_ids
from factorcade.store.formats import Summary, recency
from factorcade.store.gradebook_formats import (
    MOST_ITEMS,
    ClassAssignment,
    CoachCounts,
    Filed,
    ItemResult,
)
from factorcade.store.names import name_key

SOURCE_BYTES = 6


class HandIn(NamedTuple):
    """One player's results for an assignment, or for their latest lessons."""

    source: str
    """See `source_of`."""
    assignment: str
    """Its id, or an empty string for lessons that were played by themselves."""
    results: tuple[ItemResult, ...]
    counts: CoachCounts

    @property
    def name(self) -> str:
        """The player's name on their own device."""
        return self.counts.name

    @property
    def mastery(self) -> Mastery:
        """The counts, from which the coach's verdict follows."""
        return Mastery(recent_counts([self.counts.primes]), recent_counts([self.counts.skills]))

    @property
    def filed(self) -> Filed:
        """What the gradebook keeps of it."""
        results = tuple(result._replace(source=self.source) for result in self.results)
        return Filed(results, {self.source: self.counts})


def source_of(player_id: str) -> str:
    """Return the short stand-in for a player's id that their hand-ins carry."""
    return sha256(player_id.encode()).digest()[:SOURCE_BYTES].hex()


def sender_of(source: str, name: str) -> str:
    """Return what a pupil is recognised by, once the teacher's device knows who they are.

    The name is part of it, since children who share a tablet may rename one player in turn.
    """
    return source_of(f"{source} {name_key(name)}")


def counts_of(name: str, games: Collection[Summary]) -> CoachCounts:
    """Return what the coach has counted in a player's games."""
    primes, skills = mastery(games)
    played = max(map(recency, games), default=0)
    return CoachCounts(name, played, len(games), len(won_ids(games, PUZZLE)), primes, skills)


def make_hand_in(
    player_id: str, name: str, games: Collection[Summary], assignment: ClassAssignment | None
) -> HandIn:
    """Return a player's hand-in. `player_id` must be one that nobody on another device has."""
    played = games_by_item(games)
    results = results_in(assignment, played) if assignment else lesson_results(played)[:MOST_ITEMS]
    assignment_id = assignment.id if assignment else ""
    return HandIn(source_of(player_id), assignment_id, tuple(results), counts_of(name, games))
