"""What the gradebook's documents hold. A pupil is a player, and is found by the player's id."""

from collections.abc import Mapping, Set
from types import MappingProxyType
from typing import Annotated, NamedTuple

from factorcade.core.drill import MOST_STARS
from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage
from factorcade.core.setup import LESSON, MAX_NUMBER, Setup
from factorcade.core.stored import AS_DIGITS
from factorcade.i18n.language_codes import LANGUAGE_CODE
from factorcade.store import limits
from factorcade.store.document import Document

NO_CLASS = ""
"""The class id of a player who is in none."""
MOST_ITEMS = 12
"""In one assignment or hand-in. More would make its QR code too fine to scan."""
_MOST_COUNTED = 10**7


class SchoolClass(NamedTuple):
    """A class. Its pupils are the players who have its id."""

    name: str
    deleted: bool = False


class Item(NamedTuple):
    """One thing to play in an assignment."""

    id: str
    """That of a lesson, or the code of a challenge."""
    setup: Setup | None = None
    """Only for a teacher's own lesson, which the id alone does not give."""


class ClassAssignment(NamedTuple):
    """Some lessons or challenges that a teacher has handed out under a title."""

    id: str
    title: str
    """As the teacher typed it. If it is empty, one is made from the items when it is shown."""
    made: int
    """Milliseconds since 1970. Only what is played after this counts for it."""
    items: tuple[Item, ...]
    class_id: str = NO_CLASS
    pupils: tuple[str, ...] = ()
    """The ids of those whom it is for, if that is not the whole class."""
    deleted: bool = False
    """It stays in the store, as its lessons' titles are still needed for their results."""
    language: str = ""
    """The code of the language that it switches its pupils to, if any."""

    @property
    def for_pupils(self) -> "ClassAssignment":
        """The assignment as it is handed out, without what only the teacher needs."""
        return ClassAssignment(self.id, self.title, self.made, self.items, language=self.language)

    def is_for(self, pupil_ids: Set[str]) -> bool:
        """Return whether it is meant for a pupil of its class, who is known by these ids."""
        return not self.pupils or not pupil_ids.isdisjoint(self.pupils)

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_id(self.id)
        limits.check_text(self.title, limits.TITLE)
        limits.check_time(self.made)
        if self.language and not LANGUAGE_CODE.fullmatch(self.language):
            raise BadInput("{text} is not the code of a language", text=quoted(self.language))
        if not 0 < len({item.id for item in self.items}) == len(self.items) <= MOST_ITEMS:
            raise BadInput(
                PluralMessage(
                    "an assignment has from 1 to {count} different lesson or challenge",
                    "an assignment has from 1 to {count} different lessons or challenges",
                    MOST_ITEMS,
                )
            )
        for item_id, setup in self.items:
            limits.check_text(item_id, limits.ID)
            if setup:
                limits.check_setup(setup)
                if not setup.assignment or setup.assignment[:2] != (LESSON, item_id):
                    raise BadInput("it is not a known kind of lesson")


class ItemResult(NamedTuple):
    """How a pupil has done in one lesson or challenge, over all their tries."""

    item: str
    played: int
    """When they last played it, in milliseconds since 1970."""
    tries: int = 0
    """How often it was played to its end. With none, it has only been begun."""
    passed: bool = False
    stars: int = 0
    score: Annotated[int, AS_DIGITS] = 0
    """The best one of a challenge."""
    assignment: str = ""
    """The id of the assignment that it was played for, if any."""
    source: str = ""
    """Stands for the player, on some device, who handed it in."""

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_text(self.item, limits.ID)
        limits.check_time(self.played)
        if not (0 <= self.tries <= _MOST_COUNTED and 0 <= self.stars <= MOST_STARS):
            raise BadInput("a lesson’s result makes no sense")


class CoachCounts(NamedTuple):
    """What the coach had counted for a player when they handed in."""

    name: str
    """The player's, on their own device."""
    played: int
    """When they last played anything, or 0 if they never have."""
    games: int = 0
    puzzles: int = 0
    primes: Mapping[int, tuple[int, int]] = MappingProxyType({})
    """The recent chances that were taken and missed, as in `skills`."""
    skills: Mapping[str, tuple[int, int]] = MappingProxyType({})

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_text(self.name, limits.NAME)
        limits.check_time(self.played)
        pairs = [(self.games, self.puzzles), *self.primes.values(), *self.skills.values()]
        counts_fit = all(0 <= count <= _MOST_COUNTED for pair in pairs for count in pair)
        if not (counts_fit and all(2 <= prime <= MAX_NUMBER for prime in self.primes)):
            raise BadInput("a count of chances makes no sense")


class TypedCode(NamedTuple):
    """A result code that the teacher has typed in."""

    code: str
    typed: int
    """Milliseconds since 1970. The code itself has no date."""
    assignment: str = ""
    """The id of the assignment that it counts for, if any."""


class Filed(NamedTuple):
    """All that has been handed in for one pupil."""

    results: tuple[ItemResult, ...] = ()
    counts: Mapping[str, CoachCounts] = MappingProxyType({})
    """The latest of each source."""
    codes: tuple[TypedCode, ...] = ()

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        for parts in (self.results, self.counts.values()):
            for part in parts:
                part.check()
        for code in self.codes:
            limits.check_text(code.code, limits.ID)
            limits.check_time(code.typed)


class ListImport(NamedTuple):
    """What the import of a class list did, so that it can be undone."""

    class_id: str = NO_CLASS
    added: tuple[str, ...] = ()
    moved: tuple[str, ...] = ()
    """The ids of the players who were there already, in no class, and were put into this one."""


class Classes(NamedTuple):
    """A teacher's classes and assignments, each by its id."""

    classes: Mapping[str, SchoolClass] = MappingProxyType({})
    assignments: Mapping[str, ClassAssignment] = MappingProxyType({})
    last_import: ListImport | None = None

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        for school_class in self.classes.values():
            limits.check_text(school_class.name, limits.NAME)
        for assignment in self.assignments.values():
            assignment.check()


class NamedCode(NamedTuple):
    """A result code as the first release kept it: under a name, not an id."""

    name: str
    code: str
    when: int

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_text(self.name, limits.NAME)
        limits.check_text(self.code, limits.ID)
        limits.check_time(self.when)


class NamedCodes(NamedTuple):
    """All the result codes that the first release kept on one device."""

    results: tuple[NamedCode, ...] = ()


class GradebookChange(NamedTuple):
    """One change to the gradebook. Making it twice is the same as making it once."""

    classes: Classes = Classes()
    """Those that are new or have changed, and likewise the assignments and the last import."""
    filed: Mapping[str, Filed] = MappingProxyType({})
    """By the id of each pupil."""
    removed: Mapping[str, Filed] = MappingProxyType({})
    migrated: tuple[NamedCode, ...] = ()
    """The codes of the first release that `filed` replaces."""


# Checking a lesson means starting it, which is too slow for a year of them at every opening. So
# assignments are checked as they come in, and the stored ones rely on their checksum.
CLASSES = Document("classes", Classes)
FILED = Document("results", Filed, Filed.check)
NAMED_CODES = Document("class", NamedCodes)
ASSIGNMENT = Document("assignment", ClassAssignment, ClassAssignment.check, has_checksum=False)
