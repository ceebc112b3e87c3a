"""A class at a glance: what to do next, and how each pupil stands with each lesson."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from factorcade.core.clock import WallClock
from factorcade.i18n import tr
from factorcade.learn import course
from factorcade.learn.assignments import assignment_title, item_title
from factorcade.store.formats import Player, Summary
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import NO_CLASS, ClassAssignment, Item, ItemResult
from factorcade.store.names import name_key, shown_name
from factorcade.teach.name_order import pupil_order, sort_key
from factorcade.teach.progress import Pupil
from factorcade.teach.skills import Skill, weak_skills

STUCK_AFTER_TRIES = 2


class Lessons(NamedTuple):
    """A grid of pupils by lessons: those of one assignment, or all that anyone has begun."""

    title: str
    items: Sequence[Item]
    results: Mapping[str, Mapping[str, ItemResult]]
    """By the id of each pupil whom it is for, and then of each item that they have begun."""
    assignment: ClassAssignment | None = None


class NextSteps(NamedTuple):
    """Who needs the teacher, in one grid of lessons."""

    not_started: list[Pupil]
    """Nothing has come in from them, which is also so if they have only not handed in."""
    stuck: list[tuple[Pupil, Item, int]]
    """Each with the first item that they have not passed in several tries, and those tries."""
    unfinished: list[tuple[Pupil, int]]
    """The others who have begun an assignment but not passed all of it, with how much they have."""


class ClassReport:
    """The pupils of one class in their order, and the assignments that they were given."""

    def __init__(
        self,
        name: str,
        pupils: Sequence[Pupil],
        order: str,
        assignments: Sequence[ClassAssignment] = (),
        own_lessons: Mapping[str, Item] | None = None,
    ) -> None:
        """`assignments` come latest first. `name` is empty for players who are in no class."""
        self.name = name
        self.pupils = sorted(pupils, key=lambda pupil: (pupil_order(pupil.player, order), pupil.id))
        self.assignments = assignments
        self._own_lessons = own_lessons or {}

    @property
    def title(self) -> str:
        """The name to show."""
        return self.name or tr("No class")

    def item(self, item_id: str) -> Item:
        """Return the item with an id, with its setup if it is one of the teacher's own lessons."""
        return self._own_lessons.get(item_id) or Item(item_id)

    def lessons_of(self, assignment: ClassAssignment) -> Lessons:
        """Return the grid of an assignment."""
        given = [pupil for pupil in self.pupils if assignment.is_for(pupil.ids)]
        results = {pupil.id: pupil.results_in(assignment) for pupil in given}
        return Lessons(assignment_title(assignment), assignment.items, results, assignment)

    @cached_property
    def _begun_items(self) -> list[Item]:
        ids = {item_id for pupil in self.pupils for item_id in pupil.results}
        return sorted(map(self.item, ids), key=_journey_order)

    @property
    def all_lessons(self) -> Lessons:
        """The grid of all that anyone has begun, for an assignment or by themselves."""
        results = {pupil.id: pupil.results for pupil in self.pupils}
        return Lessons(tr("All lessons"), self._begun_items, results)

    @property
    def latest_lessons(self) -> Lessons:
        """The grid of the latest assignment, or with none that of all lessons."""
        return self.lessons_of(self.assignments[0]) if self.assignments else self.all_lessons

    def next_steps(self, lessons: Lessons) -> NextSteps:
        """Sort the pupils by what they need."""
        steps = NextSteps([], [], [])
        for pupil in (each for each in self.pupils if each.id in lessons.results):
            results = lessons.results[pupil.id]
            begun = [(item, results[item.id]) for item in lessons.items if item.id in results]
            passed = sum(result.passed for _, result in begun)
            if not begun:
                steps.not_started.append(pupil)
            elif stuck := [(item, result.tries) for item, result in begun if is_stuck(result)]:
                steps.stuck.append((pupil, *stuck[0]))
            elif lessons.assignment and passed < len(lessons.items):
                steps.unfinished.append((pupil, passed))
        return steps

    @cached_property
    def needs(self) -> dict[Skill, list[Pupil]]:
        """The pupils who need each skill again. The skill that most of them need comes first."""
        needs: dict[Skill, list[Pupil]] = {}
        for pupil in self.pupils:
            for skill in weak_skills(pupil):
                needs.setdefault(skill, []).append(pupil)
        return dict(sorted(needs.items(), key=lambda need: (-len(need[1]), sort_key(need[0].name))))


def is_stuck(result: ItemResult) -> bool:
    """Return whether a lesson has been tried several times and not passed."""
    return not result.passed and result.tries >= STUCK_AFTER_TRIES


def _journey_order(item: Item) -> tuple[bool, int, str, str]:
    is_other = course.find(item.id) is None
    return is_other, 0 if is_other else course.entry_number(item.id), item_title(item), item.id


def class_ids_in_order(gradebook: Gradebook) -> list[str]:
    """Return the ids of the classes in the order of their names, and then `NO_CLASS`."""
    classes = gradebook.classes
    return [*sorted(classes, key=lambda key: (sort_key(classes[key]), key)), NO_CLASS]


def class_title(gradebook: Gradebook, class_id: str) -> str:
    """Return the name to show for a class, or for `NO_CLASS`."""
    return gradebook.classes.get(class_id) or tr("No class")


def names_in(class_id: str, gradebook: Gradebook, players: Mapping[str, Player]) -> dict[str, str]:
    """Return the name to show for each pupil of a class, by id. A second Ana is "Ana (2)"."""
    names, seen = {}, Counter[str]()
    for pupil_id in gradebook.pupils_of(class_id):
        name = shown_name(players[pupil_id].name)
        seen[name_key(name)] += 1
        number = seen[name_key(name)]
        names[pupil_id] = name if number == 1 else tr("{name} ({number})", name=name, number=number)
    return names


def own_lessons_in(gradebook: Gradebook) -> dict[str, Item]:
    """Return the teacher's own lessons in all assignments, by id."""
    assignments = gradebook.contents.assignments.values()
    return {item.id: item for each in assignments for item in each.items if item.setup}


def report_on_class(
    class_id: str,
    gradebook: Gradebook,
    players: Mapping[str, Player],
    games: Mapping[str, Collection[Summary]],
    order: str,
    clock: WallClock,
) -> ClassReport:
    """Return the report of a class whose results have been loaded. `games` are by pupil's id."""
    assignments = gradebook.contents.assignments
    pupils = [
        Pupil(key, name, players[key], games[key], gradebook.filed_for(key), assignments, clock)
        for key, name in names_in(class_id, gradebook, players).items()
    ]
    own = gradebook.assignments_of(class_id)
    return ClassReport(
        gradebook.classes.get(class_id, ""), pupils, order, own, own_lessons_in(gradebook)
    )
