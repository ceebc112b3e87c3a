"""The names in a class list, as far as they are certain, and the doubts that remain."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import Message
from factorcade.store.formats import Player
from factorcade.store.names import name_key
from factorcade.teach.class_lists.cells import is_most, split_off_details
from factorcade.teach.class_lists.columns import Column, columns_in, find_name_columns
from factorcade.teach.class_lists.encodings import doubt_about_encoding
from factorcade.teach.class_lists.files import ListFile
from factorcade.teach.class_lists.headings import find_heading
from factorcade.teach.class_lists.rows import Entry, RowJudge
from factorcade.teach.class_lists.table import MOST_NAMES, Choice, Doubt, Row, too_many_names
from factorcade.teach.class_lists.words import is_title


class Choices(NamedTuple):
    """What the teacher has settled. Whatever is left empty is worked out."""

    encoding: str = ""
    sheet: int | None = None
    """Counted from 0, as the columns are."""
    columns: Sequence[int] = ()
    rows: Collection[int] | None = None
    """The numbers of the rows that are pupils."""
    heading: int | None = None
    """The place of the row of headings."""


class Reading(NamedTuple):
    """How a list has been understood."""

    columns: list[Column]
    name_columns: list[int]
    entries: list[Entry]
    doubts: list[Doubt]

    @property
    def pupils(self) -> list[Player]:
        """The pupils in it."""
        return [each.player for each in self.entries if each.is_pupil]


def read_list(file: ListFile, choices: Choices) -> Reading:
    """Find the names in a list. Raises BadInput for too many, or for a column that it lacks."""
    doubts = []
    sheet = choices.sheet or 0
    if choices.sheet is None and len(file.tables) > 1:
        names = ", ".join(table.name for table in file.tables)
        doubts.append(Doubt(Choice.SHEET, Message("it has several sheets: {names}", names=names)))
    rows = _with_details_apart(file.tables[sheet].rows)
    place = find_heading(rows) if choices.heading is None else choices.heading
    heading, body = (None, rows) if place is None else (rows[place], rows[place + 1 :])
    if not body and choices.rows is None:
        raise BadInput("it has no names in it")
    columns = columns_in(heading, body or rows)
    if choices.columns:
        chosen = [_column_at(wanted, columns) for wanted in choices.columns]
    else:
        chosen, doubt = find_name_columns(heading, body or rows)
        doubts += [doubt] if doubt else []
    entries = RowJudge(rows, heading, chosen).judge(file.tables[sheet].hidden)
    if file.legacy_text and not choices.encoding:
        named = {
            each.row.number: each.name for each in entries if each.is_pupil or not each.is_sure
        }
        if doubt := doubt_about_encoding(named, file.legacy_text):
            doubts.insert(0, doubt)
    if choices.rows is None:
        doubts += [_doubt_about(entry) for entry in entries if not entry.is_sure]
    else:
        entries = [_as_chosen(entry, entry.row.number in choices.rows) for entry in entries]
    if sum(entry.is_pupil for entry in entries) > MOST_NAMES:
        raise too_many_names()
    return Reading(columns, [column.place for column in chosen], entries, doubts)


def _column_at(place: int, columns: Sequence[Column]) -> Column:
    for column in columns:
        if column.place == place:
            return column
    raise BadInput("it has nothing in column {number}", number=place + 1)


def _doubt_about(entry: Entry) -> Doubt:
    message = Message(
        "line {line}, {text}: {reason}",
        line=entry.row.number,
        text=quoted(entry.name or entry.row.text),
        reason=entry.reason,
    )
    return Doubt(Choice.ROWS, message)


def _as_chosen(entry: Entry, is_chosen: bool) -> Entry:
    is_pupil = is_chosen and bool(entry.name)
    reason = entry.reason or (None if is_pupil else Message("it was not chosen"))
    return entry._replace(is_pupil=is_pupil, reason=reason)


def _with_details_apart(rows: Sequence[Row]) -> list[Row]:
    """Give a column of their own to the numbering before most names, and to details after them."""
    parts = [split_off_details(row.cells[0]) for row in rows]
    listed = [part for part, row in zip(parts, rows, strict=True) if not is_title(part[1])]
    listed = [part for part in listed if not is_title(" ".join(part[1:]))]
    numbered = [numbering for numbering, _, _ in listed if numbering]
    detailed = [name_key(name) for _, name, details in listed if details]
    has_numbering = is_most(numbered, listed) or (numbered[1:] and 2 * len(numbered) == len(listed))
    # In "Pupil 1" and "Pupil 2", the numbers are all that tells the names apart.
    has_details = (
        all(len(row.cells) == 1 for row in rows)
        and is_most(detailed, listed)
        and is_most(list(set(detailed)), detailed)
        and (len(detailed) > 1 or " " in detailed[0])
    )
    if not (has_numbering or has_details):
        return list(rows)
    split = []
    for (numbering, name, details), row in zip(parts, rows, strict=True):
        whole = row.cells[0][len(numbering) :].strip() if has_numbering else row.cells[0]
        rest = (name, details) if has_details and not is_title(whole) else (whole,)
        before = (numbering,) if has_numbering else ()
        split.append(Row(row.number, (*before, *rest, *row.cells[1:])))
    return split
