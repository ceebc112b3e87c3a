"""The rules of the duel, and its computer opponents."""

from dataclasses import replace
from itertools import pairwise
from math import gcd

import pytest
from contests import duel_of
from hypothesis import given, settings
from hypothesis import strategies as st

from factorcade.core.cells import Divided, Landed
from factorcade.core.errors import BadInput
from factorcade.core.match import BoardStep
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_to_end
from factorcade.games.divisor_war.duel.computer import OPPONENTS, ComputerPlayer, Style, simulate
from factorcade.games.divisor_war.duel.spec import SPEC
from factorcade.games.divisor_war.planner import PLANNER
from factorcade.games.divisor_war.rules.duel import attacks
from factorcade.games.divisor_war.rules.events import Attacked, DebrisArrived
from factorcade.games.divisor_war.rules.state import Phase
from factorcade.games.falling.strategies import careful, reads_no_number

from helpers import played, random_match


def start(seed=1, **options):
    return SPEC.start(Setup("duel", seed, options))


def board_steps(match):
    """Each step of a grid in a whole duel: the side, its step, and the duel's."""
    for step in SPEC.start(match.setup).follow(match.record):
        for event in step.events:
            if isinstance(event, BoardStep):
                yield event.board, event.step, step


def first(step, kind):
    return next((event for event in step.events if isinstance(event, kind)), None)


def test_both_get_the_same_shapes_with_numbers_from_their_own_range():
    pieces = {0: [], 1: []}
    for place, step, _ in board_steps(duel_of(rival=0, max=10, rival_max=50)):
        if step.after.flight and not step.before.flight:
            pieces[place].append(step.after.flight.piece)
    assert len(pieces[1]) > 10
    assert all(a.shape == b.shape for a, b in zip(pieces[0], pieces[1], strict=False))
    largest = [max(max(piece.numbers) for piece in own) for own in pieces.values()]
    assert largest[0] <= 10 < 30 < largest[1] <= 50


def test_a_piece_releases_itself_and_a_late_press_does_not_drop_it():
    match = start()
    list(match.run_to(119))
    assert [side.board.flight for side in match.state.sides] == [None, None]
    list(match.run_to(135))
    assert all(side.board.flight for side in match.state.sides)
    assert match.act("drop") == []


def test_each_side_has_its_own_speed_and_actions():
    match = start(rival_speed=5)
    match.act("release"), match.act("rival-release")
    x, y = (getattr(match.state.sides[0].board.flight.piece, axis) for axis in "xy")
    match.act("rival-left")
    list(match.run_to(75))
    pieces = [side.board.flight.piece for side in match.state.sides]
    assert [(piece.x, piece.y) for piece in pieces] == [(x, y - 1), (x - 1, y - 5)]


def test_two_who_do_nothing_draw():
    match = start(max=50, rival_max=50)
    list(match.run_to(10**6))
    assert (match.result.over, match.result.won, match.state.winner) == (True, False, None)
    assert match.result.tally["drawn"] == 1


def test_an_attack_grows_with_the_divisor_the_chain_and_the_time():
    def power(divisor, link=1, minutes=0):
        reaction = next(
            first(s, Divided) for _, s, _ in board_steps(duel_of(rival=2)) if first(s, Divided)
        )
        return attacks.power_of([replace(reaction, divisor=divisor)], link, 20, minutes * 3600)

    assert [power(divisor) for divisor in (2, 7, 15, 20)] == [20, 70, 150, 150]
    assert [power(2, link) for link in (2, 3, 4)] == [40, 60, 60]
    assert [power(2, minutes=minutes) for minutes in (3, 4)] == [20, 40]


def test_debris_is_seen_for_a_whole_piece_before_it_falls_and_reactions_cancel_it():
    seen_at_release, arrived, blocked = {}, 0, 0
    for place, step, whole in board_steps(duel_of(rival=3)):
        if step.after.flight and not step.before.flight:
            seen_at_release[place] = whole.after.sides[place].waiting_debris
        if debris := first(step, DebrisArrived):
            assert debris.count <= min(18, seen_at_release.pop(place))
            assert len(step.after.grid) - len(step.before.grid) == debris.count
            arrived += debris.count
        if attacked := first(step, Attacked):
            waiting = [state.sides[place].waiting_debris for state in (whole.before, whole.after)]
            assert waiting[0] - waiting[1] == attacked.blocked
            blocked += attacked.blocked
    assert arrived > 20
    assert blocked > 0


@given(st.integers(0, 10**6), st.integers(1, 18), st.sampled_from([10, 20, 30, 50]))
def test_debris_never_clears_itself(seed, count, most):
    board = start(seed, max=most).state.sides[0].board
    fallen = attacks.with_debris(board, count)
    columns = {x for x, _ in fallen.grid}
    assert (len(fallen.grid), len(columns)) == (count, min(count, 6))
    for x in columns:
        numbers = [cell.number for spot, cell in sorted(fallen.grid.items()) if spot[0] == x]
        assert all(gcd(a, b) == 1 for a, b in pairwise(numbers))
        assert max(numbers) <= most


def test_one_side_goes_on_during_the_others_chain():
    assert any(
        first(step, Landed) and whole.before.sides[1 - place].board.phase is Phase.STABILIZING
        for place, step, whole in board_steps(duel_of(rival=3))
    )


@given(st.integers(0, 10**6))
@settings(max_examples=15)
def test_any_duel_ends_with_a_full_grid_and_is_the_same_from_the_other_seat(seed):
    match = random_match("duel", seed, setup=Setup("duel", seed, {"max": 50, "rival_max": 30}))
    list(match.run_to(10**6))
    other = start(seed, max=50, rival_max=30, seat=1)
    list(other.follow(match.record))
    assert other.state.sides == match.state.sides
    assert [not side.is_out for side in match.state.sides] == [match.result.won, other.result.won]
    assert (match.result.over, match.result.ranked) == (True, False)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"options": {"max": 100}}, "max"),
        ({"options": {"rival": 4}}, "rival"),
        ({"options": {"partner": "a b"}}, "partner"),
        ({"gravity": False}, "only a seed"),
    ],
)
def test_a_wrong_setup_is_refused(setup, cause):
    with pytest.raises(BadInput, match=cause):
        SPEC.start(Setup("duel", **setup))


@pytest.mark.parametrize(("prime", "sees_sevens"), [(2, False), (5, False), (7, True), (13, True)])
def test_an_opponent_sees_only_its_own_factors(prime, sees_sevens):
    board = (". . . . . . . . 7 .",)
    match = played("divisor-war", 0, options={"max": 30}, board=board, sequence=(7, 11, 13, 11))
    drop = run_to_end(OPPONENTS[prime].style.strategy(PLANNER, match.state))
    assert [touch.divisor for touch in drop.touches] == [7] * sees_sevens


def test_the_strongest_thinks_in_slices_and_has_decided_before_it_moves():
    match = start(rival=13, rival_max=30)
    computer, frames = ComputerPlayer(match, 1, OPPONENTS[13].style), 0
    match.act("rival-release")
    while computer.is_thinking:
        assert computer.take_action() == ""
        computer.think(3)
        frames += 1
    assert 3 < frames < computer.due + 10


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        (OPPONENTS[5].style, OPPONENTS[2].style),
        (OPPONENTS[13].style, OPPONENTS[7].style),
        (Style(careful, 360), OPPONENTS[2].style),
        (Style(careful, 240), Style(reads_no_number, 60)),
    ],
)
def test_the_better_player_wins(winner, loser):
    for seed in range(2):
        match = start(seed, max=30, rival_max=30)
        simulate(match, (loser, winner) if seed else (winner, loser))
        assert match.state.winner == seed
