"""The class that the teacher is looking at, which all the teacher's screens share."""

from factorcade.core.clock import WallClock
from factorcade.core.tasks import Tasks
from factorcade.play.last_choices import remember_choices, remembered_choices
from factorcade.store.formats import Summary
from factorcade.store.place import recalled
from factorcade.store.players import Players
from factorcade.teach.name_order import BY_FIRST_NAME, ORDERS
from factorcade.teach.report import ClassReport, Lessons, class_ids_in_order, report_on_class

ALL_LESSONS = "all"
_CHOICES = "teacher"
"""The entry of the settings' `choices` that has the class and the order last chosen."""


class OpenClass:
    """Reads one class from the store, and keeps its report up to date."""

    def __init__(self, players: Players, tasks: Tasks, clock: WallClock) -> None:
        self._players = players
        self._gradebook = players.gradebook
        self._tasks = tasks
        self._clock = clock
        self._games: dict[str, list[Summary]] = {}
        self._read_for: object = None
        """The value of `_store_state` when the store was last read."""
        self._is_reading = False
        self._report: tuple[object, ClassReport] | None = None
        self._lessons: tuple[object, Lessons] | None = None
        self.assignment_id = ""
        """That of the assignment that is shown, or `ALL_LESSONS`. Empty for the latest one."""

    @property
    def id(self) -> str:
        """The id of the class: the one last chosen, or else the first."""
        ids = class_ids_in_order(self._gradebook)
        return recalled(remembered_choices(self._players.profile, _CHOICES), "class", ids, ids[0])

    @property
    def order(self) -> str:
        """How the pupils are sorted."""
        choices = remembered_choices(self._players.profile, _CHOICES)
        return recalled(choices, "order", ORDERS, BY_FIRST_NAME)

    def choose(self, class_id: str, assignment_id: str = "") -> None:
        """Look at a class, and at one of its assignments or else the latest."""
        remember_choices(self._players.profile, _CHOICES, **{"class": class_id})
        self.assignment_id = assignment_id

    def sort_by(self, order: str) -> None:
        """Sort the pupils in another way."""
        remember_choices(self._players.profile, _CHOICES, order=order)

    def _store_state(self) -> object:
        players = self._players
        return self._gradebook.pupils_of(self.id), players.refreshes, players.profile.games_revision

    async def _read(self) -> None:
        try:
            await self._gradebook.load_classes()
            state, pupil_ids = self._store_state(), self._gradebook.pupils_of(self.id)
            await self._gradebook.load_results(pupil_ids)
            self._games, self._read_for = await self._players.read_games(pupil_ids), state
        finally:
            self._is_reading = False

    def report(self) -> ClassReport | None:
        """Return the class's report, or None until all its pupils have been read.

        If the store may have changed, this has it read again, after whatever is being saved.
        """
        if not self._is_reading and self._read_for != self._store_state():
            self._is_reading = True
            self._tasks.queue_store_task(self._read)
        class_id, players = self.id, self._players.roster.players
        pupil_ids = self._gradebook.pupils_of(class_id)
        if self._read_for is None or not self._games.keys() >= set(pupil_ids):
            return None
        entries = [players[key] for key in pupil_ids]
        state = class_id, self.order, entries, self._gradebook.revision, self._read_for
        if self._report is None or self._report[0] != state:
            made = report_on_class(
                class_id, self._gradebook, players, self._games, self.order, self._clock
            )
            self._report = state, made
        return self._report[1]

    def lessons(self, report: ClassReport) -> Lessons:
        """Return the grid of lessons that is shown."""
        state = report, self.assignment_id
        if self._lessons is None or self._lessons[0] != state:
            chosen = [each for each in report.assignments if each.id == self.assignment_id]
            if self.assignment_id == ALL_LESSONS:
                self._lessons = state, report.all_lessons
            else:
                self._lessons = (
                    state,
                    report.lessons_of(*chosen) if chosen else report.latest_lessons,
                )
        return self._lessons[1]
