import json
import random
from importlib.resources import files
from itertools import pairwise, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factorcade.core.tasks import run_to_end
from factorcade.games.tactics.rules.boards import COLOURS, PATTERNS
from factorcade.games.tactics.rules.moves import MOVES, STEPS, after, backwards, points_of
from factorcade.games.tactics.rules.shuffle import DEEPEST, shuffle
from factorcade.games.tactics.setups import board_setup
from factorcade.games.tactics.solve_command import shipped_guides
from factorcade.games.tactics.solver.guides import GUIDES_FILE, Guides
from factorcade.games.tactics.solver.par import PAR_FILE, load_pars
from factorcade.games.tactics.solver.quick import IN_THREE_SECONDS, QuickSearch
from factorcade.games.tactics.solver.shapes import shape_of
from factorcade.games.tactics.solver.shortcuts import find_shortcuts
from factorcade.games.tactics.spec import SPEC

ASSETS = files("factorcade")
PARS = load_pars((ASSETS / PAR_FILE).read_bytes())
GUIDES = shipped_guides()


def solved(start, target, widths=(24,), guides=GUIDES):
    search = QuickSearch(start, target, guides)
    assert max(search.steps(widths), default=0) <= 1500  # No step is longer than a slice.
    assert after(search.solution.moves, start) == target
    return search.solution


def shortcuts(start, moves):
    return run_to_end(find_shortcuts(start, moves, GUIDES))


def test_every_par_solves_its_board_by_the_rules():
    assert set(PARS) == {" ".join(board) for board in permutations(PATTERNS, 2)}
    stated = json.loads((ASSETS / PAR_FILE).read_bytes())
    for table, par in PARS.items():
        match = SPEC.start(board_setup(*table.split()))
        for move in par.moves:
            match.act(str(move))
        list(match.run_to(0))
        assert (match.result.won, match.result.score) == (True, par.points)
        reverse = PARS[" ".join(table.split()[::-1])]
        assert (reverse.points, reverse.least) == (par.points, par.least)
        assert par.least <= par.points == stated[table]["points"]
        assert par.proved == stated[table]["proved"]


def test_no_detour_beats_a_par():
    for a, b, c in permutations(PATTERNS, 3):
        assert PARS[f"{a} {c}"].points <= PARS[f"{a} {b}"].points + PARS[f"{b} {c}"].points


def test_the_quick_solver_never_contradicts_a_proved_par():
    for table, par in list(PARS.items())[::2]:
        solution = solved(*map(PATTERNS.get, table.split()), (24, 100))
        assert solution.points >= par.least and solution.least <= par.points


def test_the_data_is_small_and_covers_the_ten_patterns():
    assert sum(len((ASSETS / name).read_bytes()) for name in (PAR_FILE, GUIDES_FILE)) < 10**6
    assert all(GUIDES.ships(shape_of(board, c)) for board in PATTERNS.values() for c in COLOURS)


def test_shuffles_get_short_solutions():
    points = [
        solved(shuffle(pattern, 1, DEEPEST), pattern, IN_THREE_SECONDS).points
        for pattern in PATTERNS.values()
    ]
    assert sum(points) / len(points) <= 13.5 and max(points) <= 20


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_shallow_shuffle_is_proved(depth):
    solution = solved(shuffle(PATTERNS["Spiral"], 3, depth), PATTERNS["Spiral"], IN_THREE_SECONDS)
    assert (solution.points, solution.proved) == (depth, True)


@pytest.mark.parametrize("counts", ["5 5 5 5 5", "13 12", "1 24", "9 8 8", "1 2 3 4 15", "25"])
def test_any_colours_in_any_numbers(counts):
    pieces = [c for c, count in zip(COLOURS, counts.split(), strict=False) for c in c * int(count)]
    start, target = ("".join(random.Random(seed).sample(pieces, 25)) for seed in (1, 2))
    assert solved(start, target).points <= 30


def test_damaged_guides_are_worked_out_again():
    data = bytearray((ASSETS / GUIDES_FILE).read_bytes())
    data[100:110] = bytes(10)
    start = shuffle(PATTERNS["Stripes"], 1, 6)
    assert solved(start, PATTERNS["Stripes"], (200,), Guides(bytes(data[:-9]))).points <= 6


@settings(max_examples=15)
@given(st.lists(st.sampled_from(list(MOVES.values())), min_size=1, max_size=14))
def test_a_shortcut_reaches_the_same_board_for_less(mixing):
    start, played = after(mixing, PATTERNS["Star"]), backwards(mixing)
    found = shortcuts(start, played)
    for cut in found:
        own, board = played[cut.first : cut.end], after(played[: cut.first], start)
        assert after(cut.moves, board) == after(own, board)
        assert points_of(own) - points_of(cut.moves) == cut.saving > 0
    assert all(a.end <= b.first for a, b in pairwise(found[:-1]))


def test_detours_are_found_where_they_are():
    par, start = PARS["Dice Star"].moves, PATTERNS["Dice"]
    loop, long_way = (MOVES["C22"], MOVES["A22"]), (par[9].reverse,) * (3 + (par[9].kind in "LRUD"))
    found = shortcuts(start, (*par[:4], *loop, *par[4:9], *long_way, *par[10:]))
    assert [cut.saving for cut in found] == [2, len(long_way) - 1]
    assert 3 <= found[0].first <= 4 and not shortcuts(start, par)


def test_a_very_long_game_is_reviewed():
    wandering = tuple(random.Random(1).choices(STEPS, k=3000))
    found = shortcuts(after(wandering, PATTERNS["Star"]), backwards(wandering))
    assert found and all(cut.saving > 0 for cut in found)
