"""Nothing is called saved before it is, and what fails is tried again."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from factorcade.cli.main import main
from factorcade.core.requests import File, ListNames, Read, Write
from factorcade.core.tasks import PendingRequest
from factorcade.hosts import journal
from factorcade.hosts.folder import Folder
from factorcade.learn.result_codes import LessonResult, write_code
from factorcade.ui.input.events import Blur, Close
from factorcade.ui.view import Quit

from helpers import COMMAND, TESTS, factorcade, files_in

NOTICE = "not saved"
NAMES = [f"Pupil {letter}{vowel}" for letter in "BCDFGH" for vowel in "aeiou"]


def names_in_store():
    return factorcade("profiles", "list").stdout.splitlines()


def do_all_kinds_of_things(player):
    player.solve_chevrons()
    player.do("boards", "back", "sound", "class", "list")
    player.type("names", "Ana\nBen")
    player.type("class name", "5B")
    told = player.do("check", "done").text
    player.do("ok", "results").type("links", write_code(LessonResult(3, 2, [7])))
    player.do("add", "other")
    assert "Filed" not in player.do(player.labelled("Ana")).text
    player.do("back")
    return told


def assert_all_is_there(player):
    assert player.profile.best("tactics", "Stripes Chevrons").score == 4
    assert (len(player.profile.index.games), player.profile.preferences.muted) == (1, True)
    player.navigator.home()
    player.frame()
    assert "Ana. Threes: 2 stars" in player.do("class").text
    assert "Class: 5B" in player.text
    assert names_in_store() == ["Player 1", "Ana", "Ben"]


@pytest.fixture
def full(launch):
    """A window in which much has been done that could not be saved."""
    player = launch("tactics")
    player.disk_is_full = True
    told = do_all_kinds_of_things(player)
    assert ("not saved yet" in told, "added" in told) == (True, False)
    return player


def test_the_notice_lasts_until_a_retry_has_saved_everything(launch, full):
    full.wait(120_000)
    assert_notice_covers_nothing(full)
    assert "No space left" in full.do(NOTICE).text
    full.disk_is_full = False
    full.wait(9000)
    assert (full.ids(NOTICE), full.view.title) == ([], "Teacher")
    assert_all_is_there(launch())


def assert_notice_covers_nothing(player):
    notice = player.control(NOTICE).rect
    others = [c.rect for c in player.view.controls if c.id != NOTICE and not c.scrolls]
    assert min(rect.y for rect in others) >= notice.bottom


def test_what_is_unsaved_stays_in_view(full):
    full.hear_of_other_windows().do("back")
    assert "Ana. Threes: 2 stars" in full.do("class").text
    assert "1 game" in full.do("classes", "open ", "skills first").text
    assert "Ben" in full.do("back", "back", "players").text


def test_closing_tries_once_more(launch, full):
    full.disk_is_full = False
    full.close()
    assert_all_is_there(launch())


@pytest.mark.parametrize("answer", ["no", "yes", "close again"])
def test_closing_with_something_unsaved_asks_first(full, answer):
    full.frame(Close())
    full.finish_work()
    assert (Quit() in full.effects, "they are lost" in full.text) == (False, True)
    if answer == "close again":
        full.frame(Close())
        full.finish_work()
    else:
        full.do(answer)
    assert (Quit() in full.effects) == (answer != "no")


def test_a_browser_keeps_it_over_a_reload(full):
    player = full.reloaded()
    assert_all_is_there(player)
    assert player.kept_by_the_browser()["unsaved"] == ()


def test_it_is_kept_until_a_later_start_can_store_it(launch, data, full):
    kept = full.kept_by_the_browser()["unsaved"]
    data.write_text("a file where the folder should be")
    player = launch(unsaved=kept)
    assert player.ids(NOTICE)
    data.unlink()
    player.wait(9000)
    assert_all_is_there(player)


def test_a_backup_holds_it(launch, full):
    backup = full.do(NOTICE, "backup", "save").saved[-1]
    assert_all_is_there(launch().drop(backup))


def test_many_changes_of_one_document_take_few_writes(launch, data):
    writes, folder = [], Folder(data)

    def slow(pending):
        if isinstance(pending.request, Write):
            writes.append(pending.request)
        return folder.serve(pending)

    player = launch("pfactris", serve=slow, delay=40)
    player.press(*"w" * 15, *"t" * 15, "space")
    player.controller.act("left")
    player.frame(Blur())
    player.finish_work()
    assert len(writes) <= 3
    assert launch().do("continue pfactris").match.record == player.match.record


def test_a_write_that_is_still_waiting_survives_a_reload(launch):
    player = launch("pfactris", delay=400)
    player.press(*"w" * 30, "space", "left")
    again = player.reloaded()
    assert again.match.record == player.match.record
    assert launch().do("continue pfactris").match.record == player.match.record


def test_a_row_of_a_player_who_is_being_erased_does_nothing(launch):
    player = launch(delay=3).add_player("Ana")
    ana = player.profile.id
    player.do("players", f"edit {ana}", "delete")
    stale = player.app._current_page().actions[f"restore {ana}"]
    player.click(f"erase {ana}", "yes")
    stale()
    player.finish_work()
    assert (player.ids("restore"), names_in_store()) == ([], ["Player 1"])


class Killed(BaseException):
    pass


def test_a_kill_at_any_step_of_a_write_leaves_all_of_it_or_none(tmp_path, monkeypatch):
    def serve(root, request):
        return Folder(root).serve(PendingRequest(0, request)).value

    def counting(real):
        def step(*arguments, **options):
            steps_left[0] -= 1
            if steps_left[0] == 0:
                raise Killed
            return real(*arguments, **options)

        return step

    steps_left, outcomes = [0], []
    for name in ("replace", "unlink", "mkdir", "rmdir"):
        monkeypatch.setattr(Path, name, counting(getattr(Path, name)))
    monkeypatch.setattr(os, "fsync", counting(os.fsync))
    for steps in range(1, 30):
        root, steps_left[0] = tmp_path / str(steps), 0
        serve(root, Write({"a/old": b"1", "b/gone": b"1"}))
        steps_left[0] = steps
        try:
            serve(root, Write({"a/old": b"2", "b/gone": None, "c/new": b"2"}))
        except Killed:
            steps_left[0] = 0
            folders = sorted({*serve(root, ListNames(""))} & {*"abc"})
            outcomes.append((serve(root, Read(("a/old", "b/gone", "c/new"))), folders))
    before, after = ([b"1", b"1", None], ["a", "b"]), ([b"2", None, b"2"], ["a", "c"])
    assert [outcome for outcome in outcomes if outcome not in (before, after)] == []
    assert (before in outcomes, after in outcomes) == (True, True)


@pytest.mark.parametrize(("refusals", "finishes"), [(2, True), (10**6, False)])
def test_a_file_that_another_program_holds_open_leaves_no_half_write(
    tmp_path, monkeypatch, refusals, finishes
):
    def replace(path, target):
        if Path(target).name == "held" and next(attempts) < refusals:
            raise PermissionError(13, "in use")
        return real(path, target)

    def serve(request):
        return Folder(tmp_path).serve(PendingRequest(0, request))

    serve(Write({"free": b"1", "held": b"1", "gone": b"1"}))
    real, attempts = Path.replace, iter(range(10**7))
    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(journal, "_RETRY_SECONDS", (0, 0, 0))
    assert serve(Write({"free": b"2", "held": b"2", "gone": None, "a/new": b"2"})).value
    assert (tmp_path / "journal").exists() != finishes
    assert serve(Read(("free", "held", "gone", "a/new"))).value == [b"2", b"2", None, b"2"]
    assert {*serve(ListNames("")).value} & {"gone", "a"} == {"a"}
    assert bool(serve(Write({"free": b"3"})).refusal) != finishes


def test_a_file_that_is_really_open_is_replaced_once_it_is_closed(tmp_path):
    def serve(request):
        return Folder(tmp_path).serve(PendingRequest(0, request)).value

    serve(Write({"first": b"1", "second": b"1"}))
    with (tmp_path / "second").open("rb"):  # On Windows, this keeps it from being replaced.
        assert serve(Write({"first": b"2", "second": b"2"}))
        assert serve(Read(("first", "second"))) == [b"2", b"2"]
    serve(Read(("first",)))
    assert files_in(tmp_path) == {"first": b"2", "second": b"2"}


@pytest.fixture
def class_list(tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(NAMES))
    return tmp_path / "class.txt"


def test_an_import_that_is_killed_half_way_adds_nobody(data, class_list, monkeypatch):
    def fsync(descriptor):
        if next(calls) == 27:
            raise Killed

    calls = iter(range(1000))
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(Killed):
        main(["profiles", "import", str(class_list)])
    assert len(list(data.glob("players/*/*.new"))) > 20
    assert names_in_store() == []
    assert factorcade("profiles", "import", class_list).stdout.startswith("30 players added.\n")
    assert names_in_store() == NAMES


def test_imports_of_one_list_at_once_add_it_once(class_list):
    command = [*COMMAND, "profiles", "import", class_list]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    imports = [subprocess.Popen(command, text=True, **pipes) for _ in range(3)]
    said = sorted(each.communicate()[0].split()[0] for each in imports)
    assert (said, names_in_store()) == (["0", "0", "30"], NAMES)


def test_two_windows_that_add_one_list_step_by_step_add_it_once(launch):
    windows = [launch().do("class", "list") for _ in range(2)]
    for window in windows:
        window.type("names", "\n".join(NAMES))
        window.do("check").click("done")
    for _ in range(60):
        for window in windows:
            window.frame()
    assert names_in_store() == ["Player 1", *NAMES]
    assert sorted("30 players added" in window.text for window in windows) == [False, True]


def test_folders_without_a_players_files_are_nobody(launch, data):
    for number in range(1000):
        (data / f"players/empty{number}/games").mkdir(parents=True)
    (data / "players/empty7/.DS_Store").write_text("")
    (data / "players/empty8/games/game.json.new").write_text("{")
    assert names_in_store() == []
    assert launch().do("players").ids("player ") == ["player first"]


def test_a_player_whose_entry_is_gone_keeps_their_games(launch, data):
    launch().add_player("Ana").to_the_boards().solve_chevrons()
    next(path for path in data.glob("players/*/player.json") if "Ana" in path.read_text()).unlink()
    assert json.loads(factorcade("scores", "--json").stdout)[0]["player"] == "Player 2"


def test_a_board_with_a_large_prime_leaves_a_save_that_opens(launch):
    setup = (TESTS / "inputs/board-10007.json").read_bytes()
    player = launch(file=File("board.json", setup)).do("pause")
    player.press("left", "left")  # With no other number about, only a miss is counted.
    player.until(lambda: player.controller.coach.chances, lambda: player.hold("down"))
    player.close()
    again = launch()
    assert again.warnings == []
    assert 10007 in again.do("continue pfactris").controller.coach.chances


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "command", [["scores"], ["report", "--csv", "-"], ["profiles", "list"], ["backup", "-"]]
)
def test_output_to_a_full_disk_gives_one_line_of_error(data, class_list, command):
    factorcade("profiles", "import", class_list)
    before = files_in(data)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, *command], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, files_in(data)) == (2, before)
    assert done.stderr == "factorcade: cannot write the output: No space left on device\n"
