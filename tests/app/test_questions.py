"""A screen that asks a question returns its answer to the caller."""

import pytest

from factorcade.learn import course
from factorcade.store.links import write_link
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog


def ask(player):
    answers = []

    async def caller():
        question = Dialog(player.navigator, "Sure?", "", [Button("no", "No"), Button("yes", "Yes")])
        answers.append(await player.navigator.ask(question))

    player.services.tasks.start(caller())
    player.frame()
    assert answers == []
    return answers


@pytest.mark.parametrize(
    ("leave", "answer"),
    [
        (lambda p: p.click("yes"), "yes"),
        (lambda p: p.press("enter"), "no"),
        (lambda p: p.press("esc"), None),
        (lambda p: p.navigator.home(), None),
    ],
)
def test_the_caller_gets_one_answer_however_the_question_is_left(launch, leave, answer):
    player = launch()
    answers = ask(player)
    leave(player)
    assert (answers, len(player.navigator.stack)) == ([answer], 1)


def test_an_open_question_does_not_keep_the_window_from_closing(launch):
    player = launch()
    answers = ask(player)
    player.close()
    assert answers == [None]


def test_going_back_from_who_is_playing_starts_no_lesson(launch):
    link = write_link(course.find("lesson-1").setup)
    player = launch(link=link)
    assert player.view.title == "Who is playing?"
    assert player.do("back").view.title == "Factorcade"


def test_cancelling_the_question_for_a_key_binds_nothing(launch):
    player = launch().do("settings", "keys pfactris", "bind left", "cancel")
    assert (player.view.title, player.profile.preferences.keys) == ("Keys of Pfactris", {})
