"""A backup of all players, and its restore."""

import io
import json
import shutil
import zipfile

import pytest

from factorcade.core.requests import CheckStorage, File, StorageRisk
from factorcade.core.tasks import Answer
from factorcade.hosts.folder import Folder

from classroom import rows_of
from helpers import TESTS, Player, factorcade, files_in

SAMPLE = TESTS / "samples/backup-1.zip"


@pytest.fixture
def school(launch, data):
    """The released folder, with a second player who has a game and a third who is deleted."""
    shutil.copytree(TESTS / "samples/folder-1", data)
    player = launch().add_player("Gone")
    player.do("players", f"edit {player.profile.id}", "delete", "back").add_player("सीता")
    player.to_the_boards().solve_chevrons()
    return player.do("boards", "back")


def all_there_is(folder):
    rows = rows_of(factorcade("report", "--csv", "-", "--data-dir", folder).stdout.encode())
    for row in rows:
        del row["Pupil’s id"]  # An id belongs to one device.
    player, players = Player(folder), {}
    for player_id, entry in player.services.players.roster.players.items():
        profile = player.services.players.profile_of(player_id)
        player.services.tasks.start(profile.load_all())
        player.frame()
        player.finish_work()
        saves = [(save.id, save.record, save.when) for save in profile.saves.latest_first]
        games = {key: game._replace(order=0) for key, game in profile.index.games.items()}
        scores = profile.score_files.by_game
        players[entry.name] = entry.deleted, profile.preferences, saves, games, scores
        players[entry.name] += (profile.history.replays,)
    return rows, players


def test_a_new_device_gets_everything_and_the_same_player(school, data, tmp_path):
    backup = school.do("players", "backup", "save").saved[-1]
    assert backup.name == "factorcade-backup-2026-01-01.zip"
    new = Player(tmp_path / "new")
    new.to_pick = [backup]
    assert "The backup has 4 players." in new.do("class", "backup", "restore").text
    assert "Now playing: सीता" in new.do("ok").text
    assert all_there_is(tmp_path / "new") == all_there_is(data)


def test_the_commands_do_the_same_and_twice_changes_nothing(school, data, tmp_path):
    file, new = tmp_path / "backup.zip", tmp_path / "new"
    assert factorcade("backup", file).stdout == "4 players backed up.\n"
    done = factorcade("restore", file, "--data-dir", new)
    assert sorted(done.stdout.splitlines()) == [
        "Ben: 0 new games.",
        "Gone: 0 new games.",
        "Łucja: 4 new games.",
        "सीता: 1 new game.",
    ]
    assert all_there_is(new) == all_there_is(data)
    before = files_in(new)
    factorcade("restore", file, "--data-dir", new)
    assert files_in(new) == before


def test_an_older_backup_takes_nothing_away(school, data):
    backup = school.do("players", "backup", "save").saved[-1]
    school.do("back", "back", "sound", "tactics").solve_chevrons()
    school.do("boards", "back").add_player("Newcomer")
    before = all_there_is(data)
    assert "0 games were new here" in school.drop(backup).text
    assert all_there_is(data) == before


@pytest.mark.parametrize(("has_played", "names"), [(False, 1), (True, 2)])
def test_a_namesake_is_the_same_player_only_if_they_have_no_games(
    launch, tmp_path, has_played, names
):
    other = Player(tmp_path / "other", "tactics")
    other.solve_chevrons()
    player = launch("tactics")
    if has_played:
        player.solve_chevrons()
    player.drop(other.do("boards", "back", "players", "backup", "save").saved[-1])
    assert factorcade("profiles", "list").stdout.splitlines() == ["Player 1", "Player 2"][:names]


def repacked(change):
    with zipfile.ZipFile(SAMPLE) as old, zipfile.ZipFile(packed := io.BytesIO(), "w") as new:
        for name in old.namelist():
            for entry in change(name, old.read(name)):
                new.writestr(*entry, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def test_the_sample_opens_even_after_being_unpacked_and_zipped_again(launch):
    again = repacked(lambda name, data: [(f"b/{name}", data), (f"__MACOSX/b/._{name}", b"x")])
    player = launch().drop(File("b.zip", again))
    assert "The backup has 3 players. 7 games were new here." in player.text
    assert "0 games were new" in player.do("ok").drop(File("b", SAMPLE.read_bytes())).text


def newer(name, data):
    return [(name, json.dumps(json.loads(data) | {"version": 9}))]


UNFIT = {
    "damaged or cut short": lambda: SAMPLE.read_bytes()[:-200],
    "not a backup": lambda: repacked(lambda name, data: [(name + ".old", data)]),
    "Gone.json is missing": lambda: repacked(lambda n, data: [] if "Gone" in n else [(n, data)]),
    "checksum": lambda: repacked(lambda name, data: [(name, data.replace(b'"4"', b'"3"'))]),
    "newer Factorcade": lambda: repacked(newer),
    "unpacks to more than": lambda: repacked(lambda name, data: [(name, bytes(65 * 2**20))]),
}


@pytest.mark.parametrize("cause", UNFIT)
def test_an_unfit_backup_is_refused_whole(launch, data, tmp_path, cause):
    (file := tmp_path / "bad.zip").write_bytes(UNFIT[cause]())
    done = factorcade("restore", file)
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)
    assert cause in launch().drop(File("bad.zip", file.read_bytes())).text
    assert files_in(data) == {}


def test_a_restore_that_cannot_be_written_changes_nothing(launch, data):
    player = launch()
    player.disk_is_full = True
    assert "Nothing was restored" in player.drop(File("b", SAMPLE.read_bytes())).text
    assert (files_in(data), player.do("ok", "players").ids("player ")) == ({}, ["player first"])


def test_no_backup_is_made_that_would_lack_something(school, data, tmp_path):
    replay = next(data.glob("players/*/replays/*"))
    replay.unlink()
    (replay / "in the way").mkdir(parents=True)
    (replay / "in the way/file").write_text("")
    assert factorcade("backup", tmp_path / "backup.zip").returncode == 2
    assert not (tmp_path / "backup.zip").exists()


def test_an_adult_is_told_when_a_browser_may_delete_the_players(launch, data):
    def browser(pending):
        if isinstance(pending.request, CheckStorage):
            asked.append(pending.request.ask_for_lasting)
            return Answer(pending.ticket, StorageRisk(False, True, False))
        return Folder(data).serve(pending)

    asked = []
    player = launch(serve=browser)
    assert "after 7 days" in player.do("class").text
    assert "after 7 days" in player.do("back", "players").text
    assert ("Home Screen" in player.do("backup").text, any(asked)) == (True, False)
    assert ("has not agreed" in player.do("lasting").text, asked[-1]) == (True, True)
    assert "browser" not in launch().do("players", "backup").text
