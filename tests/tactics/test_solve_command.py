import json
import signal
import subprocess
import sys
from importlib.util import find_spec

import pytest

from factorcade.games.tactics.rules.boards import PATTERNS, read_board
from factorcade.games.tactics.rules.moves import after, read_move

from helpers import COMMAND, factorcade

FEW = "AAAAB AAAAA AACAA AAAAA DAAAE", "EAAAA AAAAA AAAAA AAAAD CAAAB"

needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="needs Numba")


def checked(output, start, target):
    answer = json.loads(output)
    assert list(answer) == ["moves", "points", "proved"]
    assert after(map(read_move, answer["moves"]), read_board(start)) == read_board(target)
    assert answer["points"] == len(answer["moves"])
    return answer


def solve(start, target, *flags):
    done = factorcade("solve", start, target, "--json", *flags)
    assert done.returncode == 0, done.stderr
    return checked(done.stdout, start, target)


def test_boards_are_read_as_people_type_them():
    typed = solve(" aaaaa/bbbbb / CCCCC\tddddd\neeeee ", "CHEVRONS")
    assert typed == solve("Stripes", PATTERNS["Chevrons"])
    assert (typed["points"], typed["proved"]) == (4, True)


@needs_numba
def test_in_words():
    assert factorcade("solve", "pillars", "zigzag").stdout == "R2 R4\n2 points, proved shortest.\n"
    assert "0 points, proved" in factorcade("solve", "star", "star", "--optimal").stdout


@pytest.mark.parametrize("flags", [(), pytest.param(("--optimal",), marks=needs_numba)])
def test_a_time_limit_still_gives_a_solution_and_claims_no_proof(flags):
    assert not solve("Dice", "Pinwheel", "--time-limit", 0, *flags)["proved"]


@pytest.mark.slow
@needs_numba
def test_tables_are_kept_and_a_damaged_or_unwritable_cache_is_survived(data, tmp_path):
    first = solve(*FEW, "--optimal")
    tables = {path: path.read_bytes() for path in data.glob("cache/tactics/*.table")}
    assert first["proved"] and tables
    for path, content in tables.items():
        path.write_bytes(content[:-5])
    (tmp_path / "a file").touch()
    for folder in (data, tmp_path / "a file"):
        again = solve(*FEW, "--optimal", "--data-dir", folder)
        assert (again["points"], again["proved"]) == (first["points"], True)
    assert tables == {path: path.read_bytes() for path in tables}


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.slow
def test_ctrl_c_gives_the_best_so_far_and_the_bound():
    command = [*COMMAND, "solve", "Dice", "Pinwheel", "--optimal", "--json", "--time-limit", "100"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        next(line for line in run.stderr if "at least 14" in line)
        run.send_signal(signal.SIGINT)
        output, errors = run.communicate(timeout=60)
    assert run.returncode == 0 and not checked(output, "Dice", "Pinwheel")["proved"]
    assert "it takes at least 1" in errors and "Traceback" not in errors


def test_without_numba_only_the_exact_solver_is_missing():
    def without_numba(*flags):
        code = "import sys; sys.modules.update(numba=None, numpy=None); import factorcade.__main__"
        command = [sys.executable, "-c", code, "solve", "pillars", "zigzag", *flags]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)

    refused = without_numba("--optimal")
    assert (refused.returncode, without_numba().returncode) == (2, 0)
    assert "pip install numba" in refused.stderr and len(refused.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("Star", "A" * 25), "A is 5 times among the pieces and 25 times in the pattern"),
        (("Stars", "Dice"), "START: 'Stars' is neither"),
        (("Star", "ABCDE"), "TARGET: a board has 25 letters"),
        (("Star",), "TARGET"),
        (("Star", "Dice", "--time-limit", "nan"), "not a number of seconds"),
        (("Star", "Dice", "--time-limit=-1"), "not a number of seconds"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    done = factorcade("solve", *arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr
