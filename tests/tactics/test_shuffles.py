import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.moves import STEPS, backwards
from factorcade.games.tactics.rules.shuffle import DEEPEST, walk
from factorcade.games.tactics.spec import SPEC

patterns, seeds = st.sampled_from(list(PATTERNS)), st.integers(0, 2**64 - 1)


def shuffle_of(pattern, seed, depth):
    return SPEC.start(Setup("tactics", seed, {"target": pattern, "depth": depth}))


@given(patterns, seeds, st.integers(1, DEEPEST))
def test_a_shuffle_has_the_pieces_of_its_pattern_and_is_not_solved(pattern, seed, depth):
    state = shuffle_of(pattern, seed, depth).state
    assert state.board != state.target == PATTERNS[pattern]
    assert sorted(state.board) == sorted(state.target)


@given(patterns, seeds, st.integers(1, 12))
def test_a_shuffle_is_solved_in_its_depth_and_sets_no_record(pattern, seed, depth):
    match = shuffle_of(pattern, seed, depth)
    if depth > 1:
        assert all(move.on(match.state.board) != match.state.target for move in STEPS)
    for move in backwards(walk(PATTERNS[pattern], seed, depth)):
        match.act(str(move))
    list(match.run_to(0))
    assert (match.result.score, match.result.won, match.result.ranked) == (depth, True, False)
    assert SPEC.table_name(match.result.table) == f"Shuffle of {pattern}, {depth} deep"


def test_a_seed_gives_the_same_shuffle_in_every_version():
    assert [shuffle_of("Star", 7, depth).state.board for depth in (6, 40)] == [
        "AEBBCBABECACAECBADDEDEDDC",
        "CEAEEBEBABDBADCACDDBDACCE",
    ]


@pytest.mark.parametrize(
    ("options", "board", "cause"),
    [
        ({"target": "Star", "depth": 0}, (), "from 1 to 40"),
        ({"target": "Star", "depth": 41}, (), "from 1 to 40"),
        ({"target": "Star", "depth": "6"}, (), "from 1 to 40"),
        ({"depth": 6}, (), "one of the ten patterns"),
        ({"target": "A" * 25, "depth": 6}, (), "one of the ten patterns"),
        ({"target": "Star", "depth": 6}, ("Dice",), "no board"),
    ],
)
def test_a_senseless_shuffle_is_refused(options, board, cause):
    with pytest.raises(BadInput, match=cause):
        SPEC.start(Setup("tactics", 1, options, board=board))
