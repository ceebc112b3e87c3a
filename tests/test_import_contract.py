"""The import contract notices what it is there to prevent."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import ROOT


def lint(tmp_path, path="", addition=""):
    """Run the contract on a copy of the package, in which one file has something added."""
    for folder in ("src/factorcade", "tools"):
        shutil.copytree(
            ROOT / folder,
            tmp_path / Path(folder).name,
            ignore=shutil.ignore_patterns("__pycache__", "assets"),
        )
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / "factorcade" / path).open("a") as file:
        file.write(addition + "\n")
    script = "from importlinter.cli import lint_imports_command as lint; lint(['--no-cache'])"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    return re.findall("(.*) BROKEN", done.stdout), done.returncode


def test_the_package_keeps_it(tmp_path):
    assert lint(tmp_path, "api.py") == ([], 0)


@pytest.mark.parametrize(
    ("path", "addition", "broken"),
    [
        ("store/limits.py", "import factorcade.ui.view", "The library half imports no screen code"),
        ("learn/practice.py", "import factorcade.games.divisor_war.text", "names a game"),
        ("app/share.py", 'SPECIAL = "divisor-war"', "names a game"),
        ("games/pfactris/text.py", "import factorcade.games.tactics.text", "names a game"),
    ],
)
def test_a_breach_is_found(tmp_path, path, addition, broken):
    contracts, status = lint(tmp_path, path, addition)
    assert status == 1
    assert any(broken in contract for contract in contracts)
