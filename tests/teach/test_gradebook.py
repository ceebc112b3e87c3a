"""A teacher's day, through the real screens and the real store."""

import shutil
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.requests import File
from factorcade.learn.result_codes import LessonResult, write_code
from factorcade.store.formats import Player as Entry
from factorcade.store.gradebook_formats import ClassAssignment, Filed, Item, TypedCode
from factorcade.store.gradebook_merge import merge_filed
from factorcade.teach.name_order import BY_FIRST_NAME, BY_SURNAME, pupil_order
from factorcade.ui.input.events import Opened
from factorcade.ui.view import Sound

from classroom import SITE, add_class, assign, made_up_hand_in, made_up_link, paste_results, rows_of
from helpers import TESTS, Player, factorcade, files_in

PUPILS = ["Ada Okoro", "Ben Lind", "Chloe Smyth", "Jia Wen"]


@pytest.fixture
def teacher(launch):
    return add_class(launch(address=SITE).do("class"), "5B", PUPILS)


@pytest.fixture
def sevens(teacher):
    return assign(teacher, "lesson-41", "lesson-42", title="Sevens")


def rows(teacher):
    """Those of the open class, by name. From the gradebook, and back to it."""
    saved = teacher.do("export", "csv", "back").saved[-1]
    return {row["Name"]: row for row in rows_of(saved.data)}


def page_of(teacher, name):
    return teacher.do(teacher.labelled(f"{name}."))


def type_code(teacher, name, *result):
    page_of(teacher, name).do("code").type("code", write_code(LessonResult(*result)))
    return teacher.do("done", "back")


def mentions(data, text):
    return [p.name for p in data.rglob("*") if p.is_file() and text.encode() in p.read_bytes()]


def pupil_on_a_tablet(folder, link, name):
    pupil = Player(folder, link=link.partition("#")[2], address=SITE)
    pupil.do("add").type("name", name)
    return pupil.do("done")


# From handing out to handing in


def test_a_lesson_goes_to_a_tablet_and_comes_back_with_nothing_typed(teacher, sevens, tmp_path):
    pupil = pupil_on_a_tablet(tmp_path / "tablet", teacher.clipboard, "ada  okoro")
    pupil.do("play lesson-41").to_the_proof().prove(wrong=3).do("again").go_on().prove(wrong=3)
    pupil.do("leave", "play lesson-42").to_the_proof().prove(wrong=1).do("leave")
    assert not any(isinstance(effect, Sound) for effect in pupil.effects)
    pupil.close()
    later = Player(tmp_path / "tablet", address=SITE).do("my work", f"work {sevens.id}", "hand in")
    teacher.frame(Opened(later.do("copy").clipboard.partition("#")[2]))
    teacher.finish_work()
    assert "Filed: 1\nAda Okoro, 5B. Sevens: 1 of 2 passed." in teacher.text
    assert teacher.profile.id == "first"
    text = teacher.do("back").text
    assert "Not started or not handed in: 3. Ben Lind, Chloe Smyth, Jia Wen" in text
    assert "Stuck: 1. Ada Okoro (Meet 7, 2 tries)" in text
    assert "Ada Okoro. Meet 7: Not passed in 2 tries. Sevens in pieces: 2 stars." in text
    row = rows(teacher)["Ada Okoro"]
    assert [
        row[key] for key in ("Games", "Last played", "Stars", "Chances", "Factor 7 taken %")
    ] == ["3", "2026-01-01", "2", "15", "53"]
    assert (row["Sevens: Meet 7"], row["Sevens: Sevens in pieces"]) == ("0", "2")


def test_an_own_lesson_is_kept_under_its_title_and_handing_it_out_twice_makes_one(
    teacher, tmp_path
):
    for answers in ([], ["same"]):
        teacher.do("new", "lesson").type("numbers", "multiples of 7")
        teacher.type("title", "Our sevens")
        teacher.do("drops-", "make", "make", *answers, "copy", "file", "back")
    assert len(teacher.do("assignments").ids("share")) == 1
    pupil = Player(tmp_path / "tablet").drop(teacher.saved[-1]).do("player first")
    assert "Divide by 7 six times" in pupil.do(pupil.ids("play")[0]).to_the_proof().text
    code = pupil.prove(wrong=1).do("hand in").text.partition("Code ")[2][:9]
    teacher.do("back", "results").type("links", code.lower())
    teacher.do("add", "other")
    teacher.do(teacher.labelled("Ben Lind"), "back")
    assert "Ben Lind. Our sevens: 2 stars." in teacher.text


def test_a_challenge_is_handed_in_with_its_score(teacher, tmp_path):
    teacher.do("new", "challenge pfactris", "make", "copy", "back")
    pupil = pupil_on_a_tablet(tmp_path / "tablet", teacher.clipboard, "Ben Lind")
    pupil.do(pupil.ids("play")[0]).press("space")
    pupil.play_to_the_end(lambda: pupil.hold("down"))
    score = pupil.match.result.score
    pupil.navigator.back_to(2)
    pupil.frame()
    paste_results(teacher, pupil.do("hand in", "copy").clipboard).do("back")
    assert f"Score: {score:,}." in teacher.control(teacher.labelled("Ben Lind.")).label


def test_old_stars_do_not_count_for_a_new_assignment_even_if_the_tablets_clock_is_behind(
    teacher, tmp_path
):
    pupil = Player(tmp_path / "tablet").add_player("Ada Okoro")
    pupil.open("lesson-41").to_the_proof().prove().do("leave")
    teacher.now_ms += 30 * 86_400_000
    assign(teacher, "lesson-41")
    pupil.frame(Opened(teacher.clipboard.partition("#")[2]))
    assert "Meet 7. Not started." in pupil.do(f"player {pupil.profile.id}").text
    pupil.do("play lesson-41").to_the_proof().prove(wrong=2)
    paste_results(teacher, pupil.do("hand in", "copy").clipboard).do("back")
    assert "Ada Okoro. Meet 7: 1 star." in teacher.text


def test_a_pupil_on_the_teachers_device_counts_once_however_their_work_comes(teacher, sevens):
    ada = teacher.services.players.roster.named("Ada Okoro")
    teacher.do(f"share {sevens.id}", "play", f"player {ada}", "play lesson-41")
    link = teacher.to_the_proof().prove(wrong=3).do("hand in", "copy").clipboard
    teacher.navigator.home()
    teacher.frame()
    file = teacher.exported()
    before = rows(teacher.do("class"))["Ada Okoro"]
    paste_results(teacher, link).drop(file).do("back")
    assert {**rows(teacher)["Ada Okoro"], "Handed in": ""} == before
    assert (before["Games"], "Stuck: 0." in teacher.text) == ("1", True)


def test_the_file_of_a_pupil_who_also_played_here_makes_one_row(teacher, tmp_path):
    pupil = Player(tmp_path / "tablet").add_player("Ben Lind")
    file = pupil.open("lesson-41").to_the_proof().prove().do("leave").exported()
    teacher.do("back", "players", f"player {teacher.services.players.roster.named('Ben Lind')}")
    teacher.open("lesson-28").to_the_proof().prove().do("leave", "class")
    teacher.drop(file).drop(file).do("back")
    assert [(name, row["Stars"]) for name, row in rows(teacher).items() if "Ben" in name] == [
        ("Ben Lind", "6")
    ]


def test_those_who_need_a_skill_get_an_assignment_of_their_own(teacher, sevens):
    paste_results(teacher, *(made_up_link(name, sevens, [1], [7]) for name in PUPILS[:2])).do(
        "back"
    )
    assert "Factor 7 again: 2. Ada Okoro, Ben Lind" in teacher.text
    teacher.do("again Factor 7", "make", "back")
    assert "What to do next: Factor 7 again\n" in teacher.text
    assert "Not started or not handed in: 2. Ada Okoro, Ben Lind" in teacher.text


# Filing


def test_filing_twice_or_out_of_order_changes_nothing(teacher, sevens, data, tmp_path):
    links = [
        made_up_link("Ada Okoro", sevens, [0], [7], minutes=1),
        made_up_link("Ada Okoro", sevens, [0, 3], [], games=9, minutes=5),
        made_up_link("Ada Okoro", sevens, [2], [5], device="at home", minutes=3),
    ]
    teacher.close()
    outcomes = []
    for number, order in enumerate(permutations(links)):
        folder = shutil.copytree(data, tmp_path / str(number))
        again = Player(folder).do("class")
        for link in order:
            paste_results(again, link).do("back")
        outcomes.append(files_in(folder))
        assert paste_results(again, *links).text.count("Nothing new.") == 3
        assert files_in(folder) == outcomes[0]
    assert "Ada Okoro. Meet 7: 2 stars. Sevens in pieces: 3 stars." in again.do("back").text


ONE = ClassAssignment("abcd", "", 10**12, (Item("lesson-41"), Item("lesson-42")))
FILED = st.builds(
    lambda hand_in, codes: merge_filed(hand_in.filed, Filed(codes=tuple(codes))),
    st.builds(
        made_up_hand_in,
        st.sampled_from(["Ada", "Ben"]),
        st.just(ONE),
        st.lists(st.integers(0, 3), min_size=1, max_size=2),
        st.sampled_from([(), (7,)]),
        minutes=st.integers(1, 2),
    ),
    st.lists(st.builds(TypedCode, st.sampled_from("AB"), st.integers(1, 3))),
)


@given(FILED, FILED, FILED)
def test_the_merge_depends_on_neither_order_nor_repeats(a, b, c):
    assert merge_filed(merge_filed(a, b), c) == merge_filed(merge_filed(c, a), merge_filed(b, a))


@pytest.mark.parametrize("name", ["Jia", "Jia Wenn", "Player 1", "Someone Else"])
def test_an_unknown_name_gets_a_question_and_changes_nothing(teacher, sevens, data, name):
    before = files_in(data)
    assert "Whose is this?" in paste_results(teacher, made_up_link(name, sevens, [3])).text
    assert bool(teacher.ids("is ")) == name.startswith("Jia")
    assert "Whose is this?" in teacher.reloaded().text
    assert files_in(data) == before


def test_the_answer_is_remembered_but_not_for_the_next_child_on_that_tablet(teacher, sevens):
    paste_results(teacher, made_up_link("Jia", sevens, [1], device="tablet"))
    teacher.do(teacher.labelled("Jia Wen"), "back")
    assert (
        "Jia Wen, 5B. Sevens: 2 of 2"
        in paste_results(
            teacher, made_up_link("Jia", sevens, [1, 2], device="tablet", minutes=2)
        ).text
    )
    assert (
        "Whose is this?"
        in paste_results(
            teacher.do("back"), made_up_link("Benny", sevens, [3], device="tablet")
        ).text
    )


def test_namesakes_are_asked_about_once_each(teacher, sevens):
    add_class(teacher, "5B", ["Ada Okoro", "Ada Okoro"])
    first, second = (
        made_up_link("Ada Okoro", sevens, [stars], device=str(stars)) for stars in (1, 3)
    )
    paste_results(teacher, first, second)
    teacher.do(teacher.labelled("Ada Okoro, 5B"))
    teacher.do(teacher.labelled("Ada Okoro (2), 5B"), "back")
    assert "Whose" not in paste_results(teacher, second, first).text
    assert "Ada Okoro. Meet 7: 1 star." in teacher.do("back").text
    assert "Ada Okoro (2). Meet 7: 3 stars." in teacher.text


def test_a_damaged_link_or_file_is_named_and_skipped(teacher, sevens, data):
    cut, before = made_up_link("Ben Lind", sevens, [3])[:-12], files_in(data)
    assert (
        "Line 2, perhaps from Ben Lind: the link is damaged"
        in paste_results(teacher, "Hi", cut).text
    )
    assert "cut.json: it is cut short" in teacher.drop(File("cut.json", b'{"format"')).text
    assert files_in(data) == before
    messages = File(
        "messages.txt", f"{cut}\n{made_up_link('Jia Wen', sevens, [2])}".encode("utf-16")
    )
    assert "Skipped: 1" in teacher.do("back").drop(messages).text
    assert "Filed: 1\nJia Wen" in teacher.text


def test_a_scan_in_each_of_two_tabs_keeps_both(launch, teacher, sevens):
    tabs = [launch() for _ in range(2)]
    for tab, name in zip(tabs, PUPILS, strict=False):
        tab.frame(Opened(made_up_link(name, sevens, [3, 3]).partition("#")[2]))
    for _ in range(40):
        for tab in tabs:
            tab.frame()
    assert "Not started or not handed in: 2. Chloe" in teacher.hear_of_other_windows().text


def test_links_under_the_wrong_pupil_can_be_given_to_the_right_one(teacher, sevens):
    link = made_up_link("B", sevens, [3], [7])
    paste_results(teacher, link).do("other")
    teacher.do(teacher.labelled("Ada Okoro"), "back")
    page_of(teacher, "Ada Okoro")
    teacher.do(teacher.ids("source")[0], "give")
    teacher.do(teacher.labelled("Ben Lind"), "back")
    assert "Ben Lind, 5B. Nothing new." in paste_results(teacher, link).text
    found = rows(teacher.do("back"))
    assert [(found[n]["Stars"], found[n]["Weak factors"]) for n in PUPILS[:2]] == [
        ("0", ""),
        ("3", "7"),
    ]


# Typed codes


def test_an_older_code_does_not_clear_a_weak_factor_and_one_wrong_code_can_be_removed(
    teacher, sevens
):
    type_code(type_code(teacher, "Ada Okoro", 42, 1, [7]), "Ada Okoro", 41, 2, [])
    assert [rows(teacher)["Ada Okoro"][key] for key in ("Weak factors", "Stars")] == ["7", "3"]
    page_of(teacher, "Ada Okoro")
    teacher.do(teacher.ids("typed")[0], "yes", "back")
    assert [rows(teacher)["Ada Okoro"][key] for key in ("Weak factors", "Stars")] == ["", "2"]


def test_codes_alone_give_a_chart_games_and_dates(teacher, sevens):
    type_code(type_code(teacher, "Ada Okoro", 41, 1, [7]), "Ben Lind", 41, 0, [7])
    assert "Factor 7: 2 weak, 0 getting there, 0 secure, 2 not seen enough." in teacher.text
    assert [rows(teacher)["Ben Lind"][key] for key in ("Games", "Last played")] == [
        "1",
        "2026-01-01",
    ]


# Renaming, moving, merging and erasing


@pytest.fixture
def chloe(teacher, sevens):
    """The teacher, on the page of a pupil who has a hand-in and a code."""
    paste_results(teacher, made_up_link("Chloe Smyth", sevens, [3], [7])).do("back")
    return page_of(type_code(teacher, "Chloe Smyth", 42, 2, []), "Chloe Smyth")


def test_a_renamed_pupil_keeps_one_row_and_gets_later_hand_ins(chloe, sevens):
    chloe.do("rename").type("name", "Chloe Smith")
    paste_results(chloe.do("done", "back"), made_up_link("Chloe Smyth", sevens, [3, 3], minutes=2))
    assert [
        (n, row["Stars"], row["Surname"])
        for n, row in rows(chloe.do("back")).items()
        if "Chloe" in n
    ] == [("Chloe Smith", "6", "Smith")]


def test_a_moved_pupil_takes_their_results_along(chloe):
    add_class(chloe.do("back"), "6C", ["Zev Imber"]).do("classes")
    page_of(chloe.do(chloe.labelled("5B")), "Chloe Smyth").do("move")
    assert "Chloe Smyth" not in rows(chloe.do(chloe.labelled("6C")))
    chloe.do("classes")
    assert rows(chloe.do(chloe.labelled("6C")))["Chloe Smyth"]["Stars"] == "5"


def test_two_rows_merge_into_one_that_gets_the_hand_ins_of_both(teacher, sevens, data):
    paste_results(
        teacher, made_up_link("Ada Okoro", sevens, [3]), made_up_link("Addy", sevens, [0, 2])
    )
    page_of(teacher.do("new pupil", "back"), "Ada Okoro").do("merge")
    teacher.do(teacher.labelled("Addy"), "yes", "back")
    assert (list(rows(teacher)), rows(teacher)["Ada Okoro"]["Stars"]) == (PUPILS, "5")
    assert (
        "Ada Okoro, 5B. Nothing new."
        in paste_results(teacher, made_up_link("Addy", sevens, [0, 2])).text
    )
    assert len(list(data.glob("players/*/player.json"))) == 5


@pytest.mark.parametrize("where", ["gradebook", "players", "with the class"])
def test_nothing_is_left_of_an_erased_pupil(chloe, data, where):
    pupil_id = chloe.services.players.roster.named("Chloe Smyth")
    assert mentions(data, "Smyth")
    if where == "gradebook":
        chloe.do("erase", "yes")
    elif where == "players":
        chloe.do(
            "back", "back", "players", f"edit {pupil_id}", "delete", f"erase {pupil_id}", "yes"
        )
    else:
        chloe.do("back", "classes")
        chloe.do(chloe.ids("edit")[0], "delete", "pupils too")
    assert (mentions(data, "Smyth"), list(data.rglob(f"{pupil_id}/*"))) == ([], [])
    assert "Smyth" not in factorcade("report", "--csv", "-").stdout


def test_a_backup_brings_the_whole_gradebook_to_another_device(chloe, sevens, tmp_path):
    add_class(chloe.do("back"), "5B", ["Ben Lind", "Ben Lind"])
    backup = chloe.do("backup", "save").saved[-1]
    new = Player(tmp_path / "new").drop(backup).do("ok").drop(backup).do("ok")
    reports = [
        factorcade("report", "--class", "5B", "--csv", "-", *flags).stdout
        for flags in ([], ["--data-dir", tmp_path / "new"])
    ]
    assert (reports[0], reports[0].count("Ben Lind")) == (reports[1], 2)
    assert (
        "Nothing new"
        in paste_results(new.do("class"), made_up_link("Chloe Smyth", sevens, [3], [7])).text
    )


# Classes and lists


def test_adding_a_class_never_changes_who_is_playing(launch, teacher, tmp_path):
    assert teacher.reloaded().profile.id == launch().profile.id == "first"
    for flags in ([], ["--class", "5B"]):
        folder = tmp_path / str(len(flags))
        factorcade("profiles", "import", "-", *flags, "--data-dir", folder, input="\n".join(PUPILS))
        assert "Now playing: Player 1" in Player(folder).text


def test_the_preview_lets_columns_encoding_and_rows_be_chosen_and_survives_a_reload(launch):
    teacher = launch().do("class")
    teacher.drop(
        File("list.csv", "Dvořák;Jiří;Red\nČerný;Petr;Blue\nKral;Eva;Tan".encode("cp1250"))
    )
    assert "encoding is unclear" in teacher.text
    teacher.do("encoding cp1250", "column 0", "column 0", "row 3")
    teacher = teacher.reloaded()
    assert "2 players added." in teacher.do("done").text
    assert factorcade("profiles", "list").stdout == "Player 1\nJiří Dvořák\nPetr Černý\n"


def test_an_import_is_undone_at_once_or_later_but_never_costs_results(
    launch, teacher, sevens, data
):
    teacher.do("list").type("class name", "6C")
    teacher.type("names", "Zev Imber\nYara Fenwick")
    assert "Class: 5B" in teacher.do("check", "done", "undo import", "ok").text
    assert (mentions(data, "Zev"), "6C" in teacher.do("classes").text) == ([], False)
    add_class(teacher.do("back"), "5B", ["Ada Okoro", "Zev Imber", "Yara Fenwick"])
    paste_results(teacher, made_up_link("Zev Imber", sevens, [3])).close()
    later = launch().do("class", "list", "undo import", "yes")
    assert "results: Zev Imber" in later.text
    assert list(rows(later.do("ok", "back"))) == [*PUPILS, "Zev Imber"]


def test_an_assignment_is_given_to_another_class_with_results_of_its_own(teacher, sevens):
    add_class(teacher, "6C", ["Ada Okoro"]).do("classes")
    teacher.do(teacher.labelled("5B"), "assignments", f"edit {sevens.id}", "copy")
    teacher.do(teacher.labelled("6C"), "back")
    copy = teacher.services.players.gradebook.contents.assignments
    (other,) = [each for each in copy.values() if each.id != sevens.id]
    assert (
        "Ada Okoro, 6C. Sevens"
        in paste_results(teacher, made_up_link("Ada Okoro", other, [3])).text
    )


@pytest.mark.parametrize(
    ("order", "names"),
    [
        (BY_FIRST_NAME, ["Álvaro", "ben", "Émile", "Łucja", "Mia", "Pupil 2", "Pupil 10", "Zev"]),
        (BY_FIRST_NAME, ["Okoro, Ada", "LIND Ben", "Cy Abara", "Cy Zed"]),
        (
            BY_SURNAME,
            ["Zev Ábara", "Al King, Jr.", "LIND Ben", "Okoro, Ada", "Jo O'Neil", "Sanne de Wit"],
        ),
    ],
)
def test_names_are_sorted_as_people_expect(order, names):
    assert (
        sorted([*names[2:], names[1], names[0]], key=lambda name: pupil_order(Entry(name), order))
        == names
    )


def test_the_surname_from_a_lists_columns_is_what_is_sorted_by(launch):
    teacher = add_class(
        launch().do("class"), "5B", ["Nombre;Apellidos", "Ana;Gil Abad", "Zoe;Ferrer Soto"]
    )
    assert list(rows(teacher)) == ["Ana Gil Abad", "Zoe Ferrer Soto"]
    assert list(rows(teacher.do("sort surname"))) == ["Zoe Ferrer Soto", "Ana Gil Abad"]


# What the first release stored


def test_the_codes_of_the_first_release_are_filed_under_ids(launch, data):
    shutil.copytree(TESTS / "samples/folder-1", data)
    before, report = files_in(data), factorcade("report", "--csv", "-").stdout
    assert (files_in(data), '"Ben",1,"2026-01-01",1,0,2,0,"","7"' in report) == (before, True)
    teacher = page_of(launch().do("class"), "Ben").do("rename")
    teacher.type("name", "Ben Lind")
    assert rows(teacher.do("done", "back"))["Ben Lind"]["Handed in"] == "Lesson 3: 2 stars."
    assert (list(data.rglob("class.json")), teacher.services.players.name) == ([], "Łucja")
    teacher.drop(File("old.zip", (TESTS / "samples/backup-1.zip").read_bytes()))
    assert "Ben\n" not in factorcade("profiles", "list").stdout
