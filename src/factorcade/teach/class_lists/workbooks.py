"""The sheets of an .xlsx or .ods workbook. Await `LoadSpreadsheetLibraries` first."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING, Any

from factorcade.core.errors import BadInput
from factorcade.teach.class_lists.table import (
    MOST_COLUMNS,
    MOST_ROWS,
    Table,
    table_of,
    too_many_names,
)

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LARGEST_UNPACKED_MB = 8
_MOST_PARTS, _MOST_SHEETS = 1000, 50
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_HIDDEN = re.compile(rb' hidden="(?:1|true)"')
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


def tables_in_workbook(data: bytes) -> list[Table]:
    """Return a workbook's sheets. Raises BadInput if it is damaged, or past a limit."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    try:
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and the like.
            parts = archive.infolist()
            # No part is unpacked beyond its stated size. That does not hold for other methods.
            if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
                raise BadInput("it is damaged or cut short")
            unpacked = sum(part.file_size for part in parts)
            if unpacked > LARGEST_UNPACKED_MB * 2**20 or len(parts) > _MOST_PARTS:
                raise BadInput("it unpacks to more than {most} MB", most=LARGEST_UNPACKED_MB)
            names = archive.namelist()
            if "content.xml" in names:
                return _ods_tables(archive.read("content.xml"))
            if any(name.startswith("xl/") for name in names):
                return _xlsx_tables(data)
    except (BadInput, ImportError):
        raise
    except Exception:  # The libraries raise errors of every kind for a damaged file.
        raise BadInput("it is damaged or cut short") from None
    raise BadInput("it is a document or an archive, not a workbook; copy the names and paste them")


def _check_sheets(count: int) -> None:
    if count > _MOST_SHEETS:
        raise BadInput("the number of its sheets is above {most}", most=_MOST_SHEETS)


def _xlsx_tables(data: bytes) -> list[Table]:
    from openpyxl import load_workbook

    # Any other mode would fill in every cell of a merged range, however large.
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    _check_sheets(len(book.worksheets))
    return [_xlsx_table(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _xlsx_table(sheet: Any) -> Table:
    sheet.reset_dimensions()  # Many programs state a wrong size.
    rows, struck, numbered = sheet.iter_rows(max_col=MOST_COLUMNS), set(), []
    for number, cells in enumerate(islice(rows, 2 * MOST_ROWS), 1):
        if filled := [cell for cell in cells if cell.value is not None]:
            numbered.append((number, ["" if c.value is None else str(c.value) for c in cells]))
            if any(cell.has_style and cell.font.strike for cell in filled):
                struck.add(number)
    if any(cell.value for cells in islice(rows, MOST_ROWS) for cell in cells):
        raise too_many_names()
    with sheet._get_source() as source:  # In this mode, openpyxl does not say which are hidden.
        tags = re.findall(rb"<(?:\w+:)?row\b[^<>]*", source.read())
    numbers = [re.search(rb' r="([0-9]+)"', tag) for tag in tags if _HIDDEN.search(tag)]
    hidden = {int(number[1]) for number in numbers if number}
    return table_of(numbered, sheet.title)._replace(hidden=struck | hidden)


def _ods_tables(content: bytes) -> list[Table]:
    from defusedxml.ElementTree import fromstring

    root = fromstring(content)
    sheets = list(root.iter(f"{_TABLE}table"))
    _check_sheets(len(sheets))
    struck_styles = {
        style.get(f"{_STYLE}name", "")
        for style in root.iter(f"{_STYLE}style")
        if any(part.get(f"{_STYLE}text-line-through-style", "none") != "none" for part in style)
    }
    tables = []
    for sheet in sheets:
        rows = list(islice(_ods_rows(sheet), MOST_ROWS + 1))
        hidden = {number for number, _, row in rows if _is_hidden(row, struck_styles)}
        table = table_of((row[:2] for row in rows), sheet.get(f"{_TABLE}name", ""))
        tables.append(table._replace(hidden=hidden))
    return tables


def _is_hidden(row: "Element", struck_styles: set[str]) -> bool:
    is_struck = any(cell.get(f"{_TABLE}style-name") in struck_styles for cell in row[:MOST_COLUMNS])
    return is_struck or row.get(f"{_TABLE}visibility", "visible") != "visible"


def _ods_rows(sheet: "Element") -> Iterator[tuple[int, list[str], "Element"]]:
    """A run of equal rows or cells is stored once, and an empty one may be a million long."""
    number = 1
    for row in sheet.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        for cell in row:
            times = int(cell.get(f"{_TABLE}number-columns-repeated", "1"))
            text = " ".join(map(_ods_text, cell.findall(f"{_TEXT}p")))
            cells += [text] * min(times, MOST_COLUMNS - len(cells))
        times = max(1, int(row.get(f"{_TABLE}number-rows-repeated", "1")))
        if any(cell.strip() for cell in cells):
            yield from ((number + nth, cells, row) for nth in range(times))
        number += times


def _ods_text(paragraph: "Element") -> str:
    for element in paragraph.iter():
        if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            element.text = " "
    return "".join(paragraph.itertext())
