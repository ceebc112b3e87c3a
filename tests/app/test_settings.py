import pytest

from factorcade.games.registry import GAMES
from factorcade.ui.draw.theme import THEMES
from factorcade.ui.input.events import Key, System
from factorcade.ui.view import Sound

from helpers import actions


def pad(player, *buttons):
    for button in buttons:
        player.wait_until_it_counts(Key(f"Pad{button}"))
        player.frame(Key(f"Pad{button}"), Key(f"Pad{button}", down=False))


def test_a_pad_gets_from_the_menu_into_a_game_and_out(launch):
    player = launch()
    pad(player, "Right", "A", "Right", "A", "A", "A", "Left", "B", "X")
    assert actions(player) == [
        "release",
        "left",
        "turn",
        "shift",
    ]
    assert "Pad X: Shift numbers" in player.text
    pad(player, "Select", "B")
    assert player.view.title == "Factorcade"


@pytest.mark.parametrize(("delay", "every", "column"), [(170, 50, 2), (50, 10, 0), (60, 50, 1)])
def test_key_repeat_is_adjustable(launch, delay, every, column):
    player = launch()
    player.profile.change_preferences(
        lambda old: old._replace(repeat_delay_ms=delay, repeat_ms=every)
    )
    player.play("pfactris").press("space")
    player.hold("left")
    player.wait(100)
    assert player.state.tile.x == column


def test_the_speed_of_animations_changes_no_replay(launch):
    times, records = [], []
    for speed in (50, 300):
        player = launch()
        player.profile.change_preferences(lambda old, s=speed: old._replace(animation_speed=s))
        player.play("pfactris", board=(". . . *30 . . .", ". . 9 4 25 . ."), pieces=1)
        start = player.now_ms
        player.press("space")
        player.until(lambda p=player: p.screen.floats, ms=50)
        times.append(player.now_ms - start)
        records.append(player.match.record)
    assert times[0] > 2 * times[1]
    assert records[0] == records[1]


def test_the_look_follows_the_system_until_the_player_chooses(launch):
    player = launch()
    for system, theme in ((System(dark=False), "light"), (System(high_contrast=True), "contrast")):
        player.frame(system)
        assert player.view.background == THEMES[theme].background
    assert player.do("settings", "theme dark").view.background == THEMES["dark"].background


def test_volume_and_mute(launch):
    player = launch().do("settings", "volume-", "volume-")
    assert [e.volume for e in player.effects if isinstance(e, Sound)][-1] == pytest.approx(0.8)
    player.effects.clear()
    player.do("sound", "volume-")
    assert not any(isinstance(effect, Sound) for effect in player.effects)


@pytest.mark.parametrize(("game", "start"), [("pfactris", "pause"), ("divisor-war", "pad go")])
def test_on_screen_buttons_play_a_whole_game(launch, game, start):
    player = (
        launch(size=(360, 640)).do("settings", "buttons", "back").play(game, options={"max": 100})
    )
    player.do(start, "pad left", "pad right")
    drop = player.ids("pad")[-1]
    player.play_to_the_end(lambda: player.click(drop))
    assert {"left", "right", GAMES[game].planner.drop_action} <= {
        a for _, a in player.match.record.timed_actions()
    }


def test_left_handed_puts_the_buttons_left_of_the_board(launch):
    player = launch().do("settings", "left_handed", "back").play("divisor-war")
    assert player.control("bomb").rect.right < player.board.x


def test_retry_is_instant_and_keeps_the_old_game(launch):
    player = launch().play("divisor-war")
    player.press("space", "r")
    assert player.match.untouched
    assert len(player.profile.saves.by_id) == 1
