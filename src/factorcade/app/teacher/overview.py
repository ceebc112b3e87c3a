"""For a teacher: own lessons, the class list, handed-in codes and the report."""

from collections.abc import Sequence
from functools import partial

from factorcade.app import sending, words
from factorcade.app.home.players import add_players
from factorcade.app.session import Session
from factorcade.app.teacher.lesson_maker import LessonMaker
from factorcade.core.errors import BadInput
from factorcade.core.requests import File, PickFiles
from factorcade.core.tasks import NextFrame
from factorcade.learn import result_codes
from factorcade.learn import words as learning
from factorcade.learn.mastery import day_of
from factorcade.store import limits
from factorcade.store.formats import EXPORT, HANDED_IN, HandedInCode, HandedInCodes
from factorcade.store.roster import name_key
from factorcade.teach.class_list import read_class_list, text_of
from factorcade.teach.report import HANDED_IN_KEY, Report, Row
from factorcade.teach.report_csv import write_csv
from factorcade.teach.report_html import write_html
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import EntryScreen


class ClassScreen(form.ScrollingScreen):
    title = words.CLASS

    def __init__(self, session: Session) -> None:
        super().__init__(session, "lesson")
        self._session = session
        self._report = Report(session.launch.utc_offset_minutes)
        self._rows: list[Row] | None = None
        self._reload()

    def _reload(self) -> None:
        async def load() -> None:
            await self._report.add_local(self._session.roster, self._session.store)
            self._rows = self._report.rows()

        self._session.save(load)  # After whatever is still being saved.

    def fill(self, flow: Flow) -> None:
        session = self._session
        make = Button("lesson", words.MAKE_LESSON, lambda: session.push(LessonMaker(session)))
        form.row(flow, make, words.MAKE_LESSON_NOTE)
        form.row(flow, Button("list", words.CLASS_LIST, self._ask_list), words.CLASS_LIST_NOTE)
        flow.heading(words.REPORT)
        if self._rows is None:
            flow.paragraph(words.READING)
            return
        specs = [
            Button("code", words.ADD_CODE, partial(self._ask_code, "")),
            Button("files", words.ADD_FILES, self._pick),
            Button("csv", words.SAVE_CSV, partial(self._save, "csv")),
            Button("html", words.SAVE_HTML, partial(self._save, "html")),
        ]
        flow.buttons(specs)
        flow.paragraph(words.REPORT_NOTE)
        for place, row in enumerate(self._rows):
            label, forget = (
                words.FORGET_CODES.format(name=row.name),
                partial(self._ask_forget, row.name),
            )
            extra = Button(f"forget {place}", label, forget, "bin", "") if row.handed_in else None
            form.row(
                flow,
                Button(f"pupil {place}", row.name, partial(self._ask_code, row.name)),
                words.pupil(row),
                extra=extra,
            )

    def _save(self, ending: str) -> None:
        session, rows = self._session, self._rows or []
        today = day_of(session.now_ms, session.launch.utc_offset_minutes)
        data = write_csv(rows) if ending == "csv" else write_html(rows, today)
        sending.save_file(session, f"factorcade-report-{today}.{ending}", data)

    # Result codes

    def _ask_code(self, name: str) -> None:
        def accept(name_text: str, code: str) -> None:
            outcome = result_codes.read_code(code)
            entry = HandedInCode(
                limits.clean_name(name_text), result_codes.write_code(outcome), self._session.now_ms
            )
            self._change_codes(entry.name, entry)
            self.shell.pop()
            self.shell.toast(f"{entry.name}. {learning.outcome(outcome)}")

        fields = [Field("name", words.NAME, name), Field("code", words.RESULT_CODE_LABEL)]
        self.shell.push(EntryScreen(self._session, words.ADD_CODE, fields, words.ADD, accept))

    def _ask_forget(self, name: str) -> None:
        text = words.FORGET_CODES.format(name=name)
        confirm(
            self.shell,
            words.FORGET_TITLE,
            text,
            words.KEEP,
            words.DELETE,
            partial(self._change_codes, name, None),
        )

    def _change_codes(self, name: str, added: HandedInCode | None) -> None:
        """Add a code once, however often it is typed, or with None forget all of a pupil's."""

        def change(old: HandedInCodes | None) -> HandedInCodes:
            kept = [
                entry
                for entry in (old.results if old else ())
                if name_key(entry.name) != name_key(name) or (added and entry.code != added.code)
            ]
            return HandedInCodes((*kept, added) if added else tuple(kept))

        async def store() -> None:
            await self._session.store.update(HANDED_IN_KEY, HANDED_IN, change)

        self._report.handed_in = change(HandedInCodes(self._report.handed_in)).results
        self._rows = self._report.rows()
        self._session.save(store)

    # Files and the class list

    def _pick(self) -> None:
        async def pick() -> None:
            await self._add_files(await PickFiles(many=True))

        self.shell.start(self._session.attempt(pick(), words.CANNOT_OPEN))

    def take_files(self, files: Sequence[File]) -> bool:
        self.shell.start(self._add_files(files))
        return True

    async def _add_files(self, files: Sequence[File]) -> None:
        problems = []
        for name, data in files:
            try:
                if name.lower().endswith((".csv", ".txt", ".tsv")):
                    self._ask_list(text_of(data))
                else:
                    self._report.add_export(EXPORT.load(data))
            except BadInput as error:
                problems.append(words.FILE_PROBLEM.format(name=name, reason=error))
            await NextFrame()
        self._rows = self._report.rows()
        if problems:
            self.shell.push(_Problems(self._session, problems))

    def _ask_list(self, text: str = "") -> None:
        def accept(typed: str) -> None:
            names, skipped = read_class_list(typed)
            new = [name for name in names if not session.roster.named(name)]
            add_players(session, new)
            self._reload()
            session.pop()
            session.tell(
                words.CLASS_LIST, learning.enrolled(len(new), len(names) - len(new), skipped)
            )

        session, field = self._session, Field("names", words.NAMES, text, lines=True)
        session.push(
            EntryScreen(session, words.CLASS_LIST, [field], words.ADD, accept, words.NAMES_NOTE)
        )


class _Problems(form.ScrollingScreen):
    title = words.SKIPPED

    def __init__(self, session: Session, problems: list[str]) -> None:
        super().__init__(session, "back")
        self._problems = problems

    def fill(self, flow: Flow) -> None:
        for problem in self._problems:
            flow.paragraph(problem)
