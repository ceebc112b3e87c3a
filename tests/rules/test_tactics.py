from hypothesis import given
from hypothesis import strategies as st

from factorcade.games.tactics.rules.boards import PATTERNS, read_board
from factorcade.games.tactics.rules.moves import MOVES, shortest_cycle
from factorcade.games.tactics.rules.play import verdict
from factorcade.games.tactics.setups import board_setup
from factorcade.games.tactics.spec import SPEC


@given(st.lists(st.sampled_from(list(MOVES)), max_size=10))
def test_undo_restores_and_redo_repeats(moves):
    match = SPEC.start(board_setup("Dice", "Pinwheel"))
    history = [(match.state.board, 0)]
    for move in moves:
        match.act(move)
        history.append((match.state.board, match.state.points))
    for action, expected in (("undo", history[-2::-1]), ("redo", history[1:])):
        for board_and_points in expected:
            match.act(action)
            assert (match.state.board, match.state.points) == board_and_points
        assert not match.act(action)


def test_a_new_move_forgets_what_was_undone():
    match = SPEC.start(board_setup("Dice", "Star"))
    for action in ("L1", "undo", "R1"):
        match.act(action)
    assert not match.act("redo")


def test_ten_patterns_of_five_times_five_pieces():
    assert len(set(PATTERNS.values())) == 10
    assert {"".join(sorted(board)) for board in PATTERNS.values()} == {PATTERNS["Stripes"]}
    assert read_board("aaaaa/bbbbb / CCCCC ddddd eeeee") == read_board(" stripes")


def test_a_drag_goes_the_shorter_way_round():
    ways = [" ".join(map(str, shortest_cycle(MOVES["R2"], n))) for n in (-1, 0, 2, 3, 4, 5)]
    assert ways == ["L2", "", "R2 R2", "L2 L2", "L2", ""]


def test_verdict_bands():
    edges = (20, 21, 30, 31, 40, 41, 50, 51, 75, 76, 99, 100)
    assert [verdict(points) for points in edges] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
