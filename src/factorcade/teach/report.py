"""One row for each pupil, from summaries of games and from handed-in codes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.setup import PUZZLE
from factorcade.learn.course import entry_number
from factorcade.learn.mastery import (
    ChanceCount,
    Mastery,
    Verdict,
    by_day,
    mastery,
    total,
    with_verdict,
)
from factorcade.learn.result_codes import LessonResult, read_code
from factorcade.learn.standing import best_stars, won_ids
from factorcade.store.formats import Export, HandedInCode, StoredGame
from factorcade.store.lines_of_play import NOTHING, family_of, merge_game
from factorcade.store.names import name_key
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster

_DAYS = 12


class ReportRow(NamedTuple):
    """All that the report says of one pupil."""

    name: str
    games: int
    last_played: date | None
    lessons: int
    puzzles: int
    stars: int
    mastery: Mastery
    weak: list[int]
    days: dict[date, ChanceCount]
    handed_in: list[LessonResult]

    @property
    def overall(self) -> ChanceCount:
        """The chances of all factors together."""
        return total(self.mastery.primes.values())

    @property
    def unseen(self) -> list[int]:
        """The small primes of which nothing can be said yet, from games or from codes."""
        unseen = with_verdict(self.mastery.small_primes, Verdict.UNSEEN)
        return [prime for prime in unseen if prime not in self.weak]


@dataclass
class _Pupil:
    """One pupil's games, gathered from this device and from files."""

    name: str
    ids: set[str] = field(default_factory=set)
    games: dict[str, StoredGame] = field(default_factory=dict)

    def add(self, game: StoredGame) -> None:
        """Add a game, which counts once however many files have it."""
        merged = merge_game(family_of(game.id, lambda key: self.games.get(key, NOTHING)), game)
        self.games |= {key: member for key, member in merged.items() if member.summary}


class Report:
    """Gathers pupils' games and result codes, and makes a row of each pupil's."""

    def __init__(self, clock: WallClock) -> None:
        self._clock = clock
        self._pupils: list[_Pupil] = []
        self.handed_in: tuple[HandedInCode, ...] = ()

    async def add_local(self, roster: Roster, profile_of: Callable[[str], Profile]) -> None:
        """Add the players on this device. `profile_of` gives the profile with an id."""
        for player_id, player in roster.present.items():
            profile = profile_of(player_id)
            await profile.history.load()
            ids = {player_id, *player.known_as}
            self._add(player.name, ids, map(StoredGame, profile.index.games.values()))

    def add_export(self, export: Export) -> None:
        """Add the games of an exported profile."""
        games = (StoredGame(summary, export.replays.get(summary.id)) for summary in export.games)
        self._add(export.player.name, set(export.player.known_as), games)

    def _add(self, name: str, ids: set[str], games: Iterable[StoredGame]) -> None:
        """Two files of one pupil make one row. So does a file and a name from the class list."""
        same = [p for p in self._pupils if p.ids & ids] or [
            p for p in self._pupils if not p.games and name_key(p.name) == name_key(name)
        ]
        if same:
            pupil = same[0]
        else:
            pupil = _Pupil(name)
            self._pupils.append(pupil)
        pupil.ids |= ids
        for game in games:
            pupil.add(game)

    def rows(self) -> list[ReportRow]:
        """Return a row for each pupil, by name."""
        pupils, codes = list(self._pupils), dict[str, list[tuple[int, LessonResult]]]()
        for name, code, when in self.handed_in:
            try:
                outcome = read_code(code)
            except BadInput:  # It was stored by a newer version.
                continue
            codes.setdefault(name_key(name), []).append((when, outcome))
            if all(name_key(pupil.name) != name_key(name) for pupil in pupils):
                pupils.append(_Pupil(name))
        rows = [self._row(pupil, codes.pop(name_key(pupil.name), [])) for pupil in pupils]
        return sorted(rows, key=lambda row: name_key(row.name))

    def _row(self, pupil: _Pupil, codes: list[tuple[int, LessonResult]]) -> ReportRow:
        games = [game.summary for game in pupil.games.values() if game.summary]
        last = max((summary.when for summary in games), default=0)
        # A result code knows a lesson only by its number.
        stars = {
            entry_number(lesson_id) or lesson_id: earned
            for lesson_id, earned in best_stars(games).items()
        }
        for _, (lesson, earned, _) in codes:
            stars[lesson] = max(earned, stars.get(lesson, 0))
        found = mastery(games)
        return ReportRow(
            pupil.name,
            len(games),
            self._clock.day_of(last) if games else None,
            sum(map(bool, stars.values())),
            len(won_ids(games, PUZZLE)),
            sum(stars.values()),
            found,
            list(codes[-1][1].weak) if codes and codes[-1][0] > last else found.weak_primes,
            by_day(games, self._clock, _DAYS),
            [outcome for _, outcome in codes],
        )
