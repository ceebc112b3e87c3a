"""The first visit, the corners, Restart and the clock."""

import pytest

from factorcade.games.tactics.rules.moves import places
from factorcade.play.tactics.renderer import box_of
from factorcade.ui.input.events import Blur

from helpers import STRIPES_TO_CHEVRONS


def moves(player):
    return [str(move) for move in player.state.done]


def test_a_first_visit_starts_on_the_easiest_board_and_a_later_one_in_the_chooser(launch):
    player = launch().do("tactics", "skip")
    assert "Par: 2" in player.text
    first = f"board {player.match.result.table}"
    assert player.do("back").ids("board")[0] == first
    assert launch().do("tactics").ids("board")[0] == first


@pytest.mark.parametrize(("size", "touch"), [((360, 640), True), ((1280, 800), False)])
def test_a_tap_on_a_corner_turns_its_block_whichever_icon_is_chosen(launch, size, touch):
    player = launch("tactics", size=size).do("pattern Star")
    player.touch = touch
    for icon, kind in (("kind L", "C"), ("kind A", "A")):
        player.do(icon)
        for move in places(kind):
            x, y = box_of(player.board, move).centre
            player.stroke((x + 9, y - 9))
            assert moves(player)[-1] == str(move)
    assert player.state.points == 32


def test_restart_goes_back_to_the_start_and_redo_brings_the_moves_back(launch):
    player = launch("tactics").do("pattern Star").moves("L1", "C22", "H11").do("restart")
    assert (player.state.board, player.state.points) == (player.state.start, 0)
    assert moves(player.do("redo", "redo", "redo")) == ["L1", "C22", "H11"]
    player.press("r")
    assert moves(player) == []


def test_restart_after_a_hint_is_a_new_game_and_keeps_the_old_one(launch):
    player = launch("tactics").do("pattern Star").moves("L1").do("hint")
    player.until(lambda: player.state.hinting)
    hinted = player.controller.id
    assert player.do("restart").state.hints == 0
    assert list(player.profile.saves.by_id) == [hinted] != [player.controller.id]


def test_the_clock_is_optional_stands_while_away_survives_a_reload_and_costs_nothing(launch):
    player = launch("tactics").do("pattern Chevrons")
    assert "Time" not in player.text
    player.do("clock").wait(5000)
    assert "Time: 0:00" in player.text  # It starts with the first move.
    player.moves(STRIPES_TO_CHEVRONS[0]).wait(61_000)
    player.frame(Blur())
    player.wait(30_000)
    assert "Time: 1:01" in player.text
    player = player.reloaded()
    player.moves(*STRIPES_TO_CHEVRONS[1:]).play_to_the_end(lambda: None)
    assert "Time: 1:0" in player.text and "3 of 3 stars" in player.text
    assert player.profile.best("tactics", "Stripes Chevrons").score == 4
