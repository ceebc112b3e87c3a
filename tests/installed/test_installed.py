"""What is built from the checkout works without it."""

import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from helpers import ROOT, require
from xvfb import virtual_display

POSITION = '{"game": "pfactris", "board": ["*6 .", "4 ."]}'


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


def test_the_single_file(tmp_path):
    require("objdump")
    run(sys.executable, "-m", "tools.single_file", tmp_path, cwd=ROOT)
    assert "LESSER GENERAL" in (tmp_path / "factorcade-licences.txt").read_text("utf-8").upper()
    check([tmp_path / "factorcade"], tmp_path)


def test_the_site_carries_the_same_licence_as_the_project():
    copy = ROOT / "src/factorcade/site/licences/Factorcade.txt"
    assert copy.read_text("utf-8") == (ROOT / "LICENSE").read_text("utf-8")
