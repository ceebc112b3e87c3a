"""A live classroom on the loopback address, and those who talk to it."""

import http.client
import socket
import threading
import time
from contextlib import contextmanager
from itertools import count
from queue import SimpleQueue
from random import Random
from unittest.mock import patch

from factorcade.app.launch import Role
from factorcade.core.clock import WallClock
from factorcade.core.tasks import run_now
from factorcade.hosts.clock import now_ms
from factorcade.hosts.folder import Folder
from factorcade.hosts.headless import FRAME_MS
from factorcade.learn import course
from factorcade.learn.simulated_players import drops_right, drops_wrong, play
from factorcade.server.classroom import teacher_routes
from factorcade.server.classroom.app import open_classroom
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import Player as Entry
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import ClassAssignment, Item, SchoolClass
from factorcade.store.roster import Roster
from factorcade.teach.live import messages as m
from factorcade.teach.live.codes import new_key
from factorcade.teach.report import report_on_class
from factorcade.ui.input.events import Blur, ServerAnswer
from factorcade.ui.view import ServerCall

from browser import in_a_thread
from helpers import Player

LESSONS = ("lesson-41", "lesson-43")
NAMES = ("Ada Okoro", "Ben Lind", "Cleo Marsh", "Dev Patel")
PATIENCE_SECONDS = 60
_game_numbers = count(1)


class Books:
    """The gradebook in a data folder, as another program would open it."""

    def __init__(self, data):
        self._serve, self.warnings = Folder(data).serve, []
        store = DocumentStore(self.warnings.append)
        self.roster = Roster(store)
        self.gradebook = Gradebook(store, self.roster)
        self.run(self.roster.load())
        self.run(self.gradebook.load_classes())

    def run(self, task):
        return run_now(task, self._serve)

    def add_class(self, class_id, names=NAMES, lessons=LESSONS):
        """Its pupils' ids are its own with a number: 5bp0, 5bp1 and so on."""
        self.roster.add_with_ids(
            {f"{class_id}p{n}": Entry(name, class_id=class_id) for n, name in enumerate(names)}
        )
        self.gradebook.put_class(class_id, SchoolClass(class_id.upper()))
        if lessons:
            self.assign(class_id, f"work{class_id}", "Sevens", *map(Item, lessons))
        return self.save()

    def assign(self, class_id, assignment_id, title, *items):
        made = now_ms() - 3_600_000  # A tablet's clock may be made to run fast.
        self.gradebook.put_assignment(ClassAssignment(assignment_id, title, made, items, class_id))
        return self

    def erase(self, pupil_id):
        self.roster.change(pupil_id, lambda old: old._replace(deleted=True))
        self.save().roster.erase(pupil_id)
        return self.save()

    def save(self):
        self.run(self.roster.save())
        self.run(self.gradebook.save())
        return self

    def pupil(self, pupil_id):
        """What the gradebook's screens and reports say of them."""
        class_id, players = self.gradebook.class_of(pupil_id), self.roster.players
        ids = self.gradebook.pupils_of(class_id)
        self.run(self.gradebook.load_results(ids))
        games = {key: [] for key in ids}
        clock = WallClock(0, now_ms())
        report = report_on_class(class_id, self.gradebook, players, games, "first", clock)
        assert self.warnings == []
        return next(pupil for pupil in report.pupils if pupil.id == pupil_id)


def lesson_played(seed=1, passes=True):
    """A whole lesson's proof, as a tablet hands it in."""
    setup = course.only_the_proof(course.new_attempt(course.find(LESSONS[0]).setup, seed))
    match = play(setup, drops_right if passes else drops_wrong, Random(seed))
    return m.PlayedGame(new_game_id(), match.record)


def new_game_id():
    return f"{next(_game_numbers):021x}"


def eventually(done, step=lambda: time.sleep(0.02)):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := done()):
        assert time.monotonic() < deadline, "it never happened"
        step()
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Status(Exception):
    """Any answer but 200."""


class Client:
    """Talks to a server as its pages do."""

    def __init__(self, port, teacher_key=""):
        self.port, self.teacher_key = port, teacher_key

    def post(self, path, key="", body=b"", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            headers |= {"Authorization": f"Bearer {key}"} if key else {}
            connection.request("POST", f"/api/{path}", body, headers)
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def call(self, path, key, message, kind=m.Empty, **headers):
        status, body = self.post(path, key, m.write_message(message), **headers)
        if status != 200:
            raise Status(status)
        return m.read_message(kind, body)

    def teach(self, route, message, kind=m.Empty, class_id="5b"):
        return self.call(f"classes/{class_id}/{route}", self.teacher_key, message, kind)

    def view(self, class_id="5b"):
        return self.teach("watch", m.Watching(), m.TeacherView, class_id)

    def projector(self):
        key = self.view().projector_key
        return self.call("projector", key, m.Watching(), m.ProjectorView)

    def open_joining(self, class_id="5b"):
        self.teach("switches", m.Switches(is_joining=True), class_id=class_id)
        return self.view(class_id).code

    def join(self, pupil_id, class_id="5b"):
        """The key of a new tablet, which the teacher has let in if that was needed."""
        key, wanted = new_key(), m.Joining(self.open_joining(class_id), pupil_id)
        if number := self.call("join", key, wanted, m.Admission).waiting_as:
            self.teach("decision", m.Decision((number,), True), class_id=class_id)
        assert self.call("join", key, wanted, m.Admission).pupil_ids
        return key

    def hand_in(self, key, game):
        return self.call("pupil/game", key, game, m.Receipt)

    def report(self, key, *fields):
        return self.call("pupil/report", key, m.Report(*fields), m.Orders)

    def progress_of(self, key, after=0):
        """It waits while the server is busy with something else of the same pupil."""

        def answer():
            status, body = self.post(
                "pupil/progress", key, m.write_message(m.ProgressWanted(after))
            )
            assert status in (200, 503)
            return status == 200 and body

        return m.read_message(m.Progress, eventually(answer))

    def games_of(self, key):
        games, progress = [], m.Progress(None, 0, True)
        while progress.has_more:
            progress = self.progress_of(key, progress.changes)
            games += progress.export.games
        return games


@contextmanager
def classroom_in(data, site=None):
    """A real server in a thread. Gives a `Client` with the teacher's key.

    Its races are dealt from the seeds 1, 2 and so on. Tests score by dropping tiles into one
    column, and about one deal in 70 fills that column before anything cancels.
    """
    warnings = []
    with (
        patch.object(teacher_routes, "fresh_entropy", count(1).__next__),
        open_classroom(data, warnings.append) as opened,
        in_a_thread(opened.server(site or {})) as port,
    ):
        client = Client(port, opened.teacher_key)
        client.opened, client.address = opened, f"http://127.0.0.1:{port}/"
        yield client
    assert not warnings, "\n".join(warnings)


class Tablet(Player):
    """The app without a window, whose calls reach a real server unless `is_offline`."""

    def __init__(self, data, client, role=Role.PUPIL, **options):
        self.client, self.role, self.data = client, role, data
        self.is_offline = self.loses_answers = False
        self.calls = []
        self._answers = SimpleQueue()
        self._options = {"address": "http://192.0.2.7:8360/", **options}
        super().__init__(data, role=role, **self._options)

    def frame(self, *inputs, ms=FRAME_MS):
        answers = [self._answers.get() for _ in range(self._answers.qsize())]
        before = len(self.effects)
        super().frame(*answers, *inputs, ms=ms)
        for call in self.effects[before:]:
            if isinstance(call, ServerCall):
                self.calls.append(call)
                self.send(call)

    def send(self, call):
        if self.is_offline:
            self._answers.put(ServerAnswer(call.ticket, 0))
        else:
            threading.Thread(target=self._post, args=[call], daemon=True).start()

    def _post(self, call):
        try:
            status, body = self.client.post(call.path, call.key, call.body.encode())
        except (OSError, http.client.HTTPException):
            status, body = 0, b""
        is_lost = self.is_offline or self.loses_answers
        self._answers.put(ServerAnswer(call.ticket, 0 if is_lost else status, body.decode()))

    def soon(self, done, speed=1):
        """Let real time pass until something is so. The app's clock may run faster."""

        def step():
            time.sleep(0.02)
            self.frame(ms=20 * speed)
            self.finish_work()

        try:
            return eventually(done, step)
        except AssertionError:
            raise AssertionError(f"it never happened:\n{self.text}") from None

    def sees(self, text, speed=1):
        self.soon(lambda: text in self.text, speed)
        return self

    def picks(self, name):
        self.sees(name)
        return self.do(self.labelled(name), "yes")

    def is_in_a_lesson(self):
        self.soon(lambda: self.ids("skip watch"))
        return self

    def has_sent_its_save(self):
        def is_there():
            saves = self.client.progress_of(self.calls[-1].key).export.saves
            return [save.record for save in saves] == [self.profile.saves.latest_first[0].record]

        self.soon(is_there, speed=10)
        return self

    def reloaded(self):
        self.frame(Blur())
        options = {**self._options, "link": "", **self.kept_by_the_browser()}
        return Tablet(self.data, self.client, self.role, **options)
