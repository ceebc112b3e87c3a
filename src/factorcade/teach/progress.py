"""How one pupil stands, from their games on this device, their hand-ins and their typed codes."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property

from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.learn import course
from factorcade.learn.assignments import best_score, games_by_item, lesson_results, results_in
from factorcade.learn.hand_in import counts_of, source_of
from factorcade.learn.mastery import ChanceCount, Mastery, by_day, recent_counts
from factorcade.learn.result_codes import LessonResult, read_code
from factorcade.store.formats import Player, Summary
from factorcade.store.gradebook_formats import (
    ClassAssignment,
    CoachCounts,
    Filed,
    ItemResult,
    TypedCode,
)
from factorcade.store.gradebook_merge import counts_order, result_order

CODES_COUNT_FOR_DAYS = 14
"""A code has no date, so all those typed this long before the latest one count as equally new."""
_DAYS_CHARTED = 12
_HERE, _CODE = "", "code"
"""The sources of results that come from games on this device, and from typed codes."""


class Pupil:
    """All that the gradebook says of one pupil. Each part is worked out when it is first needed."""

    def __init__(
        self,
        pupil_id: str,
        name: str,
        player: Player,
        games: Collection[Summary],
        filed: Filed,
        assignments: Mapping[str, ClassAssignment],
        clock: WallClock,
    ) -> None:
        """`games` are those on this device, and `assignments` are all the teacher's, by id."""
        self.id, self.player, self.filed = pupil_id, player, filed
        self.name = name
        """As it is shown, which for a second pupil of the same name is with a number."""
        self.ids = {pupil_id, *player.known_as}
        self._games = games
        self._assignments = assignments
        self._clock = clock
        self._played = games_by_item(games)
        # A player whose games are here may have handed in too. They must not count twice.
        self._own_sources = set(map(source_of, self.ids))

    # Lessons and challenges

    @cached_property
    def codes(self) -> dict[TypedCode, LessonResult]:
        """What each typed code says, the oldest first."""
        found = {}
        for typed in self.filed.codes:
            with suppress(BadInput):  # It was stored by a newer version.
                found[typed] = read_code(typed.code)
        return found

    def item_of(self, typed: TypedCode) -> str:
        """Return the id of the lesson that a code is for, which knows it only by its number."""
        number, assignment = self.codes[typed].lesson, self._assignments.get(typed.assignment)
        known = [item.id for item in assignment.items] if assignment else [*self._played]
        known += [result.item for result in self.filed.results]
        same = (item_id for item_id in known if course.lesson_number(item_id) == number)
        return next(same, f"lesson-{number}")

    @cached_property
    def _from_elsewhere(self) -> list[ItemResult]:
        from_codes = [
            ItemResult(
                self.item_of(typed), typed.typed, 1, stars > 0, stars, 0, typed.assignment, _CODE
            )
            for typed, (_, stars, _) in self.codes.items()
        ]
        return [*self.filed.results, *from_codes]

    @cached_property
    def _by_assignment(self) -> dict[str, list[ItemResult]]:
        found: dict[str, list[ItemResult]] = {}
        for result in self._from_elsewhere:
            found.setdefault(result.assignment, []).append(result)
        return found

    def results_in(self, assignment: ClassAssignment) -> dict[str, ItemResult]:
        """Return the result of each item of an assignment that has been begun, by its id."""
        here = results_in(assignment, self._played) if self._played else []
        return self._combined([*here, *self._by_assignment.get(assignment.id, ())])

    @cached_property
    def results(self) -> dict[str, ItemResult]:
        """The result of each lesson ever begun and each challenge handed in, by its id."""
        return self._combined([*lesson_results(self._played), *self._from_elsewhere])

    def _combined(self, results: Iterable[ItemResult]) -> dict[str, ItemResult]:
        by_item: dict[str, list[ItemResult]] = {}
        for result in results:
            by_item.setdefault(result.item, []).append(result)
        return {
            item_id: same[0] if len(same) == 1 else self._as_one(same)
            for item_id, same in by_item.items()
        }

    def _as_one(self, results: Sequence[ItemResult]) -> ItemResult:
        """Tries on different devices add up. A code may tell of a try that is known already."""
        tries = {
            _HERE if result.source in self._own_sources else result.source: result.tries
            for result in sorted(results, key=result_order)
            if result.source != _CODE
        }
        item_id = results[0].item
        return ItemResult(
            item_id,
            max(result.played for result in results),
            max(sum(tries.values()), sum(result.source == _CODE for result in results)),
            any(result.passed for result in results),
            max(result.stars for result in results),
            best_score(item_id, [result.score for result in results if result.passed]),
        )

    @property
    def stars(self) -> int:
        """The best stars of each lesson, added up."""
        return sum(result.stars for result in self.results.values())

    @property
    def lessons_passed(self) -> int:
        """How many different lessons have earned a star."""
        return sum(result.stars > 0 for result in self.results.values())

    # What the coach has counted

    @cached_property
    def _counts(self) -> list[CoachCounts]:
        """Those of each device, the latest first."""
        handed_in = self.filed.counts
        own = [counts for source, counts in handed_in.items() if source in self._own_sources]
        others = [counts for source, counts in handed_in.items() if source not in self._own_sources]
        here = max([counts_of(self.name, self._games), *own], key=counts_order)
        return sorted([here, *others], key=lambda counts: counts.played, reverse=True)

    @cached_property
    def mastery(self) -> Mastery:
        """The recent chances on all devices together."""
        return Mastery(
            recent_counts(counts.primes for counts in self._counts),
            recent_counts(counts.skills for counts in self._counts),
        )

    @cached_property
    def weak_primes(self) -> list[int]:
        """Those that the counts show, and those of the codes that are newer than the counts."""
        latest = max((typed.typed for typed in self.codes), default=0)
        since = max(self._counts[0].played, latest - CODES_COUNT_FOR_DAYS * 86_400_000)
        coded = [
            prime
            for typed, said in self.codes.items()
            if typed.typed > since
            for prime in said.weak
        ]
        return sorted({*self.mastery.weak_primes, *coded})

    @property
    def games(self) -> int:
        """How many games are known of. Each code stands for at least one."""
        return max(sum(counts.games for counts in self._counts), len(self.codes))

    @property
    def puzzles(self) -> int:
        """The most puzzles that have been solved on any one device."""
        return max(counts.puzzles for counts in self._counts)

    @property
    def last_played(self) -> date | None:
        """The day of the latest game. For a code, that is the day on which it was typed."""
        times = [game.when for game in self._games]
        times += [counts.played for counts in self.filed.counts.values() if counts.games]
        times += [typed.typed for typed in self.codes]
        return self._clock.day_of(max(times)) if times else None

    @cached_property
    def days(self) -> dict[date, ChanceCount]:
        """The chances of the latest days. Only games on this device have dates for them."""
        return by_day(self._games, self._clock, _DAYS_CHARTED)
