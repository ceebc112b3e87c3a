"""Adding a class list to a class, and undoing that."""

from collections.abc import Sequence

from factorcade.app.saving import describe_unsaved
from factorcade.app.teacher.list_preview import ListPreview
from factorcade.app.teacher.next_steps import list_names
from factorcade.app.teacher.open_class import OpenClass
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.requests import File, Paste, PickFiles
from factorcade.core.tasks import Tasks
from factorcade.i18n import tr, tr_plural
from factorcade.store.formats import Player
from factorcade.store.gradebook_formats import NO_CLASS, Filed, ListImport, SchoolClass
from factorcade.store.names import clean_name
from factorcade.store.place import Memory, Origin
from factorcade.store.players import Players
from factorcade.teach.enrolment import describe_enrolment, enrol, plan_enrolment, still_enrolled
from factorcade.teach.report import class_title
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog, confirm, show_message, showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow

_CHECK = "check"
_MOST_NAMED = 6


class AddPupilsScreen(form.ScrollingScreen):
    """Takes the name of a class and a list, which is shown for checking before anyone is added."""

    def __init__(
        self,
        navigator: Navigator,
        tasks: Tasks,
        players: Players,
        ids: IdSource,
        open_class: OpenClass,
        class_name: str,
    ) -> None:
        super().__init__(navigator, Message("Add pupils"), "names" if class_name else "class name")
        self._tasks = tasks
        self._players = players
        self._gradebook = players.gradebook
        self._ids = ids
        self._open_class = open_class
        self._class = Field("class name", tr("Class"), class_name)
        self._names = Field("names", tr("Names"), lines=True)
        self._class_at_first = class_name

    def memory(self) -> Memory:
        """Return what has been typed."""
        typed = (
            {self._class.id: self._class.value} if self._class.value != self._class_at_first else {}
        )
        return {**typed, self._names.id: self._names.value}

    def recall(self, memory: Memory) -> None:
        """Put it back."""
        for field in (self._class, self._names):
            field.set(str(memory.get(field.id, field.value)))

    def fill(self, flow: Flow) -> None:
        """Lay out the fields and the buttons, and the way to undo the last import."""
        form.entry(flow, self._class, tr("Such as 5B"))
        form.entry(flow, self._names, height=150)
        buttons = [
            Button(_CHECK, tr("Check the names"), self._check_typed, primary=True),
            Button("paste", tr("Paste"), self._paste),
            Button("file", tr("Choose a file"), self._pick_file),
        ]
        flow.buttons(buttons, 105)
        flow.paragraph(
            tr(
                "One name a line, or a list from your school’s system: as text, CSV, .xlsx or "
                ".ods. You see the names before they are added."
            )
        )
        done = self._last_import()
        if count := len(done.added) + len(done.moved):
            name = class_title(self._gradebook, done.class_id)
            detail = tr_plural(
                "{count:,} pupil, {name}", "{count:,} pupils, {name}", count, name=name
            )
            form.row(
                flow, Button("undo import", tr("Undo the last import"), self._ask_to_undo), detail
            )

    def submit(self) -> None:
        """Go on from the name of the class to the list."""
        self.cursor.move_to(self._names.id)

    def take_files(self, files: Sequence[File]) -> bool:
        """Show the first of some dropped files for checking."""
        self._tasks.start(self._check(files[0]))
        return True

    async def _paste(self) -> None:
        with showing_errors(self.navigator, tr("Nothing could be pasted")):
            self._names.set(await Paste())

    async def _pick_file(self) -> None:
        with showing_errors(self.navigator, tr("It cannot be opened")):
            if files := await PickFiles():
                await self._check(files[0])

    async def _check_typed(self) -> None:
        await self._check(File("", self._names.value.encode(errors="replace")))

    async def _check(self, file: File) -> None:
        with showing_errors(self.navigator, tr("The class cannot have this name")):
            name = clean_name(self._class.value) if self._class.value.strip() else ""
            preview = ListPreview(self.navigator, self._tasks, file, name)
            preview.origin = Origin(control=_CHECK)
            if pupils := await self.navigator.ask(preview):
                await self._add(pupils, name)

    async def _add(self, pupils: Sequence[Player], class_name: str) -> None:
        roster, gradebook = self._players.roster, self._gradebook
        class_id = gradebook.class_named(class_name)
        if class_name and class_id == NO_CLASS:
            class_id = self._ids.new_id()
            gradebook.put_class(class_id, SchoolClass(class_name))
        plan = plan_enrolment(pupils, class_id, roster, gradebook)
        done = enrol(plan, class_id, roster, gradebook, self._ids.new_id)
        self._open_class.choose(class_id)
        self.navigator.back_to(1)
        if not await self._players.is_saved():
            text = describe_unsaved(self._players.writes.problem)
            show_message(self.navigator, tr("Not saved yet"), text)
            return
        done = still_enrolled(done, roster)  # Another window may have added some of them first.
        known = len(pupils) - len(done.added) - len(done.moved)
        text = describe_enrolment(len(done.added), len(done.moved), known)
        undo = [Button("undo import", tr("Undo"), self._undo)] if known < len(pupils) else []
        title = class_title(gradebook, class_id)
        self.navigator.push(Dialog(self.navigator, title, text, [Button("ok", tr("OK")), *undo]))

    # Undoing

    def _last_import(self) -> ListImport:
        done = self._gradebook.contents.last_import or ListImport()
        return still_enrolled(done, self._players.roster)

    async def _ask_to_undo(self) -> None:
        text = tr("The pupils that it added are removed, unless they have games or results by now.")
        if await confirm(self.navigator, tr("Undo the last import?"), text, tr("Keep"), tr("Undo")):
            await self._undo()

    async def _undo(self) -> None:
        async def find_who_has_work() -> None:
            await gradebook.load_results(done.added)
            games = await players.read_games(done.added)
            kept.extend(
                key for key in done.added if games[key] or gradebook.filed_for(key) != Filed()
            )

        players, gradebook, done = self._players, self._gradebook, self._last_import()
        kept: list[str] = []
        self._tasks.queue_store_task(find_who_has_work)
        await self._tasks.wait_for_store()
        names = [players.roster.players[key].name for key in kept if key in players.roster.players]
        for pupil_id in done.moved:
            players.change(pupil_id, lambda old: old._replace(class_id=NO_CLASS))
        gradebook.note_import(ListImport())
        if not await players.erase_all([key for key in done.added if key not in kept]):
            show_message(
                self.navigator, tr("Not saved yet"), describe_unsaved(players.writes.problem)
            )
            return
        name = gradebook.classes.get(done.class_id)
        if name and not (
            gradebook.pupils_of(done.class_id) or gradebook.assignments_of(done.class_id)
        ):
            gradebook.put_class(done.class_id, SchoolClass(name, deleted=True))
        shown = [*names[:_MOST_NAMED], "…"] if len(names) > _MOST_NAMED else names
        text = tr("These stay, as they have games or results: {names}", names=list_names(shown))
        show_message(self.navigator, tr("The import is undone"), text if names else "")
