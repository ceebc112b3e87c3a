"""After Back, a reload or a restart, the player can get back to where they were."""

import pytest

from factorcade.core.setup import Setup
from factorcade.learn import course
from factorcade.learn.challenge import new_challenge
from factorcade.learn.share_links import write_share_link
from factorcade.store.place import PLACE, OpenScreen, Origin, Place
from factorcade.store.saves import GameInProgress
from factorcade.ui.input.events import Back, Blur, Forward

from helpers import open_profile, short_game

HANDED_OUT = {
    "board": Setup("tactics", 7, {"target": "Star", "depth": 4}),
    "challenge": new_challenge("divisor-war", {"max": 20, "target": 20, "contacts": "stacked"}, 5),
    "lesson": course.find("lesson-3").setup,
}


def link_to(setup):
    return write_share_link(setup, "https://school.example/").partition("#")[2]


@pytest.mark.parametrize("how", ["back", "reload", "kill"])
@pytest.mark.parametrize("kind", HANDED_OUT)
def test_what_a_link_opened_is_kept_before_its_first_move(launch, kind, how):
    setup = HANDED_OUT[kind]
    player = launch(link=link_to(setup))
    if kind == "lesson":
        player.do("player first")
    if how == "back":
        player.press("esc", "esc", "esc")
    player = {"back": lambda: player, "reload": player.reloaded, "kill": launch}[how]()
    if how != "reload":
        player.do(f"continue {setup.game}")
    assert (player.match.setup, player.match.untouched) == (setup, True)
    assert bool(player.ids("start")) == (kind == "lesson")


def test_a_link_opened_again_hides_no_move_and_adds_no_copy(launch):
    link = link_to(HANDED_OUT["board"])
    launch(link=link)
    launch(link=link).moves("L1")
    launch(link=link).close()
    player = launch()
    assert (len(player.profile.saves.by_id), player.do("continue tactics").state.points) == (1, 1)


def test_a_lesson_link_survives_the_question_of_who_plays(launch):
    player = launch(link=link_to(HANDED_OUT["lesson"]))
    assert player.reloaded().do("player first").match.setup == HANDED_OUT["lesson"]
    assert player.do("back", "way back", "player first").match.setup == HANDED_OUT["lesson"]


def test_a_tutorial_goes_on_at_its_step(launch):
    player = launch().do("pfactris", "tutorial")
    for step in course.entries("tutorial", "pfactris")[:2]:
        player.follow(step.solution)
    assert "Step: 3 /" in player.reloaded().text
    again = launch().do("pfactris")
    assert "as far as step 3" in again.text
    assert "Step: 3 /" in again.do("tutorial").text
    again.do("skip", "back")
    assert launch().do("pfactris").ids("tutorial") == []


def test_a_challenge_that_was_made_is_listed(launch):
    player = launch(seed=None).do("challenges", "make", "back", "game tactics", "make", "play")
    made = player.match.setup
    listed = launch().do("challenges")
    assert len(listed.ids("own")) == 2
    assert listed.do(listed.ids("own")[0]).match.setup == made


@pytest.mark.parametrize("reloads", [(1,), (2, 3, 4), (6,)])
@pytest.mark.parametrize("wait_ms", [0, 600])
def test_the_missed_chances_are_the_same_with_or_without_a_reload(launch, reloads, wait_ms):
    def misses_and_counts(reloads):
        player = launch().play("pfactris", seed=4, options={"max": 50}, pieces=12)
        for drop in range(12):
            player.controller.resume()
            player.until(lambda p=player: p.state.tile and not p.controller.animator.busy, ms=50)
            player.controller.coach.skip_this_piece = False
            player.controller.act("fast")
            player.until(lambda p=player, d=drop: p.state.landed > d, ms=16)
            if drop in reloads:
                player.wait(wait_ms)
                player = player.reloaded()
        player.play_to_the_end(lambda: None)
        coach = player.controller.coach
        return [(miss.taken.drop.spots, miss.loss) for miss in coach.misses], coach.chances

    whole = misses_and_counts(())
    assert len(whole[0]) == 3
    assert misses_and_counts(reloads) == whole


def test_an_end_card_that_a_reload_brings_back_claims_no_record(launch, data):
    profile, _ = open_profile(data)
    for number in range(45):
        match = short_game()
        match.state = match.state._replace(score=1000 - number)
        profile.record_result(GameInProgress(f"game{number:02}", match, {}), number)
    player = launch().play(**short_game().setup._asdict()).do("pause")
    player.play_to_the_end(lambda: player.hold("down"))
    player.frame(Blur())
    again = launch(delay=4, **player.kept_by_the_browser())
    again.wait(500)
    assert "Your best is 1,000." in again.text
    assert len(launch().profile.index.games) == 46


def test_forward_undoes_back(launch):
    player = launch().do("class", "new", "lesson")
    player.type("numbers", "multiples of 6")
    player.frame(ms=0)
    typed = player.text
    player.frame(Back(), Back(), Back())
    titles = []
    for _ in range(4):
        player.frame(Forward())
        player.finish_work()
        titles.append(player.view.title)
    assert (titles, player.text) == (["Teacher", "New assignment", *["Make a lesson"] * 2], typed)
    assert player.control("numbers").value == "multiples of 6"


def test_each_tab_comes_back_with_its_own_player(launch):
    first = launch().do("settings")
    launch().add_player("Ben")
    again = first.reloaded()
    assert (again.view.title, again.services.players.name) == ("Settings", "Player 1")


def test_a_reload_shows_a_game_as_another_window_has_left_it(launch):
    first = launch("tactics").do("pattern Chevrons").moves("D2")
    second = launch().do("continue tactics").moves("D3")
    assert first.reloaded().state.points == 2
    second.moves("D3", "D4")
    assert first.reloaded().state.over
    assert len(launch().profile.index.games) == 1


def test_the_menu_offers_no_way_back_to_what_is_one_press_away(launch):
    player = launch().do("settings", "back").to_the_boards().do("pattern Star").moves("L1")
    player.do("help")
    assert player.do("back", "back", "back").ids("way back") == []
    player.do("records").close()
    assert launch().ids("way back") == []


def test_a_press_stops_screens_from_being_opened_again(launch):
    launch().do("class", "results").close()
    player = launch(delay=5)
    player.click("way back")
    assert player.view.title == "Teacher"  # Its report, with the next button, is still being read.
    player.press("esc")
    player.finish_work()
    assert (player.view.title, player.view.depth) == ("Factorcade", 0)


@pytest.mark.parametrize(
    "place",
    [
        "{",
        PLACE.dump(Place("gone", (OpenScreen(Origin("settings")),))).decode(),
        PLACE.dump(Place("first", (OpenScreen(Origin("no such button")),))).decode(),
        PLACE.dump(Place("first", (OpenScreen(Origin(chooser="chess")),))).decode(),
    ],
)
def test_a_place_that_makes_no_sense_leads_to_the_menu(launch, place):
    player = launch(place=place)
    assert (player.view.title, player.view.depth, player.warnings) == ("Factorcade", 0, [])
