"""The gradebook in the data folder, as the server reads it and files results in it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from factorcade.core.ids import IdSource
from factorcade.core.tasks import Request, Task, run_now
from factorcade.hosts.clock import read_clock
from factorcade.hosts.entropy import fresh_entropy
from factorcade.hosts.folder import Folder
from factorcade.learn.hand_in import source_of
from factorcade.store import limits
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import FIRST_PLAYER, PLAYER, Player
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import FILED, ClassAssignment, Filed, GradebookChange
from factorcade.store.gradebook_merge import merge_gradebook
from factorcade.store.paths import player_key, results_key
from factorcade.store.roster import Roster
from factorcade.store.transaction import Transaction
from factorcade.teach.name_order import BY_FIRST_NAME, pupil_order
from factorcade.teach.report import names_in

T = TypeVar("T")


class Enrolled(NamedTuple):
    """A pupil of a class."""

    id: str
    """As `player_id`, except for the first player, whose id is the same on every device."""
    player_id: str
    player: Player
    """With the name that the gradebook shows, and with all their lasting ids as `known_as`."""


class Register(NamedTuple):
    """One class."""

    name: str
    pupils: tuple[Enrolled, ...]
    """By first name."""
    assignments: tuple[ClassAssignment, ...]
    """The latest first."""


class School:
    """The classes as they were at one moment. It never changes, so any thread may read it."""

    def __init__(self, roster: Roster, gradebook: Gradebook) -> None:
        own_ids = {
            key: key if key != FIRST_PLAYER else next(iter(roster.lasting_ids(key)), "")
            for key in roster.players
        }
        self._ids_now = {
            known: own_ids[key] for key in roster.players for known in roster.lasting_ids(key)
        } | {own: own for own in own_ids.values()}
        self.assignments = gradebook.contents.assignments
        self.classes: dict[str, Register] = {}
        for class_id, name in gradebook.classes.items():
            pupils = []
            for key, shown in names_in(class_id, gradebook, roster.players).items():
                ids = tuple(roster.lasting_ids(key))
                player = roster.players[key]._replace(
                    name=shown[-limits.LONGEST_NAME :], known_as=ids
                )
                pupils.append(Enrolled(own_ids[key], key, player))
            pupils.sort(key=lambda pupil: pupil_order(pupil.player, BY_FIRST_NAME))
            assignments = tuple(gradebook.assignments_of(class_id))
            self.classes[class_id] = Register(name, tuple(pupils), assignments)

    @cached_property
    def pupils(self) -> dict[str, Enrolled]:
        """The pupils of all classes, by id."""
        return {pupil.id: pupil for each in self.classes.values() for pupil in each.pupils}

    def id_now(self, pupil_id: str) -> str:
        """Return a pupil's id, which is another after a merge, and empty once they are erased."""
        return self._ids_now.get(pupil_id, "")


class GradebookFolder:
    """Its methods wait for the disk, and raise Refused if that fails. One thread calls them all."""

    def __init__(self, root: Path, warn: Callable[[str], None]) -> None:
        self._folder = Folder(root)
        self._store = DocumentStore(warn)

    def _run(self, task: Task[T]) -> T:
        return run_now(task, self._folder.serve)

    def serve(self, request: Request[T]) -> T:
        """Carry out a request of the store for the teacher's browser."""

        async def ask() -> T:
            return await request

        return self._run(ask())

    def changed_elsewhere(self) -> bool:
        """Return whether a window or a command has written since the last call."""
        return self._folder.changed_elsewhere()

    def read_school(self) -> School:
        """Read all classes and players."""
        roster = Roster(self._store)
        gradebook = Gradebook(self._store, roster)
        self._run(roster.load())
        with self._store.reading_all_or_nothing():
            self._run(gradebook.load_classes())
        if FIRST_PLAYER in roster.present and gradebook.class_of(FIRST_PLAYER):
            new_id = IdSource(fresh_entropy(), read_clock()).new_id()
            if roster.give_lasting_id(FIRST_PLAYER, new_id):
                self._run(roster.save())
        return School(roster, gradebook)

    def read_filed(self, pupils: Sequence[Enrolled]) -> list[Filed]:
        """Return all that is filed for each of some pupils."""
        keys = [results_key(pupil.player_id) for pupil in pupils]
        return [filed or Filed() for filed in self._run(self._store.load_all(keys, FILED))]

    def file(self, filed: Mapping[str, Filed]) -> dict[str, Filed]:
        """File results by player id, and return all that is then filed for those players."""

        async def merge(transaction: Transaction) -> dict[str, Filed]:
            # Reading each entry keeps a pupil who has just been erased from coming back.
            await transaction.fetch(map(player_key, filed))
            there = [key for key in filed if await transaction.read(player_key(key), PLAYER)]
            await merge_gradebook(transaction, GradebookChange(filed=filed), there)
            return {
                key: await transaction.read(results_key(key), FILED) or Filed() for key in there
            }

        return self._run(self._store.transact(merge))

    def take_back(self, pupil: Enrolled) -> None:
        """Remove all that was played under a pupil's own ids, as in the live classroom."""
        (filed,) = self.read_filed([pupil])
        sources = set(map(source_of, pupil.player.known_as))
        theirs = Filed(
            tuple(result for result in filed.results if result.source in sources),
            {source: counts for source, counts in filed.counts.items() if source in sources},
        )
        change = GradebookChange(removed={pupil.player_id: theirs})
        self._run(self._store.transact(lambda to: merge_gradebook(to, change, change.removed)))
