"""The CSV file, the workbook and the printed page, in the programs that open them."""

import shutil
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook

from factorcade.core.requests import File

from browser import chromium, require_chromium
from classroom import add_class, assign, made_up_link, paste_results, rows_of
from helpers import TESTS, factorcade, require

FIRST_HEADINGS = ["Name", "Games", "Last played", "Lessons done", "Puzzles solved", "Stars"]
FIRST_HEADINGS += ["Chances", "Taken %", "Weak factors"]
AWKWARD = [
    "=1+1",
    "+A1",
    "@SUM(A1)",
    "007",
    "<script>x</script>",
    "李",
    "Łucja; =2",
    "_x0041_",
    "#N/A",
    "TRUE",
]
TABLE, OFFICE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{n}:1.0}}" for n in ("table", "office", "text")
)


def report(kind, *files):
    return factorcade("report", *files, kind, "-").stdout.encode()


def test_the_report_keeps_its_columns_and_adds_the_others_at_the_end(launch):
    player = launch()
    for _ in range(2):
        player.open("lesson-44").to_the_proof().prove(wrong=3).do("leave")
    player.open("lesson-41").to_the_proof().prove()
    (row,) = rows_of(report("--csv"))
    assert list(row)[:9] == FIRST_HEADINGS
    assert list(row)[9:16] == [*(f"Factor {p} taken %" for p in (2, 3, 5, 7, 11, 13)), "Handed in"]
    assert list(row)[29:] == [
        "Times table 12 right %",
        "Class",
        "First name",
        "Surname",
        "Stuck on",
        "Pupil’s id",
    ]
    assert (row["Weak factors"], row["Weak times tables"], row["Stars"]) == ("", "8", "3")
    assert (row["Factors not seen enough yet"], row["Stuck on"]) == ("2, 3, 5, 11 and 13", "Eights")
    assert [row[f"Times table {n} right %"] for n in (6, 7, 8)] == ["", "100", "0"]
    page = report("--html").decode()
    assert "8 times table: 0 of 6: weak." in page
    assert "6 times table: not seen enough yet." in page


@pytest.fixture
def awkward(launch):
    """The teacher of a class in which all that is typed looks like something else."""
    teacher = launch().do("class", "list")
    teacher.type("class name", "=2+2")
    teacher.clipboard = "\n".join(f'"{name}"' for name in AWKWARD)
    teacher.do("paste", "check", "done", "ok")
    assignment = assign(teacher, "lesson-41", title="=3+3")
    return paste_results(teacher, made_up_link("=1+1", assignment, [2])).do("back", "export")


def test_a_name_is_never_markup(awkward):
    tags, texts, parser = set(), set(), HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.add
    parser.feed(awkward.do("html").saved[-1].data.decode())
    assert ("script" in tags, "svg" in tags, texts >= set(AWKWARD)) == (False, True, True)


def converted(path, to, *options):
    home = (path.parent / "libreoffice").as_uri()
    command = [
        "soffice",
        f"-env:UserInstallation={home}",
        "--headless",
        *options,
        "--convert-to",
        to,
    ]
    subprocess.run(
        [*command, "--outdir", path.parent, path], check=True, capture_output=True, timeout=300
    )
    return path.with_suffix(f".{to}")


def cells_in_libreoffice(path, *options):
    """The type and text of each cell, row by row in the first sheet, and all the formulas."""
    root = ElementTree.parse(converted(path, "fods", *options)).getroot()
    rows = [
        [
            (
                cell.get(f"{OFFICE}value-type"),
                "".join("".join(p.itertext()) for p in cell.iter(f"{TEXT}p")),
            )
            for cell in row
        ]
        for row in next(root.iter(f"{TABLE}table")).iter(f"{TABLE}table-row")
    ]
    formulas = [cell for cell in root.iter(f"{TABLE}table-cell") if cell.get(f"{TABLE}formula")]
    return [row for row in rows if row[0][0]], formulas


@pytest.mark.slow
@pytest.mark.parametrize(
    ("button", "options"),
    [
        ("xlsx", []),
        # The separator, the quotation mark and UTF-8; then with numbers and formulas detected.
        ("csv", ["--infilter=CSV:44,34,76,1,,0,false,true,false,false,false,0,true"]),
        ("semicolons", ["--infilter=CSV:59,34,76,1,,1031,false,true,false,false,false,0,true"]),
    ],
)
def test_a_name_stays_text_in_libreoffice(awkward, tmp_path, button, options):
    require("soffice")
    name, content = awkward.do(button).saved[-1]
    (tmp_path / name).write_bytes(content)
    (headings, *rows), formulas = cells_in_libreoffice(tmp_path / name, *options)
    assert ([text for _, text in headings[:9]], formulas) == (FIRST_HEADINGS, [])
    shown = {
        text if button == "xlsx" else text.removeprefix("'"): row
        for row in rows
        for text in [row[0][1]]
    }
    assert (set(shown), {row[0][0] for row in rows}) == (set(AWKWARD), {"string"})
    assert [kind for kind, _ in shown["=1+1"][1:3]] == ["float", "date"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["ods", "xlsx"])
def test_a_class_list_that_libreoffice_has_saved_is_read(tmp_path, kind):
    require("soffice")
    source = shutil.copy(TESTS / "inputs/class-lists/date-and-points-rows.csv", tmp_path / "a.csv")
    assert factorcade("profiles", "import", converted(source, kind)).returncode == 0
    assert factorcade("profiles", "list").stdout == "Nuri Abara\nTova Brell\nIlo Corvin\n"


def test_the_workbook_has_both_grids_of_each_class(launch, tmp_path):
    teacher = add_class(launch().do("class"), "5/B", ["Ada Okoro", "Ben Lind"])
    sevens = assign(teacher, "lesson-41", "lesson-42", title="Sevens")
    paste_results(teacher, made_up_link("Ben Lind", sevens, [2, 0], [7])).do("back")
    add_class(teacher, "5:B", ["Cy Rao"])
    assert factorcade("report", "--xlsx", tmp_path / "out.xlsx").returncode == 0
    book = load_workbook(tmp_path / "out.xlsx")
    assert book.sheetnames[:5] == [
        "Pupils",
        "5 B lessons",
        "5 B skills",
        "5 B lessons (2)",
        "5 B skills (2)",
    ]
    grids = [list(book[name].values) for name in book.sheetnames if "lessons" in name]
    assert [
        ("Name", "Sevens: Meet 7", "Sevens: Sevens in pieces"),
        ("Ada Okoro", None, None),
        ("Ben Lind", 2, 0),
    ] in grids


@pytest.mark.slow
def test_a_class_of_35_prints_on_two_sheets(launch, tmp_path):
    require_chromium()
    require("pdftotext")
    names = [
        f"{first} {last}"
        for first in ("Ada", "Ben", "Chloe", "Dmitri", "Émile")
        for last in ("Abara", "Brell", "Corvin", "Dunmore", "Eskil", "Fenwick", "Garrow-Whitlock")
    ]
    teacher = add_class(launch().do("class"), "5B", names)
    for first in (28, 36, 41):
        assignment = assign(
            teacher, *(f"lesson-{first + n}" for n in range(4)), title=f"Week {first}"
        )
        links = [
            made_up_link(name, assignment, [3, n % 4, 2, 1][: 1 + n % 5], [7] * (n % 6 == 0))
            for n, name in enumerate(names[3:])
        ]
        paste_results(teacher, *links).do("back")
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(teacher.do("export", "html").saved[-1].data.decode())
        page.pdf(
            path=tmp_path / "report.pdf", format="A4", prefer_css_page_size=True, landscape=True
        )
    text = subprocess.run(
        ["pdftotext", tmp_path / "report.pdf", "-"], capture_output=True, text=True
    ).stdout
    sheets = text.split("\f")[:-1]
    assert [all(name in sheet for name in names) for sheet in sheets] == [True, True]


def test_a_damaged_file_is_named_and_skipped_and_a_repeated_one_counts_once(launch, tmp_path):
    good = TESTS / "samples/profile-1.json"
    shutil.copy(good, tmp_path / "again.json")
    (tmp_path / "cut.json").write_bytes(good.read_bytes()[:500])
    done = factorcade("report", good, tmp_path, "--csv", tmp_path / "out.csv")
    assert (done.returncode, done.stderr.count("\n"), "cut.json" in done.stderr) == (0, 1, True)
    (row,) = rows_of((tmp_path / "out.csv").read_bytes())
    assert (row["Name"], row["Games"], row["Stars"]) == ("Łucja", "4", "3")
    player = launch().do("class", "results")
    player.to_pick = [File(path.name, path.read_bytes()) for path in tmp_path.glob("*.json")]
    assert "cut.json" in player.do("files").text
    saved = player.do("new pupil", "back", "export", "csv").saved[0]
    assert list(row.values())[:-1] in [list(each.values())[:-1] for each in rows_of(saved.data)]


def test_the_report_does_not_overwrite_its_input(tmp_path):
    path = shutil.copy(TESTS / "samples/profile-1.json", tmp_path / "ana.json")
    assert factorcade("report", path, "--csv", path).returncode == 2
    assert path.read_bytes() == (TESTS / "samples/profile-1.json").read_bytes()
