"""Telling the pupils' rows from titles, totals, teachers and repeats."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.store.formats import Player
from factorcade.store.names import clean_name, name_key
from factorcade.teach.class_lists import words
from factorcade.teach.class_lists.cells import Kind, is_most, is_plain_name, shape_of
from factorcade.teach.class_lists.columns import Column, columns_in
from factorcade.teach.class_lists.encodings import has_lost_letters
from factorcade.teach.class_lists.headings import is_repeated_heading
from factorcade.teach.class_lists.table import Row
from factorcade.teach.class_lists.words import Role

_HEADING = Message("a heading")
_TITLE = Message("a title or a total")
_ADULT = Message("a teacher or another adult")
_NO_NAME = Message("no name in it")
_UNLIKE = Message("it is unlike the other names")
_MAY_BE_A_TITLE = Message("it may be a title or a total")
_APART = Message("it stands apart from the other names")
_INCOMPLETE = Message("it lacks what the other rows have")
_BEGINS_WITH_A_SIGN = re.compile(r"[=+@]|[-<]\w")
"""No title or total does, so such a name is there because somebody typed it."""
_MORE_THAN_A_NAME = re.compile(
    r"[:;|{}]\s*\w|\w@\w|\d[/.-]\d|\S+ \S*[^\W\d]{2}|[^\W\d]{2}\S* \S+ |\w \W+$"
)
"""Such a text is a name with something else, where "P07" or "A. 2" may be a pupil's code name."""


class Entry(NamedTuple):
    """What one row is taken for."""

    row: Row
    name: str = ""
    """Empty if the row has nothing that could be added as a name."""
    surname: str = ""
    is_pupil: bool = False
    reason: Message | BadInput | None = None
    """Why it is left out, or why that is in doubt."""
    is_sure: bool = True

    @property
    def player(self) -> Player:
        """The player that it would add."""
        return Player(self.name, surname=self.surname)


def entry_of(row: Row, chosen: Sequence[Column]) -> Entry:
    """Return a row with its name, as a pupil if it has one."""
    parts = {column.place: row.cell(column.place) for column in chosen}
    if not any(parts.values()):
        near = row.cells[: max(parts, default=0) + 2]  # A name may have slipped a column.
        is_sure = not any(map(is_plain_name, near)) or words.is_title(row.text)
        return Entry(row, reason=_NO_NAME, is_sure=is_sure)
    try:
        name = clean_name(" ".join(parts.values()))
    except BadInput as error:
        return Entry(row, reason=error, is_sure=words.is_title(row.text))
    roles = [column.role for column in chosen]
    if roles == [Role.SURNAME_THEN_FIRST] and "," not in name and name.count(" ") == 1:
        return Entry(row, name, name.partition(" ")[0], True)
    surname_roles = {Role.PARTICLE, Role.SURNAME, *[Role.NAME] * (Role.FIRST_NAME in roles)}
    surnames = [parts[c.place] for c in chosen if c.role in surname_roles and len(chosen) > 1]
    return Entry(row, name, " ".join(filter(None, surnames)), True)


def _left_out(entry: Entry, reason: Message) -> Entry:
    return entry._replace(is_pupil=False, reason=reason, is_sure=True)


def _in_doubt(entry: Entry, reason: Message, is_pupil: bool = False) -> Entry:
    return entry._replace(is_pupil=is_pupil, reason=reason, is_sure=False)


class RowJudge:
    """Goes through a list's rows: first by their words, and then by comparing the rest."""

    def __init__(self, rows: Sequence[Row], heading: Row | None, chosen: Sequence[Column]) -> None:
        self._heading = heading
        self._chosen = chosen
        self._entries = {row.number: entry_of(row, chosen) for row in rows}
        self._above = [row for row in rows if heading and row.number < heading.number]
        body = [row for row in rows if not heading or row.number > heading.number]
        places = [column.place for column in chosen]
        self._others = [c for c in columns_in(heading, body) if c.place not in places]
        self._has_relatives = any(column.role is Role.OTHER_PERSON for column in self._others)
        # Beside a parent's name, an address is probably theirs.
        self._id_places = [
            column.place
            for column in self._others
            if (column.role is Role.ID or _has_own_addresses(column))
            and not (self._has_relatives and column.has_mostly(Kind.ADDRESS))
        ]

    def judge(self, hidden: Container[int]) -> list[Entry]:
        """Return an entry for each row. Those with `hidden` numbers are not shown by the sheet."""
        self._leave_out_by_words()
        self._leave_out_by_status()
        for entry in self._pupils:
            if entry.row.number in hidden:
                self._put(_in_doubt(entry, Message("it is hidden or struck out")))
        self._question_initials()
        self._question_totals()
        self._question_title_words()
        self._question_addresses()
        self._question_odd_names()
        self._question_incomplete_rows()
        self._question_sections()
        self._question_the_ends()
        self._question_loose_rows()
        self._question_rows_above()
        self._settle_repeats()
        return list(self._entries.values())

    @property
    def _pupils(self) -> list[Entry]:
        return [entry for entry in self._entries.values() if entry.is_pupil]

    def _put(self, entry: Entry) -> None:
        self._entries[entry.row.number] = entry

    def _leave_out_by_words(self) -> None:
        adults = [entry for entry in self._pupils if words.names_an_adult(entry.name)]
        are_adults_few = not is_most(adults, self._pupils)
        for entry in list(self._entries.values()):
            if is_repeated_heading(entry.row, self._heading):
                self._put(_left_out(entry, _HEADING))
            elif entry.row in self._above:
                self._put(_left_out(entry, _TITLE))
            elif are_adults_few and words.names_an_adult(entry.name):
                self._put(_left_out(entry, _ADULT))
            elif entry.name and self._is_title(entry):
                self._put(_left_out(entry, _TITLE))
            elif entry.name and words.is_heading_text(entry.name) and not self._is_complete(entry):
                self._put(_in_doubt(entry, _HEADING))

    def _is_title(self, entry: Entry) -> bool:
        """A row with both parts of a plain name is a pupil's, even if they are called Page."""
        is_whole_name = len(self._chosen) > 1 and self._is_complete(entry)
        return words.is_title(entry.name) and not (is_whole_name and is_plain_name(entry.name))

    def _is_complete(self, entry: Entry) -> bool:
        needed = [c for c in self._chosen if c.role is not Role.PARTICLE]
        needed = [c for c in needed if not words.is_second_surname(c.heading)]
        is_heading = all(map(words.is_heading_text, entry.row.filled))
        is_heading = is_heading and not words.may_be_a_surname(entry.row.text)
        return not is_heading and all(entry.row.cell(column.place) for column in needed)

    def _leave_out_by_status(self) -> None:
        for column in self._others:
            has_pupils = any(map(words.is_pupil_word, column.values))
            if column.role is not Role.STATUS and not (has_pupils and column.has_mostly(Kind.FLAG)):
                continue
            usual = Counter(column.values).most_common(1)[0][0]
            for entry in self._pupils:
                status = entry.row.cell(column.place)
                said = Message("it says {text}", text=status)
                if words.is_adult_word(status) and has_pupils:
                    self._put(_left_out(entry, _ADULT))
                elif words.is_adult_word(status) or words.says_gone(status):
                    self._put(_in_doubt(entry, said))
                elif status and status != usual and not words.is_pupil_word(status):
                    self._put(_in_doubt(entry, said, is_pupil=True))

    def _question_initials(self) -> None:
        """A list copied from a web page has them in place of each pupil's picture."""
        for entry, following in pairwise(self._pupils):
            initials = "".join(word[0] for word in following.name.split()).upper()
            if len(initials) > 1 and entry.name in (initials, initials[0] + initials[-1]):
                self._put(_in_doubt(entry, _UNLIKE))

    def _question_totals(self) -> None:
        """A last row may have the sums or the averages of the figures above it."""
        if len(pupils := self._pupils) < 3:
            return
        for column in (each for each in self._others if not _identifies(each)):
            cells = [entry.row.cell(column.place).replace(",", ".") for entry in pupils]
            if all(re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]{1,20})?", cell) for cell in cells):
                *figures, last = map(float, cells)
                is_sum = last == sum(figures) > max(figures) and len(figures) > 2
                is_mean = abs(last - sum(figures) / len(figures)) < 0.06 and len(set(figures)) > 1
                if is_sum or (is_mean and ("." in cells[-1] or last > 20)):
                    self._put(_in_doubt(pupils[-1], _MAY_BE_A_TITLE))

    def _question_title_words(self) -> None:
        """A word such as "list" or "total" may be a surname. One such as "Page" usually is."""
        pupils = self._pupils if len(self._chosen) == 1 else []
        for entry in pupils:
            is_at_an_end = entry is pupils[0] or entry is pupils[-1]
            is_harmless = words.has_only_harmless_words(entry.name) and not (
                self._others and is_at_an_end
            )
            is_typed = _BEGINS_WITH_A_SIGN.match(entry.name)
            if words.has_title_word(entry.name) and not (
                is_harmless or is_typed or self._ids_of(entry)
            ):
                self._put(_in_doubt(entry, _MAY_BE_A_TITLE))

    def _question_addresses(self) -> None:
        """Many schools give their teachers addresses at another domain than their pupils."""
        for column in (each for each in self._others if each.has_mostly(Kind.ADDRESS)):
            domains = {e: e.row.cell(column.place).partition("@")[2].lower() for e in self._pupils}
            counts = Counter(filter(None, domains.values()))
            if len(counts) == 2 and min(counts.values()) == 1 < max(counts.values()):
                odd = next(entry for entry, domain in domains.items() if counts[domain] == 1)
                self._put(
                    _in_doubt(odd, Message("its address is unlike the others"), is_pupil=True)
                )

    def _question_odd_names(self) -> None:
        """A name with digits or signs is in doubt, unless the whole list is of such names."""
        pupils = self._pupils
        odd = [entry for entry in pupils if not is_plain_name(entry.name)]
        stems = Counter(_without_number(entry.name) for entry in pupils)
        for entry in pupils:
            name, stem = entry.name, _without_number(entry.name)
            is_numbered = stems[stem] > 1 and is_plain_name(stem)
            is_odd = not (is_plain_name(name) or is_numbered or _BEGINS_WITH_A_SIGN.match(name))
            if has_lost_letters(name):
                self._put(_in_doubt(entry, Message("it has lost some letters"), is_pupil=True))
            elif is_odd and (not is_most(odd, pupils) or _MORE_THAN_A_NAME.search(name)):
                self._put(_in_doubt(entry, _UNLIKE))
            elif name.count(",") > 1 or re.search(r"\w (?:and|&|und) [A-Z]", name):
                self._put(_in_doubt(entry, Message("it may be several pupils")))

    def _question_incomplete_rows(self) -> None:
        """Titles and totals lack half of the name, or the number or address that pupils have."""
        pupils = self._pupils
        complete = [entry for entry in pupils if self._is_complete(entry)]
        if self._chosen[1:] and len(complete) >= len(pupils) / 2:
            for entry in pupils:
                if not self._is_complete(entry) and not self._ids_of(entry):
                    self._put(self._title_or_doubt(entry))
        for column in self._others:
            pupils = self._pupils
            lacking = [entry for entry in pupils if not entry.row.cell(column.place)]
            if len(self._chosen) == 1 and _identifies(column) and 2 * len(lacking) < len(pupils):
                for entry in lacking:
                    self._put(self._title_or_doubt(entry))

    def _title_or_doubt(self, entry: Entry) -> Entry:
        """A row at the top is taken for a title if it follows one, or has such a word."""
        earlier = [each for each in self._entries.values() if each.row.number < entry.row.number]
        is_at_top = not self._heading and not any(each.is_pupil for each in earlier)
        follows_title = bool(earlier) and earlier[-1].reason is _TITLE
        if is_at_top and (follows_title or words.has_title_word(entry.name)):
            return _left_out(entry, _TITLE)
        return _in_doubt(entry, _INCOMPLETE)

    def _question_the_ends(self) -> None:
        """An unknown title, heading or total can only be told by how it differs from the names."""
        pupils = self._pupils
        if len(pupils) < 2:
            return
        for entry, rest in ((pupils[0], pupils[1:]), (pupils[-1], pupils[:-1])):
            is_unheaded_top = entry is pupils[0] and not self._heading
            others = [each.name for each in rest]
            is_open = entry.is_sure and not self._ids_of(entry)
            if is_open and _differs_in_shape(entry.name, others, is_unheaded_top):
                self._put(_in_doubt(entry, _UNLIKE))

    def _question_loose_rows(self) -> None:
        """In a plain list, empty lines may set off a title, a footer or the name of a group."""
        if self._others or not all(entry.is_sure for entry in self._entries.values()):
            return
        groups = _groups_of(self._pupils)
        single_words = [entry for entry in self._pupils if " " not in entry.name]
        firsts = [group[0] for group in groups if len(group) > 1]
        if len(firsts) > 1 and single_words == firsts:
            loose = firsts
        else:
            most = max(map(len, groups)) if 1 < len(groups) <= 3 else 0
            ends = groups[-1:] if self._heading else groups[:1] + groups[-1:]
            loose = [entry for group in ends if len(group) < min(3, most) for entry in group]
        for entry in (*loose, *(first for first in firsts if words.names_a_group(first.name))):
            self._put(_in_doubt(entry, _APART))

    def _question_rows_above(self) -> None:
        """Sorting a sheet can move its headings down among the pupils."""
        if not (self._heading and self._pupils):
            return
        width = min(len(entry.row.filled) for entry in self._pupils)
        alike = [
            entry
            for entry in (entry_of(row, self._chosen) for row in self._above)
            if len(entry.row.filled) >= width
            and is_plain_name(entry.name)
            and not (words.has_title_word(entry.name) or words.names_an_adult(entry.name))
            and not entry.row.filled[0].endswith(":")
        ]
        if len(alike) > 2 or (alike and alike[-1].row.number == self._heading.number - 1):
            for entry in alike:
                self._put(_in_doubt(entry, Message("it stands above the headings")))

    def _question_sections(self) -> None:
        """A title between pupils may begin another class, or a list of other people."""
        numbers = [entry.row.number for entry in self._pupils]
        for entry in list(self._entries.values()):
            is_between = numbers and numbers[0] < entry.row.number < numbers[-1]
            if (
                is_between
                and entry.reason is _TITLE
                and not re.search("(?i)page|seite", entry.name)
            ):
                self._put(_in_doubt(entry, Message("another class may begin here")))

    def _ids_of(self, entry: Entry) -> list[str]:
        return [cell for place in self._id_places if (cell := entry.row.cell(place))]

    def _settle_repeats(self) -> None:
        """Two rows with one name are two pupils if their ids differ, and one if those are equal."""
        seen: dict[str, list[Entry]] = {}
        for entry in self._pupils:
            namesakes, ids = seen.setdefault(name_key(entry.name), []), self._ids_of(entry)
            same = [other for other in namesakes if ids and self._ids_of(other)[:1] == ids[:1]]
            if same:
                line = same[0].row.number
                self._put(_left_out(entry, Message("the same pupil as line {line}", line=line)))
                continue
            if namesakes and not (ids and all(map(self._ids_of, namesakes))):
                message = Message(
                    "{name} is on lines {earlier} and {line}, and may be one pupil or two",
                    name=entry.name,
                    earlier=namesakes[0].row.number,
                    line=entry.row.number,
                )
                self._put(_in_doubt(entry, message, is_pupil=not self._has_relatives))
            namesakes.append(entry)


def _without_number(name: str) -> str:
    return re.sub(r" ?\(?[0-9]{1,3}\)?$", "", name)


def _has_own_addresses(column: Column) -> bool:
    return column.role is Role.UNKNOWN and column.has_mostly(Kind.ADDRESS)


def _identifies(column: Column) -> bool:
    """Return whether a column has an id or an address for each pupil, or numbers them."""
    numbers = [value.strip("().:-– ") for value in column.values]
    is_numbering = numbers[:2] == ["1", "2"] or not any(map(str.isalnum, "".join(numbers)))
    return column.role is Role.ID or _has_own_addresses(column) or is_numbering


def _differs_in_shape(name: str, others: Sequence[str], is_unheaded_top: bool) -> bool:
    """Return whether the first or the last name lacks something that all the others share.

    At the top of a list without headings, where a title is likeliest, any difference counts.
    """
    if len(others) < 2 or not is_plain_name(name):
        return False
    own, theirs = shape_of(name), list(map(shape_of, others))
    differences = {
        part
        for part, mine in own._asdict().items()
        if {getattr(shape, part) for shape in theirs} == {getattr(theirs[0], part)} != {mine}
    }
    if len(others) == 2 and (own.has_several_words or not is_unheaded_top):
        differences.discard("has_several_words")
    if is_unheaded_top:
        return bool(differences)
    is_lacking = ("has_several_words" in differences and not own.has_several_words) or (
        "ends_with_a_capitalised_word" in differences and own.has_several_words
    )
    return is_lacking and "alphabet" not in differences


def _groups_of(pupils: Sequence[Entry]) -> list[list[Entry]]:
    """Return the runs of pupils that have no other line between them."""
    groups: list[list[Entry]] = []
    for entry in pupils:
        if not groups or entry.row.number > groups[-1][-1].row.number + 1:
            groups.append([])
        groups[-1].append(entry)
    return groups
