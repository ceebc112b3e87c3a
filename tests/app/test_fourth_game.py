"""A game that only registers itself gets all that the built-in ones have."""

import json
from dataclasses import replace

import pytest

import factorcade
from factorcade.cli.main import main
from factorcade.games.registry import register

import countdown
from helpers import Player


@pytest.fixture(autouse=True)
def _countdown():
    with countdown.registered():
        yield


def finish(player, take=3):
    while player.state.left:
        player.press(str(min(take, player.state.left)))
    player.until(lambda: player.screen.floats)
    player.finish_work()
    return player.match.result.score


def test_it_is_on_the_menu_and_an_unfinished_game_can_be_continued(launch):
    player = launch().do("countdown", "take 3", "take 1")
    before = player.state
    assert launch().do("continue countdown").state == before
    assert before.moves == 2


def test_it_has_records_in_which_the_fewest_moves_win(launch, capsys):
    slow = finish(launch("countdown"), take=1)
    player = launch("countdown")
    quick = finish(player)
    assert quick < slow
    assert "A new best!" in player.text
    assert f"All sizes: {quick}. 2 games." in launch().do("records", "tab countdown").text
    main(["scores", "--json"])
    (row,) = json.loads(capsys.readouterr().out)
    assert (row["game"], row["score"]) == ("countdown", str(quick))


def test_its_replay_plays_and_verifies(launch, tmp_path, capsys):
    player = launch("countdown")
    moves = finish(player)
    player.do("replay").wait(10_000)
    assert f"Points: {moves}" in player.text
    (tmp_path / "replay.json").write_bytes(player.do("save").saved[0].data)
    assert main(["replay", str(tmp_path / "replay.json"), "--verify"]) == 0
    assert capsys.readouterr().out == f"Verified: Countdown, score {moves}.\n"


def test_it_has_a_daily_challenge_and_codes_that_reach_a_friend(launch, tmp_path):
    player = launch().do("challenges", "daily countdown")
    moves = finish(player)
    assert f"Countdown: {moves}" in launch().do("challenges").control("daily countdown").label
    maker = launch(seed=77).do("challenges", "game countdown", "size-", "make", "copy", "play")
    friend = Player(tmp_path / "friend", link=maker.clipboard.partition("#")[2])
    assert friend.match.setup == maker.match.setup
    assert friend.match.setup[:3] == ("countdown", 77, {"size": 10})


def test_its_games_travel_in_an_exported_profile(launch, tmp_path):
    player = launch("countdown")
    moves = finish(player)
    elsewhere = Player(tmp_path / "elsewhere")
    elsewhere.to_pick = player.do("menu", "players", "edit first", "export").saved
    elsewhere.do("players", "import", "merge")
    assert elsewhere.profile.best("countdown", "all").score == moves


def test_it_has_help_and_its_keys_can_be_changed(launch):
    player = launch().do("settings", "keys countdown", "bind 3")
    player.press("q")
    assert "1, 2, Q: Take" in player.do("back", "back", "countdown", "help").text


def test_a_program_can_play_it():
    game = factorcade.new_game("countdown", seed=1, size=20)
    while not game.over:
        game.play(game.moves()[-1])
    assert (game.won, game.board) == (True, ["0"])


def test_a_clash_with_another_game_is_refused():
    with pytest.raises(ValueError, match="already a game"):
        register(countdown.SPEC)
    with pytest.raises(ValueError, match="challenge slot 31"):
        register(replace(countdown.SPEC, id="copycat"))
