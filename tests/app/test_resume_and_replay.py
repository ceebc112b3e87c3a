import json
import random

import pytest

from factorcade.core.requests import File
from factorcade.core.tasks import run_to_end
from factorcade.games.registry import GAMES, main_games
from factorcade.play.replay_timeline import ReplayTimeline
from factorcade.store.formats import REPLAY, SAVE, Replay
from factorcade.store.saves import restore_game
from factorcade.ui.input.events import Blur, Dropped

from helpers import factorcade, random_match, usual_setup

KEYS = {
    "pfactris": ["left", "right", "right", "left", "down"],
    "divisor-war": ["left", "right", "up", "c", "space", "space"],
    "tactics": ["enter", "enter", "right", "down", "space", "x"],
}


def fiddle(launch, game, seed, presses):
    player, chance = launch().play(**usual_setup(game, seed)._asdict()), random.Random(seed)
    player.controller.resume()
    for _ in range(presses):
        player.press(chance.choice(KEYS[game]))
        player.wait(chance.choice([30, 300, 1500]), frame_ms=100)
    return player


def settled(match):
    """All but the place of the falling thing."""
    list(match.run_to(match.clock))
    state = match.state
    if match.setup.game == "pfactris":
        return state.columns, state.score, state.tile.number
    return (state.grid, state.score, state.released) if hasattr(state, "grid") else state


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", main_games())
def test_after_a_kill_the_same_piece_continues_paused(launch, game, seed):
    killed = fiddle(launch, game, seed, 30 + 7 * seed)
    killed.finish_work()
    player = launch()
    player.press("enter")
    player.finish_work()
    assert player.controller.paused or game == "tactics"
    assert settled(player.match) == settled(killed.match)


@pytest.mark.parametrize("game", main_games())
def test_a_hidden_window_loses_no_move_with_or_without_the_snapshot(launch, data, game):
    player = fiddle(launch, game, 5, 40)
    player.frame(Blur())
    player.finish_work()
    (path,) = data.glob("players/first/saves/*")
    save = SAVE.load(path.read_bytes())
    for snapshot in (save.snapshot, "", '{"from": "another version"}'):
        match = run_to_end(restore_game(save._replace(snapshot=snapshot))).match
        assert match.record == player.match.record
        assert settled(match) == settled(player.match)


def test_a_continued_game_replaces_its_entry_and_its_replay_is_whole(launch, data):
    player = launch("pfactris")
    player.press(*"wwwwwwwwwt", "space")
    player.wait(40_000, frame_ms=100)
    player.close()
    player = launch().do("continue pfactris", "pause")
    player.play_to_the_end(lambda: player.hold("down"))
    assert len(list(data.glob("players/first/games/*"))) == 1
    assert launch().ids("continue") == []
    assert factorcade("replay", *data.glob("players/first/replays/*"), "--verify").returncode == 0


@pytest.mark.parametrize("game", main_games())
def test_a_playback_ends_the_same_from_any_mark(game):
    match = random_match(game, 2, 150)
    timeline = ReplayTimeline(GAMES[game], match.record)
    run_to_end(timeline.scan())
    assert timeline.result == match.result
    assert len(timeline.checkpoints) > 4
    for checkpoint in timeline.checkpoints[::3]:
        timeline.go_to(checkpoint)
        while timeline.due is not None:
            timeline.advance()
        assert timeline.state == match.state


def test_from_the_records_pause_step_speed_and_scrub(launch):
    launch("tactics").solve_chevrons()
    player = launch().do("records", "tab tactics", "table Stripes Chevrons")
    player.do(player.ids("game")[0], "pause")
    player.wait(9000)
    assert "Points: 0" in player.text
    assert "Points: 2" in player.do("step on", "step on").text
    assert "Points: 1" in player.do("step back").text
    bar = player.control("bar").rect
    player.stroke(bar.centre, (bar.right, bar.centre[1]))
    assert "Points: 4" in player.text
    frames = []
    player.do("step back")
    for _ in range(2):
        player.press("home")
        player.do("pause")
        start = player.now_ms
        player.until(lambda: "Points: 4" in player.text, ms=20)
        frames.append(player.now_ms - start)
        player.do("speed", "speed", "step back")
    assert frames[0] > 3 * frames[1]
    assert REPLAY.load(player.do("save").saved[0].data).result.score == 4


@pytest.fixture
def replay(tmp_path):
    match = random_match("pfactris", 1)
    path = tmp_path / "replay.json"
    path.write_bytes(REPLAY.dump(Replay(match.record, match.result)))
    return path


def test_verify_exits_1_for_a_false_claim_and_2_for_a_bad_file(launch, replay):
    assert factorcade("replay", replay, "--verify").returncode == 0
    document = json.loads(replay.read_text())
    document["result"]["score"] += "0"
    replay.write_text(json.dumps(document, indent=2))
    done = factorcade("replay", replay, "--verify")
    assert (done.returncode, "the file says score" in done.stdout) == (1, True)
    player = launch()
    player.frame(Dropped((File("r", replay.read_bytes()),)))
    player.finish_work()
    assert "does not end as its file says" in player.effects[-1].text
    document["record"]["actions"] = "0:cheat"
    replay.write_text(json.dumps(document))
    done = factorcade("replay", replay, "--verify")
    assert (done.returncode, done.stderr.count("\n"), "no action 'cheat'" in done.stderr) == (
        2,
        1,
        True,
    )


def test_deleting_tactics_top_empties_its_records(launch, data):
    launch("tactics").solve_chevrons()
    assert "Stripes to Chevrons  4" in factorcade("scores").stdout
    (data / "players/first/TACTICS.TOP").unlink()
    assert factorcade("scores", "--json").stdout == "[]\n"
    assert launch().do("records", "tab tactics").ids("table") == []


def test_many_short_tries_do_not_push_out_a_long_game(launch):
    long_game = fiddle(launch, "divisor-war", 1, 30)
    long_id = long_game.controller.id
    long_game.press(*["r", "space"] * 30)
    long_game.close()
    saves = launch().profile.saves.by_id
    assert (len(saves), long_id in saves) == (20, True)


def test_a_lesson_keeps_only_its_latest_try(launch):
    player = launch().open("lesson-1").do("start")
    for _ in range(3):
        player.press("r", "down")
        player.wait(1000)
    player.close()
    assert len(launch().profile.saves.by_id) == 1
