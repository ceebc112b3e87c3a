from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.arithmetic import is_prime
from factorcade.core.setup import Goal, Setup
from factorcade.games.pfactris.rules.board import tiles
from factorcade.games.pfactris.rules.events import Emptied
from factorcade.games.pfactris.spec import SPEC

from helpers import random_match


def start(**setup):
    return SPEC.start(Setup("pfactris", **setup))


def land(match, *actions):
    for action in actions:
        match.act(action)
    events, landed = [], match.state.landed
    while match.due is not None and (match.state.landed == landed or not match.state.tile):
        events += match.advance().events
    return events


@given(st.integers(0, 10**6))
def test_a_board_at_rest_has_no_equal_neighbours_and_no_prime_row(seed):
    columns = random_match("pfactris", seed).state.columns
    board = tiles(columns)
    assert all(number > 1 for number in board.values())
    assert all(
        n not in (board.get((x + 1, y)), board.get((x, y + 1))) for (x, y), n in board.items()
    )
    assert not any(all(map(is_prime, row)) for row in zip(*columns, strict=False))


def test_a_new_game():
    state = start().state
    assert (len(state.columns), state.height, state.tile[:2]) == (7, 12, (3, 11))
    assert (state.max_number, state.division, state.speed) == (9, "common", 1)


def test_speeds_run_from_1200_to_100_ms_and_fast_is_50():
    waits = [start(options={"speed": speed}).due for speed in range(1, 11)]
    assert (waits[0], waits[-1]) == (72, 6)
    assert all(slower > faster for slower, faster in pairwise(waits))
    match = start()
    match.act("fast")
    assert match.due == 3
    land(match)
    assert match.due - match.clock == 72


def test_a_tile_slides_until_its_next_step_but_not_into_a_tile():
    match = start(board=(". . 7 . . . .",), sequence=(9,))
    list(match.run_to(72 * 12 - 1))
    assert not match.act("left")
    land(match, *["right"] * 5)
    assert match.state.columns[6] == (9,)


def test_the_deal_does_not_depend_on_the_moves():
    left, right = start(seed=4), start(seed=4)
    for _ in range(15):
        land(left, "left", "left")
        land(right, "right", "type", "speed+")
        assert left.state.tile.number == right.state.tile.number


def test_max_steps_and_applies_from_the_next_tile():
    match, seen = start(), []
    tile = match.state.tile
    while match.act("max+"):
        seen.append(match.state.max_number)
    assert seen == list(range(20, 201, 10))
    assert match.state.tile == tile


@pytest.mark.parametrize(
    ("changes", "table"),
    [
        ([["max+"], []], "endless exact 20"),
        ([["max-"], ["max+"]], "endless exact 9"),
        ([["type"], ["type"]], "endless common 20"),
        ([["type", "max-", "type", "max+"]], "endless exact 20"),
    ],
)
def test_a_score_is_filed_under_the_easiest_settings_used(changes, table):
    match = start(options={"max": 20, "division": "exact", "speed": 5})
    for actions in changes:
        land(match, *actions)
    land(match, "speed-", "speed+", "speed+")
    assert (match.result.table, match.result.tally["speed"]) == (table, 4)


def test_the_game_ends_when_the_middle_column_is_full():
    match = start(sequence=(4, 9))
    list(match.run_to(10**6))
    assert (match.result.over, match.result.won, match.state.landed) == (True, False, 12)


def test_a_round_is_60_tiles_with_locked_settings():
    match = start(sequence=(2,), pieces=60)
    assert not any(match.act(action) for action in ("type", "max+", "speed+"))
    list(match.run_to(10**6))
    assert (match.result.won, match.state.landed) == (True, 60)
    assert match.result.score == int("2" * 30 + "0")


def test_every_third_emptied_board_suggests_the_next_max():
    match = start(sequence=(2,))
    events = [event for _ in range(12) for event in land(match)]
    assert [e.suggested_max for e in events if isinstance(e, Emptied)] == [None, None, 20] * 2


def test_a_goal_ends_the_game_and_sets_no_record():
    match = start(sequence=(3,), goal=Goal("cancels", 2))
    list(match.run_to(10**6))
    assert (match.result.won, match.result.ranked, match.state.landed) == (True, False, 4)
