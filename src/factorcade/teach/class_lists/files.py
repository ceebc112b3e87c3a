"""Telling what kind of file a class list is, and opening it."""

import re
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.requests import LoadSpreadsheetLibraries
from factorcade.teach.class_lists.encodings import decode_as, is_unicode
from factorcade.teach.class_lists.table import Table
from factorcade.teach.class_lists.text_tables import is_markup, table_in_text, tables_in_markup
from factorcade.teach.class_lists.workbooks import tables_in_workbook

LARGEST_TEXT_MB, LARGEST_WORKBOOK_MB = 1, 4
_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".htm", ".html", ".xml")
_OTHER_FORMATS = re.compile(
    rb"\xd0\xcf\x11\xe0|%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|BEGIN:VCARD|\x1f\x8b"
)


class ListFile(NamedTuple):
    """A class list that has been opened."""

    tables: list[Table]
    """At least one, and none of them empty."""
    legacy_text: str = ""
    """The whole text of a file that is not in Unicode, and so does not say what its letters are."""


def may_be_class_list(file_name: str) -> bool:
    """Return whether a file's name is like that of a class list."""
    return file_name.lower().endswith(_ENDINGS)


async def open_list(data: bytes, encoding: str = "") -> ListFile:
    """Return the tables in a file. Raises BadInput with the cause if it has none."""
    is_workbook = data.startswith(b"PK\x03\x04")
    if len(data) > (most := LARGEST_WORKBOOK_MB if is_workbook else LARGEST_TEXT_MB) * 2**20:
        raise BadInput("it is larger than {most} MB", most=most)
    if is_workbook:
        await LoadSpreadsheetLibraries()
        text, tables = "", tables_in_workbook(data)
    else:
        text = decode_as(data, encoding)
        if _OTHER_FORMATS.match(data) or re.search(r"[\0-\x08\x0e-\x19]", text):
            raise BadInput("it is not text, .xlsx or .ods; save it as CSV, or paste the names")
        tables = tables_in_markup(text) if is_markup(text) else [table_in_text(text)]
    if not (filled := [table for table in tables if table.rows]):
        raise BadInput("it has no names in it")
    return ListFile(filled, "" if is_unicode(data) else text)
