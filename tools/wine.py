"""Run the tests of storage and of the commands on Windows Python, under Wine.

`python3 run.py --wine` runs it. Further arguments go to pytest, and paths among them take the place
of the usual tests. It needs Linux on x86-64, Wine and micromamba, and sets up in build/wine.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build/wine"
WINDOWS_PYTHON = HOME / "python"
PYTHON_VERSION = "3.12"
TESTS = (
    "tests/store",
    "tests/cli",
    "tests/app/test_players.py",
    "tests/app/test_resume_and_replay.py",
    "tests/learn/test_teacher.py",
    "tests/tactics/test_solve_command.py",
)
# pip goes by this computer's system when it chooses dependencies, so would miss pytest's colorama.
TEST_PACKAGES = ("pytest", "colorama", "hypothesis", "babel")


def set_up() -> None:
    """Install Windows Python and the packages, unless that is done."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = [*project["dependencies"], *TEST_PACKAGES]
    stamp, wanted = HOME / "installed", " ".join([PYTHON_VERSION, *packages])
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not shutil.which("micromamba"):
        sys.exit("micromamba is needed once, to fetch Windows Python from conda-forge.")
    print("Setting up in build/wine; this is needed only once.", file=sys.stderr)
    shutil.rmtree(WINDOWS_PYTHON, ignore_errors=True)
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(WINDOWS_PYTHON)]
    source = ["--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
    subprocess.run([*create, *source], check=True, env={**os.environ, "CONDA_OVERRIDE_WIN": "10"})
    # It does not work under Wine, and the `platform` module can do without it.
    (WINDOWS_PYTHON / "DLLs/_wmi.pyd").unlink()

    site_packages = WINDOWS_PYTHON / "Lib/site-packages"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    subprocess.run(
        [*pip, *wheels, "--no-compile", f"--target={site_packages}", *packages], check=True
    )
    (site_packages / "factorcade.pth").write_text(os.path.relpath(ROOT / "src", site_packages))
    # Wine 8 lacks CopyFile2. Without it, `shutil` copies files in its older way.
    (site_packages / "wine.pth").write_text("import _winapi; del _winapi.CopyFile2")
    stamp.write_text(wanted)


def wine_environment() -> dict[str, str]:
    """Return variables for a Wine of our own, which shares nothing with the user's."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    inherited.pop("CI", None)  # With it a skipped test fails, and some cannot run on Windows.
    return {
        **inherited,
        "HOME": str(HOME),  # Wine links its Documents and Downloads to the folders in here.
        "WINEPREFIX": str(HOME / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or it would offer to download .NET and a browser.
        "LC_ALL": "C.UTF-8",  # Wine stores the names of files in this encoding.
        "PYTHONPYCACHEPREFIX": "C:\\pycache",
    }


def run_pytest(arguments: list[str]) -> int:
    """Run pytest under Wine, pass its output on, and return its exit status."""
    command = ["wine", str(WINDOWS_PYTHON / "python.exe"), "-u", "-m", "pytest"]
    # With no paths among the arguments, pytest takes those of `testpaths`.
    options = ["-p", "no:cacheprovider", "-o", f"testpaths={' '.join(TESTS)}"]
    # Windows Python starts under Wine only if all three of its standard streams are pipes.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        [*command, *options, *arguments], cwd=ROOT, env=wine_environment(), **pipes
    ) as pytest:
        pytest.stdin.close()
        while output := pytest.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return pytest.returncode


if __name__ == "__main__":
    if not shutil.which("wine"):
        sys.exit("Wine is needed. On Debian, install wine, wine64 and libz-mingw-w64.")
    try:
        set_up()
    except subprocess.CalledProcessError:
        sys.exit("Could not set up Windows Python. The first run needs a network connection.")
    sys.exit(run_pytest(sys.argv[1:]))
