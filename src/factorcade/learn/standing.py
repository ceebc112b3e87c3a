"""How far a player has got on the journey. It follows from their games, and is not stored."""

from collections.abc import Collection, Iterable
from functools import cached_property

from factorcade.core.setup import BOARD, FINALE, LESSON, TUTORIAL
from factorcade.games.registry import GAMES
from factorcade.learn import course
from factorcade.learn.course import Entry
from factorcade.learn.journey import CHAPTERS, Chapter
from factorcade.learn.tutorials import is_untaught
from factorcade.store.formats import Summary
from factorcade.store.profile import Profile


def best_stars(games: Iterable[Summary]) -> dict[str, int]:
    """Return the most stars earned, by the id of each lesson that was passed."""
    stars: dict[str, int] = {}
    for summary in games:
        if summary.assignment and summary.stars:
            stars[summary.assignment.id] = max(summary.stars, stars.get(summary.assignment.id, 0))
    return stars


def won_ids(games: Iterable[Summary], kind: str = "") -> set[str]:
    """Return the ids of the entries of the course that were won, of one kind or of all."""
    return {
        summary.assignment.id
        for summary in games
        if summary.assignment and summary.result.won and kind in ("", summary.assignment.kind)
    }


def is_at_par(summary: Summary) -> bool:
    """Return whether a game solved a board of the course in the fewest points, with no hint."""
    entry, result = course.entry_for(summary.assignment), summary.result
    if entry is None or entry.setup.kind != BOARD or not result.won:
        return False
    return result.score <= course.par_of(entry.id) and not result.tally.get("hints")


class Standing:
    """What one player has done, and what is open to them."""

    def __init__(self, games: Collection[Summary], untaught_games: Collection[str] = ()) -> None:
        """`untaught_games` are those whose tutorial the player has neither finished nor skipped."""
        self.stars = best_stars(games)
        """Those of every lesson: of the journey, of a teacher, and of the first release."""
        self._games = tuple(games)
        self._won = won_ids(games)
        self._tried = {summary.assignment.id for summary in games if summary.assignment}
        self._untaught_games = untaught_games

    @cached_property
    def at_par(self) -> set[str]:
        """The ids of the boards solved at par. Only found when asked for, as it replays each."""
        return won_ids(filter(is_at_par, self._games))

    def has_tried(self, entry: Entry) -> bool:
        """Return whether the player has a result for something, even an unfinished one."""
        return entry.id in self._tried

    def is_done(self, stop: Entry) -> bool:
        """Return whether a stop has been won, or for a tutorial finished or skipped."""
        if stop.setup.kind == TUTORIAL:
            return stop.setup.game not in self._untaught_games
        return stop.id in self._won

    def is_finished(self, chapter: Chapter) -> bool:
        """Return whether a chapter's prime is awake: by its finale, or by its test."""
        return chapter.finale_id in self._won or chapter.test_id in self._won

    def is_reached(self, chapter: Chapter) -> bool:
        """Return whether the player may start on a chapter's stops."""
        from_the_one_before = [each for each in CHAPTERS if each.number >= chapter.number - 1]
        return chapter.number == 1 or any(map(self.is_finished, from_the_one_before))

    def is_open(self, chapter: Chapter, stop: Entry) -> bool:
        """Return whether a stop can be played. Only a lesson that is not passed bars the way."""
        if self.is_done(stop) or self.is_finished(chapter):
            return True
        before = chapter.stops[: chapter.stops.index(stop)]
        passed = all(self.is_done(other) for other in before if other.setup.kind == LESSON)
        return passed and self.is_reached(chapter)

    def next_stop(self, chapter: Chapter) -> Entry | None:
        """Return the stop to play next in a chapter. One that was walked past does not count."""
        if self.is_finished(chapter) or not self.is_reached(chapter):
            return None
        for place, stop in enumerate(chapter.stops):
            later = [other for other in chapter.stops[place:] if other.setup.kind != TUTORIAL]
            is_needed = stop.setup.kind in (LESSON, FINALE)
            if not self.is_done(stop) and (is_needed or not any(map(self.is_done, later))):
                return stop
        return None

    @property
    def chapter(self) -> Chapter:
        """The chapter that the player is in: after the last finished one, or any unfinished."""
        finished = [chapter.number for chapter in CHAPTERS if self.is_finished(chapter)]
        ahead = [*CHAPTERS[max(finished, default=0) :], *CHAPTERS]
        return next((chapter for chapter in ahead if not self.is_finished(chapter)), CHAPTERS[-1])

    @property
    def awake_primes(self) -> list[int]:
        """The primes of the finished chapters, which have joined the player."""
        return [chapter.prime for chapter in CHAPTERS if self.is_finished(chapter)]

    def stars_in(self, chapter: Chapter) -> int:
        """Return the stars earned in a chapter's lessons."""
        return sum(self.stars.get(lesson.id, 0) for lesson in chapter.lessons)


def standing_of(profile: Profile) -> Standing:
    """Return a player's standing, from the games that have been read so far."""
    games = [summary for summary in profile.index.games.values() if summary.assignment]
    return Standing(games, [game for game in GAMES if is_untaught(profile, game)])


class StandingWatch:
    """Keeps one player's standing up to date for a screen, without counting in every frame."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._counted: tuple[object, Standing] | None = None

    @property
    def standing(self) -> Standing:
        """The standing. It is not counted again for each game of a history that is loading."""
        profile = self._profile
        now = profile.games_revision, profile.preferences
        if self._counted is None or self._counted[0] != now:
            self._counted = now, standing_of(profile)
        return self._counted[1]
