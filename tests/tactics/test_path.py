"""The graded boards of TACTICS: their solutions, their order and their tips."""

import re
from itertools import groupby, pairwise

import pytest

from factorcade.core.setup import BOARD
from factorcade.games.tactics.course import COURSE
from factorcade.games.tactics.rules import play
from factorcade.games.tactics.rules.boards import NAMES, SIDE
from factorcade.games.tactics.rules.moves import MOVES, STEPS, after
from factorcade.games.tactics.spec import SPEC
from factorcade.learn import course

BOARDS = course.entries(BOARD)
TECHNIQUES = [list(boards) for _, boards in groupby(BOARDS, lambda entry: COURSE.titles[entry.id])]
DIRECTIONS = {"left": "L", "right": "R", "up": "U", "down": "D"}
SPELLED_MOVE = re.compile(
    r"(?:row|column) (?P<line>\d) (?P<direction>left|right|up|down)\b"
    r"|(?P<corner>bottom right (?:block )?)?\b(?P<anti>anti)?clockwise",
    re.IGNORECASE,
)


def ends_of(entry):
    state = play.start(entry.setup)
    return state.start, state.target


def moves_of(entry):
    return [action for _, action in entry.solution.timed_actions()]


def par_of(entry):
    return len(moves_of(entry))


def tip_of(entry):
    (tip,) = COURSE.instructions(entry.id, entry.setup)
    return str(tip)


def spelled_moves(entry):
    """Return the moves that a tip names. A turn whose place is not understood is only C or A."""
    return [
        DIRECTIONS[found["direction"]] + found["line"]
        if found["line"]
        else ("A" if found["anti"] else "C") + ("44" if found["corner"] else "")
        for found in SPELLED_MOVE.finditer(tip_of(entry))
    ]


def within(board, moves):
    """Return every board that is at most this many one-point moves from a board."""
    reached = newest = {board}
    for _ in range(moves):
        newest = {step.on(near) for near in newest for step in STEPS} - reached
        reached = reached | newest
    return reached


def can_be_solved_in(moves, start, target):
    """Search from both ends. Swaps are left out, as five one-point moves make any of them."""
    if not moves:
        return start == target
    near_target = within(target, moves // 2)
    near_start = within(start, (moves - 1) // 2)
    return not near_start.isdisjoint(near_target) or any(
        step.on(board) in near_target for board in near_start for step in STEPS
    )


def test_there_are_thirty_different_boards_and_none_is_classic():
    assert [entry.id for entry in BOARDS] == [f"board-{number}" for number in range(1, 31)]
    assert len({ends_of(entry) for entry in BOARDS}) == len(BOARDS)
    for start, target in map(ends_of, BOARDS):
        assert start not in NAMES and target in NAMES


@pytest.mark.parametrize("entry", BOARDS, ids=lambda entry: entry.id)
def test_the_solution_wins_by_the_rules_at_one_point_a_move(entry):
    match = SPEC.start(entry.setup)
    for move in moves_of(entry):
        match.act(move)
    list(match.run_to(0))
    assert (match.result.won, match.result.score) == (True, par_of(entry))


@pytest.mark.parametrize(
    "entry",
    [
        pytest.param(entry, id=entry.id, marks=[pytest.mark.slow] if par_of(entry) > 7 else [])
        for entry in BOARDS
    ],
)
def test_no_solution_is_shorter(entry):
    assert not can_be_solved_in(par_of(entry) - 1, *ends_of(entry))


def test_the_search_finds_a_solution_that_exists():
    for entry in {par_of(entry): entry for entry in BOARDS if par_of(entry) < 7}.values():
        assert can_be_solved_in(par_of(entry), *ends_of(entry))


def test_par_rises_gently():
    pars = [par_of(entry) for entry in BOARDS]
    assert (pars[0], pars[-1]) == (1, 8)
    assert all(abs(later - earlier) <= 1 for earlier, later in pairwise(pars))
    assert all(par >= max(pars[: place + 1]) - 2 for place, par in enumerate(pars))


def test_at_least_twelve_boards_are_wrong_only_in_the_last_row():
    ends = map(ends_of, BOARDS)
    assert sum(start[:-SIDE] == target[:-SIDE] for start, target in ends) >= 12


def test_the_boards_of_a_technique_follow_each_other_and_share_a_short_name():
    names = [str(COURSE.titles[boards[0].id]) for boards in TECHNIQUES]
    assert len(set(names)) == len(names) == 8
    assert max(map(len, names)) <= 22
    assert set(COURSE.titles) == {entry.id for entry in BOARDS}


def test_tips_are_short_and_use_no_notation():
    for tip in map(tip_of, BOARDS):
        assert len(tip) <= 125
        assert not re.search(r"\b[A-Z]\d", tip)


def test_the_first_tip_of_a_technique_spells_out_the_whole_solution():
    for first, *_ in TECHNIQUES:
        for move, spelled in zip(moves_of(first), spelled_moves(first), strict=True):
            assert move.startswith(spelled), first.id


def test_the_moves_that_any_tip_names_come_in_the_solution_in_that_order():
    for entry in BOARDS:
        remaining = iter(moves_of(entry))
        for spelled in spelled_moves(entry):
            assert any(move.startswith(spelled) for move in remaining), entry.id


@pytest.mark.parametrize(
    ("last_rows", "recipe"),
    [
        ("abcde 12354", "C44 U5 R4 D5 L4"),
        ("abcde 21354", "C44 C43 R5 C42 C41 L4"),
        ("abcde 12453", "C44 D4 R5 U4 L5 A44"),
        ("ab3de 1c245", "D3 R5 U3 L5"),
    ],
)
def test_the_recipes_for_any_pattern_need_no_twins(last_rows, recipe):
    top = "ABCDEFGHIJKLMNO"
    moves = [MOVES[name] for name in recipe.split()]
    assert after(moves, top + last_rows.replace(" ", "")) == top + "abcde12345"
