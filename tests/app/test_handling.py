"""Faults of input and timing that similar games have had."""

import pytest

from factorcade.hosts.headless import key_event
from factorcade.hosts.pads import Pads
from factorcade.ui.input.events import Blur, Key, NoAudio, Pointer

CHAIN = {"board": (". . . *30 . . .", ". . . 2 . . .", ". . 9 3 25 . ."), "sequence": (7,)}


@pytest.fixture
def pfactris(launch):
    player = launch("pfactris")
    player.press("space")
    return player


@pytest.fixture
def war(launch):
    player = launch().play("divisor-war", seed=3)
    player.match.state = player.state._replace(points=500)
    player.press("space")
    player.wait(300)
    return player


def piece(player):
    return player.state.flight.piece


def test_the_later_key_wins_and_then_the_held_one_resumes(pfactris):
    pfactris.hold("left")
    pfactris.hold("right")
    pfactris.wait(400)
    assert pfactris.state.tile.x == 6
    pfactris.let_go("right")
    pfactris.wait(400)
    assert pfactris.state.tile.x == 0


def test_losing_the_focus_pauses_and_leaves_no_key_stuck(pfactris):
    pfactris.frame(key_event("left"), key_event("down"), Blur())
    pfactris.wait(5000)
    assert pfactris.wake_ms is None
    pfactris.press("space")
    pfactris.wait(1000)
    assert pfactris.state.tile[:2] == (2, 11)


def test_a_held_drop_key_does_not_drop_the_next_tile(pfactris):
    pfactris.hold("down")
    pfactris.wait(700)
    pfactris.frame(Key("ArrowDown", repeat=True))
    pfactris.wait(500)
    assert (pfactris.state.landed, pfactris.state.tile.y) == (1, 11)


def test_max_type_and_reset_wait_for_a_pause_but_speed_does_not(pfactris):
    pfactris.wait(20_000)
    pfactris.press("w", "t", "r", "+")
    assert (pfactris.state.max_number, pfactris.state.division, pfactris.state.speed) == (
        9,
        "common",
        2,
    )
    pfactris.press("space")
    tile = pfactris.state.tile
    pfactris.press("w", "t", *"+" * 8)
    assert (pfactris.state.max_number, pfactris.state.division, pfactris.state.tile) == (
        20,
        "exact",
        tile,
    )


def test_a_slip_onto_reset_loses_nothing(pfactris):
    pfactris.until(lambda: pfactris.state.score, ms=1000)
    pfactris.wait(3000)
    score = pfactris.state.score
    pfactris.press("space", "r")
    assert pfactris.state.score == 0
    assert pfactris.profile.best("pfactris", "endless common 9").score == score
    pfactris.click("back", "continue pfactris")
    assert pfactris.state.score == score


def test_closing_the_window_files_the_score(pfactris, launch):
    pfactris.until(lambda: pfactris.state.score, ms=1000)
    match = pfactris.match
    pfactris.delay_frames = 4
    pfactris.close()
    assert launch().profile.best("pfactris", "endless common 9") == match.result


def test_a_pause_in_mid_chain_changes_nothing(launch):
    ends = []
    for pauses in (0, 9):
        player = launch().play("pfactris", **CHAIN)
        player.press("space")
        player.wait(1300)
        for _ in range(pauses):
            player.press("space")
            player.wait(900)
            player.press("space")
            player.wait(100)
        player.until(lambda p=player: p.state.tile)
        ends.append((player.state.columns, player.state.score))
    assert ends[0] == ends[1]
    assert ends[0][1] == 10


def test_a_move_made_during_an_animation_is_kept_for_the_next_tile(launch):
    player = launch().play("pfactris", **CHAIN)
    player.press("space")
    player.wait(1300)
    player.press("left")
    assert player.controller.animator.busy
    assert player.state.tile[:2] == (2, 11)


def test_no_leap_after_a_stall(pfactris):
    pfactris.frame(ms=8000)
    assert pfactris.state.tile.y >= 10


def test_keys_within_one_frame_all_act_in_order(war):
    war.frame(*map(key_event, ["left", "up", "c", "space"]))
    assert [action for _, action in war.match.record.timed_actions()] == [
        "release",
        "left",
        "turn",
        "shift",
        "drop",
    ]


@pytest.mark.parametrize("key", [Key("KeyW", "z"), Key("KeyZ", "я"), Key("KeyZ", "Z")])
def test_azerty_and_cyrillic_keyboards(war, key):
    war.frame(key)
    assert piece(war).rotation == 3


def test_the_five_gestures(war):
    start, cell = piece(war), war.board.cell
    war.swipe(-2 * cell, 0)
    assert piece(war).x == start.x - 2
    war.swipe(0, -60)
    assert piece(war).numbers == start.shifted().numbers
    war.swipe(0, 0)
    assert piece(war).rotation == 1
    war.swipe(0, 60)
    assert war.state.flight is None
    war.swipe(0, 0)
    assert war.state.released == 2


def test_a_drifting_swipe_is_no_drop_and_a_sliding_tap_is_a_tap(war):
    x, y = war.board.rect.centre
    war.stroke((x, y), (x + 20, y + 4), (x + 40, y + 120))
    assert piece(war).rotation == 0
    column = piece(war).x
    war.swipe(14, 9)
    assert (piece(war).rotation, piece(war).x) == (1, column)
    war.frame(Pointer("down", x, y), Pointer("cancel"), Pointer("up", x, y))
    assert piece(war).rotation == 1


def test_a_double_tap_throws_nothing_away(launch):
    player = launch().play("divisor-war")
    player.press("space", "space")
    assert player.state.flight


def test_a_release_during_stabilization_is_discarded(launch):
    player = launch().play("divisor-war", board=("6" + " ." * 9, "4" + " ." * 9))
    x, y = player.board.rect.centre
    player.frame(key_event("space"), Pointer("down", x, y))
    player.wait(3000)
    player.frame(Key("Space", repeat=True), Pointer("up", x, y))
    assert player.state.released == 0


def test_short_pauses_add_up_and_the_cost_shows_as_it_grows(war):
    for _ in range(5):
        war.press("p")
        war.wait(400)
        war.press("p")
    assert war.state.score == 480
    war.press("p")
    war.wait(3000)
    assert "Score: 450" in war.text


def test_a_pause_for_lost_focus_is_free_and_hides_the_grid(war):
    before = piece(war)
    war.frame(Blur())
    war.wait(60_000)
    assert "hidden" in war.text
    assert "Next piece" not in war.text
    war.press("p")
    assert (war.state.score, piece(war)) == (500, before)


def test_even_the_longest_chain_takes_about_five_seconds(launch):
    rows = tuple(
        " ".join(str((x * 7 + y * y * 3 + x * y) % 97 + 2) for x in range(10)) for y in range(18)
    )
    player = launch().play("divisor-war", board=rows, options={"contacts": "all"})
    player.wait(5400)
    assert player.state.cancels > 60
    assert player.match.due is None


def test_screens_at_rest_ask_for_no_frames(launch):
    for game in ("pfactris", "divisor-war", "tactics"):
        player = launch(game)
        player.wait(200)
        assert player.wake_ms is None
    menu = launch()
    menu.wait(30_000)  # Its characters blink a few times. Then it only looks at the date.
    view = menu.view
    for _ in range(5):
        assert menu.wake_ms > 20_000
        menu.frame(ms=menu.wake_ms)
    assert menu.view is view


def test_without_audio_it_says_so_and_plays_on(pfactris):
    pfactris.frame(NoAudio())
    pfactris.wait(1300)
    assert "silently" in pfactris.warnings[0]
    assert pfactris.state.tile.y == 10


def test_the_same_seed_deals_the_same_numbers(launch):
    def dealt(seed):
        setup = launch("pfactris", seed=seed).match.setup
        return [setup.deal(n, range(100)) for n in range(10)]

    assert dealt(8) == dealt(8) != dealt(9)
    assert dealt(None) != dealt(None)


def test_two_pads_do_not_cancel_each_other(pfactris):
    pads = Pads()
    pfactris.frame(*pads.change(0, ["Left"], 0, 0), *pads.change(1, [], -1, 0))
    pfactris.frame(*pads.change(1, [], 0, 0))
    assert pfactris.state.tile.x == 1
    pfactris.wait(400)
    assert pfactris.state.tile.x == 0


@pytest.mark.parametrize(("key", "name"), [("shift", "Shift"), ("ctrl", "Ctrl")])
def test_shift_and_ctrl_can_be_bound(launch, key, name):
    player = launch().do("settings", "keys divisor-war", "bind turn")
    player.press(key)
    assert name in player.text
    player.play("divisor-war", seed=3).press("space")
    player.hold(key)
    player.press("left")
    actions = [action for _, action in player.match.record.timed_actions()]
    assert actions == ["release", "turn", "left"]


def test_shift_on_the_way_to_a_sign_is_not_the_key_to_bind(launch):
    player = launch().do("settings", "keys divisor-war", "bind turn")
    player.hold("shift")
    player.frame(Key("Digit8", "*", shift=True))
    player.let_go("shift")
    assert player.profile.preferences.keys["divisor-war"]["turn"][0] == "*"
