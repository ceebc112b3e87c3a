"""The report as a workbook: a sheet of all pupils, and two for each class.

Await `LoadSpreadsheetLibraries` first.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, Any

from factorcade.i18n import tr, tr_context
from factorcade.learn.mastery import Verdict
from factorcade.store.names import unused_name
from factorcade.teach.progress import Pupil
from factorcade.teach.report import ClassReport
from factorcade.teach.report_table import (
    Row,
    Typed,
    Value,
    grids_of,
    lesson_headings,
    lesson_marks,
    summary_headings,
    summary_rows,
)
from factorcade.teach.skills import SKILLS, Skill

if TYPE_CHECKING:
    from openpyxl import Workbook

_LONGEST_SHEET_NAME = 26
"""A workbook allows 31 letters. The rest is kept for a number, as in "5B (2)"."""
_LARGEST_EXACT = 10**15
_NAME_WIDTH, _COLUMN_WIDTH, _HEADING_HEIGHT = 28, 14, 48


def write_xlsx(reports: Sequence[ClassReport]) -> bytes:
    """Return the workbook. All text is stored as text, so no name can become a formula."""
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    everyone = (row for report in reports for row in summary_rows(report))
    _add_sheet(book, tr("Pupils"), summary_headings(), everyone)
    for report in reports:
        grids, name = grids_of(report), report.title[:16]
        marks = ([Typed(pupil.name), *lesson_marks(grids, pupil)] for pupil in report.pupils)
        headings = [tr_context("of a pupil, whole", "Name"), *lesson_headings(grids)]
        _add_sheet(book, tr("{name} lessons", name=name), headings, marks)
        headings = [tr_context("of a pupil, whole", "Name"), *(skill.name for skill in SKILLS)]
        _add_sheet(book, tr("{name} skills", name=name), headings, _skill_rows(report))
    book.save(packed := BytesIO())
    return packed.getvalue()


def _skill_rows(report: ClassReport) -> Iterator[Row]:
    for pupil in report.pupils:
        yield [Typed(pupil.name), *(_percent(pupil, skill) for skill in SKILLS)]


def _percent(pupil: Pupil, skill: Skill) -> Value:
    count = skill.count_of(pupil)
    if skill.verdict_on(pupil) is not count.verdict:
        return tr("weak")
    return "" if count.verdict is Verdict.UNSEEN else count.percent


def _add_sheet(book: "Workbook", title: str, headings: Row, rows: Iterable[Row]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    def text_cell(text: str) -> Any:
        # A workbook reads _x0041_ as an escape, and XML cannot hold the last two characters.
        text = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)
        cell = WriteOnlyCell(sheet, re.sub("[\ufffe\uffff]", "", text))
        cell.data_type = "s"
        return cell

    def as_cell(value: Value) -> Any:
        if isinstance(value, int) and value >= _LARGEST_EXACT:
            value = str(value)
        return (text_cell(value) if value else None) if isinstance(value, str) else value

    title = re.sub(r"[\[\]:*?/\\'\ufffe\uffff]", " ", title).strip()[:_LONGEST_SHEET_NAME]
    sheet = book.create_sheet(unused_name(book.sheetnames, title))
    sheet.freeze_panes = "B2"
    sheet.print_title_rows, sheet.print_title_cols = "1:1", "A:A"
    sheet.page_setup.orientation = "landscape"
    sheet.row_dimensions[1].height = _HEADING_HEIGHT
    for column in range(1, len(headings) + 1):
        width = _NAME_WIDTH if column == 1 else _COLUMN_WIDTH
        sheet.column_dimensions[get_column_letter(column)].width = width
    top = [text_cell(str(heading)) for heading in headings]
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for cell in top:
        cell.font, cell.alignment = bold, wrapped
    sheet.append(top)
    for row in rows:
        sheet.append(list(map(as_cell, row)))
