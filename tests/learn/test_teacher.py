import csv
import io
import re
import shutil
from html.parser import HTMLParser

import pytest

from factorcade.core.errors import BadInput
from factorcade.core.requests import File
from factorcade.games.registry import GAMES
from factorcade.teach.class_list import read_class_list, text_of
from factorcade.teach.custom_lesson import Plan, make_lesson, warn_of_useless_numbers
from factorcade.teach.shortcuts import warn_of_shortcut
from factorcade.teach.typed_numbers import read_numbers
from factorcade.ui.input.events import Dropped
from factorcade.ui.view import Sound

from helpers import TESTS, Player, factorcade, files_in


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("2-5", (2, 3, 4, 5)),
        (" 2 – 4;9 to 10 ", (2, 3, 4, 9, 10)),
        ("6, 7,8 and 42.", (6, 7, 8, 42)),
        ("7 7 14", (7, 7, 14)),
        ("Multiples of 7", tuple(range(7, 71, 7))),
        ("multiples of 300", (300, 600, 900)),
        ("3, multiples of 6 up to 20", (3, 6, 12, 18)),
    ],
)
def test_numbers_as_typed(text, numbers):
    assert read_numbers(text) == numbers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "type some"),
        ("1-12", "start at 2"),
        ("12-2", "backwards"),
        ("2.5", "not a whole"),
        ("2, x", "'x'"),
        ("2-9999", "end at 999"),
        ("2-900", "at most 300"),
        ("2-4-6", "not a whole"),
    ],
)
def test_impossible_numbers_are_explained(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_numbers(text)


def test_a_lesson_about_one_divisor_names_it_and_gets_decoys():
    lesson = make_lesson(Plan("divisor-war", "multiples of 7"))
    assert GAMES["divisor-war"].describe_goal(lesson) == "Divide by 7 eight times."
    boards = GAMES["divisor-war"].boards_of(lesson)
    for question in [boards.question("prove", nth) for nth in range(20)]:
        assert {question.falling, question.target} <= set(range(7, 71, 7))
        assert [number % 7 == 0 for (number,) in question.columns].count(True) == 1


def test_the_same_choices_give_the_same_lesson():
    assert make_lesson(Plan("pfactris", "4-30")) == make_lesson(Plan("pfactris", " 4 – 30"))
    assert make_lesson(Plan("pfactris", "4-30")) != make_lesson(Plan("pfactris", "4-31"))


@pytest.mark.parametrize(
    ("plan", "named"),
    [
        (Plan("divisor-war", "6, 7, 41, 42"), "answer: 41."),
        (Plan("pfactris", "4, 6, 8", exact=True), "answer: 6."),
        (Plan("pfactris", "12, 18, 24, 36"), "just 6 with them: 36."),
        (Plan("pfactris", "6, 10, 15"), ""),
    ],
)
def test_a_number_without_a_partner_is_named(plan, named):
    warning = warn_of_useless_numbers(make_lesson(plan))
    assert (bool(warning), warning.endswith(named)) == (bool(named), True)


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        ("2, 3, 5, 7, 11", "match equal numbers"),
        ("9", "match equal numbers"),
        ("7, 14", "looking for 14"),
        ("6, 9, 37, 41, 43, 47", "looking for 6 and 9"),
        ("9, 10, 14, 15, 21, 25, 35", ""),
        ("4, 8, 16, 32, 64, 9, 25, 49, 11, 13", "even number"),
        ("6, 10, 15, 21, 77, 101, 103, 107, 109", "the smallest"),
        ("multiples of 7", ""),
        ("multiples of 2", ""),
        ("2-12", ""),
        ("2-100", ""),
    ],
)
@pytest.mark.parametrize("game", ["pfactris", "divisor-war"])
def test_the_maker_says_if_numbers_can_be_passed_without_thought(game, numbers, reason):
    warning = warn_of_shortcut(make_lesson(Plan(game, numbers)))
    assert ("without thought" in warning, reason in warning) == (bool(reason), True)


def test_such_a_lesson_is_handed_out_only_after_a_question(launch):
    teacher = launch().do("class", "lesson")
    teacher.type("numbers", "2, 3, 5, 7")
    assert "match equal numbers" in teacher.text
    assert teacher.do("make", "no").view.title == "Make a lesson"
    assert teacher.do("make", "yes").view.title == "Share"


def test_from_the_teachers_screen_to_a_pupil_and_back_into_the_report(launch, tmp_path):
    teacher = launch(address="https://school.example/").do("class", "lesson")
    teacher.type("numbers", "multiples of 7")
    teacher.do("drops-", "make", "copy", "file")
    number = re.search("this is lesson ([0-9]+)", teacher.text)[1]
    pupil = Player(tmp_path / "tablet", link=teacher.clipboard.partition("#")[2])
    assert pupil.view.title == "Who is playing?"
    pupil.do("add").type("name", "Ana")
    assert "Divide by 7 six times" in pupil.do("done").to_the_proof().text
    pupil.prove(wrong=1)
    assert not any(isinstance(effect, Sound) for effect in pupil.effects)
    teacher.clipboard = pupil.do("hand in", "copy").clipboard.lower()
    teacher.do("back", "back", "code").type("name", "Ana")
    teacher.do("paste", "done", "csv")
    (row,) = [row for row in rows_of(teacher.saved[-1].data) if row["Name"] == "Ana"]
    assert (row["Stars"], row["Handed in"]) == ("2", f"Lesson {number}: 2 stars.")
    assert [row["Stars"] for row in rows_of(report("--csv")) if row["Name"] == "Ana"] == ["2"]
    pupil.frame(Dropped((teacher.saved[0],)))
    assert pupil.view.title == "Who is playing?"


def test_the_report_keeps_its_columns_and_adds_the_times_tables_at_the_end(launch):
    player = launch()
    for _ in range(2):
        player.open("lesson-44").to_the_proof().prove(wrong=3).do("leave")
    player.open("lesson-41").to_the_proof().prove()
    (row,) = rows_of(report("--csv"))
    assert list(row)[:9] == FIRST_HEADINGS
    assert list(row)[9:16] == [*(f"Factor {p} taken %" for p in (2, 3, 5, 7, 11, 13)), "Handed in"]
    assert (row["Weak factors"], row["Weak times tables"], row["Stars"]) == ("", "8", "3")
    assert row["Factors not seen enough yet"] == "2, 3, 5, 11 and 13"
    assert [row[f"Times table {n} right %"] for n in (6, 7, 8)] == ["", "100", "0"]
    page = report("--html").decode()
    assert "8 times table: 0 of 6: weak." in page
    assert "6 times table: not seen enough yet." in page


FIRST_HEADINGS = ["Name", "Games", "Last played", "Lessons done", "Puzzles solved", "Stars"]
FIRST_HEADINGS += ["Chances", "Taken %", "Weak factors"]
NAMES = ["Zoë O'Neil", "Ana de la Cruz", "Jo Child"]
LISTS = [
    "Zoë O'Neil\nAna de la Cruz\nJo Child",
    'Name\r\n\r\n Zoë  O\'Neil \r\n"Ana de la Cruz"\r\nJo\u00a0Child\r\n\r\n',
    "Class 3B\n1. Zoë O'Neil\n2. Ana de la Cruz\n3. Jo Child\n",
    "Zoë,O'Neil\nAna,de la Cruz\nJo,Child\n,\n",
    "Mrs Lee;;\nNr;Name;Vorname\n1;O'Neil;Zoë\n2;de la Cruz;Ana\n3;Child;Jo\n",
    "sep=;\nFirst name;Last name\nZoë;O'Neil\nAna;de la Cruz\nJo;Child\n",
    "Surname\tStudent First Name\tMail\nO'Neil\tZoë\tz@x\nde la Cruz\tAna\ta@x\nChild\tJo\t\n",
    "Year 4, \n1,Zoë,O'Neil,4a\n2,Ana,de la Cruz,4a\n3,Jo,Child,4b",
    "Zoë O'Neil, Ana de la Cruz, Jo Child",
    "Hill School\nAutumn\n\nName\nZoë O'Neil\nAna de la Cruz\nJo Child",
    "# exported today\nHill School,\nAutumn,\nZoë,O'Neil\nAna,de la\tCruz\nJo,Child",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", LISTS)
def test_a_class_list_as_teachers_save_it(text, encoding):
    assert read_class_list(text_of(text.encode(encoding))).names == NAMES


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name\n", "no names"),
        (b"Ana,Lee", "one pupil or two"),
        (b"Ana,Lee,Blue\nBen,Fox,Red", "which columns"),
        (b"Ana\nBen\nana", "lines 1 and 3"),
        ("Ana\nŁucja".encode("cp1250"), "line 2: its encoding"),
        ("Иван".encode("cp1251"), "encoding"),
        (b'Ana\n"Ben\nCy\n', "never closed"),
        (b"PK\x03\x04", "save it as CSV"),
    ],
)
def test_an_ambiguous_list_names_the_cause_and_changes_nothing(data, cause, tmp_path):
    (tmp_path / "list.csv").write_bytes(data)
    done = factorcade("profiles", "import", tmp_path / "list.csv")
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)
    assert files_in(tmp_path / "data") == {}


@pytest.mark.parametrize(
    "name", ["Jiří", "Kateřina", "Ondřej", "Dvořák", "Černý", "Kučera", "Vojtěch", "Kamiński"]
)
def test_central_european_letters_that_pass_for_western_ones_are_refused(name):
    with pytest.raises(BadInput, match="line 2: its encoding"):
        text_of(f"Ana\n{name}".encode("cp1250"))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_western_names_with_those_letters_are_kept(encoding):
    names = "Søren\nBøe\nSchiøtz\nSandøe\nGeneviève\nÈve\nHélène\nSìne\nCalì\nMuñoz"
    assert text_of(names.encode(encoding)) == names


def test_a_first_pupil_called_child_is_no_heading():
    assert read_class_list("Jo,Child\nAl,Fox").names == ["Jo Child", "Al Fox"]


def test_a_list_imported_and_then_pasted_adds_each_name_once(launch):
    assert factorcade("profiles", "import", "-", input=LISTS[3]).returncode == 0
    player = launch().do("class", "list")
    player.clipboard = LISTS[6] + "Fox\tBen\t\n"
    assert "1 player added. 3 were there already." in player.do("paste", "done").text
    assert sorted(factorcade("profiles", "list").stdout.splitlines()) == sorted([*NAMES, "Ben Fox"])


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def report(kind, *files):
    return factorcade("report", *files, kind, "-").stdout.encode()


def test_a_name_is_never_a_formula_or_markup():
    names = ["=1+1", "+A1", "@SUM(A1)", "007", "<script>x</script>", "李", "Łucja; =2"]
    factorcade("profiles", "import", "-", input="\n".join(f'"{name}"' for name in names))
    cells = {row["Name"] for row in rows_of(report("--csv"))}
    assert cells == {*("'" + name for name in names[:4]), *names[4:]}
    tags, texts, parser = set(), set(), HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.add
    parser.feed(report("--html").decode())
    assert ("script" in tags, "svg" in tags, texts >= set(names)) == (False, True, True)


def test_a_damaged_file_is_named_and_skipped_and_a_repeated_one_counts_once(launch, tmp_path):
    good = TESTS / "samples/profile-1.json"
    shutil.copy(good, tmp_path / "again.json")
    (tmp_path / "cut.json").write_bytes(good.read_bytes()[:500])
    done = factorcade("report", good, tmp_path, "--csv", tmp_path / "out.csv")
    assert (done.returncode, done.stderr.count("\n"), "cut.json" in done.stderr) == (0, 1, True)
    (row,) = rows_of((tmp_path / "out.csv").read_bytes())
    assert (row["Name"], row["Games"], row["Stars"]) == ("Łucja", "4", "3")
    player = launch().do("class")
    player.to_pick = [File(path.name, path.read_bytes()) for path in tmp_path.glob("*.json")]
    assert "cut.json" in player.do("files").text
    assert row in rows_of(player.do("back", "csv").saved[0].data)


def test_the_report_does_not_overwrite_its_input(tmp_path):
    path = shutil.copy(TESTS / "samples/profile-1.json", tmp_path / "ana.json")
    assert factorcade("report", path, "--csv", path).returncode == 2
    assert path.read_bytes() == (TESTS / "samples/profile-1.json").read_bytes()
