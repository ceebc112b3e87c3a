"""The tutorial steps, lessons, puzzles, boards and finales that come with the games, by id.

Each game brings its own; see `games.course`. An id ends in a number, which orders the entries of
one kind. A stored game holds its entry's id and none of its words, which are looked up here.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from factorcade.core.drill import PROVE, WHOLE_LESSON, Drill
from factorcade.core.match import Record
from factorcade.core.messages import Message
from factorcade.core.rng import shuffled
from factorcade.core.setup import (
    BOARD,
    CHAPTER_TEST,
    FINALE,
    LESSON,
    PRACTICE,
    PUZZLE,
    TUTORIAL,
    Assignment,
    Setup,
)
from factorcade.games.course import GameCourse, Sentence
from factorcade.games.drills import glossary
from factorcade.games.registry import GAMES, start_match
from factorcade.i18n import tr, translate
from factorcade.i18n.stand_ins import StandIn
from factorcade.store.codec import codec_for

TITLE_FROM_NUMBERS = StandIn(Message("Numbers: {numbers}"), "[-0-9 ,…]+")
"""What a teacher's lesson is called if they have typed no title."""


class Entry(NamedTuple):
    """One thing to play."""

    id: str
    solution: Record
    """Its setup, and one way to reach its goal. That has no actions if each attempt differs."""

    @property
    def setup(self) -> Setup:
        """What its game starts from."""
        return self.solution.setup


@cache
def _read_entries(game: str) -> dict[str, Entry]:
    course = GAMES[game].course
    if course is None:
        return {}
    lines = course.records.read_bytes().splitlines()
    records = [codec_for(Record).read(json.loads(line)) for line in lines]
    for lesson_id, plan in course.lessons.items():
        drill = Drill(plan.exercises, plan.drops)
        records.append(Record(Setup(game, assignment=Assignment(LESSON, lesson_id), drill=drill)))
    for finale_id, setup in course.finales.items():
        records.append(Record(setup._replace(assignment=Assignment(FINALE, finale_id))))
    return {
        record.setup.assignment.id: Entry(record.setup.assignment.id, record) for record in records
    }


def entry_number(entry_id: str) -> int:
    """Return the number at the end of an id, or 0 if it has none."""
    digits = re.search("-([0-9]{1,3})$", entry_id)
    return int(digits[1]) if digits else 0


def lesson_number(lesson_id: str) -> int | None:
    """Return the number by which a result code names a lesson, or None for a challenge's code."""
    return entry_number(lesson_id) if re.search("(^|-)[0-9]{0,3}$", lesson_id) else None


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
    entry = assignment and find(assignment.id)
    return entry if assignment and entry and entry.setup.kind == assignment.kind else None


@cache
def par_of(board_id: str) -> int:
    """Return the points of a board's solution, which is a shortest one."""
    board = find(board_id)
    assert board
    match = start_match(board.setup)
    list(match.follow(board.solution))
    return match.result.score


def new_attempt(setup: Setup, seed: int) -> Setup:
    """Return a drill or a finale with new numbers. Any other game is the same each time."""
    if setup.kind == FINALE:
        entry = entry_for(setup.assignment)
        numbers = (entry.setup if entry else setup).sequence
        return setup._replace(seed=seed, sequence=tuple(shuffled(numbers, seed)))
    return setup._replace(seed=seed) if setup.drill else setup


def only_the_proof(lesson: Setup) -> Setup:
    """Return a lesson without the parts that come before the one that earns the stars."""
    drill = lesson.drill
    return lesson._replace(drill=drill._replace(parts=(PROVE,))) if drill else lesson


def whole_lesson(lesson: Setup) -> Setup:
    """Return a lesson with all three of its parts."""
    drill = lesson.drill
    return lesson._replace(drill=drill._replace(parts=WHOLE_LESSON)) if drill else lesson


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
        return TITLE_FROM_NUMBERS.shown(assignment.title)
    if entry := entry_for(assignment):
        return _entry_title(entry)
    if assignment.kind == LESSON:
        return tr("Your teacher’s lesson")
    if assignment.kind == CHAPTER_TEST:
        return tr("Test of chapter {number}", number=entry_number(assignment.id))
    return tr("Practice") if assignment.kind == PRACTICE else ""


def _entry_title(entry: Entry) -> str:
    setup, number = entry.setup, entry_number(entry.id)
    if setup.kind == TUTORIAL:
        return tr("{done} / {total}", done=number, total=len(entries(TUTORIAL, setup.game)))
    if setup.kind == PUZZLE:
        return tr("Puzzle {number}", number=number)
    if setup.kind == FINALE:
        return tr("Finale of chapter {number}", number=number)
    if setup.kind == BOARD:
        return tr("{number}. {title}", number=number, title=technique_of(entry))
    if setup.drill:
        return translate(_course_of(entry).lessons[entry.id].title)
    return translate(_course_of(entry).titles[entry.id])


def technique_of(board: Entry) -> str:
    """Return the name of what a board teaches. Several boards in a row have the same."""
    return translate(_course_of(board).titles[board.id])


def instructions_of(setup: Setup) -> Sequence[Sentence | str]:
    """Return the sentences that introduce a game. A plain string is ready for showing."""
    assignment = setup.assignment
    if assignment is None:
        return []
    if assignment.text:
        return [assignment.text]
    entry = entry_for(assignment)
    if entry is None or entry.setup.drill:
        return []
    sentences = _course_of(entry).instructions(entry.id, entry.setup)
    return (
        [GAMES[setup.game].describe_goal(setup), *sentences] if setup.kind == FINALE else sentences
    )


def teaching_of(lesson: Setup) -> Sequence[Message]:
    """Return what the guide says before a lesson's worked examples."""
    entry = entry_for(lesson.assignment)
    if entry and entry.setup.drill:
        return _course_of(entry).lessons[entry.id].teaching
    return glossary.DIVISOR, glossary.CANCEL


def _course_of(entry: Entry) -> GameCourse:
    course = GAMES[entry.setup.game].course
    assert course
    return course
