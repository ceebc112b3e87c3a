"""The tutorial steps, lessons and puzzles that come with the games, found by id.

Each game brings its own; see `games.course`. An id ends in a number, which orders the entries of
one kind. A stored game holds its entry's id and none of its words, which are looked up here.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from factorcade.core.match import Record
from factorcade.core.setup import LESSON, PRACTICE, PUZZLE, TUTORIAL, Assignment, Setup
from factorcade.games.course import GameCourse, Sentence
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, translate
from factorcade.learn.practice import describe_practice
from factorcade.store.codec import codec_for


class Entry(NamedTuple):
    """One tutorial step, lesson or puzzle."""

    id: str
    solution: Record
    """Its setup, and one way to reach its goal."""

    @property
    def setup(self) -> Setup:
        """What its game starts from."""
        return self.solution.setup


@cache
def _read_entries(game: str) -> dict[str, Entry]:
    course = GAMES[game].course
    lines = course.records.read_text("utf-8").splitlines() if course else []
    records = [codec_for(Record).read(json.loads(line)) for line in lines]
    return {
        record.setup.assignment.id: Entry(record.setup.assignment.id, record) for record in records
    }


def entry_number(entry_id: str) -> int:
    """Return the number at the end of an id, or 0 if it has none."""
    digits = re.search("-([0-9]{1,3})$", entry_id)
    return int(digits[1]) if digits else 0


def entries(kind: str, game: str = "") -> list[Entry]:
    """Return the entries of one kind in their order, for one game or for all."""
    games = [game] if game else GAMES
    found = [
        entry
        for name in games
        for entry in _read_entries(name).values()
        if entry.setup.kind == kind
    ]
    return sorted(found, key=lambda entry: entry_number(entry.id))


def find(entry_id: str) -> Entry | None:
    """Return the entry with an id, or None if there is none, as for a teacher's own lesson."""
    return next((found for game in GAMES if (found := _read_entries(game).get(entry_id))), None)


def entry_for(assignment: Assignment | None) -> Entry | None:
    """Return the entry that an assignment refers to, if it is one of the course's."""
    if assignment is None or assignment.kind not in (TUTORIAL, LESSON, PUZZLE):
        return None
    entry = find(assignment.id)
    return entry if entry and entry.setup.kind == assignment.kind else None


def following(entry: Entry) -> Entry | None:
    """Return the next entry of the same kind. A tutorial keeps to its own game."""
    setup = entry.setup
    series = entries(setup.kind, setup.game if setup.kind == TUTORIAL else "")
    return next(
        (other for other in series if entry_number(other.id) > entry_number(entry.id)), None
    )


def title_of(assignment: Assignment | None) -> str:
    """Return the title to show for an assignment. A challenge and free play have none."""
    if assignment is None:
        return ""
    if assignment.title:
        return assignment.title
    if entry := entry_for(assignment):
        return _entry_title(entry)
    if assignment.kind == LESSON:
        return tr("Your teacher’s lesson")
    return tr("Practice") if assignment.kind == PRACTICE else ""


def _entry_title(entry: Entry) -> str:
    setup, number = entry.setup, entry_number(entry.id)
    if setup.kind == TUTORIAL:
        return tr("{done} / {total}", done=number, total=len(entries(TUTORIAL, setup.game)))
    if setup.kind == PUZZLE:
        return tr("Puzzle {number}", number=number)
    return translate(_course_of(entry).titles[entry.id])


def instructions_of(setup: Setup) -> Sequence[Sentence | str]:
    """Return the sentences that introduce a game. A plain string is ready for showing."""
    assignment = setup.assignment
    if assignment is None:
        return []
    if assignment.text:
        return [assignment.text]
    if entry := entry_for(assignment):
        return _course_of(entry).instructions(entry.id, entry.setup)
    return [describe_practice(setup)] if setup.kind == PRACTICE else []


def _course_of(entry: Entry) -> GameCourse:
    course = GAMES[entry.setup.game].course
    assert course
    return course


def with_star_limits(setup: Setup, par: int) -> Setup:
    """Return a lesson with its limits for stars and for pieces.

    `par` is the number of pieces that the lesson takes when every hint is followed.
    """
    assert setup.assignment
    limits = ceil(par * 1.1) + 1, ceil(par * 1.5) + 2
    assignment = setup.assignment._replace(star_limits=limits)
    return setup._replace(pieces=3 * par + 10, assignment=assignment)
