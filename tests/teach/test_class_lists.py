"""A class list gives its pupils or a question, and is never misread in silence."""

import io
import json
import random
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Font

from factorcade.cli.main import main
from factorcade.core.errors import BadInput
from factorcade.core.tasks import Answer, run_now
from factorcade.teach.class_lists.encodings import ENCODINGS
from factorcade.teach.class_lists.files import open_list
from factorcade.teach.class_lists.reading import Choices, read_list
from factorcade.teach.class_lists.table import Choice

from classroom import rows_of
from helpers import TESTS, factorcade, files_in

LISTS = TESTS / "inputs/class-lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text("utf-8"))
TRUE_ENCODINGS = {"cp850.csv": "cp850", "macroman.csv": "mac_roman", "tr1254.csv": "cp1254"}
NAMES = ["Zoë O'Neil", "Ana de la Cruz", "Jo Child"]


def read(data, **choices):
    data = data.encode() if isinstance(data, str) else data
    file = run_now(open_list(data, choices.get("encoding", "")), lambda _: Answer(0))
    return read_list(file, Choices(**choices))


def names_in(data, **choices):
    reading = read(data, **choices)
    assert [str(doubt.message) for doubt in reading.doubts] == []
    return [pupil.name for pupil in reading.pupils]


def parts(names):
    return sorted(sorted(name.replace(",", " ").split()) for name in names)


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def imported(command, tmp_path):
    def run(data, *flags):
        (tmp_path / "list").write_bytes(data.encode() if isinstance(data, str) else data)
        return command("profiles", "import", tmp_path / "list", *flags)

    return run


@pytest.mark.parametrize("name", EXPECTED)
def test_each_list_of_a_school_system_gives_its_names_or_a_question(name, command, data):
    expected = EXPECTED[name]
    status, _, error = command("profiles", "import", LISTS / name)
    if status:
        assert (expected.get("may_refuse"), files_in(data), error.count("\n")) == (True, {}, 1)
        flags = ["--encoding", TRUE_ENCODINGS[name]] if name in TRUE_ENCODINGS else ["--rows"]
        assert flags[0] in error
        if flags == ["--rows"]:
            flags.append(error.partition("The sure ones are: ")[2].partition(".")[0])
        assert command("profiles", "import", LISTS / name, *flags)[0] == 0
    listed = command("profiles", "list")[1].splitlines()
    assert parts(set(listed) - set(expected.get("optional", []))) == parts(expected["names"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Zoë O'Neil\nAna de la Cruz\nJo Child",
        'Name\r\n\r\n Zoë  O\'Neil \r\n"Ana de la Cruz"\r\nJo\u00a0Child\r\n\r\n',
        "Class 3B\n1. Zoë O'Neil\n2. Ana de la Cruz\n3. Jo Child\n",
        "Zoë,O'Neil\nAna,de la Cruz\nJo,Child\n,\n",
        "Mrs Lee;;\nNr;Name;Vorname\n1;O'Neil;Zoë\n2;de la Cruz;Ana\n3;Child;Jo\n",
        "sep=;\nFirst name;Last name\nZoë;O'Neil\nAna;de la Cruz\nJo;Child\n",
        "Surname\tStudent First Name\tMail\nO'Neil\tZoë\tz@x\nde la Cruz\tAna\ta@x\nChild\tJo\t\n",
        "Year 4, \n1,Zoë,O'Neil,4a\n2,Ana,de la Cruz,4a\n3,Jo,Child,4b",
        "Name\nZoë O'Neil\n \nAna de la Cruz\nJo Child",
        "Zoë O'Neil, Ana de la Cruz, Jo Child",
        "Hill School\nAutumn\n\nName\nZoë O'Neil\nAna de la Cruz\nJo Child",
        "# exported today\nHill School,\nAutumn,\nZoë,O'Neil\nAna,de la\tCruz\nJo,Child",
        "| Pupil | Mark |\n|---|---|\n| Zoë O'Neil | 3 |\n| Ana de la Cruz | 4 |\n| Jo Child | 2 |",
        "- [ ] Zoë O'Neil\n- [x] Ana de la Cruz\n- [ ] Jo Child",
        "(a) Zoë O'Neil\n(b) Ana de la Cruz\n(c) Jo Child",
        "Zoë O'Neil       F    4a\nAna de la Cruz   F    4a\nJo Child         M    4b",
        "Zoë O'Neil 01.02.2016\nAna de la Cruz 03.04.2016\nJo Child 05.06.2016",
        "Xyzzy;Plugh\n1;Zoë O'Neil\n2;Ana de la Cruz\n3;Jo Child",
        "Student,Quiz 1\nZoë O'Neil,4\nAna de la Cruz,5\nJo Child,3\nAverage,4\nHighest,5",
        "Roepnaam;Tussenv.;Achternaam\nZoë;;O'Neil\nAna;de la;Cruz\nJo;;Child",
        "Name;Rolle\nZoë O'Neil;Schüler/in\nAl Fox;Lehrer/in\nAna de la Cruz;Schüler/in\n"
        "Jo Child;Schüler/in",
    ],
)
def test_a_class_list_as_teachers_save_it(text, encoding):
    assert names_in(text.encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Max Child", "Summer Page", "April Marks", "Mark Price"],
        ["Max", "April", "Page", "Mark", "Tess"],
        ["Pupil 2", "Pupil 10", "Álvaro", "Émile", "Zev"],
        ["Pupil Ba", "Pupil De", "Pupil Do", "Pupil A"],
        ["Łucja", "=1+1", "李", "O'Neil"],
        ["ada okoro", "ben lind", "cy rao"],
    ],
    ids=str,
)
def test_names_that_are_like_something_else_are_names(names):
    assert names_in("\n".join(names)) == names


def test_a_first_pupil_called_child_is_no_heading():
    assert names_in("Jo,Child\nAl,Fox") == ["Jo Child", "Al Fox"]


def test_a_pupil_with_one_name_does_not_cost_the_others_their_surnames():
    text = "Given name,Family name\nSuka,\nDewi,Anggra\nWulan,\nTenzin,"
    assert names_in(text) == ["Suka", "Dewi Anggra", "Wulan", "Tenzin"]


def test_two_pupils_share_a_name_if_their_ids_differ():
    assert names_in("Id,Name\n1,Ana Day\n2,Ana Day\n2,Ana Day") == ["Ana Day", "Ana Day"]


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Ana,Lee", Choice.COLUMNS),
        ("Ana,Lee,Blue\nBen,Fox,Red", Choice.COLUMNS),
        ("Ada Okoro,Sela Okoro\nBen Lind,Rune Lind", Choice.COLUMNS),
        ("First name,Qwerty\nAda,Okoro\nBen,Lind", Choice.COLUMNS),
        ("First name,Zz,Surname\nAda,,Okoro\nBen,van,Lind\nCy,,Rao", Choice.COLUMNS),
        ("Name,Reg\nOkoro, Ada,5B\nLind, Ben,5B", Choice.COLUMNS),
        ("1. Ada Okoro     3. Cy Rao\n2. Ben Lind      4. Di Fox", Choice.COLUMNS),
        ("Red table: Ada, Ben, Cy\nBlue table: Di, Ed, Flo", Choice.COLUMNS),
        ("ada@school.example\nben@school.example", Choice.COLUMNS),
        ("Ana\nBen\nana", Choice.ROWS),
        ("Ada Okoro\nWaiting List\nBen Lind", Choice.ROWS),
        ("Blue Jays\nAda Okoro\nBen Lind", Choice.ROWS),
        ("Jo Hale,j@a.example\nAda Okoro,a@b.example\nBen Lind,b@b.example", Choice.ROWS),
        ("AO\nAda Okoro\nBL\nBen Lind", Choice.ROWS),
        ("Name,Quiz\nAda Okoro,4\nBen Lind,7\nQwerty Uiop,5.5", Choice.ROWS),
        ("Qwerty\nAda Okoro\nBen Lind", Choice.ROWS),
        ("Oak Tree\n\nAda Okoro\nBen Lind\nCy Rao", Choice.ROWS),
        ("Ada Okoro\nBen Lind\nCy Rao\nSignature", Choice.ROWS),
        ("Owls\nAda Okoro\nBen Lind\n\nFoxes\nCy Rao\nDi Fox", Choice.ROWS),
        ("Ada Okoro\nBen Lind\nCy Rao\nName\nOla Berg", Choice.ROWS),
        ("Ada Okoro\nBen Lind (absent)\nCy Rao", Choice.ROWS),
        ("Ada Okoro ✅\nBen Lind ✅\nCy Rao ✅", Choice.ROWS),
        ("Ada Okoro\nBen and Bo Lind\nCy Rao", Choice.ROWS),
        ("Name,Status\nAda Okoro,Active\nBen Lind,Withdrawn\nCy Rao,Active", Choice.ROWS),
        ("Name,Parent,Email\nAda Day,Al Day,a@x.example\nAda Day,Bo Day,b@x.example", Choice.ROWS),
        ("Ada Okoro\nJi?í Novák\nCy Rao", Choice.ROWS),
        ("Ada Okoro\nLÃ©a Roux\nCy Rao", Choice.ROWS),
    ],
)
def test_what_is_unclear_is_asked_and_names_its_flag(text, choice, imported, data):
    assert read(text).doubts[0].choice is choice
    status, _, error = imported(text)
    assert (status, error.count("\n"), f"--{choice.value}" in error) == (2, 1, True)
    assert files_in(data) == {}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((n, "cp1250") for n in ("Jiří", "Kateřina", "Dvořák", "Černý", "Vojtěch", "Kamiński")),
        *((n, "cp1250") for n in ("Łucja", "Petrović", "Gergő", "Ştefan", "Mădălina", "Kučera")),
        *(("Иван", "cp1251"), ("Ελένη", "cp1253"), ("Ayşe", "cp1254"), ("Eglė", "cp1257")),
        *(("Sánchez", "cp850"), ("Müller", "cp850"), ("García", "mac_roman")),
        *(("Muñoz", "mac_roman"), ("Möller", "mac_roman"), ("李明", "gb18030"), ("김민", "cp949")),
    ],
)
def test_letters_that_only_pass_for_western_ones_are_asked_about(name, encoding):
    data = f"Ana\n{name}".encode(encoding)
    assert read(data).doubts[0].choice is Choice.ENCODING
    assert names_in(data, encoding=encoding) == ["Ana", name]
    assert encoding in ENCODINGS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_western_names_with_those_letters_are_kept(encoding):
    names = "Søren Bøe Schiøtz Sandøe Geneviève Ève Hélène Sìne Calì Muñoz João Gonçalves Benoît "
    names += "Simões Inês Chloé Zoë Noël Anaïs Åsa Weiß O’Neil Mæland Jérôme Camões Tomás André"
    assert names_in(names.replace(" ", "\n").encode(encoding)) == names.split()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Name\n", "no names"),
        (b'Ana\n"Ben\nCy\n', "never closed"),
        (b"PK\x03\x04", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
        (b"%PDF-1.4", "save it as CSV"),
        (b"Ana\n" * 300_000, "larger than 1 MB"),
        ("\n".join(f"Pupil {n // 2}{'ab'[n % 2]}x" for n in range(5002)).encode(), "1,000 names"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_list_names_the_cause_and_changes_nothing(content, cause, imported, data):
    status, _, error = imported(content)
    assert (status, error.count("\n"), cause in error, files_in(data)) == (2, 1, True, {})


# The flags


@pytest.mark.parametrize("columns", ["3,1", "C,a", "given,House"])
def test_columns_are_chosen_by_number_letter_or_heading(columns, imported, command):
    assert (
        imported(
            "House,Colour,Given\nOkoro,Red,Ada\nLind,Blue,Ben", "--columns", columns, "--rows", "2-"
        )[0]
        == 0
    )
    assert command("profiles", "list")[1] == "Ada Okoro\nBen Lind\n"


@pytest.mark.parametrize(
    "flags",
    [
        ["--columns", "9"],
        ["--columns", "Nope"],
        ["--rows", "x"],
        ["--encoding", "rot13"],
        ["--encoding", "nope"],
        ["--sheet", "2"],
        ["--class", " "],
    ],
)
def test_a_wrong_flag_changes_nothing(flags, imported, data):
    status, _, error = imported("Ada Okoro\nBen Lind", *flags)
    assert (status, error.count("\n"), files_in(data)) == (2, 1, {})


def test_it_prints_what_it_added_and_skipped_and_a_dry_run_only_prints(imported, command, data):
    imported("Ben Lind")
    before, text = files_in(data), "Class 5B\nAda Okoro\nLind, Ben\nTotal: 2"
    dry = imported(text, "--class", "5B", "--dry-run")[1]
    assert files_in(data) == before
    said = imported(text, "--class", "5B")[1]
    assert dry == f"{said}This was a dry run, so nothing was changed.\n"
    assert said.splitlines() == [
        "1 player added. 1 who had no class was put into it.",
        "Added: Ada Okoro",
        "Put into the class: Lind, Ben",
        "Skipped line 1, 'Class 5B': a title or a total",
        "Skipped line 4, 'Total: 2': a title or a total",
    ]
    assert imported(text, "--class", "5b")[1].startswith("0 players added. 2 were there already.")


def test_two_classes_and_one_class_may_have_namesakes(imported, command):
    imported("Ana Day\nAna Day\nBen Day", "--class", "5B", "--rows", "1-3")
    imported("Ana Day\nAna Day\nBen Day", "--class", "5B", "--rows", "1-3")
    imported("Ana Day", "--class", "6C")
    rows = rows_of(command("report", "--csv", "-")[1].encode())
    assert [(row["Name"], row["Class"]) for row in rows] == [
        ("Ana Day", "5B"),
        ("Ana Day", "5B"),
        ("Ben Day", "5B"),
        ("Ana Day", "6C"),
    ]
    status, _, error = command("profiles", "export", "Ana Day", "-")
    assert (status, rows[1]["Pupil’s id"] in error) == (2, True)
    assert command("profiles", "export", rows[1]["Pupil’s id"], "-")[0] == 0


def test_a_list_can_come_from_standard_input():
    assert factorcade("profiles", "import", "-", input="Ada Okoro\n").returncode == 0


# Workbooks


def xlsx(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(packed := io.BytesIO())
    return packed.getvalue()


def zipped(method=zipfile.ZIP_DEFLATED, **parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(f"{name}.xml", text)
    return packed.getvalue()


def ods(rows, start=""):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("table", "text")
    )
    return zipped(content=f"{start}<a {spaces}><table:table>{rows}</table:table></a>")


def ods_row(text, rows=1, columns=1):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
    )


ROWS = [["Class 5B"], [], [None, "No.", "Surname", "First name"], [None, 1, "Okoro", "Ada"]]
ROWS += [[None, 2, "Lind", "Ben"]]


def test_a_workbook_is_read_and_one_of_several_sheets_is_asked_for(imported, command):
    assert names_in(xlsx(one=ROWS, empty=[])) == ["Ada Okoro", "Ben Lind"]
    both = xlsx(one=ROWS, two=[["Cy Rao"]])
    assert "--sheet" in imported(both)[2]
    assert "Added: Cy Rao" in imported(both, "--sheet", "Two")[1]


def test_a_row_that_a_workbook_hides_or_strikes_out_is_asked_about():
    book = Workbook()
    for name in ("Ada Okoro", "Ben Lind", "Cy Rao", "Di Fox"):
        book.active.append([name])
    book.active.row_dimensions[2].hidden, book.active["A3"].font = True, Font(strike=True)
    book.save(packed := io.BytesIO())
    filtered = ods_row("Ben Lind").replace("table-row ", 'table-row table:visibility="filter" ')
    for data, doubts in (
        (packed.getvalue(), 2),
        (ods(ods_row("Ada Okoro") + filtered + ods_row("Di Fox")), 1),
    ):
        reading = read(data)
        assert ([p.name for p in reading.pupils], len(reading.doubts)) == (
            ["Ada Okoro", "Di Fox"],
            doubts,
        )


def test_a_million_empty_rows_of_an_ods_file_cost_nothing():
    rows = ods_row("Ada<text:s/>Okoro") + ods_row("Ben Lind") + ods_row("", 10**6, 16_000)
    assert names_in(ods(rows)) == ["Ada Okoro", "Ben Lind"]


LAUGHS = '<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped(content=" " * 9 * 2**20), "unpacks to more than 8 MB"),
        (zipped(zipfile.ZIP_BZIP2, content="<a/>"), "damaged"),
        (ods(ods_row("Ada", 10**9)), "more than 1,000 names"),
        (ods(ods_row("&b;"), LAUGHS), "damaged"),
        (zipped(word="<a/>"), "not a workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_past_a_limit_is_refused(content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


# Fuzzing


def read_or_refuse(data):
    """Whatever it is, the answer is names that can be stored, or one line of error."""
    try:
        reading = read(data)
    except BadInput as error:
        assert "\n" not in str(error)
        return False
    for pupil in reading.pupils:
        pupil.check()
    assert all("\n" not in str(doubt.message) for doubt in reading.doubts)
    return True


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        start = chance.randrange(len(data) + 1)
        piece = chance.choice(
            [b"", data[start : start + 9], bytes([chance.choice(b',;\t\n"<>\0\xff9 ')])]
        )
        data[at : at + chance.randint(0, 6)] = piece
    return bytes(data)


def test_damaged_text_lists_give_names_or_a_plain_error():
    chance = random.Random(1)
    lists = [(LISTS / name).read_bytes() for name in EXPECTED]
    assert {read_or_refuse(mutated(data, chance)) for data in lists * 40} == {True, False}


@pytest.mark.parametrize(
    "book", [xlsx(one=ROWS), ods(ods_row("Ada Okoro") + ods_row("Ben Lind"))], ids=["xlsx", "ods"]
)
def test_damaged_workbooks_give_names_or_a_plain_error(book):
    chance, outcomes = random.Random(2), set()
    with zipfile.ZipFile(io.BytesIO(book)) as whole:
        parts = {name: whole.read(name) for name in whole.namelist()}
    for _ in range(150):
        victim = chance.choice(list(parts))
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, mutated(data, chance) if name == victim else data)
        outcomes |= {read_or_refuse(packed.getvalue()), read_or_refuse(mutated(book, chance))}
    assert outcomes == {True, False}


PIECES = [
    "Name",
    "Ada",
    "Okoro",
    "1.",
    "5B",
    "Total",
    "Student",
    ",",
    ";",
    "\t",
    "\n",
    " ",
    '"',
    "<td>",
    "<table><tr>",
    ":",
]


@given(st.binary(max_size=80) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_noise_gives_names_or_a_plain_error(data):
    assert read_or_refuse(data) in (True, False)
