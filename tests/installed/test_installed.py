"""What is built from the checkout works without it."""

import http.client
import os
import signal
import subprocess
import sys
import sysconfig
import zipfile
from contextlib import closing, contextmanager

import pytest

from helpers import ROOT, require
from live import Books, Client, free_port, lesson_played
from xvfb import virtual_display

POSITION = '{"game": "pfactris", "board": ["*6 .", "4 ."]}'
# The single file runs a script only with the options and first line that `multiprocessing` uses.
SCRIPT_OPTIONS = "-B", "-S", "-I", "-c"
WORKER_SCRIPT = """from multiprocessing.resource_tracker import main
import concurrent.futures, multiprocessing
spawn = multiprocessing.get_context("spawn")
with concurrent.futures.ProcessPoolExecutor(1, spawn) as pool:
    pool.submit(exec, "import sqlite3; sqlite3.connect(':memory:').execute('select 1')").result()
    print(pool.submit(eval, "open('/proc/self/maps').read()").result())
    print(pool.submit(eval, "__import__('os').environ['LD_LIBRARY_PATH']").result())
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def check(command, folder, **environment):
    """It explains, solves with its tables, opens a window and writes the whole site."""
    options = {"cwd": folder, "env": {**os.environ, **environment}}
    assert '"score": "2"' in run(*command, "explain", "-", "--json", input=POSITION, **options)
    assert '"points": 4' in run(*command, "solve", "Stripes", "Chevrons", "--json", **options)
    run(*command, "web", "--out", "site", **options)
    run(sys.executable, "-m", "factorcade", "web", "--out", "expected", cwd=folder)
    assert (folder / "site/worker.js").read_text() == (folder / "expected/worker.js").read_text()
    with virtual_display() as display:
        options["env"].update(display)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options) as game:
            first_words = game.stderr.readline()
            game.terminate()
            assert "play silently" in first_words, first_words + game.stderr.read()
            assert game.wait(60) == 0


@pytest.fixture(autouse=True)
def _programs():
    require("Xvfb", "npm", "node")


def test_the_wheel(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        assert "factorcade/py.typed" in wheel.namelist()
        entry = next(name for name in wheel.namelist() if name.endswith("entry_points.txt"))
        assert b"factorcade = factorcade.cli.main:main" in wheel.read(entry)
    # Without `site`, the checkout is not on the path, but the dependencies can be.
    path = os.pathsep.join([str(tmp_path / "installed"), sysconfig.get_path("purelib")])
    check([sys.executable, "-S", "-m", "factorcade"], tmp_path, PYTHONPATH=path)


@contextmanager
def serving(program, *arguments, **environment):
    """Yields a function that gets a path, and the port. The program must not warn."""
    port = free_port()

    def get(path):
        with closing(http.client.HTTPConnection("127.0.0.1", port, 60)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            assert response.status == 200, path
            return response.read()

    with subprocess.Popen(
        [program, *arguments, "--port", str(port)],
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as server:
        try:
            assert any("Ctrl-C" in line for line in server.stdout), server.stderr.read()
            yield get, port
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)


def test_the_single_file(tmp_path, data):
    require("objdump")
    run(sys.executable, "-m", "tools.single_file", tmp_path, cwd=ROOT)
    program = tmp_path / "factorcade"
    licences = (tmp_path / "factorcade-licences.txt").read_text("utf-8")
    assert "LESSER GENERAL" in licences.upper()
    for name in ("Pyodide", "Emscripten", "starlette", "uvicorn", "anyio", "h11", "click", "segno"):
        assert f"==== {name} " in licences
    check([program], tmp_path)

    bare = {
        "PATH": str(tmp_path / "no programs"),
        "XDG_CACHE_HOME": str(tmp_path / "empty cache"),
        "FACTORCADE_PYODIDE_URL": "nowhere",
        "BROWSER": "/bin/true",
    }
    with serving(program, "web", **bare) as (get, _):
        # It holds the checksum of every other file, the compiled archives among them.
        assert get("/worker.js") == (tmp_path / "expected/worker.js").read_bytes()
    Books(data).add_class("5b")
    with serving(program, "classroom", "--host", "127.0.0.1", **bare) as (get, port):
        assert b"<html" in get("/teacher")
        client = Client(port, (data / "classroom/teacher-key.txt").read_text().strip())
        assert client.hand_in(client.join("5bp0"), lesson_played()).refusal == ""
    assert Books(data).pupil("5bp0").stars == 3
    assert not (tmp_path / "empty cache/factorcade/web").exists()

    # A worker process has the file's own libraries, and would hand on the user's library path.
    own_path = {**os.environ, "LD_LIBRARY_PATH": "/users/own"}
    said = run(program, *SCRIPT_OPTIONS, WORKER_SCRIPT, env=own_path)
    *loaded, library_path = said.strip().splitlines()
    sqlite = [line for line in loaded if "sqlite3" in line]
    assert all("/_MEI" in line for line in sqlite) and library_path == "/users/own"


def test_the_site_carries_the_same_licence_as_the_project():
    copy = ROOT / "src/factorcade/site/licences/Factorcade.txt"
    assert copy.read_text("utf-8") == (ROOT / "LICENSE").read_text("utf-8")
