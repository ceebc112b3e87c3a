"""Marathon and Sprint."""

import pytest
from contests import careful_game
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.cells import Divided
from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.games.falling.bots import make_drop
from factorcade.games.pfactris.rules.events import Dealt, LevelRose, Missed
from factorcade.games.pfactris.spec import SPEC

from helpers import random_match

MODES = ["marathon", "sprint"]


def start(mode, seed=1, **setup):
    return SPEC.start(Setup("pfactris", seed, {"mode": mode}, **setup))


def drop(match, *actions):
    return [event for step in make_drop(match, SPEC.planner, actions) for event in step.events]


def events_of(match, kind):
    steps = SPEC.start(match.setup).follow(match.record)
    return [event for step in steps for event in step.events if isinstance(event, kind)]


@pytest.mark.parametrize("mode", MODES)
def test_each_cancellation_of_a_drop_counts_once_more(mode):
    match = start(mode, board=(". . . 2 . . .", "7 . . 9 . . ."), sequence=(6, 5))
    divisors = [event.divisor for event in drop(match) if isinstance(event, Divided)]
    assert (divisors, match.state.score) == ([2, 3], 2 + 2 * 3)


@pytest.mark.parametrize("mode", MODES)
def test_a_streak_multiplies_up_to_ten(mode):
    match, gains = start(mode, board=("7 . . . . . .",), sequence=(5,) * 26), []
    for _ in range(12):
        before = match.state.score
        drop(match), drop(match)
        gains.append(match.state.score - before)
    assert gains == [5 * streak for streak in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10)]


@pytest.mark.parametrize(("mode", "seconds"), [("marathon", 0), ("sprint", 5)])
def test_a_miss_ends_the_streak(mode, seconds):
    match = start(mode, board=("7 . . 5 . . .",), sequence=(5, 14, 3))
    drop(match)
    assert match.state.streak == 2
    (missed,) = [event for event in drop(match) if isinstance(event, Missed)]
    assert (missed.chance.divisor, missed.seconds, match.state.streak) == (7, seconds, 1)
    assert (match.result.tally["hits"], match.result.tally["misses"]) == (1, 1)


def test_a_chance_behind_a_full_column_is_no_miss():
    wall = [f". {n} . . . . ." for n in (2, 3) * 5 + (2,)]
    match = start("sprint", board=(*wall, "7 3 . . . . ."), sequence=(7, 5))
    drop(match)
    assert match.result.tally["misses"] == 0


@pytest.mark.parametrize("mode", MODES)
def test_an_emptied_board_adds_and_does_not_multiply(mode):
    match = start(mode, board=(". . . 5 . . .",), sequence=(5, 3))
    drop(match)
    assert match.state.score == 5 + 50


@given(st.integers(0, 10**6))
def test_a_sprint_never_outlasts_its_clock(seed):
    match = random_match("pfactris", seed, 150, start("sprint", seed).setup)
    list(match.run_to(10**6))
    misses = match.result.tally["misses"]
    assert match.result.over
    # The last miss may take more seconds than were left.
    assert match.state.clock <= (120 - 5 * max(0, misses - 1)) * 60
    assert match.state.clock >= (120 - 5 * misses) * 60 or not match.result.won


def test_a_marathon_gets_faster_and_its_numbers_larger_until_it_ends():
    match = careful_game(start("marathon").setup, seconds=5)
    levels, dealt = events_of(match, LevelRose), [e.number for e in events_of(match, Dealt)]
    assert [(each.level, each.max_number) for each in levels[:3]] == [(2, 15), (3, 21), (4, 27)]
    assert max(dealt[:19]) <= 9 < max(dealt[19:39]) <= 15
    assert (match.result.won, match.result.ranked) == (False, True)
    assert match.result.tally["level"] == levels[-1].level

    again, ticks = start("marathon"), {}
    for _ in again.follow(match.record):
        if (state := again.state).tile and not state.fast and state.fell_at == state.clock:
            ticks[state.level] = again.due - state.clock
    assert [ticks[level] for level in (1, 2, 3, 4)] == [72, 63, 55, 49]


@pytest.mark.parametrize("mode", MODES)
def test_the_settings_are_locked_and_only_a_whole_game_is_ranked(mode):
    match = start(mode)
    assert [match.act(action) for action in ("speed+", "max+", "type")] == [[], [], []]
    drop(match)
    assert not match.result.ranked


def test_each_mode_has_a_table_of_its_own():
    assert len({start(mode).result.table for mode in [*MODES, "classic"]}) == 3


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"options": {"mode": "sprint", "speed": 2}}, "sets its own speed"),
        ({"options": {"mode": "marathon", "max": 20}}, "sets its own max"),
        ({"options": {"mode": "sprint"}, "gravity": False}, "without gravity"),
        ({"options": {"mode": "stroll"}}, "mode"),
    ],
)
def test_what_a_mode_cannot_have_is_refused(setup, cause):
    with pytest.raises(BadInput, match=cause):
        SPEC.start(Setup("pfactris", **setup))
