"""Finding a list's row of headings, by its words or else by how it differs from the rows below."""

from collections.abc import Sequence

from factorcade.teach.class_lists.cells import Kind, is_most, kind_of
from factorcade.teach.class_lists.table import Row
from factorcade.teach.class_lists.words import (
    NAME_ROLES,
    is_heading_text,
    is_title,
    may_be_a_surname,
    role_of,
)

_ROWS_SEARCHED = 40
_ROWS_COMPARED = 30


def find_heading(rows: Sequence[Row]) -> int | None:
    """Return the place of the row of headings, or None if the list has none."""
    known = {
        place: (sum(map(is_heading_text, row.filled)), len(row.filled))
        for place, row in enumerate(rows[:_ROWS_SEARCHED])
        if _has_heading_words(row, rows[place + 1 : place + 1 + _ROWS_COMPARED])
    }
    if known:
        return max(known, key=known.__getitem__)
    place = _start_of_table(rows)
    below = rows[place + 1 : place + 1 + _ROWS_COMPARED]
    return place if _stands_over_figures(rows[place], below) else None


def is_repeated_heading(row: Row, heading: Row | None) -> bool:
    """Return whether a row repeats the headings, as at the top of a later page."""
    return heading is not None and row.filled == heading.filled


def _has_heading_words(row: Row, below: Sequence[Row]) -> bool:
    columns = [
        column
        for column, cell in enumerate(row.cells)
        if is_heading_text(cell) and role_of(cell) in NAME_ROLES
    ]
    if not columns or (
        len(row.filled) == 2 and row.filled[0].endswith(":") != row.filled[1].endswith(":")
    ):
        return False  # The second is a label with its value, such as "Name: Maths".
    if len(row.filled) == 1:
        wider = [each for each in below if len(each.filled) > 1]
        return not (may_be_a_surname(row.filled[0]) and is_most(wider, below))
    if not all(may_be_a_surname(row.cells[column]) for column in columns):
        return True
    # "Student" may be a pupil's role, and "Child" their surname.
    if any(each.cell(column) == row.cells[column] for column in columns for each in below[:3]):
        return False
    return all(map(is_heading_text, row.filled)) or _stands_over_figures(row, below)


def _start_of_table(rows: Sequence[Row]) -> int:
    """Return the place of the first row that is about as wide as most, and is no title."""
    widths = sorted(len(row.filled) for row in rows)
    usual = widths[len(widths) // 2]
    for place, row in enumerate(rows[:_ROWS_SEARCHED]):
        if len(row.filled) >= min(usual, max(2, usual - 1)):
            is_only_a_title = len(row.filled) < usual and is_title(row.text)
            if not is_only_a_title:
                return place
    return 0


def _stands_over_figures(row: Row, below: Sequence[Row]) -> bool:
    """Return whether a row has words at the top of columns that have something else in them."""
    if len(row.filled) < 2 or not below:
        return False
    differs = agrees = 0
    for column, cell in enumerate(row.cells):
        kinds = [kind_of(each.cell(column)) for each in below if each.cell(column)]
        has_words = Kind.NAME in kinds and is_most([k for k in kinds if k is Kind.NAME], kinds)
        if cell and kinds and not has_words:
            is_word = kind_of(cell) is Kind.NAME or cell in ("#", "№", "N°", "Nº")
            is_label = {*kinds} == {Kind.FIGURE} and sum(map(str.isalpha, cell)) > 2  # "Quiz 1"
            differs += is_label or (is_word and Kind.NAME not in kinds)
            agrees += kind_of(cell) in kinds and kind_of(cell) in (Kind.ADDRESS, Kind.FIGURE)
    return differs > agrees
