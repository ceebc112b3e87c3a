"""The journey: its chapters, and the stops of each in their order.

A stop is an entry of the course, found by its id. A game's tutorial is put in before the first stop
that is played in that game.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from factorcade.core.drill import TEST, Drill
from factorcade.core.messages import Message
from factorcade.core.setup import BOARD, CHAPTER_TEST, FINALE, LESSON, TUTORIAL, Assignment, Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, translate
from factorcade.learn import course
from factorcade.learn.course import Entry

TEST_DROPS = 12


class Chapter(NamedTuple):
    """One stretch of the journey."""

    number: int
    title: Message
    prime: int
    """The character that sleeps at its end."""
    stop_ids: str
    """The ids of its stops before the finale."""

    @property
    def stops(self) -> tuple[Entry, ...]:
        """All its stops, from the first to the finale."""
        return _stops()[self.number]

    @property
    def lessons(self) -> list[Entry]:
        """Those of its stops that earn stars."""
        return [stop for stop in self.stops if stop.setup.kind == LESSON]

    @property
    def finale(self) -> Entry:
        """The real game that ends it."""
        return self.stops[-1]

    @property
    def finale_id(self) -> str:
        """The id of `finale`, which is known without reading the course."""
        return f"finale-{self.number}"

    @property
    def test_id(self) -> str:
        """The id of `test`."""
        return f"test-{self.number}"

    @property
    def test(self) -> Setup:
        """A drill with boards from all its lessons, for a player who knows them already."""
        setups = [lesson.setup for lesson in self.lessons]
        game = Counter(setup.game for setup in setups).most_common(1)[0][0]
        support = GAMES[game].drills
        assert support
        exercises = tuple(
            exercise
            for setup in setups
            for exercise in (setup.drill.exercises if setup.drill else ())
            if exercise.task in support.tasks
        )
        # A board of several drops comes last, or it would take up most of the test.
        exercises = tuple(sorted(exercises, key=lambda each: support.tasks[each.task].drops))
        assignment = Assignment(CHAPTER_TEST, self.test_id)
        return Setup(game, assignment=assignment, drill=Drill(exercises, TEST_DROPS, (TEST,)))


CHAPTERS = (
    Chapter(1, Message("Halving Hills"), 2, "lesson-28 lesson-29 puzzle-1 lesson-30 lesson-31"),
    Chapter(2, Message("Five Beach"), 5, "lesson-32 lesson-33 board-1 lesson-34 lesson-35"),
    Chapter(
        3,
        Message("Three Peaks"),
        3,
        "lesson-36 puzzle-4 lesson-37 lesson-38 board-4 lesson-39 lesson-40",
    ),
    Chapter(
        4, Message("The Seven Woods"), 7, "lesson-41 puzzle-7 lesson-42 lesson-43 board-7 lesson-44"
    ),
    Chapter(
        5, Message("Eleven Dunes"), 11, "lesson-45 lesson-46 puzzle-25 lesson-47 board-10 lesson-48"
    ),
    Chapter(
        6,
        Message("Digit City"),
        13,
        "lesson-49 lesson-50 lesson-51 puzzle-10 lesson-52 lesson-53 board-14 lesson-54",
    ),
    Chapter(
        7, Message("Prime Caves"), 17, "lesson-55 puzzle-27 lesson-56 lesson-57 board-18 lesson-58"
    ),
    Chapter(
        8,
        Message("Square Castle"),
        19,
        "lesson-59 lesson-60 puzzle-17 lesson-61 board-23 lesson-62",
    ),
    Chapter(
        9,
        Message("Fraction Isles"),
        23,
        "lesson-63 lesson-64 puzzle-19 lesson-65 board-25 lesson-66 lesson-67",
    ),
)


@cache
def _stops() -> dict[int, tuple[Entry, ...]]:
    stops: dict[int, tuple[Entry, ...]] = {}
    introduced = set()
    for chapter in CHAPTERS:
        entries = []
        for stop_id in (*chapter.stop_ids.split(), chapter.finale_id):
            entry = course.find(stop_id)
            assert entry, stop_id
            if entry.setup.game not in introduced:
                introduced.add(entry.setup.game)
                entries += course.entries(TUTORIAL, entry.setup.game)[:1]
            entries.append(entry)
        stops[chapter.number] = tuple(entries)
    return stops


def lessons() -> list[Entry]:
    """Return all the lessons of the journey, in their order."""
    return [lesson for chapter in CHAPTERS for lesson in chapter.lessons]


def stop_name(stop: Entry) -> str:
    """Return the short name under which a stop stands on the map."""
    setup = stop.setup
    if setup.kind == TUTORIAL:
        return tr("How to play {game}", game=GAMES[setup.game].title)
    if setup.kind == BOARD:
        return translate(GAMES[setup.game].title)
    if setup.kind == LESSON:
        return course.title_of(setup.assignment)
    return tr("Finale") if setup.kind == FINALE else tr("Puzzle")


def chapter_of(entry_id: str) -> Chapter | None:
    """Return the chapter that has a stop or a test, or None if the journey has no such one."""
    return next(
        (
            chapter
            for chapter in CHAPTERS
            if entry_id in (chapter.test_id, *(stop.id for stop in chapter.stops))
        ),
        None,
    )
