"""`factorcade classroom` itself, and what its first release stored."""

import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from factorcade.server.classroom.database import FOLDER
from factorcade.server.classroom.keys import KEY_FILE
from factorcade.teach.live import messages as m
from factorcade.teach.live.codes import new_key

from helpers import COMMAND, TESTS, factorcade, require
from live import Books, Client, Tablet, classroom_in, eventually, free_port, lesson_played


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it sends Ctrl-C")
def test_it_opens_the_teachers_view_and_prints_no_secret(data, tmp_path):
    require("npm", "node")
    Books(data).add_class("5b")
    opened, port = tmp_path / "opened", free_port()
    (browser := tmp_path / "browser.py").write_text(
        f"import pathlib, sys; pathlib.Path({str(opened)!r}).write_text(sys.argv[1])"
    )
    arguments = ["classroom", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        env={**os.environ, "BROWSER": f"{sys.executable} {browser} %s"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        try:
            address = eventually(lambda: opened.exists() and opened.read_text())
            ticket = re.fullmatch(rf"http://127.0.0.1:{port}/teacher#(\w+)", address)[1]
            client = Client(port, (data / FOLDER / KEY_FILE).read_text().strip())
            assert client.teacher_key in client.post("sign-in", ticket)[1].decode()
            pupil = client.join("5bp0")
            assert client.hand_in(pupil, lesson_played()) == m.Receipt(1)
            second = factorcade(*arguments)
            assert (second.returncode, "give --port" in second.stderr) == (2, True)
        finally:
            os.killpg(running.pid, signal.SIGINT)  # As a terminal does, to the workers too.
        printed = running.communicate(timeout=60)[0]
    assert running.returncode == 0 and f"http://127.0.0.1:{port}/teacher\n" in printed
    assert not [w for w in (client.teacher_key, ticket, pupil, "Ada", "Traceback") if w in printed]
    assert Books(data).pupil("5bp0").stars == 3


def test_the_samples_of_a_server_and_a_tablet(data, tmp_path):
    shutil.copytree(TESTS / "samples/classroom-1", data)
    shutil.copytree(TESTS / "samples/tablet-1", tmp_path / "tablet")
    with classroom_in(data) as server:
        view = server.view()
        assert (view.hides_names, view.goal[:2], view.pupils[0].has_tablet) == (
            True,
            (7, 500),
            True,
        )
        key = new_key()
        assert server.call("join", key, m.Joining("ZXX8WWF-ZGJC99P"), m.Admission)[0] == ("5bp0",)
        export = server.call("pupil/progress", key, m.ProgressWanted(), m.Progress).export
        assert [game.stars for game in export.games] == [3, 0]
        assert (len(export.replays), export.saves[0].result.pieces) == (2, 1)

        # The tablet had finished its second lesson without a network.
        tablet = Tablet(tmp_path / "tablet", server)
        tablet.soon(lambda: tablet.services.classroom.attendance.is_delivered and tablet.calls)
        tablet.soon(lambda: [game.stars for game in server.games_of(key)] == [3, 3])
        assert [call.path for call in tablet.calls].count("pupil/game") == 1
        assert tablet.warnings == []
