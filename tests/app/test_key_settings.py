"""Giving a command another key."""

import pytest

from factorcade.ui.input.events import Key

from helpers import actions


def rebind(player, game, command, key):
    player.do("settings", f"keys {game}", f"bind {command}")
    player.press(key)
    player.finish_work()
    return player


def test_a_key_is_rebound_swapped_shown_and_remembered(launch):
    player = launch().do("settings", "keys divisor-war", "bind turn")
    player.frame(Key("KeyC", "\u0441"))  # Cyrillic, where the C of shifting is.
    player.finish_work()
    player.do("yes")
    player = launch().play("divisor-war")
    player.press("space", "c", "up", "x")
    assert actions(player) == [
        "release",
        "turn",
        "shift",
    ]
    assert "C: Rotate" in player.text
    player.do("back", "settings", "keys divisor-war", "usual")
    assert launch().profile.preferences.keys == {}


def test_taking_a_key_from_another_command_asks_first_and_says_what_that_gets(launch):
    player = rebind(launch(), "divisor-war", "turn", "c")
    assert "the keys for “Shift numbers” will be: Up, Pad X." in player.text
    assert player.do("no").profile.preferences.keys == {}


def test_a_command_with_a_second_key_is_not_given_the_old_key(launch):
    player = rebind(launch(), "divisor-war", "bomb", "x").do("yes")
    assert player.profile.preferences.keys["divisor-war"] == {
        "turn": ("up", "padb"),
        "bomb": ("x", "pady"),
    }


def test_a_replaced_key_does_not_press_the_focused_button(launch):
    player = rebind(launch(), "pfactris", "pause", "q").play("pfactris")
    player.press("space")
    assert player.controller.paused
    player.press("q")
    assert not player.controller.paused


@pytest.mark.parametrize("game", ["divisor-war", "tactics"])
def test_a_rebound_help_key_works_on_the_chooser(launch, game):
    rebind(launch(), game, "help", "m")
    player = launch(game)
    player.press("h")
    assert "How to play" not in player.text
    player.press("m")
    assert "How to play" in player.text
