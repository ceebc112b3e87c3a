"""What the falling games show while their numbers react."""

from itertools import pairwise

import pytest

from benchmarks._scenes import CHAINS
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.play.animation import TICK_MS, Animator, still
from factorcade.play.geometry import fit_board
from factorcade.play.registry import PRESENTATIONS
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page, Surface
from factorcade.ui.draw.shapes import Stamp, Text
from factorcade.ui.input.cursor import Cursor

from helpers import random_match

AREA = Rect(0, 0, 400, 800)
MOMENTS = [
    ("pfactris", ["*20 .", "35 ."], ["×", "4", " ÷ 5"]),
    ("pfactris", [". 9 *7", "4 4 5"], ["=", "+4"]),
    ("pfactris", ["4 . .", "2 *3 5"], ["+10"]),
    ("pfactris", ["*6 .", "6 ."], ["×", "×10", "= 60"]),
    ("pfactris", [". *12", "9 8", "5 7"], ["×", "Chain of 2"]),
    ("divisor-war", ["6a 5a . .", "3b 7b . ."], ["×", "+23", " ÷ 3"]),
    ("divisor-war", ["* . . . . .", "3a 3a 3a 3a . 13"], []),
]


def stamps(game, scene, reduced_motion=False):
    page, renderer = (
        Page(Surface(AREA, AREA, reduced_motion=reduced_motion), Cursor()),
        PRESENTATIONS[game].renderer,
    )
    renderer.draw(page, fit_board(page, AREA, GAMES[game].board_size(scene.after)), scene)
    return [shape for shape in page.shapes if isinstance(shape, Stamp)]


def frames(setup, reduced_motion=False, lingering=False):
    """Those of the first chain, and with `lingering` of what outlasts it."""
    game = GAMES[setup.game]
    animator, shown = (
        Animator(game.start(setup), PRESENTATIONS[game.id].renderer.durations_ms, lambda *_: None),
        [],
    )
    while (showing := animator.busy or (lingering and animator.scene.cancellations)) or not shown:
        if showing:
            shown.append(stamps(setup.game, animator.scene, reduced_motion))
        animator.update(TICK_MS)
    return shown


def setup_of(game, board):
    return Setup(game, 1, {"width": len(board[0].split()), "height": 6}, board=tuple(board))


def written(frame):
    return {s.text for stamp in frame for s in stamp.picture.shapes if isinstance(s, Text)}


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(("game", "board", "texts"), MOMENTS[:-1])
def test_it_shows_what_happened_in_order_and_for_long_enough(game, board, texts, reduced_motion):
    shown = [written(frame) for frame in frames(setup_of(game, board), reduced_motion, True)]
    firsts = [next(n for n, frame in enumerate(shown) if text in frame) for text in texts]
    assert firsts == sorted(firsts)
    assert all(sum(text in frame for frame in shown) * TICK_MS > 300 for text in texts)


def test_the_badge_of_a_break_is_what_the_score_gains_on_a_harder_level():
    setup = setup_of("divisor-war", ["6a 5a . .", "3b 7b . ."])
    setup = setup._replace(options={**setup.options, "max": 30, "target": 100})
    gain = GAMES["divisor-war"].start(setup).advance().after.score
    badges = {text for frame in frames(setup) for text in written(frame) if text[0] == "+"}
    assert (gain, badges) == ((3 + 20) * 2 * 2, {"+92"})


@pytest.mark.parametrize(("game", "board", "_"), MOMENTS)
def test_with_reduced_motion_nothing_swells_or_flies(game, board, _):
    def changes(shown):
        places = [{stamp[:3] for stamp in frame} for frame in shown]
        return sum(before != after for before, after in pairwise(places))

    calm, lively = (frames(setup_of(game, board), reduced, True) for reduced in (True, False))
    assert {(s.scale, s.angle, s.squash) for frame in calm for s in frame} == {(1, 0, 1)}
    assert changes(calm) < 12 < changes(lively)


@pytest.mark.parametrize("game", CHAINS)
def test_the_longest_chain_takes_about_five_seconds_and_its_badges_do_not_flicker(game):
    shown = frames(CHAINS[game])
    assert 4000 < len(shown) * TICK_MS < 5800
    badges = [{text for text in written(frame) if text[0] in "÷+="} for frame in shown]
    for badge in set().union(*badges):
        onsets = [n for n, (a, b) in enumerate(pairwise(badges)) if badge in b - a]
        assert all(fourth - first >= 60 for first, fourth in zip(onsets, onsets[3:], strict=False))


def test_cells_that_are_redrawn_bit_by_bit_look_as_if_drawn_afresh():
    record = random_match("divisor-war", 4, 3000).record
    states = [step.after for step in GAMES["divisor-war"].start(record.setup).follow(record)]
    in_turn = [set(stamps("divisor-war", still(state))) for state in states]
    assert states[-1].broken > 3
    for state, drawn in list(zip(states, in_turn, strict=True))[::7]:
        stamps("divisor-war", still(states[0]._replace(grid={})))
        assert set(stamps("divisor-war", still(state._replace(grid=dict(state.grid))))) == drawn
