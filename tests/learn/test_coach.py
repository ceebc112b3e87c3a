"""Simulated players, through the real rules and the real coach."""

import random
from collections import Counter

import pytest

from factorcade.core.setup import Setup
from factorcade.core.tasks import run_now, run_to_end
from factorcade.games.falling.bots import make, settle
from factorcade.games.falling.planner import primes_in
from factorcade.games.registry import GAMES
from factorcade.learn.coach import Coach
from factorcade.learn.mastery import weak_factors
from factorcade.learn.practice import practice
from factorcade.store.formats import Summary
from factorcade.ui.input.events import Blur

FALLING = ["pfactris", "divisor-war"]


def summaries(game, seed, choose, drops=200):
    planner, found = GAMES[game].planner, []
    while drops:
        match = GAMES[game].start(Setup(game, seed * 100 + len(found), {"max": 30}))
        coach = Coach(planner, run_now)
        run_to_end(settle(match, planner, coach.watch))
        while drops and not match.result.over:
            drop = choose(planner, run_to_end(planner.ranked(match.state)))
            run_to_end(make(drop, match, planner, coach.watch))
            drops -= 1
        found.append(Summary("", game, len(found), 0, match.result, coach.chances))
    return found


def perfect(planner, drops):
    return max(
        (run_to_end(planner.forecast(drop)) for drop in drops), key=lambda f: (f.fate, f.points)
    ).drop


def blind_to_7(planner, drops):
    """Sees every other divisor, and so still cancels a 7 now and then by luck."""

    def seen(drop):
        divisors = [t.divisor for t in drop.touches if t.divisor != 7]
        return (
            len(divisors),
            sum(d // 7 if d % 7 == 0 else d for d in divisors),
            -sum(y for _, y in drop.spots),
        )

    return max(random.Random(len(drops)).sample(drops, len(drops)), key=seen)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", FALLING)
def test_a_player_blind_to_7_is_weak_in_7_within_200_drops(game, seed):
    assert weak_factors(summaries(game, seed, blind_to_7)) == [7]


@pytest.mark.parametrize("game", FALLING)
def test_a_perfect_player_misses_nothing(game):
    games = summaries(game, 0, perfect)
    assert weak_factors(games) == []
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
    (summary,) = player.session.profile.book.games.values()
    return player, dict(summary.chances), text


def test_a_missed_chance_is_counted_and_shown_on_the_board_as_it_stood(launch):
    player, chances, _ = drop_seven(launch, ("21 . . . . 5 .",))
    assert chances == {7: (0, 1)}
    assert "14 and 21 both divide by 7" in player.do("missed").text
    assert "Column 1, from the floor: 21" in player.text


def test_a_drop_that_did_as_well_another_way_is_no_miss(launch):
    _, chances, _ = drop_seven(launch, ("4 . . 21 . . 3",))
    assert chances == {7: (1, 0)}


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
    assert list(player.session.profile.book.tables) == [("pfactris", "endless common 9 aided")]


@pytest.mark.parametrize("game", FALLING)
def test_practice_deals_more_of_a_weak_factor(game):
    def sevens(weak):
        setup = GAMES[game].start(practice(game, weak, 1)).setup
        return Counter(setup.deal(n, ()) % 7 == 0 for n in range(1000))[True]

    assert sevens([]) < 150 < 450 < sevens([7])


def test_primes_in_a_divisor():
    step = GAMES["pfactris"].worked({"board": ["*12", "18"]})
    assert primes_in(event for event in step.events if hasattr(event, "divisor")) == {2, 3}
