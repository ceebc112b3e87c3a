import csv
import io
import re
import shutil
from html.parser import HTMLParser

import pytest

from factorcade.core.errors import BadInput
from factorcade.core.requests import File
from factorcade.core.setup import Goal
from factorcade.core.tasks import run_to_end
from factorcade.teach import custom_lesson
from factorcade.teach.class_list import read_class_list, text_of
from factorcade.teach.custom_lesson import Plan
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


EXACT = {"division": "exact"}


def plan(game="pfactris", cancels=10, **choices):
    return Plan(game, Goal("cancels", cancels), **choices)


def test_divisor_war_deals_them_as_typed_in_the_smallest_range():
    draft = custom_lesson.draft_lesson(plan("divisor-war", numbers="6, 7, 41, 42"))
    assert (draft.options["max"], {draft.deal(n, ()) for n in range(99)}) == (50, {6, 7, 41, 42})
    assert "cancels 41." in custom_lesson.warn_of_useless_numbers(draft)
    with pytest.raises(BadInput, match="end at 100"):
        custom_lesson.draft_lesson(plan("divisor-war", numbers="7, 105"))


def test_the_warning_follows_the_type_of_division():
    assert (
        custom_lesson.warn_of_useless_numbers(custom_lesson.draft_lesson(plan(numbers="4, 6, 8")))
        == ""
    )
    assert "cancels 6." in custom_lesson.warn_of_useless_numbers(
        custom_lesson.draft_lesson(plan(numbers="4, 6, 8", options=EXACT))
    )


def test_a_goal_out_of_reach_is_explained():
    draft = custom_lesson.draft_lesson(plan(cancels=50, numbers="700-999", options=EXACT))
    with pytest.raises(BadInput, match="out of reach"):
        run_to_end(custom_lesson.finish_lesson(draft, 1))


def test_from_the_teachers_screen_to_a_pupil_and_back_into_the_report(launch, tmp_path):
    teacher = launch(address="https://school.example/").do("class", "lesson")
    teacher.type("numbers", "multiples of 7")
    teacher.do("aid no gravity", "amount-", "make", "copy", "file")
    number = re.search("this is lesson ([0-9]+)", teacher.text)[1]
    pupil = Player(tmp_path / "tablet", link=teacher.clipboard.partition("#")[2])
    assert pupil.view.title == "Who is playing?"
    pupil.do("add").type("name", "Ana")
    assert "Cancel 8 times" in pupil.do("done").text
    pupil.do("start").play_to_the_end(lambda: pupil.press("down"))
    assert not any(isinstance(effect, Sound) for effect in pupil.effects)
    stars = re.search("([123]) stars?\n", pupil.text)[1]
    teacher.clipboard = pupil.do("hand in", "copy").clipboard.lower()
    teacher.do("back", "back", "code").type("name", "Ana")
    teacher.do("paste", "done", "csv")
    (row,) = [row for row in rows_of(teacher.saved[-1].data) if row["Name"] == "Ana"]
    assert (row["Stars"], row["Handed in"][:13]) == (stars, f"Lesson {number}: {stars}")
    assert [row["Stars"] for row in rows_of(report("--csv")) if row["Name"] == "Ana"] == [stars]
    pupil.frame(Dropped((teacher.saved[0],)))
    assert pupil.view.title == "Who is playing?"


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
