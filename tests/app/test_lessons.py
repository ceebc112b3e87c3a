"""Lessons and the journey, on the screen."""

import re
import shutil
from random import Random

import pytest
from sums import verdicts

from factorcade.core.requests import File
from factorcade.core.setup import TUTORIAL
from factorcade.learn import course, journey
from factorcade.learn.mastery import mastery
from factorcade.learn.simulated_players import aims_for_the_goal, drops_wrong, play
from factorcade.store.formats import REPLAY_FILE, Replay
from factorcade.ui.input.events import Blur, Opened

from helpers import TESTS, factorcade


@pytest.fixture
def on_map(launch):
    return launch(seed=None).past_tutorials().do("learn")


def progress(player):
    return player.state.drill


@pytest.mark.parametrize("lesson", journey.lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_is_watched_by_pressing_on_and_all_that_it_shows_is_true(launch, lesson):
    player, shown = launch(size=(360, 640)).open(lesson.id), set()
    player.until(lambda: progress(player).part == "try", lambda: shown.add(player.go_on().text))
    player.go_on().answer(drops_wrong)
    claims = verdicts("\n".join([*shown, player.text, player.announced]))
    assert len(claims) > 4
    assert all(claims)
    assert progress(player).counts == {}


def test_a_whole_lesson_earns_stars_that_last_opens_the_next_and_sets_no_record(on_map, launch):
    player = on_map
    assert not player.control("lesson-29").enabled
    assert "Pass the lessons before it" in player.do("lesson-29").announced
    player.do("lesson-28", "skip watch").go_on()
    assert "ends in 0, 2, 4, 6 or 8" in player.text
    for _ in range(4):
        player.answer()
    assert "Divide by 2 eight times." in player.text
    assert "ends in" not in player.go_on().text
    assert "2 stars" in player.prove(wrong=1).text
    assert player.do("leave").view.focus == "lesson-29"
    player = launch().do("learn")
    assert player.control("lesson-28").label == "Halves, 2 stars"
    assert (player.profile.index.tables, player.profile.saves.by_id) == ({}, {})


def test_a_wrong_drop_is_explained_with_its_own_numbers_and_taken_back(launch):
    player = launch().open("lesson-41").do("skip watch").go_on()
    board = player.state.columns
    player.answer(drops_wrong)
    (((column, _), _),) = progress(player).landed
    sevens, left = divmod(board[column][0], 7)
    assert (
        f"{board[column][0]} is {sevens} seven{'s' * (sevens > 1)} and {left} left over."
        in player.text
    )
    assert player.go_on().state.columns == board


def test_a_hint_costs_one_star_however_often_it_is_pressed_and_never_the_last(launch):
    player = launch().open("lesson-41").to_the_proof()
    player.press("i", "i")
    assert "2 stars left" in player.do("pad hint").text
    assert "1 star left" in player.answer().do("pad hint").text
    assert "this is your last one" in player.answer().do("pad hint").announced
    assert "1 star" in player.prove().text


@pytest.mark.parametrize("lesson_id", ["lesson-41", "lesson-42"])
@pytest.mark.parametrize("key", ["enter", "space"])
def test_pressing_on_without_looking_drops_nothing(launch, lesson_id, key):
    player = launch().open(lesson_id).do("skip watch").go_on().do("skip try")
    player.screen.cursor.focus = "go on"
    for _ in range(40):
        player.press(key)
        player.wait(250, frame_ms=100)
    assert (progress(player).part, progress(player).counts) == ("prove", {})


@pytest.mark.parametrize("lesson_id", ["lesson-41", "lesson-42"])
def test_the_pause_key_and_swiping_without_looking_drop_nothing(launch, lesson_id):
    player = launch(size=(360, 640)).open(lesson_id).to_the_proof()
    player.touch = True
    if lesson_id == "lesson-42":
        player.go_on()
    for _ in range(10):
        player.swipe(0, 120)
        player.wait(300, frame_ms=100)
    player.wait(1000, frame_ms=100)
    player.press("p")
    player.wait(2000)
    assert (progress(player).counts, "Take your time." in player.announced) == ({}, True)
    player.swipe(0, 120)
    player.until(lambda: progress(player).counts)


def test_a_double_tap_turns_one_page_and_skips_one_part(launch):
    player = launch().open("lesson-41")
    player.wait(1000)
    player.patient = False
    assert "A 7 at the end is no help" in player.do("go on", "go on").text
    corner = player.control("skip watch").rect.centre
    player.stroke(corner)
    player.stroke(corner)
    assert progress(player).part == "try"


def test_pressing_down_without_steering_earns_nothing_and_no_verdict(launch):
    player = launch().with_sharing().open("lesson-41").to_the_proof()
    player.play_to_the_end(lambda: (player.wait(700, frame_ms=100), player.press("down")))
    assert "0 stars" in player.text
    assert {"Not passed in 1 try.", "Not seen enough yet."} < set(
        re.split(r"\n|: ", player.do("hand in").text)
    )


@pytest.mark.parametrize("lesson_id", ["lesson-41", "lesson-42"])
def test_a_reload_keeps_a_wrong_drop_a_hint_and_the_board(launch, lesson_id):
    player = launch().open(lesson_id).to_the_proof().answer(drops_wrong)
    again = player.reloaded()
    assert again.text == player.text
    again.go_on().wait(300)
    again.do("pad hint")
    assert again.reloaded().text == again.text
    assert "1 star left" in again.text


def test_leaving_a_proof_does_not_bring_its_stars_back(on_map):
    player = on_map.do("lesson-28").to_the_proof().answer(drops_wrong).do("back", "lesson-28")
    assert "2 stars left" in player.text


def test_another_try_has_new_numbers_and_starts_at_the_proof(on_map):
    player = on_map.do("lesson-28").to_the_proof()
    first = player.match.setup
    assert "Not this time" in player.prove(wrong=3).text
    assert progress(player.do("again")).part == "prove"
    assert player.match.setup.seed != first.seed
    assert progress(player.go_on().prove(wrong=3).do("watch")).part == "watch"
    assert progress(player.do("back", "lesson-28", "prove")).part == "prove"


def test_a_lesson_is_played_with_a_finger_and_survives_losing_the_focus(launch):
    player = launch(size=(360, 640))
    player.touch = True
    player.open("lesson-41").to_the_proof().frame(Blur())
    player.wait(1000, frame_ms=100)
    player.stroke(player.square(player.match.rules.question(player.state).answer, 0))
    player.swipe(0, 120)
    player.until(lambda: progress(player).right)
    assert progress(player).wrong == 0


def test_the_first_stop_is_a_tutorial_which_leads_back_to_the_map(launch):
    player = launch().do("learn")
    assert player.do("lesson-28").view.title == "New to Pfactris?"
    player.press("esc")
    player.do("pfactris-1")
    for step in course.entries(TUTORIAL, "pfactris"):
        player.follow(step.solution)
    player.frame()
    assert (player.view.title, player.view.focus) == ("Halving Hills", "lesson-28")
    assert player.do("lesson-28").view.title == "Halves"


def test_testing_out_wakes_a_prime_and_moves_the_map_on(on_map, launch):
    player = on_map.do("chapter+", "test out").go_on()
    assert "A test has no hints." in player.do("pad hint").announced
    assert "5 is still asleep" in player.prove(wrong=3).text
    assert "5 wakes up!" in player.do("again").go_on().prove(wrong=2).text
    player.do("leave").frame()
    assert (player.view.title, player.view.focus) == ("Three Peaks", "lesson-36")
    assert "With you: 5." in player.text
    assert launch().control("learn").label == "Your journey. Three Peaks. 0 stars."


def test_a_finale_is_a_real_game_that_is_dealt_anew_and_wakes_its_prime(launch):
    player = launch(seed=None).open("finale-1")
    assert "Divide by 2 ten times." in player.text
    dealt = player.do("start").match.setup.sequence
    player.press("r")
    assert dealt != player.match.setup.sequence
    assert sorted(dealt) == sorted(player.match.setup.sequence)
    won = play(player.match.setup, aims_for_the_goal, Random(1))
    assert "2 wakes up!" in player.follow(won.record).text


def test_practice_explains_goes_on_after_any_wrong_drop_and_feeds_the_coach(on_map):
    player = on_map.do("coach")
    assert "7 times table: not seen enough yet." in player.text
    for _ in range(2):
        assert "0 right, 12 wrong." in player.do("practise").go_on().prove(wrong=12).text
        player.do("leave")
    assert "2 times table: 0 of 9: weak." in player.text
    assert "Factor 2: 0 of 9: weak." in player.text
    assert "Today: 2 times table" in player.text


def test_the_path_is_beside_the_90_boards_and_its_hints_follow_its_trick(launch):
    player = launch().to_the_boards().do("path", "board-10")
    for _, action in course.find("board-10").solution.timed_actions():
        player.do("hint").wait(500)
        assert str(player.state.planned_move) == action
        player.do("hint")
    player.play_to_the_end(lambda: None)
    assert "Solved with help" in player.text
    assert "Par!" in player.do("next").follow(course.find("board-11").solution).text
    labels = [player.do("leave").control("board-10").label, player.control("board-11").label]
    assert labels == ["10. Lift a piece is solved.", "11. Lift a piece is solved at par."]


def test_opening_a_link_again_brings_no_star_back_and_hides_nothing_from_the_coach(launch):
    player = launch(seed=None).do("class", "new", "item lesson-41", "make", "copy")
    link = Opened(player.clipboard.partition("#")[2])
    player.frame(link)
    player.do("player first", "play lesson-41").to_the_proof().answer(drops_wrong).do("back")
    assert mastery(launch().profile.index.games.values()).primes == {7: (0, 1)}
    player.frame(link)
    assert "2 stars" in player.do("player first", "play lesson-41").go_on().prove().text
    profile = launch().profile
    assert (mastery(profile.index.games.values()).primes, profile.saves.by_id) == ({7: (8, 1)}, {})


def test_a_lessons_replay_plays_and_its_stars_cannot_be_made_up(launch, tmp_path):
    match = launch().open("lesson-48").to_the_proof().prove(wrong=1).match
    honest = Replay(match.record, match.result)
    boasting = honest._replace(
        result=match.result._replace(tally={**match.result.tally, "stars": 3})
    )
    for replay, status in ((honest, 0), (boasting, 1)):
        (tmp_path / "replay.json").write_bytes(REPLAY_FILE.dump(replay))
        assert factorcade("replay", "--verify", tmp_path / "replay.json").returncode == status
    watcher = launch(file=File("replay.json", REPLAY_FILE.dump(honest)))
    watcher.until(lambda: "Score: 10" in watcher.text, ms=1000)


def test_stars_of_the_first_release_stay_on_show_and_in_the_report(launch, data):
    shutil.copytree(TESTS / "samples/folder-1", data)
    player = launch()
    assert player.control("learn").label.endswith(" 3 stars.")
    assert "First breaks, 3 stars" in player.do("learn", "coach").text
    assert "3 stars." in player.do("back", "back", "class").text


def test_a_lesson_link_of_the_first_release_still_plays(launch):
    link = (TESTS / "samples/lesson-link-1.txt").read_text().strip()
    player = launch(link=link).do("player first", "start").follow(course.find("lesson-3").solution)
    assert "3 stars" in player.text
    assert "Threes: 3 stars." in player.do("hand in").text
