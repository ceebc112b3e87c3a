"""An unexpected exception saves the game, tells the player, and leaves a report."""

import json

import pytest

from factorcade.play.pfactris.view import PfactrisView
from factorcade.store import merge
from factorcade.ui.view import Crashed

from helpers import ROOT, factorcade


def fail(*_, **__):
    raise ZeroDivisionError("a planted fault")


@pytest.fixture
def playing(launch):
    player = launch().add_player("Zebedee").do("pfactris", "skip", "pause")
    player.press("left", "left")  # Steering alone saves nothing.
    player.raises_errors = False
    return player


@pytest.mark.parametrize("hook", ["draw", "update", "command", "wake_in", "suspend"])
def test_the_game_is_saved_and_the_player_is_told(launch, playing, monkeypatch, hook):
    with monkeypatch.context() as patch:
        patch.setattr(PfactrisView, hook, fail)
        playing.frame()
        playing.press("h")

        playing.finish_work()
    assert (playing.view.title, "Your game is kept." in playing.text) == (
        "Something went wrong",
        True,
    )
    for player in (launch(), playing.do("menu")):
        assert player.do("continue pfactris").match.record.actions.count("left") == 2


def test_the_report_has_the_cause_and_the_game_but_no_name(playing, data, monkeypatch, tmp_path):
    monkeypatch.setattr(PfactrisView, "draw", fail)
    playing.frame()
    report = playing.do("save", "copy").saved[-1].data.decode()
    assert report == playing.clipboard == (data / "error-report.txt").read_text("utf-8")
    assert ("a planted fault" in report, "play/screen.py" in report.replace("\\", "/")) == (
        True,
        True,
    )
    assert ("Zebedee" in report, str(ROOT) in report) == (False, False)
    (tmp_path / "replay.json").write_text(report.splitlines()[-1])
    assert json.loads(report.splitlines()[-1])["record"]["actions"].count("left") == 2
    assert factorcade("replay", tmp_path / "replay.json", "--verify").returncode == 0


def test_a_reload_does_not_run_into_the_same_fault_for_ever(playing, monkeypatch):
    monkeypatch.setattr(PfactrisView, "draw", fail)
    playing.frame()
    assert playing.reloaded().view.title == "Factorcade"


def test_a_fault_in_a_task_does_not_stop_the_saving(launch, playing):
    async def task():
        fail()

    playing.services.tasks.queue_store_task(task)
    playing.frame()
    assert playing.view.title == "Something went wrong"
    playing.do("menu", "sound").close()
    assert launch().profile.preferences.muted


def test_a_fault_in_a_write_is_reported_once_and_not_called_saved(launch, playing, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(merge, "merge_game", fail)
        playing.do("back")
        playing.wait(30_000)
        assert len([effect for effect in playing.effects if isinstance(effect, Crashed)]) == 1
        assert playing.ids("not saved")
    playing.wait(9000)
    assert (playing.ids("not saved"), launch().ids("continue")) == ([], ["continue pfactris"])
