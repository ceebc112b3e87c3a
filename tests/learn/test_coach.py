"""Simulated players, through the real rules and the real coach."""

import random

import pytest

import factorcade
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_now
from factorcade.games.falling.planner import primes_in
from factorcade.games.registry import GAMES, start_match
from factorcade.learn.coach import Coach
from factorcade.learn.mastery import Verdict, mastery, with_verdict
from factorcade.learn.simulated_players import never_steers, play
from factorcade.store.formats import REPLAY, Summary
from factorcade.ui.input.events import Blur

from helpers import earlier_lessons

FALLING = ["pfactris", "divisor-war"]


def summaries(game_id, seed, choose):
    """A simulated player plays through the Python API, and the coach watches the replays."""
    found, drops = [], 200
    while drops:
        game = factorcade.new_game(game_id, seed * 100 + len(found), max=30)
        while drops and not game.over:
            game.play(choose(game, [move for move in game.moves() if not move.is_bomb]))
            drops -= 1
        record, result = REPLAY.load(game.replay().encode())
        coach = Coach(GAMES[game_id].planner, run_now, {})
        for step in start_match(record.setup).follow(record):
            coach.watch(step)
        found.append(Summary("", game_id, len(found), 0, result, coach.chances))
    return found


def perfect(game, moves):
    def outcome(move):
        after = game.copy()
        after.play(move)
        return after.won, not after.over, after.score

    return max(moves, key=outcome)


def blind_to_7(game, moves):
    """Sees every other divisor, and so still cancels a 7 now and then by luck."""

    def seen(move):
        divisors = [divisor for divisor in move.divisors if divisor != 7]
        return (
            len(divisors),
            sum(d // 7 if d % 7 == 0 else d for d in divisors),
            -sum(row for _, row in move.cells),
        )

    return max(random.Random(len(moves)).sample(moves, len(moves)), key=seen)


@pytest.mark.parametrize(
    ("game", "players", "found"), [("pfactris", 30, 30), ("divisor-war", 3, 3)]
)
def test_a_player_blind_to_7_is_weak_in_7_within_200_drops(game, players, found):
    """In free play. No other factor is ever blamed."""
    verdicts = [mastery(summaries(game, seed, blind_to_7)).weak_primes for seed in range(players)]
    assert verdicts.count([7]) >= found
    assert all(verdict in ([7], []) for verdict in verdicts)


@pytest.mark.parametrize("game", FALLING)
@pytest.mark.slow
def test_a_perfect_player_misses_nothing(game):
    games = summaries(game, 0, perfect)
    assert mastery(games).weak_primes == []
    assert {missed for summary in games for _, missed in summary.chances.values()} == {0}


def drop_seven(launch, board, *keys, **setup):
    player = launch().play(
        "pfactris", board=board, sequence=(14,), pieces=1, gravity=False, **setup
    )
    player.press("space", *keys)
    player.finish_work()
    text = player.text
    player.press("down")
    player.until(lambda: player.screen.floats)
    (summary,) = player.profile.index.games.values()
    return player, dict(summary.chances), text


def test_a_missed_chance_is_counted_and_shown_on_the_board_as_it_stood(launch):
    player, chances, _ = drop_seven(launch, ("21 . . . . 5 .",))
    assert chances == {7: (0, 1)}
    assert "14 and 21 both divide by 7" in player.do("missed").text
    assert "Column 1, from the floor: 21" in player.text


def test_missing_14_and_28_does_not_blame_the_2(launch):
    player, chances, _ = drop_seven(launch, ("28 . . . . 5 .",))
    assert (chances, player.ids("missed")) == ({}, ["missed"])


def test_whoever_takes_the_2_and_misses_the_14_is_blamed_for_the_7(launch):
    _, chances, _ = drop_seven(launch, ("28 9 5 6 11 15 13",))
    assert chances == {2: (1, 0), 7: (0, 1)}


def test_a_drop_that_did_as_well_another_way_is_no_miss(launch):
    _, chances, _ = drop_seven(launch, ("4 9 5 21 11 13 3",))
    assert chances == {7: (1, 0)}


def test_the_only_number_on_the_board_is_no_chance_taken(launch):
    _, chances, _ = drop_seven(launch, (". . . 21 . . .",))
    assert chances == {}


EARLIER = [lesson.setup for lesson in earlier_lessons()]


@pytest.mark.parametrize(
    "setup",
    [
        *EARLIER,
        *(setup._replace(numbers=tuple(range(7, 71, 7))) for setup in EARLIER[7:9]),
        Setup("pfactris", pieces=60),
    ],
)
def test_never_steering_is_not_called_secure_in_an_earlier_lesson_or_in_free_play(setup):
    games = []
    for seed in range(3):
        match = play(setup._replace(seed=seed), never_steers, random.Random(1))
        coach = Coach(GAMES[setup.game].planner, run_now, {})
        for step in start_match(match.setup).follow(match.record):
            coach.watch(step)
        games.append(Summary("", setup.game, seed, 0, match.result, coach.chances))
    assert with_verdict(mastery(games).primes, Verdict.SECURE) == []


def test_a_hint_gives_its_reason_and_that_drop_is_not_counted(launch):
    player, chances, text = drop_seven(launch, ("21 . . . . 5 .",), "i", aids=("hints",))
    assert "14 and 21 both divide by 7" in text
    assert (chances, player.ids("missed")) == ({}, [])


def test_the_preview_follows_the_tile(launch):
    _, _, text = drop_seven(launch, (". 21 . . . . 5",), "left", aids=("preview",))
    assert "14 ÷ 7 = 2, 21 ÷ 7 = 3: 7 points" in text.replace("\u00a0", " ")


@pytest.mark.parametrize("game", FALLING)
def test_without_gravity_nothing_falls(launch, game):
    player = launch().play(game, gravity=False)
    player.press("space")
    player.wait(500)
    state = player.state
    player.wait(60_000)
    assert (player.state, player.wake_ms) == (state, None)


@pytest.mark.parametrize("aid", ["factors", "preview", "hints", "no gravity"])
def test_records_with_an_aid_are_kept_apart(launch, aid):
    player = launch().do("settings", f"aid {aid}", "back", "pfactris", "skip", "pause")
    player.until(lambda: player.state.landed, lambda: player.hold("down"))
    player.frame(Blur())
    player.do("back")
    assert list(player.profile.index.tables) == [("pfactris", "endless common 9 aided")]


def test_primes_in_a_divisor():
    step = GAMES["pfactris"].evaluate_position({"board": ["*12", "18"]})
    assert primes_in(event for event in step.events if hasattr(event, "divisor")) == {2, 3}
