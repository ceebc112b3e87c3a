"""What a release stored opens for good. These samples are never changed, only added to."""

import json
import re
import shutil
from datetime import date

from factorcade.core.setup import Goal
from factorcade.learn.challenge import daily_challenge
from factorcade.learn.result_codes import read_code
from factorcade.learn.share_links import read_share_link
from factorcade.store.formats import ADDITIONS, read_any

from helpers import TESTS, factorcade

SAMPLES = TESTS / "samples"
CODES = json.loads((SAMPLES / "codes-1.json").read_text())


def test_the_data_folder(launch, data):
    shutil.copytree(SAMPLES / "folder-1", data)
    player = launch()
    assert "Now playing: Łucja" in player.text
    assert player.profile.preferences.theme == "light"
    assert player.profile.best("tactics", "Stripes Chevrons").score == 4
    assert player.do("continue pfactris").state.landed == 9
    assert player.do("back", "continue divisor-war").state.released == 7
    assert player.do("back", "continue tactics").state.points == 2
    assert "Lesson 3: 2 stars. Weak in 7." in player.do("back", "class").text
    assert player.warnings == []


def test_every_replay_ends_as_it_did():
    replays = [SAMPLES / "replay-1.json", *SAMPLES.glob("*/players/*/replays/*")]
    assert {json.loads(path.read_text())["record"]["setup"]["game"] for path in replays} == {
        "pfactris",
        "divisor-war",
        "tactics",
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
        assert daily_challenge(game, date(2026, 1, 1)).assignment.id == code


def test_what_a_browser_keeps_over_a_reload(launch):
    place, unsaved = ((SAMPLES / f"{name}-1.json").read_text() for name in ("place", "unsaved"))
    player = launch(place=place, unsaved=(("earlier", unsaved),))
    assert (player.view.title, player.services.players.name) == ("How to play TACTICS", "Ana")
    assert (player.state.points, player.profile.preferences.muted) == (2, True)


def test_a_write_that_was_cut_off(data):
    shutil.copytree(SAMPLES / "cut-off-1", data)
    assert factorcade("profiles", "list").stdout == "Ana Day\nBen Day\n"
    assert ADDITIONS.load((data / "additions.json").read_bytes()).times == 1
