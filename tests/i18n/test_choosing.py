"""Which language is used, and that nothing stored or handed on depends on it."""

import json
import re

import pytest

from factorcade.core.errors import BadInput
from factorcade.core.requests import LoadLanguage
from factorcade.core.tasks import Answer
from factorcade.hosts.desktop.system import system_languages
from factorcade.hosts.folder import Folder
from factorcade.i18n.language_codes import best_language
from factorcade.learn.assignments import assignment_title
from factorcade.learn.challenge import read_challenge
from factorcade.store.gradebook_formats import ASSIGNMENT
from factorcade.ui.input.events import Opened
from factorcade.ui.view import LanguageChanged

from classroom import add_class, made_up_link, paste_results, rows_of
from helpers import LANGUAGES, TESTS, Player, settled


def language_of(player):
    return [effect.code for effect in player.effects if isinstance(effect, LanguageChanged)][-1]


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        (["de-AT"], "de"),
        (["pt_BR.UTF-8"], "pt"),
        (["PT-pt"], "pt-PT"),
        (["nl_BE@euro"], "nl"),
        (["ja-JP", "uk-UA", "de"], "uk"),
        (["en-GB", "de"], "en"),
        (["ja", "C", ""], "en"),
        ([], "en"),
    ],
)
def test_a_region_falls_back_to_its_language_and_then_to_english(wanted, expected):
    assert best_language(wanted, [*LANGUAGES, "pt-PT"]) == expected


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_FR.UTF-8"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "pl_PL"}, "pl"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "ja:it"}, "it"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
    ],
)
def test_the_language_of_a_linux_system(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr("sys.platform", "linux")
    assert best_language(system_languages(), LANGUAGES) == expected


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 800)])
def test_the_list_is_one_press_away_and_needs_no_english(launch, size):
    player = launch(size=size).do("language")
    assert {"Polski", "Українська", "Français", "English"} <= set(player.text.splitlines())
    assert "model-written" in player.text
    settled(player.do("language uk"))
    assert (player.view.title, player.control("language uk").selected) == ("Мова", True)
    assert "Гравець 1" in player.do("back").text


def test_each_player_keeps_their_own_and_a_new_one_gets_the_devices(launch):
    player = launch(device_languages=("fr-CA",))
    assert language_of(player) == "fr"
    settled(player.do("language", "language pl", "back").add_player("Zoé"))
    assert language_of(player) == "fr"
    assert language_of(settled(player.do("players", "player first"))) == "pl"
    assert language_of(again := launch(device_languages=("de",))) == "pl"
    assert language_of(settled(again.do("settings", "language", "language "))) == "de"


def test_a_second_window_follows(launch):
    first, second = launch(), launch()
    first.do("language", "language it")
    assert language_of(settled(second.hear_of_other_windows())) == "it"


def test_the_flag_wins_until_one_is_chosen_and_is_not_stored(launch):
    launch().do("language", "language pl")
    assert language_of(launch(language="de_CH")) == "de"
    assert language_of(launch()) == "pl"
    assert language_of(settled(launch(language="de").do("language", "language nl"))) == "nl"


def test_the_last_of_two_quick_choices_counts(launch):
    player = launch(delay=40).do("language")
    player.click("language de", "language en")
    assert language_of(settled(player)) == player.profile.preferences.language == "en"


def test_a_language_that_does_not_arrive_is_asked_for_once_and_loses_nothing(launch, data):
    launch().do("language", "language pl")
    asked = []

    def offline(pending):
        if isinstance(pending.request, LoadLanguage):
            asked.append(pending.request.code)
            return Answer(pending.ticket, refusal="no network")
        return Folder(data).serve(pending)

    player = launch(serve=offline, last_language="pl")
    player.do("records", "back").wait(5000)
    assert (asked, player.warnings) == (["pl"], ["The language could not be loaded: no network."])
    assert "no network" in player.do("language", "language de").text
    assert player.profile.preferences.language == "pl"


def test_a_stored_language_that_is_not_here_falls_back(launch):
    player = launch(device_languages=("es",))
    player.profile.change_preferences(lambda old: old.with_language("../x"))
    assert language_of(settled(player)) == "es"


def test_an_import_finds_a_namesake_whose_name_is_translated(tmp_path):
    file = Player(tmp_path / "there").do("sound").exported()
    here = Player(tmp_path / "here", device_languages=("de",)).do("sound").drop(file)
    assert "Spieler 1" in here.text and here.ids("merge")


def make_assignment(data, language, numbers, pupils_language=""):
    """With no title typed. Gives the teacher, and the link."""
    teacher = add_class(Player(data, device_languages=(language,)).do("class"), "5B", ["Ana"])
    teacher.do("new", "lesson").type("numbers", numbers)
    teacher.do("make")
    if teacher.ids("yes"):
        teacher.do("yes")
    teacher.do("item lesson-41")
    while pupils_language and LANGUAGES[pupils_language] not in teacher.text:
        assert language_of(teacher.do("language+")) == language
    return teacher, teacher.do("make", "copy", "back").clipboard.partition("#")[2]


def open_link(pupil, link):
    pupil.frame(Opened(link))
    return settled(pupil)


def test_a_lesson_made_in_french_opens_in_polish(tmp_path):
    _, link = make_assignment(tmp_path / "teacher", "fr", "multiples de 7")
    pupil = open_link(Player(tmp_path / "pupil", device_languages=("pl",)), link)
    settled(pupil.do("player first"))
    assert pupil.view.title.startswith("Liczby: 7, 14 … 70")
    pupil.do(pupil.ids("play own")[0]).to_the_proof().prove()
    assert pupil.match.result.won
    assert not re.search("Nombres|multiples|Numbers", pupil.text + pupil.announced)


def test_the_same_steps_store_the_same_in_every_language(tmp_path, monkeypatch):
    def stored(language, numbers):
        monkeypatch.setattr("helpers._entropy", iter(range(9)))
        teacher, link = make_assignment(folder := tmp_path / language, language, numbers)
        settled(open_link(teacher, link).do("player first"))
        teacher.do(teacher.ids("play own")[0]).to_the_proof().prove()
        hand_in = teacher.do("hand in", "copy").clipboard
        teacher.close()
        files = {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*.json")}
        return link, hand_in, files

    english = stored("en", "multiples of 7")
    assert len(english[2]) > 8
    assert stored("uk", "кратні 7") == english


def test_an_assignment_sets_the_language_once(tmp_path):
    teacher, link = make_assignment(tmp_path / "teacher", "en", "6-20", "de")
    assert language_of(teacher) == "en"
    assert "Deutsch" in teacher.do("new").text  # The class's next one starts the same.
    pupil = open_link(Player(tmp_path / "pupil", device_languages=("it",)), link)
    assert language_of(pupil) == "de"  # Already where it asks who is playing.
    assert language_of(settled(pupil.do("back"))) == "it"
    settled(open_link(pupil, link).do("player first"))
    assert language_of(pupil) == "de" and "Zahlen: 6-20" in pupil.view.title
    pupil.do("back", "back", "language", "language uk")
    assert language_of(settled(open_link(pupil, link).do("player first"))) == "uk"


def test_the_sample_of_an_assignment_with_a_language():
    sample = (TESTS / "samples/assignment-language-1.json").read_bytes()
    assignment = ASSIGNMENT.load(sample)
    assert (assignment_title(assignment), assignment.language) == ("Meet 7 and 1 more", "pl")
    with pytest.raises(BadInput, match="not the code of a language"):
        ASSIGNMENT.load(json.dumps(json.loads(sample) | {"language": "../pl"}).encode())


def test_reports_are_in_the_language_and_csv_only_if_asked(tmp_path):
    teacher, _ = make_assignment(tmp_path, "de", "6-20")
    (assignment,) = teacher.services.players.gradebook.contents.assignments.values()
    paste_results(teacher, made_up_link("Ana", assignment, [3, 0], weak=[7, 11]))
    teacher.do("back", "export", "html", "csv", "translated", "csv")
    page, english, german = (file.data for file in teacher.saved)
    assert '<html lang="de">' in page.decode() and "Jan. 2026" in page.decode()
    assert rows_of(english)[0]["Weak factors"] == "7 and 11"
    assert "7 und 11" in rows_of(german)[0].values() and "Stars" not in rows_of(german)[0]
    assert english == Player(tmp_path).do("class", "export", "csv").saved[0].data


def test_a_code_can_be_typed_on_a_cyrillic_keyboard(launch):
    player = launch().do("challenges")
    lookalikes = str.maketrans("ABCEHKMPTX", "авсенкмртх")
    codes = re.findall("[0-9A-Z]{5}-[0-9A-Z]{5}", player.text)
    typed = [code.translate(lookalikes) for code in codes]
    assert typed != codes
    assert list(map(read_challenge, typed)) == list(map(read_challenge, codes))
