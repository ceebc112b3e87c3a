from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.cells import Fell
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.rules.grid import Cell, next_change
from factorcade.games.divisor_war.rules.levels import Level, numbers_up_to
from factorcade.games.divisor_war.rules.pieces import SHAPES, Piece, spawned
from factorcade.games.divisor_war.rules.state import Phase
from factorcade.games.divisor_war.spec import SPEC

grids = st.dictionaries(
    st.tuples(st.integers(0, 3), st.integers(0, 7)),
    st.builds(Cell, st.integers(2, 30), st.sampled_from(["", "", "a", "b", "c", "d"])),
    min_size=8,
)


def start(setup=(), **options):
    match = SPEC.start(Setup("divisor-war", options=options, **dict(setup)))
    wait(match, 0)
    return match


def wait(match, ticks):
    list(match.run_to(match.clock + ticks))


def drop(match, release="release"):
    match.act(release)
    wait(match, 12)
    match.act("drop")
    wait(match, 0)


def hanging(grid):
    """The cells that do not rest, found as the rules word it."""
    resting = set()
    for _ in grid:
        for (x, y), cell in grid.items():
            if y == 0 or ((x, y - 1) in grid and (grid[x, y - 1].piece or (x, y - 1)) in resting):
                resting.add(cell.piece or (x, y))
    return {spot for spot, cell in grid.items() if (cell.piece or spot) not in resting}


@given(grids)
def test_falling_in_one_step_equals_falling_row_by_row(grid):
    slowly = grid
    while loose := hanging(slowly):
        slowly = {(x, y - ((x, y) in loose)): cell for (x, y), cell in slowly.items()}
    change = next_change(grid, 4, Level(10, 20, "stacked"))
    assert (change.grid if change and isinstance(change.events[0], Fell) else grid) == slowly


@given(grids, st.sampled_from(["stacked", "all"]))
def test_stabilization_ends_with_nothing_to_fall_react_or_clear(grid, contacts):
    steps = 0
    while change := next_change(grid, 4, Level(10, 20, contacts)):
        grid, steps = change.grid, steps + 1
        assert steps < 500
    assert not hanging(grid)
    for (x, y), cell in grid.items():
        assert cell.number > 1
        assert any(grid.get((column, y), Cell(0, "gap")).piece for column in range(4))
        for other in filter(
            None, [grid.get((x, y + 1)), contacts == "all" and grid.get((x + 1, y))]
        ):
            assert gcd(cell.number, other.number) == 1 or cell.piece == other.piece != ""


def test_big_primes_are_left_out():
    assert set(range(2, 21)) - set(numbers_up_to(20)) == {11, 13, 17, 19}
    assert numbers_up_to(10) == (2, 3, 4, 5, 6, 8, 9, 10)


def test_pieces_come_in_sets_of_seven_and_never_by_themselves():
    match = start()
    shapes = [match.state._replace(released=n).next_piece.shape for n in range(21)]
    assert all(sorted(shapes[n : n + 7]) == sorted(SHAPES) for n in (0, 7, 14))
    assert shapes[:7] != shapes[7:14]
    assert match.due is None


@pytest.mark.parametrize("shape", SHAPES)
def test_where_a_piece_appears_and_how_its_numbers_travel(shape):
    piece = turned = shifted = spawned(shape, (2, 3, 4, 5), 10, 20)
    assert {x for x, _ in piece.spots} == {"I": {3, 4, 5, 6}, "O": {4, 5}}.get(shape, {3, 4, 5})
    assert {y for _, y in piece.spots} == ({18} if shape == "I" else {18, 19})
    assert piece.shifted().numbers == (5, 2, 3, 4)
    for turns in range(4):
        assert (turned.spots == piece.spots) == (shifted == piece) == (turns == 0)
        turned, shifted = next(turned.turnings(True)), shifted.shifted()
    assert turned == shifted == piece


def test_wall_kicks():
    def kicks(shape, rotation, clockwise):
        return [(p.x, p.y) for p in Piece(shape, (), 0, 0, rotation).turnings(clockwise)]

    assert kicks("T", 0, False) == [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]
    assert kicks("I", 2, False) == [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]


def test_a_row_a_second_then_half_a_second_of_rest():
    match = start()
    match.act("release")
    wait(match, 18 * 60 + 29)
    assert match.state.phase is Phase.FALLING
    wait(match, 1)
    assert match.state.phase is Phase.WAITING


def test_resting_restarts_15_times():
    match = start()
    match.act("release")
    wait(match, 18 * 60)
    for _ in range(16):
        wait(match, 20)
        assert match.act("shift")
    assert match.due - match.clock == 10


def test_a_hard_drop_is_ignored_for_200_ms():
    match = start()
    match.act("release")
    wait(match, 11)
    assert not match.act("drop")
    wait(match, 1)
    assert match.act("drop")


def test_without_gravity_a_piece_waits_to_be_dropped():
    match = start({"gravity": False})
    match.act("release")
    piece = match.state.flight.piece
    wait(match, 600)
    assert (match.due, match.state.flight.piece) == (None, piece)
    assert match.act("drop")


def test_earned_is_rounded_down_once():
    assert Level(20, 50, "all").earned(7) == 15
    assert Level(100, 100, "all").earned(7) == 42
    assert Level(50, 0, "all").earned(7) == 17


def test_pauses_add_up_and_never_take_a_bomb_or_more_than_the_score():
    match = start()
    match.state = match.state._replace(points=2005)
    assert not match.act("pause5000")
    match.act("release")
    for _ in range(5):
        match.act("pause500")
    assert (match.state.score, match.state.bombs) == (1985, 1)
    match.act("pause999000")
    assert (match.state.score, match.state.penalty) == (0, 2005)


def test_a_bomb_takes_no_pieces_turn_and_falls_from_column_4():
    match = start()
    assert not match.act("bomb")
    match.state = match.state._replace(points=2000)
    waiting = match.state.next_piece
    match.act("bomb")
    assert match.state.flight.piece.spots == ((4, 19),)
    wait(match, 10_000)
    assert (match.state.bombs, match.state.next_piece) == (0, waiting)


def test_completion_comes_before_saturation_and_pays_for_the_last_bomb():
    match = start()
    tower = {(3, y): Cell(7, "t") for y in range(19)}
    pair = {(0, 0): Cell(5), (0, 1): Cell(5, "a")}
    match.state = match.state._replace(
        grid=tower | pair, phase=Phase.STABILIZING, broken=19, points=1990
    )
    wait(match, 0)
    assert match.result[:5] == (2017 + 1000, "10 20 stacked", True, True, True)


@pytest.mark.parametrize(("target", "completed"), [(100, False), (0, True)])
def test_saturation_loses_a_level_but_completes_an_open_one(target, completed):
    match = start(max=100, target=target)
    while not match.result.over:
        assert not match.result.ranked
        drop(match)
    assert match.state.points > 0
    assert match.result.won == match.result.ranked == (match.result.score > 0) == completed


def test_open_levels_get_2_percent_faster_down_to_50_ms():
    match, times = start(target=0), []
    for _ in range(160):
        drop(match)
        times.append(match.state.row_time)
        match.state = match.state._replace(grid={})
    assert (times[:3], times[-1]) == ([60_000, 58_800, 57_624], 3000)


@pytest.mark.parametrize(("top", "height", "radius"), [(10, 15, 2), (30, 13, 2), (100, 11, 3)])
def test_smart_preview_and_blast_scale_with_the_level(top, height, radius):
    state = start(max=top).state
    high = state._replace(grid={(6, height - 1): Cell(2)})
    assert (state.radius, high.smart_preview) == (radius, True)
    assert not high._replace(points=2000).smart_preview
    assert not state._replace(grid={(6, height - 2): Cell(2), (7, 19): Cell(2)}).smart_preview
