"""Choosing the columns that hold the pupils' names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from factorcade.core.errors import quoted
from factorcade.core.messages import Message
from factorcade.teach.class_lists.cells import (
    Kind,
    is_most,
    is_plain_name,
    kind_of,
    split_off_details,
    word_count,
)
from factorcade.teach.class_lists.table import Choice, Doubt, Row
from factorcade.teach.class_lists.words import (
    Role,
    is_flag,
    is_preferred,
    is_second_surname,
    is_title,
    role_of,
)

_WHICH_COLUMNS = Message("it is unclear which columns have the names")


class Column(NamedTuple):
    """One column of a list, under its heading if it has one."""

    place: int
    """Counted from 0."""
    heading: str
    values: list[str]
    """Those that are not empty."""

    @property
    def role(self) -> Role:
        """What its heading says that it holds."""
        return role_of(self.heading)

    def has_mostly(self, kind: Kind) -> bool:
        """Return whether most of its cells have a look."""
        return is_most([value for value in self.values if kind_of(value) is kind], self.values)

    @property
    def has_names(self) -> bool:
        """Whether at least half of its cells look like names."""
        return 2 * list(map(kind_of, self.values)).count(Kind.NAME) >= len(self.values)

    @property
    def has_whole_names(self) -> bool:
        """Whether most of its cells have several words."""
        return is_most([value for value in self.values if word_count(value) > 1], self.values)

    @property
    def is_in_small_letters(self) -> bool:
        """Whether most of its cells have no capital, as names of users do."""
        return is_most([value for value in self.values if value.islower()], self.values)

    @property
    def has_few_values(self) -> bool:
        """Whether its cells repeat as much as those of a group or a house."""
        return len(self.values) > 3 and 2 * len(set(self.values)) <= len(self.values)


class NameColumns(NamedTuple):
    """The columns that give the names, in the order in which they are joined."""

    columns: list[Column]
    doubt: Doubt | None = None


def columns_in(heading: Row | None, body: Sequence[Row]) -> list[Column]:
    """Return the columns that have anything in them below the headings."""
    columns = [
        Column(
            place,
            heading.cell(place) if heading else "",
            [*filter(None, (r.cell(place) for r in body))],
        )
        for place in range(max((len(row.cells) for row in body), default=0))
    ]
    return [column for column in columns if column.values]


def find_name_columns(heading: Row | None, body: Sequence[Row]) -> NameColumns:
    """Return the columns of the names: those that the headings name, or else those that look so."""
    rows = [row for row in body if not is_title(row.filled[0])] or list(body)
    columns = columns_in(heading, rows)
    if len(columns) == 1 and columns[0].role not in (Role.OTHER_PERSON, Role.ID):
        only = columns[0]
        is_data = only.has_mostly(Kind.ADDRESS) or only.has_mostly(Kind.FIGURE)
        return _unsure(columns) if is_data else NameColumns(columns)
    is_one_pair = heading is None and len(rows) == 1 and len(columns) == 2
    if is_one_pair and all(column.has_mostly(Kind.NAME) for column in columns):
        text = quoted(rows[0].text)
        return _unsure(
            columns, Message("it is unclear whether {text} is one pupil or two", text=text)
        )
    found = _by_headings(columns, rows) or _by_looks(columns, rows)
    if not heading and any(re.search(r": [^\W\d]", value) for c in columns for value in c.values):
        return _unsure(found.columns)  # Such as "Red table: Ada, Ben, Cy".
    if heading and not found.doubt and (odd := _out_of_line(heading, rows, found.columns)):
        message = Message("line {line} does not fit the headings", line=odd.number)
        return _unsure(found.columns, message)
    return found


def _unsure(columns: Sequence[Column], message: Message = _WHICH_COLUMNS) -> NameColumns:
    return NameColumns(list(columns), Doubt(Choice.COLUMNS, message))


def _is_well_filled(column: Column, rows: Sequence[Row]) -> bool:
    return 2 * len(column.values) >= len(rows)


def _name_like(columns: Sequence[Column], rows: Sequence[Row]) -> list[Column]:
    """Return the columns that look like names, and whose headings do not say otherwise."""
    alike = [
        column
        for column in columns
        if column.has_names
        and _is_well_filled(column, rows)
        and (column.role is Role.UNKNOWN or column.heading.lower() == "identifier")
    ]
    return [column for column in alike if not column.is_in_small_letters] or alike


def _by_headings(columns: Sequence[Column], rows: Sequence[Row]) -> NameColumns | None:
    def with_role(*roles: Role) -> list[Column]:
        found = [c for c in columns if c.role in roles and _could_be_names(c, rows)]
        preferred = [c for c in found if is_preferred(c.heading) and len(c.values) == len(rows)]
        others = [column for column in found if not is_preferred(column.heading)]
        distinct = {tuple(c.values): c for c in reversed(preferred or others or found)}
        return sorted(distinct.values())

    first, last = with_role(Role.FIRST_NAME), with_role(Role.SURNAME)
    whole = with_role(Role.NAME, Role.SURNAME_THEN_FIRST)
    particles = [column for column in columns if column.role is Role.PARTICLE]
    more_surnames = [c for c in columns if c.role is Role.SURNAME and is_second_surname(c.heading)]
    last = [column for column in last if column not in more_surnames]
    if not (first or last or whole):
        return None
    if first and last:
        whole = []
    elif whole and (first or last) and _holds(whole[0], (first or last)[0], rows):
        first, last, more_surnames = [], [], []
    chosen = (
        [*first[:1], *particles, *whole[:1]]
        if first and whole
        else [*whole[:1], *first[:1], *particles]
    )
    chosen += [*last[:1], *more_surnames]
    if max(map(len, (first, last, whole))) > 1:
        return _unsure(chosen)
    # Half of each name may stand under a heading that is not known.
    others = [column for column in _name_like(columns, rows) if column not in chosen]
    is_half = len(chosen) == 1 and not (whole and chosen[0].has_whole_names)
    if is_half and others:
        return _unsure(sorted([*chosen, others[0]]))
    places = [column.place for column in chosen]
    if any(
        min(places) < c.place < max(places) and _may_be_half(c) for c in columns if c not in chosen
    ):
        return _unsure(chosen)
    return NameColumns(chosen)


def _could_be_names(column: Column, rows: Sequence[Row]) -> bool:
    is_data = any(map(column.has_mostly, (Kind.FIGURE, Kind.ADDRESS)))
    has_codes = all(re.fullmatch(r"\S*[0-9]\S*", value) for value in column.values)
    is_sparse = column.role is not Role.SURNAME and not is_most(column.values, rows)
    return not (is_data or has_codes or is_sparse)


def _holds(whole: Column, part: Column, rows: Sequence[Row]) -> bool:
    """Return whether one column's names have another's in them, and more."""
    pairs = [(row.cell(whole.place), row.cell(part.place)) for row in rows]
    return is_most([1 for name, piece in pairs if piece in name and word_count(name) > 1], pairs)


def _by_looks(columns: Sequence[Column], rows: Sequence[Row]) -> NameColumns:
    alike = _name_like(columns, rows)
    if not alike:
        lettered = [c for c in columns if any(map(str.isalpha, "".join(c.values)))]
        return _unsure((lettered or columns)[:1])
    if alike[0].has_whole_names:
        alike = [alike[0], *(column for column in alike[1:] if not column.has_few_values)]
    if len(alike) == 1:
        (only,) = alike
        if only.has_whole_names:
            has_more = any(_has_more_names(column) for column in columns if column != only)
            return _unsure(alike) if has_more else NameColumns(alike)
        # Beside single names, a column that is not plainly something else may be their other half.
        halves = [c for c in columns if abs(c.place - only.place) == 1 and _may_be_half(c)]
        return _unsure(sorted([only, *halves[:1]])) if halves else NameColumns(alike)
    is_pair = len(alike) == 2 and alike[1].place - alike[0].place == 1
    if is_pair and not any(c.has_whole_names or c.has_few_values for c in alike):
        return NameColumns(alike)
    whole = [column for column in alike if column.has_whole_names]
    return _unsure(whole[:1] if alike[0] in whole else alike[:2])


def _has_more_names(column: Column) -> bool:
    """Return whether a list may go on in a column, as it does on a printed page."""
    names = [split_off_details(value)[1] for value in column.values]
    whole = [name for name in names if is_plain_name(name) and " " in name and not name.islower()]
    return column.role is Role.UNKNOWN and is_most(whole, names) and not column.has_few_values


def _may_be_half(column: Column) -> bool:
    words = [value for value in column.values if kind_of(value) in (Kind.NAME, Kind.FLAG)]
    return column.role is Role.UNKNOWN and not all(map(is_flag, words))


def _out_of_line(heading: Row, rows: Sequence[Row], chosen: Sequence[Column]) -> Row | None:
    """Return a row that shows that the headings have been misunderstood, if there is one."""
    across = [
        cell for cell in heading.filled if kind_of(cell) is Kind.NAME and word_count(cell) > 1
    ]
    names_across = [cell for cell in across if cell.istitle() and role_of(cell) is Role.UNKNOWN]
    if len(names_across) > 1 and not any(c.has_whole_names for c in chosen) and len(chosen) == 1:
        return heading  # The pupils may stand side by side.
    # An unquoted comma in a name moves the rest of its row along.
    return next(
        (
            row
            for row in rows
            if len(row.cells) > len(heading.cells)
            and len(chosen) == 1
            and word_count(row.cell(chosen[0].place)) == 1
        ),
        None,
    )
