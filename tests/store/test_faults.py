"""Kills, races and full disks, on real files and processes."""

import multiprocessing
import os
import random
import time
from itertools import count

import pytest

from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.store.history import BEST_REPLAYS, RECENT_REPLAYS
from factorcade.store.saves import GameInProgress

from helpers import STRIPES_TO_CHEVRONS, factorcade, files_in, open_profile, played, short_game

needs_posix = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, or limits of POSIX")


def process(target, *arguments):
    child = multiprocessing.get_context("fork").Process(target=target, args=arguments)
    child.start()
    return child


def solved(start, target):
    """A finished board. Only its result matters here."""
    match = GAMES["tactics"].start(Setup("tactics", 0, {"target": target}, board=(start,)))
    match.state = match.state._replace(over=True, points=30)
    return match


@needs_posix
@pytest.mark.slow
def test_200_kills_while_saving_lose_no_finished_game(tmp_path):
    finished, chance = short_game(), random.Random(4)
    unfinished = GAMES["pfactris"].start(finished.setup)
    list(unfinished.run_to(1000))

    def save_for_ever(data, life, pipe):
        profile, warnings = open_profile(data)
        assert not warnings
        for number in count():
            game_id = f"life{life}game{number}"
            pipe.send(("begun", game_id))
            profile.autosave(GameInProgress(game_id, unfinished, {}), number)
            pipe.send(("kept", game_id))
            profile.change_preferences(lambda old: old._replace(muted=not old.muted))
            profile.record_result(GameInProgress(game_id, finished, {}), number)
            pipe.send(("filed", game_id))
            profile.record_result(
                GameInProgress(game_id + "t", solved(*chance.sample(list(PATTERNS), 2)), {}), 0
            )

    filed = {}
    for life in range(200):
        data = tmp_path / str(life // 20)
        ours, theirs = multiprocessing.Pipe(duplex=False)
        child = process(save_for_ever, data, life, theirs)
        theirs.close()
        said = [ours.recv()]
        time.sleep(chance.uniform(0, 0.03))
        child.kill()
        child.join()
        assert child.exitcode == -9
        with pytest.raises(EOFError):
            while True:
                said.append(ours.recv())
        filed.setdefault(data, set()).update(game for what, game in said if what == "filed")
        profile, warnings = open_profile(data)
        assert warnings == []
        assert filed[data] <= profile.index.games.keys()
        kept = {game for what, game in said if what == "kept"}
        assert kept <= profile.index.games.keys() | profile.saves.by_id.keys()


@needs_posix
def test_windows_that_finish_at_once_keep_every_score(data):
    def window(start, barrier):
        profile, _ = open_profile(data)
        for target in PATTERNS.keys() - {start}:
            barrier.wait()
            profile.record_result(
                GameInProgress((start + target).lower(), solved(start, target), {}), 0
            )

    barrier = multiprocessing.get_context("fork").Barrier(3)
    for child in [process(window, start, barrier) for start in ("Star", "Dice", "Spiral")]:
        child.join()
    profile, warnings = open_profile(data)
    assert (len(profile.score_files.by_game["tactics"]), len(profile.index.games), warnings) == (
        27,
        27,
        [],
    )


def test_one_game_continued_in_two_windows_keeps_both_ends(data):
    windows = [open_profile(data)[0] for _ in range(2)]
    for seed, profile in enumerate(windows):
        profile.record_result(GameInProgress("same", short_game(seed), {}), 0)
        profile.record_result(GameInProgress("same", short_game(seed), {2: (1, 0)}), 0)
    games = open_profile(data)[0].index.games.values()
    assert sorted(game.ticks + game.result.score for game in games) == sorted(
        short_game(seed).clock + short_game(seed).result.score for seed in range(2)
    )


@needs_posix
def test_a_full_disk_changes_nothing_and_the_game_is_saved_later(launch, data):
    launch("tactics").solve_chevrons([(0, 1), (0, -1)])
    player = launch("tactics")
    player.click("pattern Chevrons")
    for move in STRIPES_TO_CHEVRONS[:-1]:
        player.moves(move)
    (data / "copies/players/first/TACTICS.TOP.new").symlink_to("/dev/full")
    player.controller.act(STRIPES_TO_CHEVRONS[-1])
    player.frame(ms=0)
    player.finish_work()
    before = files_in(data)  # The last move is saved, and the game's end is still to come.
    player.until(lambda: player.warnings, ms=16)
    assert "No space left" in player.warnings[0]
    assert files_in(data) == before
    player.wait(3000)  # The link went with the failed write, so there is room again.
    assert launch().profile.best("tactics", "Stripes Chevrons").score == 4


@needs_posix
def test_an_import_past_a_quota_changes_nothing(data, tmp_path):
    import resource

    profile, _ = open_profile(tmp_path / "other")
    profile.record_result(GameInProgress("long", played("pfactris", 300), {}), 0)
    file = tmp_path / "profile.json"
    factorcade("profiles", "export", "Player 1", file, "--data-dir", tmp_path / "other")
    open_profile(data)[0].record_result(GameInProgress("mine", short_game(), {}), 0)
    before = files_in(data)
    done = factorcade(
        "profiles",
        "import",
        file,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert (done.returncode, "nothing was changed" in done.stderr) == (2, True)
    assert files_in(data) == before
    assert factorcade("profiles", "list").stdout == "Player 1\n"


def test_replays_are_kept_for_the_best_and_the_latest_and_summaries_for_all(data):
    profile, _ = open_profile(data)
    for number in range(70):
        match = short_game()
        match.state = match.state._replace(score=1000 - number)
        profile.record_result(GameInProgress(f"game{number:02}", match, {}), number)
    profile, _ = open_profile(data)
    kept = [*range(BEST_REPLAYS), *range(70 - RECENT_REPLAYS, 70)]
    assert profile.history.replays == {f"game{number:02}" for number in kept}
    assert len(profile.index.games) == 70


@pytest.mark.parametrize("digits", [40, 5000])
def test_a_huge_score_is_exact_everywhere(launch, data, tmp_path, digits):
    score = "123456789" * (digits // 9) + "7" * (digits % 9)
    match = short_game()
    match.state = match.state._replace(
        score=GAMES["pfactris"].start(Setup("pfactris", 0, {"score": score})).state.score
    )
    open_profile(data)[0].record_result(GameInProgress("huge", match, {}), 0)
    factorcade("profiles", "export", "Player 1", tmp_path / "out.json")
    factorcade("profiles", "import", tmp_path / "out.json", "--data-dir", tmp_path / "other")
    assert f'"{score}"' in factorcade("scores", "--json", "--data-dir", tmp_path / "other").stdout
    assert "1.234" in launch().do("records").text


@pytest.mark.parametrize(
    "damage", [lambda good: b"", lambda good: good[:-20], lambda good: b"\0" * 99]
)
@pytest.mark.parametrize(
    "name", ["last.json", "players/1*/player.json", "players/*/settings.json", "players/*/saves/*"]
)
def test_any_damaged_file_is_restored(launch, data, name, damage):
    player = launch().do("players", "add")
    player.type("name", "Ana")
    player.do("done", "pfactris", "skip", "pause")
    player.wait(20_000)
    player.close()
    (path,) = data.glob(name)
    path.write_bytes(damage(path.read_bytes()))
    player = launch()
    assert ["the last good copy is back" in warning for warning in player.warnings] == [True]
    assert "Now playing: Ana" in player.text
    assert player.do("continue pfactris").state.landed == 1


def test_a_newer_game_is_named_and_left_alone(launch, data):
    path = data / "players/first/games/future.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"format": "factorcade-game", "version": 3}')
    player = launch("tactics")
    player.solve_chevrons()
    assert "future.json is left untouched: it comes from a newer" in player.warnings[0]
    assert path.read_text() == '{"format": "factorcade-game", "version": 3}'
