"""Who may see and change what, on a real server."""

import json
import stat
from base64 import b64encode

import pytest

from factorcade.server.classroom import guesses
from factorcade.server.classroom.database import FOLDER
from factorcade.server.classroom.keys import KEY_FILE
from factorcade.teach.live import messages as m
from factorcade.teach.live.codes import CARD_CODE, CLASS_CODE, new_code, new_key

from helpers import files_in
from live import Books, Status, classroom_in, eventually, lesson_played

TEACHER, PUPIL, PROJECTOR, CODE = "teacher", "pupil", "projector", "code"


def requests_to(game):
    """For every route: whom it is for, and a request that would work for them."""
    messages = {
        "names": (CODE, m.Joining(new_code(CLASS_CODE))),
        "join": (CODE, m.Joining(new_code(CLASS_CODE), "5bp2")),
        "pupil/report": (PUPIL, m.Report()),
        "pupil/game": (PUPIL, game),
        "pupil/belongings": (PUPIL, m.Belongings(m.Preferences())),
        "pupil/progress": (PUPIL, m.ProgressWanted()),
        "projector": (PROJECTOR, m.Watching()),
        "sign-in": (TEACHER, m.Empty()),
        "classes/5b/watch": (TEACHER, m.Watching()),
        "classes/5b/switches": (TEACHER, m.Switches(is_paused=True)),
        "classes/5b/race": (TEACHER, m.NewRace("pfactris", 60)),
        "classes/5b/goal": (TEACHER, m.NewGoal(7, 500)),
        "classes/5b/decision": (TEACHER, m.Decision((100,), True)),
        "classes/5b/release": (TEACHER, m.Release("5bp3", True)),
        "classes/5b/cards": (TEACHER, m.Empty()),
        "store/changes": (TEACHER, m.Empty()),
    }
    plain = {
        "store/list": {"keys": ["players"]},
        "store/read": {"keys": ["classes.json"]},
        "store/write": {"changes": [["error-report.txt", "QQ=="]], "expect": []},
    }
    return {
        **{path: (whom, m.write_message(each)) for path, (whom, each) in messages.items()},
        **{path: (TEACHER, json.dumps(each).encode()) for path, each in plain.items()},
    }


def status_of(call, *arguments, **headers):
    with pytest.raises(Status) as refusal:
        call(*arguments, **headers)
    return refusal.value.args[0]


def test_every_route_with_every_key(server, data):
    own, other = server.join("5bp0"), server.join("6ap0", "6a")
    keys = {
        "none": ("", None),
        "made up": (new_key(), None),
        "the class code": (server.view().code, None),
        "the QR code": (server.projector().secret, None),
        "a card": (server.teach("cards", m.Empty(), m.Cards).cards[0][1], None),
        "a pupil's": (own, PUPIL),
        "another class's pupil's": (other, PUPIL),
        "the projector's": (server.view().projector_key, PROJECTOR),
        "another class's projector's": (server.view("6a").projector_key, PROJECTOR),
        "the teacher's": (server.teacher_key, TEACHER),
    }
    requests = requests_to(lesson_played())
    routes = {route.path.replace("{id}", "5b") for route in server.opened.api_routes()}
    assert {f"/api/{path}" for path in requests} == routes

    files, view = files_in(data / "players"), server.view()
    for name, (key, holder) in keys.items():
        for path, (whom, body) in requests.items():
            if whom != holder:
                status, answer = server.post(path, key, body)
                assert (status in (401, 403), answer) == (True, b""), (name, path)
    assert files_in(data / "players") == files
    assert server.view()._replace(now=0) == view._replace(now=0)

    for name, (key, holder) in keys.items():
        for path, (whom, body) in requests.items():
            if whom == holder:
                status, answer = server.post(path, key, body)
                assert status == 200, (name, path)
                assert (server.teacher_key.encode() in answer) == (path == "sign-in")
                if holder != TEACHER:  # Nobody else's name, nor the other class's.
                    assert b"Ben" not in answer and b"Finn" not in answer
                    assert not name.startswith("another") or b"5B" not in answer


def test_a_pupil_has_only_their_own_results(server, data):
    ada, ben, game = server.join("5bp0"), server.join("5bp1"), lesson_played()
    server.hand_in(ada, game)
    assert server.games_of(ben) == []
    server.hand_in(ben, lesson_played(passes=False)._replace(id=game.id))
    assert [each.stars for each in server.games_of(ada)] == [3]
    eventually(lambda: all(row.results for row in server.view().pupils[:2]))
    assert [Books(data).pupil(key).stars for key in ("5bp0", "5bp1")] == [3, 0]


def test_a_code_shows_names_only_while_joining_is_open(server):
    def names(code):
        return server.call("names", "", m.Joining(code), m.NameList)

    code, secret = server.open_joining(), server.projector().secret
    assert names(code) == names(secret)
    assert [name for _, name in names(code).names] == [row.name for row in server.view().pupils]
    assert status_of(server.call, "join", new_key(), m.Joining(code, "6ap0")) == 403

    server.teach("switches", m.Switches(is_joining=False))
    assert server.projector()[1:3] == ("", "")
    for old in (code, secret, ""):
        assert status_of(names, old) == 403
        assert status_of(server.call, "join", new_key(), m.Joining(old, "5bp0")) == 403
    assert server.open_joining() != code
    assert status_of(names, code) == status_of(names, secret) == 403


def test_a_taken_name_needs_a_yes_or_the_card(server):
    first = server.join("5bp0")
    wanted = m.Joining(server.view().code, "5bp0")
    refused, allowed, with_card = new_key(), new_key(), new_key()
    numbers = [server.call("join", key, wanted, m.Admission)[1] for key in (refused, allowed)]
    assert server.view().requests == tuple(m.JoinRequest(n, "Ada Okoro") for n in numbers)
    assert status_of(server.report, allowed) == 401

    server.teach("decision", m.Decision((numbers[0],), True), class_id="6a")
    server.teach("decision", m.Decision((numbers[0],), False))
    server.teach("decision", m.Decision((numbers[1],), True))
    assert server.call("join", refused, wanted, m.Admission) == m.Admission()
    assert status_of(server.report, refused) == 401
    assert server.view().requests == ()

    server.teach("switches", m.Switches(is_joining=False))
    card = dict(server.teach("cards", m.Empty(), m.Cards).cards)["Ada Okoro"]
    assert status_of(server.call, "join", with_card, m.Joining(new_code(CARD_CODE))) == 403
    assert server.call("join", with_card, m.Joining(card, "5bp1"), m.Admission)[0] == ("5bp0",)
    assert {server.report(key).name for key in (first, allowed, with_card)} == {"Ada Okoro"}

    server.teach("release", m.Release("5bp0"))
    assert {status_of(server.report, key) for key in (first, allowed, with_card)} == {401}
    assert status_of(server.call, "join", new_key(), m.Joining(card)) == 403


def test_guessing_is_limited_and_a_class_at_one_address_is_not(server):
    def names(code, address="192.0.2.1"):
        body = m.write_message(m.Joining(code))
        return server.post("names", "", body, **{"X-Forwarded-For": address})[0]

    stale = server.open_joining()
    server.teach("switches", m.Switches(is_joining=False))
    code, ada = server.open_joining(), server.join("5bp0")
    assert {names(stale) for _ in range(70)} == {403}
    assert {names(code) for _ in range(70)} == {200}

    answers = [names(new_code(CLASS_CODE)) for _ in range(40)]
    assert answers.count(403) == guesses.MOST_FROM_ONE_ADDRESS - 1 and answers[-1] == 429
    assert names(code) == 429  # Or else the guessing could go on.
    assert names(server.projector().secret) == names(code, "192.0.2.2") == 200
    assert server.report(ada).name == "Ada Okoro"

    from_many = [names(new_code(CLASS_CODE), f"2001:db8::{n:x}") for n in range(300)]
    assert from_many.count(403) == guesses.MOST_IN_ALL - guesses.MOST_FROM_ONE_ADDRESS


@pytest.mark.parametrize(
    "keys",
    [
        [f"{FOLDER}/{KEY_FILE}", f"{FOLDER}/classroom.sqlite", FOLDER, "", "journal", "notes.txt"],
        ["players/../lock", "players/./x", "/etc/hosts", "players\\..\\lock", "players/\0", "../x"],
    ],
)
def test_even_the_teacher_reaches_only_the_store(server, keys):
    for key in keys:
        bodies = {"list": {"keys": [key]}, "read": {"keys": [key]}}
        bodies["write"] = {"changes": [[key, b64encode(b"x").decode()]], "expect": []}
        for route, body in bodies.items():
            assert server.post(f"store/{route}", server.teacher_key, json.dumps(body))[0] == 403


def test_bad_and_large_bodies_are_refused(server):
    ada = server.join("5bp0")
    keys = {TEACHER: server.teacher_key, PROJECTOR: server.view().projector_key}
    for path, (whom, good) in requests_to(lesson_played()).items():
        if path in ("sign-in", "store/changes"):
            continue  # They read no body.
        for body in (b"", b"{", b"[" * 999, b"\xff\xfe\x00", good[:-5], b'{"keys": 1}'):
            assert server.post(path, keys.get(whom, ada), body)[0] == 400, (path, body)
    assert server.post("names", "", b" " * 5000)[0] == 413
    assert server.post("pupil/report", ada, b" " * 5000)[0] == 413
    assert server.post("pupil/game", ada, b" " * (m.LARGEST_MESSAGE + 1))[0] == 413
    assert server.call("pupil/progress", ada, m.ProgressWanted(10**9), m.Progress).changes == 0
    assert status_of(server.teach, "race", m.NewRace("chess", 60)) == 400
    assert status_of(server.teach, "goal", m.NewGoal(4, 500)) == 400
    assert status_of(server.teach, "switches", m.Switches(assignment="work6a")) == 400
    assert status_of(server.teach, "release", m.Release("6ap0")) == 404
    assert status_of(server.view, "none") == 404


def test_the_ticket_works_once_and_the_key_lasts(data):
    with classroom_in(data) as server:
        ticket, key = server.opened.ticket.issue(), server.teacher_key
        assert server.post("sign-in", ticket) == (200, f'"{key}"'.encode())
        assert server.post("sign-in", ticket)[0] == server.post("sign-in")[0] == 401
    path = data / FOLDER / KEY_FILE
    assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
    path.write_bytes(f" {key} \r\n".encode("utf-16"))
    with classroom_in(data) as server:
        assert server.teacher_key == key
    path.unlink()
    with classroom_in(data) as server:
        assert server.post("sign-in", key)[0] == 401
