"""Playing a duel: keys, pads, fingers, the computer, pauses and results."""

import pytest
from contests import cut_short, duel_of, give, show

from factorcade.games.divisor_war.duel.computer import ComputerPlayer
from factorcade.games.registry import start_match
from factorcade.learn.mastery import mastery
from factorcade.play.player_choices import avatar_of
from factorcade.ui.draw.turning import turned_point
from factorcade.ui.input.events import Blur, Key, Pointer

from helpers import Player, actions, factorcade, open_profile, short_game

COUNTDOWN_MS = 1850


@pytest.fixture
def player(launch):
    return launch().past_tutorials()


def begin(player):
    """Start or resume, and wait until both have a piece."""
    player.do("pause").wait(COUNTDOWN_MS)
    player.until(lambda: all(side.board.flight for side in player.state.sides), ms=50)
    return player


def two_players(player):
    return begin(player.do("duel", "tab two", "start"))


def before_the_end(match):
    """The same duel, at its last action."""
    last_action = max(tick for tick, _ in match.record.timed_actions())
    almost = start_match(match.setup)
    list(almost.follow(match.record._replace(ticks=last_action)))
    return almost


def finish(player, match):
    """Let the last moments of a duel play out on the screen."""
    show(player, before_the_end(match)).do("pause").play_to_the_end(lambda: None)
    return player


def test_two_people_share_a_keyboard(player):
    two_players(player).press("a", "right", "w", "up", "e", "m")
    player.wait(600)
    player.press("s", "down")
    assert actions(player) == [
        *("left", "rival-right", "turn", "rival-turn"),
        *("shift", "rival-shift", "drop", "rival-drop"),
    ]


def test_both_can_hold_a_key_at_once(player):
    two_players(player).hold("a")
    player.hold("right")
    player.wait(1000)
    assert actions(player).count("left") >= 3
    assert actions(player).count("rival-right") >= 3


def test_each_pad_keeps_the_side_that_it_took(player):
    two_players(player)
    for device, code in ((7, "PadLeft"), (3, "PadLeft"), (3, "PadRight"), (7, "PadRight")):
        player.frame(Key(code, device=device), Key(code, down=False, device=device))
    assert actions(player) == ["left", "rival-left", "rival-right", "right"]


def test_two_drag_at_once_at_the_two_ends_of_a_tablet(launch):
    player = launch(size=(768, 1024)).past_tutorials()
    player.touch = True
    near, far = two_players(player).screen.view.layout.sides
    assert (near.is_turned, far.is_turned) == (False, True)

    def fingers(phase, columns, rows=0):
        """Each moves the same way, as they see it from their own end."""
        for finger, side in enumerate((near, far)):
            x, y = side.grid.rect.centre
            point = x + columns * side.grid.cell_width, y + rows * side.grid.cell
            x, y = turned_point(point, side.pivot) if side.is_turned else point
            yield Pointer(phase, x * player.view.zoom, y * player.view.zoom, True, id=finger)

    for phase, columns in (("down", 0), ("move", 1), ("move", 2), ("up", 2)):
        player.frame(*fingers(phase, columns))
    player.wait(600)
    for phase, rows in (("down", 0), ("move", 2), ("move", 4), ("up", 4)):
        player.frame(*fingers(phase, 0, rows))
    assert sorted(actions(player)) == [
        *("drop", "right", "right"),
        *("rival-drop", "rival-right", "rival-right"),
    ]


def test_a_pause_hides_the_grids_and_stops_the_computer(player):
    begin(player.do("duel", "start")).wait(9000)
    player.press("p")
    record = player.match.record
    player.press("left", "up")
    player.wait(20_000)
    assert "The grid is hidden until you resume." in player.text
    assert player.match.record == record
    begin(player).wait(9000)
    assert actions(player).count("rival-drop") > record.actions.count("rival-drop") > 0


def test_leaving_the_window_during_the_count_stops_it(player):
    player.do("duel", "start", "pause").wait(500)
    player.frame(Blur())
    player.wait(5000)
    assert (player.match.clock, player.controller.paused) == (0, True)


@pytest.mark.parametrize("way", ["reload", "restart"])
def test_a_duel_goes_on_where_it_was_left(player, launch, way):
    begin(player.do("duel", "start")).wait(20_000, frame_ms=50)
    player.frame(Blur())
    state = player.state
    if way == "reload":
        player = player.reloaded()
    else:
        player.close()
        player = launch().do("continue duel")
    player.finish_work()
    assert (player.state, player.controller.paused) == (state, True)
    dropped = actions(player).count("rival-drop")
    begin(player).wait(12_000, frame_ms=50)
    assert actions(player).count("rival-drop") > dropped


def test_the_computer_thinks_a_little_in_each_frame(player, monkeypatch):
    think, slices = ComputerPlayer.think, []

    def counted(computer, steps):
        slices.extend([(player.now_ms, steps)] * computer.is_thinking)
        think(computer, steps)

    monkeypatch.setattr(ComputerPlayer, "think", counted)
    begin(player.play("duel", options={"rival": 13, "rival_max": 30})).wait(12_000)
    assert len(slices) == len(dict(slices)) > 10 * actions(player).count("rival-drop") > 20
    assert {steps for _, steps in slices} == {3}


def test_doing_nothing_loses_and_its_replay_holds_the_whole_duel(player, data):
    player.do("duel", "max+", "start", "pause").play_to_the_end(lambda: None)
    assert "Two wins!" in player.text
    assert "next" not in player.ids("")
    (replay,) = data.glob("players/first/replays/*")
    assert factorcade("replay", replay, "--verify").returncode == 0
    ended = player.state
    player.do("replay").until(lambda: player.screen.timeline.due is None, ms=2000)
    assert player.screen.timeline.state == ended


def test_the_opponents_are_met_one_after_another(player):
    player.do("duel")
    assert [player.control(each).enabled for each in player.ids("rival")] == [True] + [False] * 5
    finish(player.do("back"), duel_of(rival=2))
    assert "Player 1 wins!" in player.text
    assert "Next is Three: Sees 2 and 3." in player.text
    assert player.do("next").state.rival == 3
    player.navigator.home()
    player.do("duel")
    assert [player.control(each).enabled for each in player.ids("rival")][:3] == [True, True, False]
    assert "Two. Beaten." in player.text
    assert player.control("start").label == "Play against Three"


def duel_with_ben(player):
    ben = player.services.players.add(["Ben"])[0]
    return ben, duel_of(rival=0, partner=ben)


def only_game(data, player_id):
    (game,) = open_profile(data, player_id)[0].index.games.values()
    return game


def test_a_second_player_on_the_device_gets_the_result_but_no_verdict(player, data):
    ben, duel = duel_with_ben(player)
    assert "Duels won: Player 1 1, Ben 0." in finish(player, duel).text
    game = only_game(data, ben)
    assert (game.result.over, game.result.won) == (True, False)
    assert game.chances
    assert mastery([game]) == mastery([])
    assert player.warnings == []


def test_the_second_result_is_kept_before_the_card_and_survives_a_reload(player, data):
    ben, duel = duel_with_ben(player)
    show(player, before_the_end(duel)).do("pause").until(lambda: player.match.result.over, ms=50)
    player.finish_work()
    assert not player.screen.floats
    before = only_game(data, ben)
    player = player.reloaded()
    player.play_to_the_end(lambda: None)
    after = only_game(data, ben)
    assert (after.result, after.best_chain) == (before.result, before.best_chain)
    assert sum(map(sum, after.chances.values())) >= sum(map(sum, before.chances.values())) > 0


def test_the_first_player_of_another_device_is_not_taken_for_the_partner(player, tmp_path):
    player.add_player("Ben")
    begin(player.past_tutorials().do("duel", "tab two", "partner+", "start")).press("a")
    assert "Player 1: 2–10" in player.text
    file = player.do("back", "back").exported()
    elsewhere = Player(tmp_path / "other").drop(file).do("ok", "players")
    elsewhere.do(f"player {elsewhere.services.players.roster.named('Ben')}", "continue duel")
    assert "Guest: 2–10" in elsewhere.text


def test_leaving_again_and_again_does_not_hold_the_computer_up(player):
    begin(player.do("duel", "start"))
    for _ in range(5):
        player.do("back").navigator.home()
        player.do("continue duel", "pause").wait(COUNTDOWN_MS + 4000, frame_ms=50)
    assert actions(player).count("rival-drop") >= 2


def test_records_keeps_the_duels_after_many_other_games(player):
    give(player, "", duel_of(rival=2))
    for _ in range(50):
        give(player, "", short_game())
    assert len(player.do("records", "tab duel").ids("game")) == 1


def test_a_duel_goes_on_as_one_with_a_guest_if_its_partner_is_gone(player):
    show(player, cut_short(duel_of(rival=0, partner="nobody"), 20))
    assert "Guest" in player.text
    finish(player, duel_of(rival=0, partner="nobody"))
    assert list(player.services.players.roster.players) == ["first"]


def test_the_two_sides_never_have_the_same_character(player):
    assert avatar_of(player.profile.id, player.profile.preferences) == 2
    assert [who.prime for who in player.do("duel", "start").screen.view._contestants] == [17, 2]
