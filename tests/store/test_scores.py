import os
import shutil

import pytest

from factorcade.games.tactics.top_file import TOP_FILE
from factorcade.hosts.folder import data_folder

from helpers import TESTS

BOARD = "tactics", "Stripes Chevrons"
DETOUR = [(0, 1), (0, -1)]


@pytest.fixture
def top(launch, data):
    launch("tactics").solve_chevrons()
    return data / "players/first/TACTICS.TOP"


def test_only_a_better_score_replaces_the_best(launch):
    for detour, best in ((DETOUR, 6), ((), 4), (DETOUR, 4)):
        launch("tactics").solve_chevrons(detour)
        assert launch().profile.best(*BOARD).score == best


def test_deleting_the_file_resets_the_scoreboard(launch, top):
    top.unlink()
    player = launch("tactics")
    assert (player.profile.best(*BOARD), player.warnings) == (None, [])
    player.solve_chevrons(DETOUR)
    assert launch().profile.best(*BOARD).score == 6


def test_a_button_resets_it_too(launch, top):
    player = launch()
    player.click("settings", "reset tactics", "yes")
    player.finish_work()
    assert launch().profile.best(*BOARD) is None


DAMAGE = {
    "empty": lambda good: b"",
    "cut": lambda good: good[:-6],
    "binary": lambda good: b"\xff\x00\x81" + good[9:],
    "garbled": lambda good: (
        good.replace(b"4", b"x4") if b"TOP" in good else good.replace(b'"4"', b'"3"')
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["TACTICS.TOP", "games/*.json"])
def test_a_damaged_file_is_kept_aside_and_its_copy_restored(launch, top, name, damage):
    path = next(top.parent.glob(name))
    good = path.read_bytes()
    path.write_bytes(DAMAGE[damage](good))
    (warning,) = launch().warnings
    assert f"{path.name} was damaged" in warning
    assert path.read_bytes() == good
    assert next(path.parent.glob("*.damaged-*")).read_bytes() == DAMAGE[damage](good)
    assert launch().warnings == []


def test_damage_while_playing_is_not_overwritten_either(launch, top):
    player = launch("tactics")
    top.write_bytes(b"oops")
    player.solve_chevrons(DETOUR)
    assert next(top.parent.glob("*.damaged-*")).read_bytes() == b"oops"
    assert TOP_FILE.load(top.read_bytes())


def test_a_newer_file_is_refused_by_name_and_left_untouched(launch, top):
    top.write_text("TACTICS.TOP version 2\nsomething new")
    player = launch("tactics")
    player.solve_chevrons()
    assert "TACTICS.TOP is left untouched" in player.warnings[0]
    assert top.read_text() == "TACTICS.TOP version 2\nsomething new"


def test_the_scoreboard_as_an_editor_saves_it(top):
    text = top.read_text().lower().replace("\n", "  \r\n\r\n").replace("    ", "\t")
    assert TOP_FILE.load(text.encode("utf-16")) == TOP_FILE.load(top.read_bytes())


def test_an_unusable_data_folder_is_reported_and_play_goes_on(launch, data):
    data.write_text("a file where the folder should be")
    player = launch("tactics")
    player.solve_chevrons()
    assert "not saved yet" in player.warnings[0]
    assert player.profile.best(*BOARD).score == 4


def test_the_flag_beats_the_variable(data, tmp_path):
    assert data_folder() == data
    assert data_folder(str(tmp_path)) == tmp_path
    if os.name != "nt":  # Windows makes up a home for any name.
        assert data_folder("~nobody-here").name == "~nobody-here"


def test_the_sample_folder_opens(launch, data):
    shutil.copytree(TESTS / "samples/scores-1", data)
    player = launch("pfactris")
    assert (player.warnings, player.state.max_number) == ([], 20)
    assert player.profile.best(*BOARD).score == 4
    assert player.profile.best("pfactris", "endless common 20").score == 7
