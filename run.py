"""Set up Factorcade in .venv, once, and start it. Needs nothing but Python 3.11 or later.

python3 run.py [arguments of factorcade]
python3 run.py --test [arguments of pytest]
python3 run.py --quick [arguments of pytest]
python3 run.py --wine [arguments of pytest]
python3 run.py --bench [sections]
python3 run.py --download
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {
    "--test": ("[test]", ["pytest", "-n", "auto"]),
    "--quick": ("[test]", ["pytest", "-n", "auto", "-m", "not slow"]),
    "--wine": ("", ["tools.wine"]),
    "--bench": ("[test]", ["benchmarks"]),
    "--download": ("[download]", ["tools.single_file"]),
}


def install(extras: str) -> None:
    """Make .venv and install Factorcade with some extras into it, unless that is done."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / ("installed" + extras)
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up in .venv; this is needed only once.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make .venv: {error}. On Debian or Ubuntu, install python3-venv.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", "." + extras], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the packages. The first run needs a network connection.")
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> int:
    """Set up what the arguments need, and run Factorcade or one of the tasks."""
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Factorcade needs Python 3.11 or later.")
    extras, task = TASKS.get(arguments[0] if arguments else "", ("", []))
    install(extras)
    module = [*task, *arguments[1:]] if task else ["factorcade", *arguments]
    command = [str(PYTHON), "-m", *module]
    if task:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
