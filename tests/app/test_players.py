import json
import shutil

import pytest

from factorcade.core.requests import File
from factorcade.ui.input.events import Dropped

from helpers import TESTS, Player, factorcade, files_in

BOARD = "tactics", "Stripes Chevrons"


def solve(player):
    player.to_the_boards().solve_chevrons()
    return player.do("boards", "back")


def test_each_player_has_own_scores_and_settings_and_is_remembered(launch):
    player = solve(launch(delay=2)).do("sound")
    player.add_player("Ben")
    assert (player.profile.best(*BOARD), player.services.speaker.silent) == (None, False)
    player = launch()
    assert "Now playing: Ben" in player.text
    player.do("players", "player first")
    assert (player.profile.best(*BOARD).score, player.services.speaker.silent) == (4, True)


def test_scores_from_before_profiles_belong_to_the_first_player(launch, data):
    shutil.copytree(TESTS / "samples/scores-1", data)
    assert [
        (row["player"], row["score"]) for row in json.loads(factorcade("scores", "--json").stdout)
    ] == [("Player 1", "7"), ("Player 1", "4")]


@pytest.mark.parametrize("name", ["Łucja", "李", "O'Neil", "=1+1", "../<b>{0}%s"])
def test_a_name_is_stored_and_exported_as_typed(launch, tmp_path, name):
    file = launch().add_player(name).exported()
    assert "/" not in file.name
    (tmp_path / file.name).write_bytes(file.data)
    factorcade("profiles", "import", tmp_path / file.name, "--data-dir", tmp_path / "other")
    assert factorcade("profiles", "list", "--data-dir", tmp_path / "other").stdout == name + "\n"


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "empty"), ("player  1", "already"), ("x" * 61, "at most 60")]
)
def test_a_bad_name_is_explained_and_not_lost(launch, name, cause):
    player = launch().add_player(name)
    assert cause in player.text
    assert player.control("name").value == name


def test_rename_delete_bring_back_and_erase(launch, data):
    player = solve(launch()).do("players", "edit first")
    player.type("name", "Ana")
    player.do("done", "edit first", "delete")
    assert factorcade("profiles", "list").stdout == "Player 1\n"
    player = launch().do("players", "restore first", "player first")
    assert "Now playing: Ana" in player.text
    assert player.profile.best(*BOARD).score == 4
    (data / "players/first/TACTICS.TOP").unlink()
    player.do("players", "edit first", "delete", "erase first", "yes")
    assert not [path for path in files_in(data) if "first" in path]
    assert launch().do("players").ids("restore") == []


def test_importing_merges_and_importing_twice_changes_nothing(launch, data, tmp_path):
    school = solve(Player(tmp_path / "school").add_player("Ana"))
    home = launch()
    home.to_pick = [school.exported()]
    assert "Ana has 1 more game" in home.do("players", "import").text
    home.do("ok", f"player {school.profile.id}")
    solve(home)
    solve(school).do("pfactris", "skip", "pause")
    school.wait(20_000)
    school.do("back")
    file = school.exported()
    home.frame(Dropped((file,)))
    home.finish_work()
    assert len(home.profile.index.games) == 4
    assert home.do("ok", "continue pfactris").state.landed == 1
    home.do("back")
    before = files_in(data)
    home.frame(Dropped((file,)))
    home.finish_work()
    assert "no new games" in home.text
    assert files_in(data) == before


@pytest.mark.parametrize(
    ("answer", "names"), [("merge", ["Player 1"]), ("apart", ["Player 1", "Player 2"])]
)
def test_a_namesake_is_merged_only_if_asked_and_is_asked_about_once(
    launch, tmp_path, answer, names
):
    player = solve(launch())
    player.to_pick = [solve(Player(tmp_path / "other")).exported()]
    player.do("players", "import", answer, "ok", "import")
    assert "no new games" in player.text
    assert factorcade("profiles", "list").stdout.splitlines() == names


def test_a_damaged_export_is_named_and_changes_nothing(launch, data):
    player = solve(launch())
    file = player.exported()
    before = files_in(data)
    player.frame(Dropped((File("ana.json", file.data.replace(b'"score":"4"', b'"score":"3"')),)))
    assert "ana.json: its checksum does not match" in player.text
    assert files_in(data) == before
