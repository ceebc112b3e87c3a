"""The first screen must not wait for modules that it does not use."""

import subprocess
import sys

SHOW_THE_MENU = """
import sys
from pathlib import Path
import factorcade.hosts.web.bridge
from factorcade.app.launch import Launch
from factorcade.hosts.folder import Folder
from factorcade.hosts.headless import Headless
assert Headless(Folder(Path(sys.argv[1])).serve, Launch(1)).view.title == "Factorcade"
print(*sys.modules)
"""
LATER = (
    *("teach", "app.teacher", "app.live", "app.journey", "app.settings", "app.replay"),
    *("play.screen", "play.drill", "games.tactics.solver", "learn.coach", "learn.mastery"),
    *("api", "games.drills.rules", "games.pfactris.course", "games.tactics.course"),
)


def test_the_first_screen_imports_no_teachers_tool_solver_or_lesson(tmp_path):
    command = [sys.executable, "-c", SHOW_THE_MENU, tmp_path]
    loaded = subprocess.check_output(command, text=True).split()
    own = [name.removeprefix("factorcade.") for name in loaded if name.startswith("factorcade.")]
    assert "app.home.menu" in own
    assert [name for name in own if name.startswith(LATER)] == []
