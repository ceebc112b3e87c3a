"""What a release stored opens for good. These samples are never changed, only added to."""

import json
import re
import shutil
from datetime import date

from factorcade.core.requests import File
from factorcade.core.rules import Result
from factorcade.core.setup import Goal
from factorcade.learn.challenge import dailies_played
from factorcade.learn.hand_in_links import find_hand_ins
from factorcade.learn.result_codes import read_code
from factorcade.learn.share_links import read_share_link
from factorcade.store.formats import ADDITIONS, Summary, read_any

from helpers import TESTS, factorcade

SAMPLES = TESTS / "samples"
CODES = json.loads((SAMPLES / "codes-1.json").read_text())
LATER_CODES = json.loads((SAMPLES / "codes-2.json").read_text())
GRADEBOOK_LINKS = json.loads((SAMPLES / "gradebook-links-1.json").read_text())


def test_the_data_folder(launch, data):
    shutil.copytree(SAMPLES / "folder-1", data)
    player = launch()
    assert "Now playing: Łucja" in player.text
    assert player.profile.preferences.theme == "light"
    assert player.profile.best("tactics", "Stripes Chevrons").score == 4
    assert player.do("continue pfactris").state.landed == 9
    assert player.do("back", "continue divisor-war").state.released == 7
    assert player.do("back", "continue tactics").state.points == 2
    player.do("back", "class")
    assert "Weak in 7." in player.do(player.labelled("Ben.")).text
    assert "Lesson 3: 2 stars." in player.text
    assert player.warnings == []


def test_every_replay_ends_as_it_did():
    replays = [SAMPLES / "replay-1.json", *SAMPLES.glob("*/players/*/replays/*")]
    assert {json.loads(path.read_text())["record"]["setup"]["game"] for path in replays} == {
        "pfactris",
        "divisor-war",
        "tactics",
        "duel",
    }
    for path in replays:
        assert factorcade("replay", path, "--verify").returncode == 0


def test_the_profile():
    assert (
        factorcade("profiles", "import", SAMPLES / "profile-1.json").stdout
        == "Łucja: 4 new games.\n"
    )
    assert re.search("Stripes to Chevrons +4", factorcade("scores").stdout)


def test_the_lesson_file_and_its_link():
    setup = read_any((SAMPLES / "setup-1.json").read_bytes()).setup
    assert (setup.numbers, setup.goal) == ((6, 7, 8, 42), Goal("cancels", 10))
    assert read_share_link(CODES["link"]) == setup


def test_the_codes():
    assert read_code(CODES["result"]) == (3, 2, [7])
    for code, (game, seed, options) in CODES["challenges"].items():
        assert read_share_link(code)[:3] == (game, seed, options)
        setup, day = read_share_link(code), date(2026, 1, 1)
        finished = Summary(
            "a", game, 0, 0, Result(1, "", True, True, True, {}), assignment=setup.assignment
        )
        assert (setup.version, dailies_played([finished], [day])) == (1, {day: 1})


def test_the_codes_of_a_sprint_and_of_the_second_rules():
    for code, expected in LATER_CODES["challenges"].items():
        assert list(read_share_link(code)[:4]) == expected


def test_a_ghost_as_a_link_and_as_a_file(launch):
    file = File("ghost.json", (SAMPLES / "ghost-1.json").read_bytes())
    assert "Łucja scored 509" in launch(link=LATER_CODES["ghost"].removeprefix("#")).text
    assert "Łucja scored 509" in launch().drop(file).text


def test_the_modes_and_the_duel(launch, data):
    shutil.copytree(SAMPLES / "contests-1", data)
    player = launch()
    assert player.profile.best("pfactris", "marathon common 9").score == 715
    assert player.profile.best("divisor-war", "20 20 stacked v2").score == 1892
    assert player.do("continue pfactris").match.result[:2] == (84, "marathon common 9")
    assert player.do("back", "continue duel").match.result[:2] == (246, "20 computer 2")
    assert "Two. Beaten." in player.do("back", "duel", "skip").text
    assert player.warnings == []


def test_what_a_browser_keeps_over_a_reload(launch):
    place, unsaved = ((SAMPLES / f"{name}-1.json").read_text() for name in ("place", "unsaved"))
    player = launch(place=place, unsaved=(("earlier", unsaved),))
    assert (player.view.title, player.services.players.name) == ("How to play TACTICS", "Ana")
    assert (player.state.points, player.profile.preferences.muted) == (2, True)


def test_a_write_that_was_cut_off(data):
    shutil.copytree(SAMPLES / "cut-off-1", data)
    assert factorcade("profiles", "list").stdout == "Ana Day\nBen Day\n"
    assert ADDITIONS.load((data / "additions.json").read_bytes()).times == 1


def assert_has_the_sample_class(teacher):
    text = teacher.do("class").text
    assert "Class: 5B" in text
    assert "Ada Okoro. Meet 7: 3 stars. Sevens in pieces: Not passed in 2 tries." in text
    assert "Not started or not handed in: 1. Ben Lind" in text
    assert teacher.warnings == []


def test_the_gradebook(launch, data):
    shutil.copytree(SAMPLES / "gradebook-1", data)
    assert_has_the_sample_class(launch())


def test_a_backup_with_a_gradebook(launch):
    assert factorcade("restore", SAMPLES / "backup-2.zip").returncode == 0
    assert_has_the_sample_class(launch())


def test_an_assignment_as_a_file_and_as_a_link(launch):
    assignment = read_any((SAMPLES / "assignment-1.json").read_bytes())
    assert [item.id for item in assignment.items] == ["lesson-41", "lesson-42"]
    pupil = launch(link=GRADEBOOK_LINKS["assignment"].partition("#")[2]).do("player first")
    assert "Sevens\nMeet 7. Not started.\nSevens in pieces. Not started." in pupil.text


def test_the_hand_in_link():
    (found,) = find_hand_ins(GRADEBOOK_LINKS["hand-in"])
    counts, results = found.content.counts, found.content.results
    assert (counts.name, counts.primes[7], counts.skills["table 3"]) == (
        "Ada Okoro",
        (2, 7),
        (9, 3),
    )
    assert [(result.item, result.tries, result.stars) for result in results] == [
        ("lesson-41", 1, 3),
        ("lesson-42", 2, 0),
    ]


def test_an_assignment_that_a_browser_kept_over_a_reload(launch):
    pupil = launch(place=(SAMPLES / "place-2.json").read_text())
    assert "Meet 7. Not started." in pupil.do("player first").text


def test_a_class_that_a_browser_had_not_stored(launch):
    teacher = launch(unsaved=(("earlier", (SAMPLES / "unsaved-2.json").read_text()),))
    assert "Class: 5B" in teacher.do("class").text
    assert {"Ada Okoro", "Ben Lind"} <= set(factorcade("profiles", "list").stdout.splitlines())
