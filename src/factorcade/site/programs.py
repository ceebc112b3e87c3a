"""Runs npm and Node, and shows that they are at work."""

import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from factorcade.i18n import tr

_PATIENCE_SECONDS = 900


class Failed(Exception):
    """A program could not run or ended in an error. The message is its most useful line."""


def run_showing(activity: str, command: list[str], folder: Path) -> None:
    """Run a program, and show its `activity` and the seconds that it takes. Raises Failed."""
    started, wheel = time.monotonic(), cycle("|/-\\")
    print(f"{activity} ...", end="", file=sys.stderr, flush=True)
    try:
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        ) as program:
            while (seconds := time.monotonic() - started) < _PATIENCE_SECONDS:
                with suppress(subprocess.TimeoutExpired):
                    complaints = program.communicate(timeout=0.2)[1]
                    break
                if sys.stderr.isatty():
                    line = f"\r{activity} ... {next(wheel)} {seconds:.0f} s"
                    print(line, end="", file=sys.stderr, flush=True)
            else:
                program.kill()
                raise Failed(tr("it took too long"))
    except OSError as error:
        raise Failed(error.strerror) from None
    finally:
        print(file=sys.stderr)
    if program.returncode:
        lines = [line for line in complaints.decode(errors="replace").splitlines() if line.strip()]
        telling = [line for line in lines if "error" in line.lower() and len(line) < 300]
        raise Failed(
            (telling or [tr("exit status {status}", status=program.returncode)])[0].strip()
        )
