"""The app's own screens, without a window, against a real server."""

import re

import pytest

from factorcade.app.launch import Role
from factorcade.learn.simulated_players import drops_wrong
from factorcade.store import history
from factorcade.store.gradebook_formats import Item
from factorcade.teach.live import messages as m
from factorcade.ui.input.events import Back, Opened
from factorcade.ui.view import OpenPage, Sound

from classroom import made_up_link
from live import LESSONS, Books, Tablet, classroom_in

SEVENS = LESSONS[0]


@pytest.fixture
def tablet(tmp_path, server):
    """Gives a tablet that has scanned the QR code. Those of one name share their storage."""

    def tablet(name="one", link=None, **options):
        server.open_joining()
        link = f"j={server.projector().secret}" if link is None else link
        return Tablet(tmp_path / name, server, link=link, **options)

    return tablet


@pytest.fixture
def ada(tablet):
    return tablet().picks("Ada Okoro").is_in_a_lesson()


def teacher_of(server, data):
    teacher = Tablet(data, server, Role.TEACHER, key=server.teacher_key)
    return teacher.sees("Live lesson").do("live").sees("Here: ")


def tries(server, place=0):
    return [(result.tries, result.stars) for result in server.view().pupils[place].results]


def test_two_taps_from_the_scan_to_the_lesson_and_none_to_hand_in(ada, server):
    assert (ada.view.title, ada.services.players.name) == ("Meet 7", "Ada Okoro")
    ada.to_the_proof().prove().do("leave").sees("Your teacher has all your results.")
    ada.soon(lambda: tries(server) == [(1, 3)])
    assert not [effect for effect in ada.effects if isinstance(effect, Sound)]


def test_an_assignment_sets_the_language_of_the_tablets_and_the_projector(tmp_path):
    books = Books(tmp_path / "teacher").add_class("5b")
    (assignment,) = books.gradebook.assignments_of("5b")
    books.gradebook.put_assignment(assignment._replace(language="pl"))
    books.save()
    with classroom_in(tmp_path / "teacher") as server:
        server.open_joining()
        link = f"j={server.projector().secret}"
        pupil = Tablet(tmp_path / "pupil", server, link=link, device_languages=("fr",))
        pupil.picks("Ada Okoro").is_in_a_lesson()
        pupil.soon(lambda: pupil.control("back").label == "Wstecz")
        key = server.view().projector_key
        Tablet(tmp_path / "wall", server, Role.PROJECTOR, key=key).sees("Pełny ekran")


def test_a_code_as_a_child_types_it(tablet, server):
    pupil, code = tablet(link="").do("join class"), server.view().code
    pupil.type("code", code[:-1])
    assert "has 8 letters and digits" in pupil.do("join").text
    assert pupil.calls == []
    pupil.type("code", f" {code.lower().replace('-', ' ').replace('0', 'o')} ")
    pupil.do("join").picks("Ben Lind").is_in_a_lesson()


def test_joining_says_what_is_wrong(tablet, server, launch):
    late = tablet().sees("Ada Okoro")
    server.teach("switches", m.Switches(is_joining=False))
    late.picks("Ada Okoro").sees("lets nobody in")
    assert "Ada" not in late.text

    cut_off = tablet("two").sees("Ada Okoro")
    cut_off.is_offline = True
    cut_off.picks("Ada Okoro").sees("cannot reach your teacher’s computer")
    assert "hand in" in cut_off.text
    cut_off.is_offline = False
    cut_off.do("retry").is_in_a_lesson()
    assert "joining a live lesson" in launch(link="j=ABCD-1234").text


def test_a_reload_or_a_lost_answer_does_not_cost_the_name(tablet, server):
    pupil = tablet().sees("Ada Okoro").reloaded().sees("Ada Okoro")
    pupil.loses_answers = True
    pupil.picks("Ada Okoro").sees("cannot reach")
    assert server.view().pupils[0].has_tablet
    pupil.reloaded().is_in_a_lesson()
    tablet().picks("Ada Okoro").is_in_a_lesson()  # The same tablet, in the next lesson.


def test_nor_does_tapping_the_name_again_or_scanning_a_card_again(tablet, server):
    pupil = tablet().sees("Ada Okoro")
    pupil.loses_answers = True
    pupil.picks("Ada Okoro").sees("cannot reach").loses_answers = False
    pupil.picks("Ada Okoro").is_in_a_lesson()
    card = dict(server.teach("cards", m.Empty(), m.Cards).cards)["Ben Lind"]
    for _ in range(2):
        tablet("two", link=f"j={card}").is_in_a_lesson()
    assert len(server.opened.classroom.tablets) == 2


def test_the_next_child_at_a_shared_tablet_can_pick_their_name(ada, tablet, server, data):
    ada.is_offline = True
    Books(data).assign("5b", "later", "Twos again", Item("lesson-28")).save()
    server.teach("race", m.NewRace("pfactris", 60))
    server.teach("switches", m.Switches(is_paused=True))
    ben = tablet().sees("Ben Lind")
    assert "pupil/report" not in [call.path for call in ben.calls]
    ben.picks("Ben Lind").sees("Eyes on your teacher")
    assert ben.services.players.name == "Ben Lind"


def test_removed_results_do_not_come_back_from_the_tablet(ada, tablet, server):
    ada.to_the_proof().prove().soon(lambda: tries(server))
    server.teach("release", m.Release("5bp0", removes_results=True))
    ada.do("again").go_on().sees("Not in the class.").prove()
    real = tablet().picks("Ada Okoro").is_in_a_lesson()
    assert (real.match.setup.assignment.id, real.profile.index.games) == (SEVENS, {})
    real.to_the_proof().prove(wrong=1).soon(lambda: tries(server) == [(1, 2)])


def test_an_unfinished_game_is_sent_after_a_restart(ada, server):
    ada.is_offline = True
    ada.to_the_proof().answer().do("back")
    again = Tablet(ada.data, server)
    again.soon(lambda: again.calls)
    again.has_sent_its_save()


def test_results_wait_through_a_restart_and_count_once(ada, server, monkeypatch):
    monkeypatch.setattr(history, "RECENT_REPLAYS", 1)
    monkeypatch.setattr(history, "BEST_REPLAYS", 0)
    ada.is_offline = True
    ada.to_the_proof()
    for _ in range(2):
        ada.prove(wrong=3).do("again").go_on()
    ada.prove()
    ada.do("leave").sees("Results not sent yet", speed=20)
    assert "3 games are kept here" in ada.do("offline").text
    assert ada.do("hand in").ids("copy")
    assert tries(server) == []

    ada.is_offline, ada.loses_answers = False, True
    ada.calls.clear()
    ada.soon(lambda: [call.path for call in ada.calls].count("pupil/game") > 2 and tries(server), 5)
    ada.is_offline = True
    again = Tablet(ada.data, server)
    again.soon(
        lambda: again.services.classroom.attendance.is_delivered and tries(server) == [(3, 3)]
    )


def test_a_pupil_who_has_left_a_shared_tablet_is_still_handed_in(ada, tablet, server):
    ada.is_offline = True
    ada.to_the_proof().prove()
    ben = tablet().picks("Ben Lind").is_in_a_lesson()
    ben.soon(lambda: tries(server) == [(1, 3)] and server.view().pupils[1].presence == "active")
    assert (ben.services.players.name, ben.profile.index.games, tries(server, 1)) == (
        "Ben Lind",
        {},
        [],
    )


def test_progress_follows_to_another_tablet_and_back(ada, tablet, server, data):
    ada.profile.change_preferences(lambda old: old._replace(large_text=True))
    ada.to_the_proof().prove().do("leave", f"play {LESSONS[1]}").to_the_proof().answer().answer()
    ada.do("back").has_sent_its_save()
    ada.sees("Your teacher has all your results.")

    teacher, other = teacher_of(server, data), tablet("two").picks("Ada Okoro")
    number = other.soon(lambda: re.search(r"\n(\d{3})\n", other.text))[1]
    teacher.sees(f"Tablet {number} asks to play as Ada Okoro.").do(f"yes {number}")
    other.soon(lambda: hasattr(other.screen, "controller"))
    assert (other.state.drill.right, other.profile.preferences.large_text) == (2, True)
    assert "3 stars." in other.prove().do("leave").text

    ada.soon(lambda: ada.text.count("3 stars.") == 2, speed=5)
    assert ada.profile.saves.by_id == {}
    ada.soon(lambda: tries(server) == [(1, 3), (1, 3)])


def test_a_card_brings_all_back_after_the_browser_has_deleted_it(ada, tablet, server, data):
    ada.to_the_proof().prove().soon(lambda: tries(server))
    teacher = teacher_of(server, data).do("cards")
    page = teacher.soon(lambda: teacher.saved)[0].data.decode()
    card = re.search("Ada Okoro.*?<code>(.*?)</code>", page)[1]
    assert server.teacher_key not in page and page.count("<svg") == 4
    wiped = tablet("wiped", link=f"j={card}").is_in_a_lesson()
    assert wiped.match.setup.assignment.id == LESSONS[1]
    assert "Meet 7. 3 stars." in wiped.do("back").text


def test_the_pause_holds_and_the_silence_too(ada, server, data):
    teacher = teacher_of(server, data)
    ada.to_the_proof().answer()
    record = ada.match.record
    teacher.do("pause").sees("Every screen is paused.").do("mute")
    ada.sees("Eyes on your teacher").soon(lambda: ada.services.speaker.is_muted_by_teacher)
    ada.press("esc", "space", "enter")
    ada.frame(Back(), Opened("pfactris"))
    assert "Eyes on your teacher" in ada.text
    ada = ada.reloaded().sees("Eyes on your teacher")

    teacher.do("pause")
    ada.soon(lambda: "Eyes" not in ada.text)
    ada.services.speaker.toggle()
    assert ada.services.speaker.silent
    assert record in [save.record for save in ada.profile.saves.by_id.values()]

    teacher.soon(lambda: "paused" not in teacher.text)
    teacher.do("pause")
    ada.sees("Eyes on your teacher").is_offline = True
    ada.soon(lambda: "Eyes" not in ada.text, speed=100)  # Nobody is locked in by a lost network.


def drop_and_look(pupil, server):
    """Tiles that all fall into one column soon cancel."""
    if not pupil.match.result.score:
        pupil.swipe(0, 120)
    return server.projector().leaders


def test_a_race_comes_over_the_lesson_and_gives_it_back(ada, server, data, monkeypatch):
    monkeypatch.setattr(m, "COUNTDOWN_MS", 2500)
    ada.to_the_proof().answer(drops_wrong)
    lesson = ada.screen
    teacher_of(server, data).do("race", "start")
    ada.sees("Race: Pfactris").sees(" left")
    assert ada.match.setup.assignment.id == server.view().race.challenge
    assert not ada.controller.paused
    ada.do("back").sees("Press to play.").do("race")
    if ada.controller.paused:  # It had begun, and so was saved.
        ada.press("space")
    ada.soon(lambda: drop_and_look(ada, server))
    assert not ada.match.result.over

    ada.is_offline = True
    controller = ada.controller
    ada.do("back")
    score = controller.match.result.score
    ada.sees("Time is up!", speed=200)
    assert f"Score: {score}." in ada.text
    assert ada.do("ok").screen is lesson
    assert [save.record.setup.kind for save in ada.profile.saves.by_id.values()] == ["lesson"]


def test_new_work_a_new_name_and_being_signed_out(ada, server, data):
    ada.do("back").soon(lambda: server.view().pupils[0].presence == "active")
    books = Books(data).assign("5b", "later", "Twos again", Item("lesson-28"))
    books.roster.change("5bp0", lambda old: old._replace(name="Ada Oko"))
    books.save()
    ada.soon(lambda: ada.view.title == "Twos again" and ada.services.players.name == "Ada Oko")
    teacher = teacher_of(server, data).do("assignment", "use work5b")
    ada.soon(lambda: ada.view.title == "Sevens")
    teacher.do("pupil 5bp0", "release", "keep")
    ada.sees("Not in the class.").do("signed out").sees("Join a class")


def test_a_server_that_has_lost_its_database_gets_the_games_again(tmp_path, data):
    Books(data).add_class("5b")
    for lesson in range(2):
        with classroom_in(data) as server:
            pupil = Tablet(tmp_path / "one", server, link=f"j={server.open_joining()}")
            pupil.picks("Ada Okoro").is_in_a_lesson().to_the_proof().prove()
            key = server.join("5bp0")
            pupil.soon(lambda server=server, key=key, n=lesson: len(server.games_of(key)) == n + 1)
        (data / "classroom/classroom.sqlite").unlink()


def test_a_hand_in_link_leads_to_the_teachers_page_and_no_second_gradebook(tablet, data):
    link = made_up_link("Ada", Books(data).gradebook.assignments_of("5b")[0], [3]).partition("#")[2]
    phone = tablet(link=link)
    assert OpenPage(f"teacher#{link}") in phone.effects
    assert (len(phone.navigator.stack), phone.ids("class")) == (1, [])


def test_the_projector_shows_no_key_and_leads_nowhere(tmp_path, server, data):
    teacher = teacher_of(server, data).do("projector").sees("Code ")
    (opened,) = [effect for effect in teacher.effects if isinstance(effect, OpenPage)]
    key = opened.address.partition("#")[2]
    projector = Tablet(tmp_path / "wall", server, Role.PROJECTOR, key=key).sees(server.view().code)
    projector.frame(Back(), Opened("pfactris"))
    assert projector.view.title == "Projector"
    assert [c.id for c in projector.view.controls if c.role == "button"] == ["full screen"]
    assert server.teacher_key not in repr((projector.view, teacher.view, opened, projector.calls))
    teacher.do("end", "yes")
    projector.sees("Joining is closed.")


def test_the_teachers_screens_survive_a_reload_and_a_double_press(server, data):
    teacher = teacher_of(server, data).do("race", "game tactics", "time+").reloaded()
    teacher.sees("The fewest points win.")
    teacher.patient, place = False, teacher.control("start").rect.centre
    teacher.wait(1000)
    for _ in range(2):
        teacher.stroke(place)
        teacher.wait(180)
    teacher.sees("Race: 5:00 left")
    assert [call.path for call in teacher.calls].count("classes/5b/race") == 1
    assert teacher.view.title == "Live: 5B"
    teacher.is_offline, teacher.patient = True, True
    teacher.do("pause").sees("The server is not answering.")
