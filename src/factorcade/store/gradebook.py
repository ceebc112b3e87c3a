"""A teacher's classes and assignments, and what each pupil has handed in."""

from collections.abc import Callable, Sequence

from factorcade.core.errors import BadInput
from factorcade.store.document_store import DocumentStore
from factorcade.store.gradebook_formats import (
    CLASSES,
    FILED,
    NAMED_CODES,
    NO_CLASS,
    ClassAssignment,
    Classes,
    Filed,
    GradebookChange,
    ListImport,
    SchoolClass,
)
from factorcade.store.gradebook_merge import classes_after, filed_after, merge_gradebook
from factorcade.store.named_codes import file_named_codes
from factorcade.store.names import clean_name, name_key
from factorcade.store.paths import CLASSES_KEY, NAMED_CODES_KEY, results_key
from factorcade.store.roster import Roster
from factorcade.store.transaction import Transaction


class Gradebook:
    """Shows what the store held when it was last read, with the unsaved changes made to it.

    Only what has been loaded is complete: the classes, and the results of some pupils.
    """

    def __init__(
        self, store: DocumentStore, roster: Roster, save_soon: Callable[[], None] = lambda: None
    ) -> None:
        """`save_soon` is called after each change, and should lead to a call of `save`."""
        self._store = store
        self._roster = roster
        self._save_soon = save_soon
        self._filed: dict[str, Filed] = {}
        self.contents = Classes()
        """The classes and the assignments, the deleted ones too."""
        self.unsaved: list[GradebookChange] = []
        self.revision = 0
        """Grows whenever what is shown may have changed."""

    # Finding

    @property
    def classes(self) -> dict[str, str]:
        """The name of each class that is not deleted, by its id."""
        return {key: each.name for key, each in self.contents.classes.items() if not each.deleted}

    def class_named(self, name: str) -> str:
        """Return the id of the class with a name, or `NO_CLASS` if there is none."""
        same = [key for key, other in self.classes.items() if name_key(other) == name_key(name)]
        return same[0] if same else NO_CLASS

    def check_class_name(self, text: str, for_class: str) -> str:
        """Return a typed name, cleaned. Raises BadInput if another class has it."""
        name = clean_name(text)
        if self.class_named(name) not in (NO_CLASS, for_class):
            raise BadInput("there is already a class called {name}", name=name)
        return name

    def class_of(self, player_id: str) -> str:
        """Return the id of a player's class. A deleted class counts as none."""
        class_id = self._roster.players[player_id].class_id
        school_class = self.contents.classes.get(class_id)
        return class_id if school_class and not school_class.deleted else NO_CLASS

    def pupils_of(self, class_id: str) -> list[str]:
        """Return the ids of the pupils of a class, or of the players who are in none."""
        return [key for key in self._roster.present if self.class_of(key) == class_id]

    def assignments_of(self, class_id: str) -> list[ClassAssignment]:
        """Return the assignments of a class, the latest first."""
        assignments = self.contents.assignments.values()
        own = [each for each in assignments if each.class_id == class_id and not each.deleted]
        return sorted(own, key=lambda each: (each.made, each.id), reverse=True)

    def filed_for(self, pupil_id: str) -> Filed:
        """Return what has been handed in for a pupil."""
        return self._filed.get(pupil_id, Filed())

    # Changing

    def put_class(self, class_id: str, school_class: SchoolClass) -> None:
        """Add or change a class."""
        self._change(GradebookChange(Classes({class_id: school_class})))

    def put_assignment(self, assignment: ClassAssignment) -> None:
        """Add or change an assignment."""
        self._change(GradebookChange(Classes(assignments={assignment.id: assignment})))

    def note_import(self, done: ListImport) -> None:
        """Keep what the last import of a class list did."""
        self._change(GradebookChange(Classes(last_import=done)))

    def file(self, pupil_id: str, filed: Filed) -> None:
        """File something for a pupil."""
        self._roster.in_use.add(pupil_id)
        self._change(GradebookChange(filed={pupil_id: filed}))

    def remove(self, pupil_id: str, filed: Filed) -> None:
        """Remove some of what is filed for a pupil."""
        self._change(GradebookChange(removed={pupil_id: filed}))

    def _change(self, change: GradebookChange) -> None:
        self.unsaved.append(change)
        self._show(change)
        self._save_soon()

    def _show(self, change: GradebookChange) -> None:
        self.contents = classes_after(change.classes, self.contents)
        for pupil_id in {**change.removed, **change.filed}:
            self._filed[pupil_id] = filed_after(change, pupil_id, self.filed_for(pupil_id))
        self.revision += 1

    # Reading and storing

    async def migrate(self) -> None:
        """File any result codes of the first release, after the roster has been read."""
        if (old := await self._store.load(NAMED_CODES_KEY, NAMED_CODES)) and old.results:
            new_players, change = file_named_codes(old.results, self._roster.players)
            self._roster.add_with_ids(new_players)
            self._roster.in_use.update(new_players)
            self._change(change)

    async def load_classes(self) -> None:
        """Read the classes and the assignments."""
        contents = await self._store.load(CLASSES_KEY, CLASSES) or Classes()
        for change in self.unsaved:
            contents = classes_after(change.classes, contents)
        self.contents = contents
        self.revision += 1

    async def load_results(self, pupil_ids: Sequence[str]) -> None:
        """Read what has been handed in for some pupils."""
        stored = await self._store.load_all(list(map(results_key, pupil_ids)), FILED)
        for pupil_id, found in zip(pupil_ids, stored, strict=True):
            filed = found or Filed()
            for change in self.unsaved:
                filed = filed_after(change, pupil_id, filed)
            self._filed[pupil_id] = filed
        self.revision += 1

    async def add_class_once(self, name: str, new_id: str) -> str:
        """Store a new class and return its id, or that of one that has got its name meanwhile."""

        async def add(transaction: Transaction) -> str:
            self.contents = await transaction.read(CLASSES_KEY, CLASSES) or Classes()
            if class_id := self.class_named(name):
                return class_id
            self.contents = classes_after(Classes({new_id: SchoolClass(name)}), self.contents)
            transaction.put(CLASSES_KEY, CLASSES, self.contents)
            return new_id

        return await self._store.transact(add)

    async def save(self) -> None:
        """Store the changes, after the roster's. If this raises Refused, they stay unsaved."""
        sent = self.unsaved.copy()

        async def merge(transaction: Transaction) -> None:
            for change in sent:
                for pupil_id in change.filed:
                    await self._roster.keep(pupil_id, transaction)
                await merge_gradebook(transaction, change, self._roster.players)

        await self._store.transact(merge)
        del self.unsaved[: len(sent)]
