"""One game in two windows or on two devices: no line of play is lost, and none counts twice."""

import json
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.match import Record
from factorcade.core.requests import File
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.store.formats import EXPORT, Replay, StoredGame, Summary
from factorcade.store.history import RECENT_REPLAYS
from factorcade.store.lines_of_play import NOTHING, continues, family_of, merge_game
from factorcade.store.merge import merge_fields
from factorcade.store.preferences import Preferences
from factorcade.store.saves import GameInProgress, save_of
from factorcade.ui.input.events import Blur

from helpers import (
    STRIPES_TO_CHEVRONS,
    Player,
    chevrons,
    factorcade,
    files_in,
    open_profile,
    played,
    short_game,
)

BOARD = "tactics", "Stripes Chevrons"
DAY_MS = 86_400_000


def lines(player):
    """The moves of each unfinished game."""
    saves = player.profile.saves.by_id.values()
    return sorted(" ".join(move for _, move in save.record.timed_actions()) for save in saves)


@pytest.mark.parametrize("told", [False, True])
def test_a_board_continued_in_two_windows_keeps_both_lines(launch, told):
    first = chevrons(launch()).moves("L1", "L2")
    launch().do("continue tactics").moves("U1", "U2", "U3", "U4", "U5")
    if told:
        first.hear_of_other_windows()
    first.moves("R3").moves("R4")
    assert lines(launch()) == lines(first) == ["L1 L2 R3 R4", "L1 L2 U1 U2 U3 U4 U5"]


def test_a_window_that_is_behind_adds_no_copy_and_takes_nothing_back(launch):
    first = chevrons(launch()).moves("L1")
    launch().do("continue tactics").moves("L2", "L3")
    first.moves("L2").close()
    assert lines(launch()) == ["L1 L2 L3"]


@pytest.mark.parametrize("told", [False, True])
def test_the_best_score_of_the_other_window_stays_the_best(launch, told):
    first = launch()
    first.services.starter.show(GameInProgress("samegame", played("pfactris", 12), {}))
    first.frame()
    first.do("pause", "pause").frame(Blur())
    first.finish_work()
    second = launch().do("continue pfactris", "pause")
    paused_at = second.state.score
    second.until(lambda: second.state.score > paused_at + 8, lambda: second.press("left", "down"))
    second.close()
    best = max(game.result.score for game in second.profile.index.games.values())
    if told:
        first.hear_of_other_windows()
    first.moves("right", "right")
    first.controller.match.clock += 1
    first.close()
    profile = launch().profile
    assert profile.best("pfactris", "endless common 9").score == best > paused_at
    assert sorted(save.result.score for save in profile.saves.by_id.values()) == [paused_at, best]


def test_a_window_learns_of_a_record_made_in_another(launch):
    first = launch("tactics")
    launch("tactics").solve_chevrons()
    first.hear_of_other_windows().solve_chevrons([(0, 1), (0, -1)])
    assert ("Your best is 4." in first.text, "A new best" in first.text) == (True, False)


def test_a_window_learns_of_players_settings_and_discarded_games(launch):
    first = chevrons(launch()).moves("L1").do("back")
    second = launch().do("sound", "records")
    second.do(second.ids("discard")[0], "yes", "back").add_player("Ben")
    first.do("settings", "theme light", "back").hear_of_other_windows()
    assert (first.ids("continue"), first.services.speaker.silent) == ([], True)
    assert "Ben" in first.do("players").text
    assert launch().do("players", "player first").profile.preferences.theme == "light"


def test_a_player_erased_in_another_window_does_not_come_back(launch, data):
    first = launch().add_player("Ana")
    ana = first.profile.id
    first.services.starter.show(GameInProgress("game", played("pfactris", 12), {}))
    launch().do("players", f"edit {ana}", "delete", f"erase {ana}", "yes")
    first.hear_of_other_windows().close()
    assert "Now playing: Player 1" in first.text
    assert [path for path in files_in(data) if ana in path] == []


def test_throwing_a_game_away_spares_what_another_window_has_added(launch):
    playing = chevrons(launch()).moves("L1")
    tidying = launch().do("records")
    playing.moves("L2")
    tidying.do(tidying.ids("discard")[0], "yes")
    assert lines(launch()) == lines(tidying) == ["L1 L2"]


def test_two_windows_on_one_lesson_keep_a_try_each(launch):
    windows = [launch().open("lesson-1").do("start") for _ in range(2)]
    for keys in (["left", "down"], ["right", "down"]):
        for window in windows:
            window.hear_of_other_windows().press(*keys)
            window.wait(2000)
            keys = ["left", *keys]
    assert len(lines(launch())) == 2


@pytest.fixture
def home(tmp_path):
    return Player(tmp_path / "home")


def taken_home(school, home):
    home.drop(school.exported()).do("merge", "ok")
    return home.do("continue tactics")


@pytest.mark.parametrize("days", [-400, 0, 400])
def test_a_game_played_further_elsewhere_goes_on_from_there(launch, home, days):
    school = chevrons(launch()).moves("L1").do("back")
    home.now_ms += days * DAY_MS
    taken_home(school, home).moves("L2", "L3").do("back")
    assert "1 game of Player 1 is brought up to date." in school.drop(home.exported()).text
    assert school.do("ok", "continue tactics").moves("L4").state.points == 4
    assert lines(launch()) == ["L1 L2 L3 L4"]


def test_a_game_finished_elsewhere_is_finished_here(launch, home):
    school = chevrons(launch()).moves(*STRIPES_TO_CHEVRONS[:2]).do("back")
    unfinished = school.exported()
    taken_home(school, home).moves(*STRIPES_TO_CHEVRONS[2:]).play_to_the_end(lambda: None)
    school.drop(home.do("boards", "back").exported()).do("ok").drop(unfinished).do("ok")
    for window in (school, launch()):
        assert (lines(window), len(window.profile.index.games)) == ([], 1)
        assert window.profile.best(*BOARD).score == 4


def test_lines_that_part_on_two_devices_are_both_kept_on_both(launch, data, home):
    school = chevrons(launch()).moves("L1").do("back")
    taken_home(school, home).moves("U1").do("back")
    school.do("continue tactics").moves("R2").do("back")
    for _ in range(2):
        school.drop(home.exported()).do("ok")
        home.drop(school.exported()).do("ok")
        assert lines(school) == lines(home) == ["L1 R2", "L1 U1"]


def test_an_import_pushes_out_no_unfinished_game(launch, tmp_path, home):
    for folder in ("data", "home"):
        profile, _ = open_profile(tmp_path / folder)
        for seed in range(15):
            game = GameInProgress(f"{folder}{seed}x", played("pfactris", 1, seed), {})
            profile.autosave(game, seed)
    school = launch().drop(home.hear_of_other_windows().exported()).do("merge", "ok")
    school.do("continue pfactris", "pause").wait(20_000)
    assert len(lines(school)) == 30


def test_with_the_clock_set_back_the_latest_games_are_still_the_latest(launch, data, tmp_path):
    profile, _ = open_profile(data)
    for number in range(RECENT_REPLAYS + 5):
        match = short_game()
        match.state = match.state._replace(score=1000 - number)
        profile.record_result(GameInProgress(f"old{number:02}", match, {}), 900 * DAY_MS + number)
    profile.autosave(GameInProgress("oldsave", played("pfactris", 2), {}), 901 * DAY_MS)
    profile, _ = open_profile(data)
    new = [f"new{number}" for number in range(5)]
    for game_id in new:
        profile.record_result(GameInProgress(game_id, short_game(), {}), DAY_MS)
    profile.autosave(GameInProgress("newsave", played("pfactris", 3), {}), DAY_MS)
    file = tmp_path / "profile.json"
    factorcade("profiles", "export", "Player 1", file)
    elsewhere = Player(tmp_path / "other").drop(File("f", file.read_bytes())).do("merge", "ok")
    for player in (launch(), elsewhere):
        assert set(new) <= player.profile.history.replays
        assert {player.profile.index.games[game_id].when for game_id in new} == {DAY_MS}
        assert player.do("records").ids("game")[:5] == [f"game {each}" for each in new[::-1]]
        assert player.do("back", "continue pfactris").state.landed == 3
    assert not {"order", "missed"} & {
        key for s in json.loads(file.read_text())["saves"] for key in s
    }
    assert EXPORT.written_version == 1


def test_a_save_that_the_first_release_left_beside_its_end_is_not_lost(launch, data):
    chevrons(launch()).moves("L1")
    (path,) = data.glob("players/first/saves/*")
    stale = path.read_bytes()
    path.unlink()
    match = GAMES["tactics"].start(Setup("tactics", 0, {"target": "Chevrons"}, board=("Stripes",)))
    for move in [*STRIPES_TO_CHEVRONS, "undo"]:
        match.act(move)
    open_profile(data)[0].record_result(GameInProgress(path.stem, match, {}), 0)
    path.write_bytes(stale)
    launch().do("continue tactics").moves("L2")
    assert (lines(launch()), len(launch().profile.index.games)) == (["L1 L2"], 1)


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (("3:left", 10), True),
        (("3:left", 11), True),
        (("3:left 7:fast", 10), True),
        (("3:left 6:fast", 20), False),  # It acted while the other let the tile fall.
        (("3:left", 9), False),
        (("3:leftover", 20), False),
        (("3:right 7:fast", 20), False),
    ],
)
def test_what_counts_as_playing_on(later, expected):
    setup = Setup("pfactris")
    assert continues(Record(setup, *later), Record(setup, "3:left", 10)) == expected
    assert not continues(Record(setup._replace(seed=1), *later), Record(setup, "3:left", 10))


def part_after(moves):
    match = GAMES["tactics"].start(Setup("tactics", 0, {"target": "Chevrons"}, board=("Stripes",)))
    for move in moves:
        match.act(move)
        list(match.run_to(0))
    game_id = "0" * 21
    if not match.result.over:
        return StoredGame(save=save_of(GameInProgress(game_id, match, {})))
    return StoredGame(
        Summary(game_id, "tactics", 0, 0, match.result), Replay(match.record, match.result)
    )


def merged(parts):
    games = defaultdict(lambda: NOTHING)
    for part in parts:
        games |= merge_game(family_of(part.id, games.__getitem__), part)
    return sorted((game.save or game.replay).record.actions for game in games.values() if any(game))


@given(
    st.lists(
        st.lists(st.sampled_from(["D2", "D3", "L1"]), max_size=4) | st.just(STRIPES_TO_CHEVRONS),
        max_size=14,
    ),
    st.randoms(),
)
def test_merging_in_any_order_and_twice_leaves_just_the_longest_lines(played_lines, chance):
    parts = [part_after(moves) for moves in played_lines]
    longest = {
        " ".join(f"0:{move}" for move in moves)
        for moves in played_lines
        if not any(
            len(other) > len(moves) and other[: len(moves)] == moves for other in played_lines
        )
    }
    assert merged(parts) == merged(chance.sample(parts * 2, 2 * len(parts))) == sorted(longest)


def test_settings_merge_one_by_one():
    before = Preferences(seen=("a", "b"), choices={"x": {"max": 9, "speed": 1}}, keys={"x": {}})
    mine = before._replace(
        muted=True, seen=("a", "c"), choices={"x": {"max": 20, "speed": 1}}, keys={}
    )
    stored = before._replace(volume=50, seen=("a", "b", "d"), choices={"x": {"max": 9, "speed": 3}})
    assert merge_fields(before, mine, stored) == Preferences(
        muted=True, volume=50, seen=("a", "c", "d"), choices={"x": {"max": 20, "speed": 3}}
    )
