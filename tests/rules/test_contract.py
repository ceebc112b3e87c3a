"""What holds for every registered game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.errors import BadInput
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.play.animation import Animator
from factorcade.play.registry import PRESENTATIONS

from helpers import random_match, usual_setup

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
@given(seed=st.integers(0, 2**64 - 1))
def test_the_same_seed_and_actions_give_the_same_game(game, seed):
    played = random_match(game, seed, 150)
    again = GAMES[game].start(played.setup)
    list(again.follow(played.record))
    assert (again.state, again.record) == (played.state, played.record)


@each_game
def test_the_spec_agrees_with_the_rules(game):
    spec, setup = GAMES[game], usual_setup(game, 0)
    for action in spec.actions:
        spec.start(setup).act(action)
    for option in spec.options:
        for value in option.values:
            chosen = spec.complete_setup(Setup(game, options={option.name: value}))
            result = spec.start(chosen).result
            assert option.describe(value)
            assert spec.table_name(result.table) != result.table
    assert PRESENTATIONS[game].spec is spec


@each_game
def test_nonsense_is_refused_by_name(game):
    setup = usual_setup(game, 0)
    with pytest.raises(BadInput, match="dance"):
        GAMES[game].start(setup).act("dance")
    with pytest.raises(BadInput, match="colour"):
        GAMES[game].start(setup._replace(options={"colour": 1}))
    with pytest.raises(BadInput, match="newer"):
        GAMES[game].start(setup._replace(version=99))


@pytest.mark.parametrize("frame_ms", [3, 1000 / 60, 1000 / 24, 90])
def test_the_frame_rate_does_not_change_the_speed(frame_ms):
    match = GAMES["pfactris"].start(usual_setup("pfactris", 0))
    animator = Animator(match, {}, lambda *_: None)
    for _ in range(round(9000 / frame_ms)):
        animator.update(frame_ms)
    assert match.clock in (539, 540)
    assert match.state.tile.y == 4
