"""`factorcade profiles import` of a class list: its flags, its questions and what it prints."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Iterable

from factorcade.cli.data import DataFolder
from factorcade.core.errors import BadInput, errors_prefixed, quoted
from factorcade.i18n import tr
from factorcade.store.gradebook_formats import NO_CLASS
from factorcade.store.names import clean_name, name_key
from factorcade.teach.class_lists.columns import Column
from factorcade.teach.class_lists.files import ListFile, open_list
from factorcade.teach.class_lists.reading import Choices, Reading, read_list
from factorcade.teach.class_lists.table import Choice
from factorcade.teach.enrolment import Enrolment, describe_enrolment, enrol, plan_enrolment

_FLAGS = ("class_name", "dry_run", *(choice.value for choice in Choice))
_MOST_COLUMNS_NAMED = 12


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the flags."""
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help=tr("put the pupils into this class, which is made if need be"),
    )
    parser.add_argument(
        "--dry-run", action="store_true", help=tr("print what would be done, and change nothing")
    )
    parser.add_argument(
        "--columns",
        metavar="LIST",
        help=tr(
            "the columns of the names, in their order: numbers, letters or headings, as in 3,2"
        ),
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help=tr("that of a text file, such as cp1250 or mac_roman")
    )
    parser.add_argument(
        "--rows", metavar="LIST", help=tr("the lines that are pupils, as in 2-20,23")
    )
    parser.add_argument("--sheet", metavar="NAME", help=tr("a workbook's sheet, by name or number"))


def has_flags(args: Namespace) -> bool:
    """Return whether any of those flags was given."""
    return any(getattr(args, flag) not in (None, False) for flag in _FLAGS)


def import_list(data: DataFolder, content: bytes, args: Namespace) -> None:
    """Add the pupils of a list. Raises BadInput, and changes nothing, if anything is in doubt."""
    class_name = "" if args.class_name is None else clean_name(args.class_name)
    with errors_prefixed(args.file):
        file = data.run(open_list(content, args.encoding or ""))
        reading = _read(file, args)
    is_unused = not data.roster.players
    data.load_gradebook()
    gradebook = data.gradebook
    class_id = (gradebook.class_named(class_name) or None) if class_name else NO_CLASS
    if class_id is None and not args.dry_run:
        class_id = data.run(gradebook.add_class_once(class_name, data.ids.new_id()))
    plan = plan_enrolment(reading.pupils, class_id, data.roster, gradebook)
    if class_id is not None and not args.dry_run:
        if is_unused:
            data.roster.remember("")
        plan = _enrol(data, plan, class_id)
    _print_outcome(plan, reading)
    if file.legacy_text and not args.encoding:
        print(tr("It was read as Western text. If any letters are wrong, give --encoding."))
    if args.dry_run:
        print(tr("This was a dry run, so nothing was changed."))


def _enrol(data: DataFolder, plan: Enrolment, class_id: str) -> Enrolment:
    """Return what was really done, as another import may have added some names meanwhile."""
    done = enrol(plan, class_id, data.roster, data.gradebook, data.ids.new_id)
    data.run(data.roster.save())
    data.run(data.gradebook.save())
    listed = dict(zip(done.added, plan.new, strict=True))
    return plan._replace(
        new=[pupil for key, pupil in listed.items() if key in data.roster.players],
        known=[*plan.known, *(p for key, p in listed.items() if key not in data.roster.players)],
    )


def _print_outcome(plan: Enrolment, reading: Reading) -> None:
    print(describe_enrolment(len(plan.new), len(plan.moved), len(plan.known)))
    for pupil in plan.new:
        print(tr("Added: {name}", name=pupil.name))
    for pupil in plan.moved.values():
        print(tr("Put into the class: {name}", name=pupil.name))
    for pupil in plan.known:
        print(tr("Skipped, as there already: {name}", name=pupil.name))
    for row, _, _, is_pupil, reason, _ in reading.entries:
        if not is_pupil:
            text = quoted(row.text)
            print(
                tr(
                    "Skipped line {line}, {text}: {reason}",
                    line=row.number,
                    text=text,
                    reason=reason,
                )
            )


# Reading, and asking


def _read(file: ListFile, args: Namespace) -> Reading:
    sheet = None if args.sheet is None else _sheet_called(args.sheet, file)
    rows = (
        None
        if args.rows is None
        else _numbers_in(args.rows, file.tables[sheet or 0].rows[-1].number)
    )
    choices = Choices(args.encoding or "", sheet, (), rows)
    reading = read_list(file, choices)
    if args.columns is not None:
        wanted = _split(args.columns, reading)
        if (heading := _row_with_headings(wanted, reading)) is not None:
            choices = choices._replace(heading=heading)
            reading = read_list(file, choices)
        places = [_column_called(text, reading.columns) for text in wanted]
        reading = read_list(file, choices._replace(columns=list(dict.fromkeys(places))))
    if reading.doubts:
        raise _question(reading)
    if not reading.pupils:
        raise BadInput("it has no names in it")
    return reading


def _question(reading: Reading) -> BadInput:
    choice, message = reading.doubts[0]
    if choice is Choice.COLUMNS:
        columns = reading.columns[:_MOST_COLUMNS_NAMED]
        return BadInput(
            "{reason}; nothing was changed. Say which with --columns, as in --columns {example}. "
            "The columns are: {columns}",
            reason=message,
            example=",".join(str(place + 1) for place in reading.name_columns),
            columns=", ".join(f"{c.place + 1} {quoted(c.heading or c.values[0])}" for c in columns),
        )
    if choice is Choice.ROWS:
        return BadInput(
            "{reason}; nothing was changed. Say which lines are pupils with --rows. The sure ones "
            "are: {sure}. In doubt: {unsure}",
            reason=message,
            sure=_as_ranges(e.row.number for e in reading.entries if e.is_pupil and e.is_sure),
            unsure=_as_ranges(entry.row.number for entry in reading.entries if not entry.is_sure),
        )
    if choice is Choice.SHEET:
        return BadInput("{reason}; nothing was changed. Choose one with --sheet", reason=message)
    return BadInput(
        "{reason}; nothing was changed. Name it with --encoding: cp1252 (Western), cp1250 (Central "
        "European), cp1251 (Cyrillic), cp1254 (Turkish), cp850 (DOS), mac_roman or any other",
        reason=message,
    )


def _as_ranges(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ",".join("-".join(map(str, run)) for run in runs) or "-"


def _numbers_in(text: str, last: int) -> Collection[int]:
    numbers: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,7})\s*(?:(-)\s*([0-9]{0,7})\s*)?", part)
        if not found:
            raise BadInput(
                "--rows takes numbers and ranges, as in 2-20,23, not {text}", text=quoted(part)
            )
        end = int(found[3] or (last if found[2] else found[1]))
        numbers.update(range(int(found[1]), min(end, last) + 1))
    return numbers


def _sheet_called(text: str, file: ListFile) -> int:
    names = [name_key(table.name) for table in file.tables]
    numbers = [str(place + 1) for place in range(len(names))]
    for known in (names, numbers):
        if name_key(text) in known:
            return known.index(name_key(text))
    raise BadInput("it has no sheet {name} with anything on it", name=quoted(text))


def _split(text: str, reading: Reading) -> list[str]:
    """A heading may have a comma in it."""
    is_one = any(name_key(column.heading) == name_key(text) for column in reading.columns)
    return [text] if is_one else text.split(",")


def _row_with_headings(wanted: list[str], reading: Reading) -> int | None:
    """Return the place of the first row that has all the headings that `--columns` names."""
    headings = {name_key(text) for text in wanted if not re.fullmatch(r"\d+|[a-z]", name_key(text))}
    rows = (set(map(name_key, entry.row.cells)) for entry in reading.entries)
    return next((place for place, cells in enumerate(rows) if headings and headings <= cells), None)


def _column_called(text: str, columns: Collection[Column]) -> int:
    wanted = name_key(text)
    for column in columns:
        if wanted and wanted == name_key(column.heading) and not wanted.isdigit():
            return column.place
    if re.fullmatch("[1-9][0-9]{0,2}", wanted):
        return int(wanted) - 1
    if re.fullmatch("[a-z]", wanted):
        return ord(wanted) - ord("a")
    raise BadInput("it has no column {name}", name=quoted(text))
