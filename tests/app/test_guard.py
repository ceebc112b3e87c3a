"""Presses that were meant for the screen before: double presses, mashing and held keys."""

import pytest

from factorcade.hosts.headless import key_event
from factorcade.play.screen import PlayScreen
from factorcade.ui.input.events import Activate, Key
from factorcade.ui.widgets import Button, draw_button

from form import Form


def hurried(player):
    """From now on the player presses without waiting, after one good look at the screen."""
    player.wait(1000)
    player.patient = False
    return player


def double_tap(player, control_id, gap_ms=150):
    place = hurried(player).control(control_id).rect.centre
    player.stroke(place)
    player.wait(gap_ms)
    player.stroke((place[0] + 5, place[1] - 4))
    player.finish_work()


def nearly_over(launch, game):
    if game == "pfactris":
        player = launch().play(game, options={"max": 50, "height": 6}, seed=5)
        player.press("space")
        return player
    return launch().play(game, options={"max": 100, "target": 100}, seed=5)


def play_until_the_card(player):
    """Drop each piece where it is, and keep pressing right up to the end card."""
    while not player.screen.floats:
        if player.match.result.over:
            player.press("left")
        else:
            player.hold("down" if player.match.setup.game == "pfactris" else "space")
        player.wait(200, frame_ms=50)


@pytest.mark.parametrize("game", ["pfactris", "divisor-war"])
@pytest.mark.parametrize("how", ["space", "enter", "tap", "screen reader"])
@pytest.mark.parametrize("gap_ms", [120, 600])
def test_an_end_card_stays_for_as_long_as_the_player_mashes(launch, game, how, gap_ms):
    player = hurried(nearly_over(launch, game))
    play_until_the_card(player)
    card, match = player.screen, player.match
    first = player.control(card.cursor.focus)

    def press():
        if how == "tap":
            player.stroke(first.rect.centre)
        elif how == "screen reader":
            player.frame(Activate(first.id))
        else:
            player.press(how)

    for _ in range(12):
        press()
        player.wait(gap_ms)
        assert player.screen is card
    player.wait(720 - gap_ms)
    press()
    assert player.screen is not card
    assert player.match is not match


def test_an_idle_player_is_held_up_only_for_a_reaction_time(launch):
    for wait_ms, stays in ((50, True), (300, False)):
        player = hurried(nearly_over(launch, "pfactris"))
        player.wait(1000)
        player.until(
            lambda p=player: p.screen.floats, lambda p=player: p.controller.act("fast"), 50
        )
        player.wait(wait_ms)
        player.press("enter")
        assert player.screen.floats == stays


def test_a_key_held_from_the_screen_before_never_repeats_on_the_next(launch):
    player = hurried(nearly_over(launch, "pfactris"))
    play_until_the_card(player)
    focus = player.view.focus
    player.wait(3000)
    player.frame(Key("ArrowDown", repeat=True))
    assert player.view.focus == focus
    player.let_go("down")
    player.press("down")
    assert player.view.focus != focus


@pytest.mark.parametrize("button", ["done", "delete"])
@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_a_double_tap_on_rename_or_delete_chooses_no_other_player(launch, button, size):
    player = launch(size=size)
    playing = player.profile.id
    added = player.services.players.add([f"Pupil {letter}" for letter in "ABCDEFGHIJKL"])
    player.finish_work()
    player.do("players", f"edit {added[0]}")
    double_tap(player, button)
    assert (player.view.title, player.profile.id) == ("Who is playing?", playing)


def test_a_double_tap_on_a_list_that_shifts_brings_back_one_player(launch):
    player = launch()
    players = player.services.players
    for deleted in players.add(["Ada", "Bo", "Cy"]):
        player.services.tasks.start(players.delete(deleted))
    player.do("players")
    double_tap(player, player.ids("restore")[1])
    assert len(players.roster.present) == 2


def test_a_double_tap_on_a_board_or_on_next_board_makes_no_move(launch):
    player = launch("tactics")
    covering = next(
        control.id
        for control in player.view.controls
        if control.id.startswith("pattern") and 500 < control.rect.centre[0] < 780
    )
    double_tap(player, covering)
    assert isinstance(player.screen, PlayScreen)
    assert player.match.untouched
    player.patient = True
    player.do("back").solve_chevrons()
    double_tap(player, player.labelled("Next board"))
    assert player.match.untouched


def test_continue_ignores_a_second_tap_before_and_after_the_game_has_opened(launch):
    player = launch("tactics")
    player.click("pattern Star")
    player.stroke(player.square(2, 2))
    player.navigator.home()
    player.finish_work()
    player.frame()
    double_tap(player, "continue tactics", gap_ms=0)
    assert (len(player.navigator.stack), len(player.state.done)) == (2, 1)


def test_a_third_and_a_fourth_press_are_ignored_too_until_there_is_a_pause(launch):
    player = hurried(launch().do("settings", "keys tactics"))
    player.click("back")
    for _ in range(4):
        player.wait(300)
        player.click("back")
    assert len(player.navigator.stack) == 2
    player.wait(460)
    player.click("back")
    assert len(player.navigator.stack) == 1


def test_the_time_that_a_slow_device_takes_to_draw_does_not_count(launch):
    player = hurried(launch())
    player.press("enter")
    offer = player.screen
    player.frame(key_event("enter"), ms=800)
    assert player.screen is offer


def test_a_deliberate_player_is_never_held_up(launch):
    player = hurried(launch("tactics"))
    place = player.control("pattern Star").rect.centre
    player.click("pattern Star")
    assert player.board.rect.contains(*place)
    player.stroke(place, (place[0] + player.board.cell, place[1]))  # A drag from the same place.
    player.stroke(place)
    player.stroke(place)
    assert len(player.state.done) == 3
    player.click("undo", "undo", "undo")
    assert not player.state.done
    player.click("help")  # A tap elsewhere.
    player.press("esc", "esc", "esc")
    assert len(player.navigator.stack) == 1
    player.press("enter", "right", "enter")  # Another key in between.
    assert isinstance(player.screen, PlayScreen)


def test_enter_enter_chooses_a_kind_of_move_and_makes_it(launch):
    player = launch("tactics")
    player.click("pattern Star")
    hurried(player).press("enter", "enter", "enter", "enter")
    assert len(player.state.done) > 1


def test_every_tap_on_a_stepper_counts(launch):
    player = hurried(launch("pfactris"))
    player.click(*["speed+"] * 4)
    assert player.state.speed == 5


def test_an_action_that_goes_on_as_a_task_starts_once(launch):
    player, started = launch(), []

    async def start():
        started.append(1)

    class Asynchronous(Form):
        def draw(self, page):
            draw_button(page, page.area, Button("go", "Go", start))

    player.navigator.push(Asynchronous(player.navigator))
    double_tap(player, "go")
    hurried(player).press("enter", "enter")
    hurried(player).frame(Activate("go"), Activate("go"))
    assert len(started) == 3


def test_shift_between_two_presses_changes_nothing(launch):
    player = hurried(launch())
    player.press("enter", "shift", "enter")
    assert player.screen.floats
