"""Several fingers at once: resting thumbs, pinches, and a button during a drag."""

import pytest

from factorcade.ui.input.events import Pointer

from helpers import actions

THUMB, FINGER = 7, 8


@pytest.fixture
def tactics(launch):
    player = launch("tactics", size=(360, 640))
    player.click("pattern Star")
    player.wait(1000)
    return player


def touch(player, finger, phase, place):
    player.frame(Pointer(phase, *place, True, finger))


def drag(player, start, end, lift=True):
    touch(player, FINGER, "down", start)
    touch(player, FINGER, "move", end)
    if lift:
        touch(player, FINGER, "up", end)


def moves(player):
    return [str(move) for move in player.state.done]


@pytest.mark.parametrize(
    ("where", "rest_ms"), [("rim", 0), ("edge", 0), ("board", 600), ("back", 0), ("back", 600)]
)
@pytest.mark.parametrize("lifted_first", [False, True])
def test_a_resting_thumb_blocks_no_drag_and_does_nothing(tactics, where, rest_ms, lifted_first):
    place = {
        "rim": (3, 400),
        "edge": (20, tactics.square(0, 1)[1]),
        "board": tactics.square(4, 1),
        "back": tactics.control("back").rect.centre,
    }[where]
    touch(tactics, THUMB, "down", place)
    tactics.wait(rest_ms)
    drag(tactics, tactics.square(1, 4), tactics.square(2, 4), lift=False)
    lifts = [(FINGER, tactics.square(2, 4)), (THUMB, place)]
    for finger, at in lifts[:: -1 if lifted_first else 1]:
        touch(tactics, finger, "up", at)
    assert moves(tactics) == ["R1"]


@pytest.mark.parametrize("where", ["board", "back"])
def test_a_thumb_that_only_rested_does_nothing_but_a_slow_click_counts(tactics, where):
    place = tactics.square(2, 2) if where == "board" else tactics.control("back").rect.centre
    screen = tactics.screen
    for by_touch in (True, False):
        tactics.frame(Pointer("down", *place, by_touch))
        tactics.wait(1500)
        tactics.frame(Pointer("up", *place, by_touch))
        assert (tactics.screen is screen and not moves(tactics)) == by_touch


def test_a_finger_may_think_before_and_during_its_drag(tactics):
    for phase, column in (("down", 1), ("move", 2), ("up", 2)):
        touch(tactics, FINGER, phase, tactics.square(column, 4))
        tactics.wait(3000)
    assert moves(tactics) == ["R1"]


@pytest.mark.parametrize("thumb_to", [1, 0], ids=["one still", "both move"])
@pytest.mark.parametrize("first", [THUMB, FINGER])
def test_a_pinch_makes_no_move(tactics, thumb_to, first):
    paths = {THUMB: (1, thumb_to), FINGER: (3, 4)}
    for phase, step in (("down", 0), ("move", 1), ("up", 1)):
        for finger in sorted(paths, key=lambda finger: finger != first):
            touch(tactics, finger, phase, tactics.square(paths[finger][step], 2))
    assert moves(tactics) == []
    drag(tactics, tactics.square(1, 4), tactics.square(2, 4))
    assert moves(tactics) == ["R1"]


@pytest.mark.parametrize("slides", [False, True])
def test_a_palm_that_lands_during_a_drag_stops_it_only_by_pinching(tactics, slides):
    drag(tactics, tactics.square(1, 4), tactics.square(2, 4), lift=False)
    touch(tactics, THUMB, "down", tactics.square(3, 1))
    touch(tactics, THUMB, "move", tactics.square(1 if slides else 3, 1))
    touch(tactics, FINGER, "up", tactics.square(2, 4))
    touch(tactics, THUMB, "up", tactics.square(1 if slides else 3, 1))
    assert moves(tactics) == ([] if slides else ["R1"])


def test_a_pinch_on_a_large_button_does_not_press_it(launch):
    player = launch(size=(360, 640))
    x, y = player.control("pfactris").rect.centre
    touch(player, THUMB, "down", (x - 20, y))
    drag(player, (x + 20, y), (x + 90, y))
    touch(player, THUMB, "up", (x - 20, y))
    assert len(player.navigator.stack) == 1


def test_a_second_finger_presses_a_button_during_a_drag(launch):
    player = launch(size=(360, 640))
    player.profile.change_preferences(lambda old: old._replace(buttons=True))
    player.play("divisor-war", seed=3).press("space")
    (x, y), cell = player.board.rect.centre, player.board.cell
    drag(player, (x, y), (x + 2 * cell, y), lift=False)
    for phase in ("down", "up"):
        touch(player, THUMB, phase, player.control("pad turn").rect.centre)
    touch(player, FINGER, "move", (x + cell, y))
    assert actions(player) == ["release", "right", "right", "turn", "left"]


def test_two_thumbs_on_two_buttons_both_count(launch):
    player = launch(size=(360, 640))
    player.profile.change_preferences(lambda old: old._replace(buttons=True))
    player.play("divisor-war", seed=3).press("space")
    for phase in ("down", "up"):
        for finger, button in ((THUMB, "pad left"), (FINGER, "pad turn")):
            touch(player, finger, phase, player.control(button).rect.centre)
    assert actions(player) == ["release", "left", "turn"]


def test_a_page_scrolls_under_a_resting_thumb(launch):
    player = launch("tactics", size=(360, 640))
    touch(player, THUMB, "down", (60, 500))
    drag(player, (200, 500), (200, 400))
    touch(player, THUMB, "up", (60, 500))
    assert (len(player.navigator.stack), player.screen.cursor.scroll) == (2, 100)
