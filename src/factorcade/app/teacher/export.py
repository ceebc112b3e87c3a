"""Saving the open class as a workbook, as CSV or as a page to print."""

from collections.abc import Callable
from functools import partial

from factorcade.app.sender import Sender
from factorcade.app.teacher.open_class import OpenClass
from factorcade.core.clock import WallClock
from factorcade.core.messages import Message
from factorcade.core.requests import LoadSpreadsheetLibraries
from factorcade.i18n import ENGLISH, language_code, tr, using_catalogue
from factorcade.store.names import file_name
from factorcade.store.place import Memory
from factorcade.teach.report import ClassReport
from factorcade.teach.report_csv import write_csv
from factorcade.teach.report_html import write_html
from factorcade.teach.report_xlsx import write_xlsx
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import showing_errors
from factorcade.ui.widgets.flow import Flow


class ExportScreen(form.ScrollingScreen):
    """A row for each kind of file."""

    def __init__(
        self, navigator: Navigator, sender: Sender, open_class: OpenClass, clock: WallClock
    ) -> None:
        super().__init__(navigator, Message("Save or print"), "xlsx")
        self._sender = sender
        self._open_class = open_class
        self._clock = clock
        self._is_busy = False
        self._translates_csv = False

    def memory(self) -> Memory:
        """Return the state of the switch."""
        return {"translated": int(self._translates_csv)}

    def recall(self, memory: Memory) -> None:
        """Set it again."""
        self._translates_csv = memory.get("translated") == 1

    def fill(self, flow: Flow) -> None:
        """Lay out the rows."""
        if (report := self._open_class.report()) is None:
            flow.paragraph(tr("Reading the results…"))
            return
        flow.heading(report.title)
        page = partial(write_html, [report], self._clock.today, self._open_class.lessons(report))
        rows = [
            (
                Button("xlsx", tr("Workbook (.xlsx)"), partial(self._save_workbook, report)),
                tr("Making it…")
                if self._is_busy
                else tr("For Excel, LibreOffice and the like, in any language"),
            ),
            (
                Button("html", tr("A page to print"), partial(self._save, report, ".html", page)),
                tr("Open the file, and print it from your browser"),
            ),
            (
                Button(
                    "csv",
                    tr("CSV"),
                    partial(self._save, report, ".csv", partial(self._csv, report, ",")),
                ),
                tr("With commas, for other programs"),
            ),
            (
                Button(
                    "semicolons",
                    tr("CSV with semicolons"),
                    partial(self._save, report, ".csv", partial(self._csv, report, ";")),
                ),
                tr("For a spreadsheet that writes decimals with a comma"),
            ),
        ]
        for button, detail in rows:
            form.row(flow, button, detail)
        if language_code() != ENGLISH:
            name = tr("CSV in this language")
            detail = tr("Otherwise it is in English, as other programs expect.")
            form.switch(flow, "translated", name, detail, self._translates_csv, self._flip)

    def _flip(self) -> None:
        self._translates_csv = not self._translates_csv

    def _csv(self, report: ClassReport, separator: str) -> bytes:
        if self._translates_csv:
            return write_csv([report], separator)
        with using_catalogue(None):
            return write_csv([report], separator)

    async def _save(self, report: ClassReport, ending: str, write: Callable[[], bytes]) -> None:
        name = file_name(f"report {report.name[:24]} {self._clock.today}", ending)
        await self._sender.save_file(name, write())

    async def _save_workbook(self, report: ClassReport) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            with showing_errors(self.navigator, tr("The file was not saved")):
                await LoadSpreadsheetLibraries()
                await self._save(report, ".xlsx", partial(write_xlsx, [report]))
        finally:
            self._is_busy = False
