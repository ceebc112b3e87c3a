"""The first screen, the players' characters, and what a child at home is spared."""

import pytest

from factorcade.games.registry import GAMES
from factorcade.learn.challenge import daily_challenge
from factorcade.play.player_choices import avatar_of
from factorcade.store.saves import GameInProgress
from factorcade.ui.draw.shapes import Stamp, Text
from factorcade.ui.input.events import Opened

from tour import tour

DAY_MS = 86_400_000


def play_todays_challenge(player):
    match = GAMES["pfactris"].start(daily_challenge("pfactris", player.services.clock.today))
    list(match.run_to(10**6))
    game = GameInProgress(player.services.ids.new_id(), match, {})
    player.profile.record_result(game, player.services.clock.now_ms)
    player.finish_work()
    player.frame()


def days_later(player, days):
    player.now_ms += days * DAY_MS
    player.frame()
    return player.control("challenges").label


def pass_a_lesson(player):
    player.past_tutorials().do("learn", "lesson-28")
    return (player.do("prove").go_on() if player.ids("prove") else player.to_the_proof()).prove()


def test_a_day_off_takes_nothing_from_the_calendar(launch):
    player = launch()  # On a Thursday.
    assert days_later(player, 0) == "Today’s challenge. Ready to play."
    play_todays_challenge(player)
    assert days_later(player, 0).endswith("1 of 3 played. Played this week: Thursday.")
    assert days_later(player, 2).endswith("Ready to play. Played this week: Thursday.")
    play_todays_challenge(player)
    assert days_later(player, 1).endswith("Played this week: Thursday and Saturday.")
    assert days_later(player, 1) == "Today’s challenge. Ready to play."


def test_the_cards_show_what_this_player_has_achieved(launch):
    player = launch()
    fresh = {card: player.control(card).label for card in ("learn", *GAMES)}
    pass_a_lesson(player).do("leave", "back").to_the_boards().solve_chevrons()
    player = launch()
    assert player.control("learn").label == "Your journey. Halving Hills. 3 stars."
    assert player.control("tactics").label == "TACTICS. 1 of 90 boards"
    player.add_player("Ben")
    assert {card: player.control(card).label for card in fresh} == fresh


def test_the_latest_unfinished_game_is_the_first_card_and_enter_goes_on_with_it(launch):
    player = launch().play("pfactris", seed=2).do("pause").moves("left").do("back")
    player.to_the_boards().do("pattern Star").moves("L1").close()
    player = launch()
    assert player.ids("continue") == ["continue tactics", "continue pfactris"]
    player.press("enter")
    player.finish_work()
    assert [str(move) for move in player.state.done] == ["L1"]


def numbers_in(player, control_id):
    rect = player.control(control_id).rect
    stamps = [
        s for s in player.view.shapes if isinstance(s, Stamp) and rect.contains(s.x + 9, s.y + 9)
    ]
    return [text.text for s in stamps for text in s.picture.shapes if isinstance(text, Text)]


def test_each_player_keeps_their_own_character(launch):
    player = launch().do("players", "avatar 23", "back").add_player("Ben")
    player.do("players", "avatar 31", "back")
    player = launch()
    assert numbers_in(player, "players") == ["31"]
    assert numbers_in(player.do("players"), "player first") == ["23"]


@pytest.mark.parametrize("stored", [4, -1, "7", 10**30])
def test_a_stored_character_that_does_not_exist_gives_the_usual_one(launch, stored):
    preferences = launch().profile.preferences
    odd = preferences._replace(choices={"player": {"avatar": stored}})
    assert avatar_of("first", odd) == avatar_of("first", preferences)


def test_about_credits_the_three_originals(launch):
    text = launch().do("about").text
    for words in (
        "independent re-implementation",
        "Bruno Fierens",
        "Pfactris of",
        "game Divisor War",
    ):
        assert words in text


def sharing_buttons(player):
    return [c.id for c in player.view.controls if c.label.startswith(("Share", "Hand in"))]


def test_at_home_nothing_asks_to_be_shared_or_handed_in_until_the_setting_is_on(launch):
    def buttons_on_the_way():
        player, found = pass_a_lesson(launch()), []
        for way in ([], ["leave"], ["back", "challenges"]):
            found += sharing_buttons(player.do(*way))
        player.do("back").to_the_boards()
        for way in (["shuffle"], ["back", "editor"]):
            found += sharing_buttons(player.do(*way))
        return found

    assert buttons_on_the_way() == []
    launch().do("settings", "sharing")
    assert {"hand in", "share"} < set(buttons_on_the_way())


def test_a_lesson_from_a_teacher_can_be_handed_in(launch):
    player = launch().do("class", "new", "item lesson-28", "make", "copy")
    player.frame(Opened(player.clipboard.partition("#")[2]))
    player.do("player first", "play lesson-28").to_the_proof().prove()
    assert "hand in" in sharing_buttons(player)


def test_the_list_of_keys_goes_once_they_have_been_used_and_stays_in_the_help(launch):
    player = launch().play("pfactris", seed=1)
    player.press("space")
    legend = next(c.label for c in player.view.controls if c.label.startswith("Space"))
    player.press(*["left", "right"] * 4)
    player.finish_work()
    again = launch().play("pfactris", seed=1)
    again.press("space")
    assert legend not in player.text + again.text
    assert legend in again.do("help").text


def test_no_card_has_more_than_four_buttons(data):
    cards = 0
    for name, player in tour(data, (1280, 800)):
        if player.screen.floats:
            buttons = [c.id for c in player.view.controls if c.role == "button"]
            assert len(buttons) <= 4, name
            cards += 1
    assert cards > 8
