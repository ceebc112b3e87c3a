"""Documents of version 1 open as version 2, in which the course is known by ids alone."""

import json
import re
import shutil
import zlib
from base64 import urlsafe_b64decode
from typing import NamedTuple

import pytest

from factorcade.core.errors import BadInput, NewerVersion
from factorcade.core.requests import File
from factorcade.learn import course
from factorcade.learn.share_links import read_share_link
from factorcade.play.lesson_status import instructions
from factorcade.play.registry import PRESENTATIONS
from factorcade.store import links, migrations
from factorcade.store.document import Document, checksum
from factorcade.store.formats import (
    EXPORT,
    REPLAY_FILE,
    SHARED_SETUP,
    SharedSetup,
)
from factorcade.store.migrations import Migration

from helpers import TESTS, factorcade, files_in, open_profile

SAMPLES = TESTS / "samples"
LINK = (SAMPLES / "lesson-link-1.txt").read_text().strip()
TITLES = ["Sevens", "Puzzle 11", "Practice", "Łucja’s sevens", "Tens"]


def opened(name, folder):
    shutil.copytree(SAMPLES / name, folder)
    profile, warnings = open_profile(folder)
    assert warnings == []
    return profile


def test_the_same_play_stored_in_both_versions_opens_alike(tmp_path):
    def contents(profile):
        saves = [(save.record, save.result, save.chances) for save in profile.saves.latest_first]
        return saves, [summary._replace(id="") for summary in profile.index.games.values()]

    old, new = (contents(opened(name, tmp_path / name)) for name in ("lessons-1", "lessons-2"))
    assert old == new
    assert (len(old[0]), len(old[1])) == (4, 1)


@pytest.mark.parametrize("name", ["lessons-1", "lessons-2"])
def test_the_titles_show_and_every_game_goes_on(launch, data, name):
    shutil.copytree(SAMPLES / name, data)
    player = launch().do("records")
    assert all(f"Pfactris: {title}" in player.text for title in TITLES)
    for save in player.profile.saves.latest_first:
        player.do(f"save {save.id}")
        assert (player.match.record, player.state.landed) == (save.record, 1)
        assert player.view.title in TITLES
        player.do("back")
    assert player.warnings == []


def test_reading_an_old_folder_changes_no_file(launch, data):
    shutil.copytree(SAMPLES / "lessons-1", data)
    before = files_in(data)
    launch().do("records", "back", "learn")
    assert files_in(data) == before


def test_an_old_save_of_a_lesson_is_that_lesson(launch, data):
    shutil.copytree(SAMPLES / "lessons-1", data)
    player = launch().do("records")
    player.do(player.labelled("Pfactris: Sevens"), "pause")
    player.play_to_the_end(lambda: player.press("down"))
    assert player.do("again").match.setup == course.find("lesson-8").setup


def test_only_a_teachers_own_words_are_stored(launch, data):
    factorcade("profiles", "import", SAMPLES / "lessons-profile-1.json")
    stored = [json.loads(path.read_bytes()) for path in data.glob("players/*/*/*.json")]
    assert {document["version"] for document in stored} == {2}
    assert re.findall('"(?:title|text)": "([^"]*)"', json.dumps(stored, ensure_ascii=False)) == [
        "Łucja’s sevens"
    ]


def test_a_link_to_a_lesson_is_the_same_in_both_directions():
    lesson = course.find("lesson-3").setup
    assert read_share_link(LINK) == lesson
    assert SHARED_SETUP.dump(SharedSetup(lesson)) == unpacked(LINK)


def unpacked(link):
    return zlib.decompressobj(zdict=links._DICTIONARY).decompress(
        urlsafe_b64decode(link[3:] + "==")
    )


@pytest.mark.parametrize(
    ("document", "name"),
    [(EXPORT, "profile-1.json"), (REPLAY_FILE, "replay-1.json"), (SHARED_SETUP, "setup-1.json")],
)
def test_what_is_handed_to_others_is_still_written_as_version_1(document, name):
    sample = (SAMPLES / name).read_bytes()
    assert document.dump(document.load(sample)) == sample


@pytest.mark.parametrize(
    ("document", "name"),
    [
        (EXPORT, "journey-profile-2.json"),
        (REPLAY_FILE, "replay-2.json"),
        (SHARED_SETUP, "setup-2.json"),
    ],
)
def test_a_game_of_the_journey_is_handed_to_others_as_version_2(document, name):
    sample = (SAMPLES / name).read_bytes()
    assert json.loads(sample)["version"] == 2
    assert document.dump(document.load(sample)) == sample


def test_the_stored_journey_opens_whole(launch):
    assert factorcade("replay", "--verify", SAMPLES / "replay-2.json").returncode == 0
    factorcade("profiles", "import", SAMPLES / "journey-profile-2.json")
    player = launch().do("players")
    player.do(f"player {player.services.players.roster.named('Ana')}")
    assert player.control("learn").label == "Your journey. Five Beach. 2 stars."
    assert "2 stars left" in player.do("continue divisor-war").text


def test_words_that_somebody_changed_in_a_lessons_file_are_kept(launch):
    edited = json.loads(unpacked(LINK))
    edited["setup"]["brief"]["title"] = "Threes for 4b"
    player = launch(file=File("lesson.json", json.dumps(edited).encode())).do("player first")
    assert player.view.title == "Threes for 4b"
    assert "3, 6, 9, 12 and 15 all divide by 3." in player.text


CORRECTED = {
    "lesson-13": "22, 33, 55, 77: a number made of two equal digits divides by 11.",
    "lesson-26": "Try 2, 3, 5 and 7 on a number from 8 to 100. If none divides it, it is prime.",
}
"""Their first wording was not true of every number."""


def test_every_entry_of_version_1_is_still_found_and_says_the_same():
    for entry_id, (title, text) in migrations._course_words().items():
        setup = course.find(entry_id).setup
        assert course.title_of(setup.assignment) == title
        if entry_id in ("pfactris-2", "pfactris-5"):  # They now explain "divisor" and "prime".
            continue
        text = CORRECTED.get(entry_id, text)
        shown = instructions(setup, PRESENTATIONS[setup.game].bindings, "touch")
        assert re.fullmatch(re.sub(r"\\\{\w+\\\}", "[A-Za-z ]+", re.escape(text)), shown)


class Note(NamedTuple):
    lines: tuple[str, ...]


def test_steps_run_in_order_from_whichever_version_a_document_has():
    rename = Migration(lambda body: body.update(text=body.pop("words")), None, None)
    split = Migration(lambda body: body.update(lines=body.pop("text").split()), None, None)
    document = Document("note", Note, migrations=[rename, split])
    for version, body in enumerate([{"words": "a b"}, {"text": "a b"}, {"lines": ["a", "b"]}], 1):
        stored = {"format": "factorcade-note", "version": version, **body, "check": checksum(body)}
        assert document.load(json.dumps(stored).encode()) == Note(("a", "b"))
        with pytest.raises(BadInput, match="checksum"):
            document.load(json.dumps(stored).replace('b"', 'c"').encode())
    assert json.loads(document.dump(Note(())))["version"] == 3
    with pytest.raises(NewerVersion, match="reads up to 3"):
        document.load(b'{"format": "factorcade-note", "version": 4}')
