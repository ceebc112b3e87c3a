"""The teacher's first screen: own lessons, the class list, handed-in codes and the report."""

from collections.abc import Callable, Sequence
from functools import partial

from factorcade.app.home.backup import BackupLink
from factorcade.app.opening import describe_file_problem
from factorcade.app.saving import describe_unsaved
from factorcade.app.sender import Sender
from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.requests import File, PickFiles
from factorcade.core.tasks import NextFrame, Tasks
from factorcade.i18n import tr, tr_plural
from factorcade.learn.mastery_text import describe_mastery
from factorcade.learn.result_codes import describe_lesson_result, read_code, write_code
from factorcade.store.formats import EXPORT, Export, HandedInCode
from factorcade.store.names import clean_name
from factorcade.store.players import Players
from factorcade.teach.class_list import describe_import, read_class_list, text_of
from factorcade.teach.report import Report, ReportRow
from factorcade.teach.report_csv import write_csv
from factorcade.teach.report_html import write_html
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm, show_message, showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class TeacherScreen(form.ScrollingScreen):
    """Buttons for making a lesson and adding a class, and the report with a row for each pupil."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        tasks: Tasks,
        players: Players,
        clock: WallClock,
        sender: Sender,
        make_lesson_maker: Callable[[], Screen],
        make_lesson_list: Callable[[], Screen],
        backup: BackupLink,
    ) -> None:
        super().__init__(navigator, Message("Teacher"), "lesson")
        self._notices = notices
        self._tasks = tasks
        self._players = players
        self._clock = clock
        self._sender = sender
        self._make_lesson_maker = make_lesson_maker
        self._make_lesson_list = make_lesson_list
        self._backup = backup
        self._codes = players.result_codes
        self._report = Report(clock)
        self._added_files: list[Export] = []
        self._rows: list[ReportRow] | None = None
        self._is_loading = False
        self._reload()

    def _reload(self) -> None:
        async def load() -> None:
            self._read_at = self._players.refreshes
            report = Report(self._clock)
            await self._codes.load()
            await report.add_local(self._players.roster, self._players.profile_for_reading)
            for export in self._added_files:
                report.add_export(export)
            self._report, self._is_loading = report, False
            self._update_rows()

        self._is_loading, self._read_at = True, self._players.refreshes
        self._tasks.queue_store_task(load)  # After whatever is still being saved.

    def _update_rows(self) -> None:
        self._report.handed_in = self._codes.entries
        self._rows = self._report.rows()

    def wake_in(self) -> float | None:
        """Ask for a frame if another window has stored something since the report was read."""
        is_stale = self._read_at != self._players.refreshes and not self._is_loading
        return 0 if is_stale else None

    def update(self, ms: float) -> None:
        """Read the report again, if it is out of date."""
        if self.wake_in() is not None:
            self._reload()

    def fill(self, flow: Flow) -> None:
        """Lay out the tools, and the report once it is read."""
        make = Button(
            "lesson", tr("Make a lesson"), lambda: self.navigator.push(self._make_lesson_maker())
        )
        form.row(flow, make, tr("Your own numbers, as a link, QR code or file"))
        hand_out = Button(
            "hand out",
            tr("Hand out a lesson"),
            lambda: self.navigator.push(self._make_lesson_list()),
        )
        form.row(flow, hand_out, tr("One of the course, as a link, QR code or file"))
        class_list = Button("list", tr("Class list"), self._add_class_list)
        form.row(flow, class_list, tr("Paste names, and each becomes a player"))
        self._backup.fill(flow)
        flow.heading(tr("Report"))
        if self._rows is None:
            flow.paragraph(tr("Reading the games…"))
            return
        flow.buttons(
            [
                Button("code", tr("Add a code"), self._add_code),
                Button("files", tr("Add files"), self._pick_files),
                Button("csv", tr("Save as CSV"), partial(self._save_report, "csv")),
                Button("html", tr("Save to print"), partial(self._save_report, "html")),
            ]
        )
        flow.paragraph(
            tr(
                "Choose a pupil to type in a result code. "
                "Added files count until you leave this page."
            )
        )
        for place, row in enumerate(self._rows):
            pupil = Button(f"pupil {place}", row.name, partial(self._add_code, row.name))
            label = tr("Delete the result codes of {name}", name=row.name)
            forget = Button(
                f"forget {place}", label, partial(self._forget_codes, row.name, label), "bin", ""
            )
            form.row(flow, pupil, _describe_pupil(row), extra=forget if row.handed_in else None)

    async def _save_report(self, ending: str) -> None:
        rows, today = self._rows or [], self._clock.today
        data = write_csv(rows) if ending == "csv" else write_html(rows, today)
        await self._sender.save_file(f"factorcade-report-{today}.{ending}", data)

    # Result codes

    async def _add_code(self, name: str = "") -> None:
        def read(typed_name: str, typed_code: str) -> HandedInCode:
            code = write_code(read_code(typed_code))
            return HandedInCode(clean_name(typed_name), code, self._clock.now_ms)

        fields = [Field("name", tr("Name"), name), Field("code", tr("Result code"))]
        question = TextQuestion(
            self.navigator, self._notices, tr("Add a code"), fields, tr("Add"), read
        )
        if entry := await self.navigator.ask(question):
            self._codes.add(entry)
            self._update_rows()
            if await self._players.is_saved():
                result = describe_lesson_result(read_code(entry.code))
                self._notices.toast(tr("{name}. {detail}", name=entry.name, detail=result))

    async def _forget_codes(self, name: str, text: str) -> None:
        if await confirm(self.navigator, tr("Delete these codes?"), text, tr("Keep"), tr("Delete")):
            self._codes.remove_all_of(name)
            self._update_rows()

    # Files and the class list

    async def _pick_files(self) -> None:
        with showing_errors(self.navigator, tr("It cannot be opened")):
            await self._add_files(await PickFiles(many=True))

    def take_files(self, files: Sequence[File]) -> bool:
        """Add dropped profiles to the report, and open a dropped class list."""
        self._tasks.start(self._add_files(files))
        return True

    async def _add_files(self, files: Sequence[File]) -> None:
        problems = []
        for name, data in files:
            try:
                if name.lower().endswith((".csv", ".txt", ".tsv")):
                    self._tasks.start(self._add_class_list(text_of(data)))
                else:
                    self._added_files.append(EXPORT.load(data))
                    self._report.add_export(self._added_files[-1])
            except BadInput as error:
                problems.append(describe_file_problem(name, error))
            await NextFrame()
        self._update_rows()
        if problems:
            self.navigator.push(_SkippedFiles(self.navigator, problems))

    async def _add_class_list(self, text: str = "") -> None:
        title, fields = tr("Class list"), [Field("names", tr("Names"), text, lines=True)]
        note = tr("One name a line, or columns copied from a spreadsheet.")
        question = TextQuestion(
            self.navigator, self._notices, title, fields, tr("Add"), read_class_list, note
        )
        if class_list := await self.navigator.ask(question):
            added = self._players.add(class_list.names)
            is_saved = await self._players.is_saved()
            self._reload()
            if is_saved:
                count = len(self._players.roster.players.keys() & set(added))
                show_message(self.navigator, title, describe_import(class_list, count))
            else:
                text = describe_unsaved(self._players.writes.problem)
                show_message(self.navigator, tr("Not saved yet"), text)


class _SkippedFiles(form.ScrollingScreen):
    """The files that could not be added to the report, each with its reason."""

    def __init__(self, navigator: Navigator, problems: list[str]) -> None:
        super().__init__(navigator, Message("These files were skipped"), "back")
        self._problems = problems

    def fill(self, flow: Flow) -> None:
        for problem in self._problems:
            flow.paragraph(problem)


def _describe_pupil(row: ReportRow) -> str:
    games = tr_plural("{count:,} game", "{count:,} games", row.games)
    stars = tr_plural("{count} star", "{count} stars", row.stars)
    sentences = [tr("{games}, {stars}.", games=games, stars=stars)]
    if row.handed_in:
        sentences.append(describe_lesson_result(row.handed_in[-1]))
    sentences.append(describe_mastery(row.mastery, row.weak))
    return " ".join(sentences)
