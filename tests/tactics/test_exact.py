import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from factorcade.core.tasks import run_to_end
from factorcade.games.tactics.exact import cache as cache_module
from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.exact.openings import openings
from factorcade.games.tactics.exact.pairs import PairTable
from factorcade.games.tactics.exact.proof import Proof
from factorcade.games.tactics.exact.search import DirectedSearch
from factorcade.games.tactics.exact.tables import Tables
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.moves import MOVES, STEPS, after
from factorcade.games.tactics.solve_command import quick_solution
from factorcade.games.tactics.solver.solution import Solution

pytestmark = pytest.mark.slow

STRIPES = PATTERNS["Stripes"]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return TableCache(tmp_path_factory.mktemp("tables"))


def spread(distances, depth):
    """Plain breadth-first search: one more layer. False if there is none."""
    layer = [move.on(board) for board, d in distances.items() if d == depth for move in STEPS]
    fresh = dict.fromkeys((board for board in layer if board not in distances), depth + 1)
    distances.update(fresh)
    return bool(fresh)


@cache
def within(board, radius):
    distances = {board: 0}
    for depth in range(radius):
        if not spread(distances, depth):
            break
    return distances


def plain_distance(start, target):
    """Right up to 7 moves."""
    there, here = within(target, 4), within.__wrapped__(start, 3)
    return min(d + there[board] for board, d in here.items() if board in there)


def check_sweeps(target, distances, cache, pairs=False):
    """By sweeps alone, since a beam that finds the answer would hide one that misses it."""
    with ThreadPoolExecutor(2) as pool:
        tables = Tables(target)
        run_to_end(tables.fill(cache, pool))
        for nth, (start, distance) in enumerate(distances.items()):
            search = DirectedSearch(start, target, tables, pool, 2)
            assert search.least <= distance
            if pairs:
                run_to_end(search.pairs.fill(pool))
            for length in range(1, distance):
                assert run_to_end(search.sweep(length)) is None
            search.nodes = 10**9 if nth % 4 == 0 else 0  # As after a long sweep: longer openings.
            moves = run_to_end(search.sweep(distance))
            assert (len(moves), after(moves, start)) == (distance, target)


def test_short_scrambles_take_as_many_moves_as_breadth_first_search_says(tables):
    chance = random.Random(5)
    starts = {after(chance.choices(STEPS, k=1 + n % 7), STRIPES) for n in range(42)} - {STRIPES}
    mirrored = ("D2 D4 C22 A23", "U1 U5 C11 A14 D3", "C21 A24 D3 C31 A34", "D2 D3 D3 D4")
    starts |= {after(map(MOVES.get, moves.split()), STRIPES) for moves in mirrored}
    distances = {start: plain_distance(start, STRIPES) for start in sorted(starts)}
    assert max(distances.values()) >= 6
    check_sweeps(STRIPES, distances, tables)


@pytest.mark.parametrize(
    "target",
    [
        "BAAAA AAAAA AAEAA AAAAA AAAAC",
        "EEEEE EEEEE AEBEA EEEEE EEEEE",
        "AAAAA ABAAA AAAAE AAAAA AAAEA",
    ],
)
@pytest.mark.parametrize("pairs", [False, True])
def test_the_furthest_boards_of_a_small_puzzle(target, pairs, tables):
    target = target.replace(" ", "")
    everything = list(within(target, 99).items())
    check_sweeps(target, dict(everything[-25:] + everything[1::500]), tables, pairs)


def test_a_table_of_two_colours_has_their_exact_distances():
    target = "AAAAA ABAAA AAAAE AAAAA AAAEA".replace(" ", "")
    pairs = PairTable(target, target)
    with ThreadPoolExecutor(2) as pool:
        run_to_end(pairs.fill(pool))
    table = pairs.lookup[-1]
    assert sorted(table[table < 100].tolist()) == sorted(within(target, 99).values())


def test_mirror_images_are_searched_once():
    assert len(openings(PATTERNS["Dice"], PATTERNS["Pinwheel"], 1)) * 4 == len(
        {move.on(PATTERNS["Dice"]) for move in STEPS} - {PATTERNS["Dice"]}
    )


def test_a_proof_is_true_at_every_step_and_ends_at_the_shortest(tables):
    start = PATTERNS["Star"]
    wasteful = Solution((*STEPS[:1] * 5, *quick_solution(start, STRIPES, 0).moves))
    proof = Proof(start, STRIPES, wasteful, tables)
    for _ in proof.steps():
        assert after(proof.solution.moves, start) == STRIPES
        assert proof.solution.least <= 13 <= proof.solution.points
    assert (proof.solution.points, proof.solution.proved) == (13, True)


def test_five_steps_make_any_swap():
    distinct = "".join(map(chr, range(65, 90)))
    near, half = within.__wrapped__(distinct, 3), within.__wrapped__
    for swap in set(MOVES.values()) - set(STEPS):
        assert not near.keys().isdisjoint(half(swap.on(distinct), 2))


@pytest.mark.parametrize(
    "damage",
    [lambda d: b"", lambda d: d[:-3], lambda d: d[:40] + bytes([d[40] ^ 1]) + d[41:], bytes.upper],
)
def test_a_damaged_table_is_not_believed(tmp_path, damage):
    cache, table = TableCache(tmp_path), bytes(range(10)) * 50
    cache.write(31, table)
    assert cache.read(31, 500) == table
    (file,) = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.read(31, 500) is None


def test_a_table_under_the_wrong_name_is_not_believed(tmp_path):
    TableCache(tmp_path).write(31, bytes(500))
    next(tmp_path.iterdir()).rename(tmp_path / f"{62:07x}.table")
    assert TableCache(tmp_path).read(62, 500) is None


def test_the_cache_does_not_grow_without_end(tmp_path):
    for shape in range(cache_module.MOST_TABLES + 5):
        TableCache(tmp_path).write(shape, b"x")
    assert len(list(tmp_path.iterdir())) == cache_module.MOST_TABLES
