"""The live classroom under load: a class, a school, and more pupils until it cannot keep up."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from benchmarks._report import percentile, report
from factorcade.hosts.clock import now_ms
from factorcade.learn import course
from factorcade.learn.simulated_players import drops_right, play
from factorcade.server.classroom.database import DATABASE_FILE, FOLDER, Database
from factorcade.server.classroom.game_table import GameTable
from factorcade.server.classroom.keys import digest_of, load_teacher_key
from factorcade.teach.live import messages as m
from factorcade.teach.live.checking import check_game
from factorcade.teach.live.codes import new_key

from live import LESSONS, Books, free_port, new_game_id

EARLIER_GAMES = 100
"""Each pupil has these in the database already, which are summed up again with each new one."""
CLASS_SIZE, REPORT_SECONDS, SECONDS = 34, 5, 120
_LESSONS_PLAYED_BEFORE = [f"lesson-{number}" for number in range(28, 41)]
_GIVEN_UP_SECONDS = 30


def whole_lesson(lesson, seed):
    setup = course.new_attempt(course.find(lesson).setup, seed)
    return m.PlayedGame("", play(setup, drops_right, Random(seed)).record)


def make_school(data, pupils, classes):
    """Gives the key of each pupil's tablet, by class and pupil."""
    books, keys = Books(data), {}
    for number in range(classes):
        size = len(range(number, pupils, classes))
        books.add_class(f"c{number}x", [f"Pupil {number} {place}" for place in range(size)])
        keys[f"c{number}x"] = {f"c{number}xp{place}": new_key() for place in range(size)}
    (data / FOLDER).mkdir()
    database = Database(data / FOLDER / DATABASE_FILE)
    database.connection.execute("PRAGMA synchronous = OFF")
    earlier = [
        whole_lesson(_LESSONS_PLAYED_BEFORE[n % 13], n)._replace(id=new_game_id(), age_ms=10**9)
        for n in range(EARLIER_GAMES)
    ]
    (first, key), *others = [pair for each in keys.values() for pair in each.items()]
    database.add_tablet(first, digest_of(key))
    for game in earlier:
        GameTable(database.connection, first).keep(digest_of(key), check_game(game, now_ms(), {}))
    for pupil, key in others:
        database.add_tablet(pupil, digest_of(key))
        database.connection.execute(
            "INSERT INTO games SELECT ?, id, change, played, digest, cancels, summary, replay"
            " FROM games WHERE pupil = ?",
            (pupil, first),
        )
    database.connection.execute("UPDATE pupils SET changes = ?, filed = ?", [EARLIER_GAMES] * 2)
    database.connection.close()
    return keys


@contextmanager
def running(data, port):
    """The real command, with its site in memory."""
    command = [sys.executable, "-m", "factorcade", "classroom", "--host", "127.0.0.1"]
    with subprocess.Popen(
        [*command, "--port", str(port), "--data-dir", data],
        env={**os.environ, "BROWSER": "true"},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as server:
        try:
            next(line for line in server.stdout if "Ctrl-C" in line)
            time.sleep(3)
            yield server.pid
        finally:
            server.send_signal(signal.SIGINT)


def family_of(pid):
    threads = Path(f"/proc/{pid}/task").iterdir()
    return [pid, *(int(each) for t in threads for each in (t / "children").read_text().split())]


def memory_mb(pid):
    """The sum of each process's peak, in which what they share counts several times."""
    lines = [
        line for p in family_of(pid) for line in Path(f"/proc/{p}/status").read_text().split("\n")
    ]
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * 1024 / 1e6


def processor_seconds(pid):
    fields = [
        Path(f"/proc/{p}/stat").read_text().rpartition(")")[2].split() for p in family_of(pid)
    ]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


class Line:
    """One connection that is kept open, as a browser's is. It is too plain to cost much."""

    def __init__(self, port, key):
        self._port, self._key, self._streams = port, key, None

    async def call(self, path, body):
        """Gives the answer's bytes. Like a tablet, it tries again two seconds after a failure."""
        head = f"POST /api/{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {self._key}\r\n"
        while True:
            with suppress(OSError, asyncio.IncompleteReadError):
                self._streams = self._streams or await asyncio.open_connection(
                    "127.0.0.1", self._port
                )
                reader, writer = self._streams
                writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
                answer = await reader.readuntil(b"\r\n\r\n")
                length = int(answer.partition(b"content-length: ")[2].split()[0])
                content = await reader.readexactly(length)
                if answer.startswith(b"HTTP/1.1 200"):
                    return content
            self.close()
            await asyncio.sleep(2)

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Load:
    """Tablets, and a teacher and a projector for each class."""

    def __init__(self, port, teacher_key, hand_in_seconds):
        self._port, self._teacher_key, self._hand_in_seconds = port, teacher_key, hand_in_seconds
        self._games = [whole_lesson(LESSONS[0], n) for n in range(SECONDS // hand_in_seconds + 1)]
        self._chance = Random(1)
        self.sent = {}
        """When each pupil's n-th game was due to be sent, until the teacher's view shows it."""
        self.delays, self.reports = [], 0

    async def report(self, key):
        line, seen = Line(self._port, key), ""
        await asyncio.sleep(self._chance.uniform(0, REPORT_SECONDS))
        while True:  # The server holds each report for five seconds.
            right = self._chance.randrange(8)
            activity = m.Activity("pfactris", "lesson", LESSONS[0], "prove", right)
            answer = await line.call("pupil/report", m.write_message(m.Report(activity, 2, seen)))
            seen = m.read_message(m.Orders, answer).revision
            self.reports += 1

    async def hand_in(self, pupil, key, start):
        line, due = Line(self._port, key), start + self._chance.uniform(0, self._hand_in_seconds)
        belongings = m.write_message(m.Belongings(m.Preferences()))
        for tries, game in enumerate(self._games, 1):
            if due > start + SECONDS:
                return
            await asyncio.sleep(due - time.monotonic())
            self.sent[pupil, tries] = due
            await line.call("pupil/game", m.write_message(game._replace(id=new_game_id())))
            await line.call("pupil/belongings", belongings)
            line.close()
            due += self._hand_in_seconds

    async def watch(self, class_id):
        line, seen, projector = Line(self._port, self._teacher_key), "", None
        await line.call(f"classes/{class_id}/goal", m.write_message(m.NewGoal(7, 2000)))
        try:
            while True:
                answer = await line.call(
                    f"classes/{class_id}/watch", m.write_message(m.Watching(seen))
                )
                view = m.read_message(m.TeacherView, answer)
                seen = view.revision
                projector = projector or asyncio.create_task(self.project(view.projector_key))
                for row in view.pupils:
                    for tries in range(1, sum(result.tries for result in row.results) + 1):
                        if due := self.sent.pop((row.id, tries), None):
                            self.delays.append(time.monotonic() - due)
        finally:
            projector and projector.cancel()

    async def project(self, key):
        line, seen = Line(self._port, key), ""
        while True:
            answer = await line.call("projector", m.write_message(m.Watching(seen)))
            seen = m.read_message(m.ProjectorView, answer).revision

    async def run(self, keys):
        tablets = [pair for each in keys.values() for pair in each.items()]
        tasks = [asyncio.create_task(self.watch(class_id)) for class_id in keys]
        tasks += [asyncio.create_task(self.report(key)) for _, key in tablets]
        await asyncio.sleep(REPORT_SECONDS)
        start, self.reports = time.monotonic(), 0
        tasks += [asyncio.create_task(self.hand_in(*pair, start)) for pair in tablets]
        await asyncio.sleep(SECONDS)
        reports = self.reports
        while self.sent and time.monotonic() < start + SECONDS + _GIVEN_UP_SECONDS:
            await asyncio.sleep(0.1)
        self.delays += [time.monotonic() - due for due in self.sent.values()]
        for task in tasks:
            task.cancel()
        return reports


def measure(pupils, classes, hand_in_seconds, budget_s=None, budget_mb=None):
    """Gives the 99th percentile of the time from a hand-in until the teacher's view has it."""
    print(f"{pupils:,} pupils in {classes} classes, each handing in every {hand_in_seconds} s")
    with tempfile.TemporaryDirectory() as folder:
        data, port = Path(folder), free_port()
        keys = make_school(data, pupils, classes)
        load = Load(port, load_teacher_key(data / FOLDER), hand_in_seconds)
        with running(data, port) as pid:
            used, started = processor_seconds(pid), time.monotonic()
            reports = asyncio.run(load.run(keys))
            cores = (processor_seconds(pid) - used) / (time.monotonic() - started)
            report("  reports a second", reports / SECONDS, "")
            report("  results", len(load.delays), "")
            report("  until the teacher's view, median", percentile(load.delays, 0.5), "s")
            report("  99th percentile", slowest := percentile(load.delays, 0.99), "s", budget_s)
            report("  memory of all the server's processes", memory_mb(pid), "MB", budget_mb)
            report("  its share of one core", 100 * cores, "%")
    return slowest


def run():
    import resource

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    measure(35, 1, 10, 0.5)
    measure(1000, 30, 60, 2, 300)
    for pupils in range(1500, 4001, 500):
        if measure(pupils, round(pupils / CLASS_SIZE), 60) > 2:
            break
