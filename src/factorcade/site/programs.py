"""Runs npm and Node, and shows that they or a download are at work."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

from factorcade.i18n import system_reason, tr

_PATIENCE_SECONDS = 900


class Failed(Exception):
    """A program or a download did not succeed. The message is the cause, in one line."""


@contextmanager
def showing(activity: str) -> Iterator[Callable[[], None]]:
    """Show an activity and the seconds that it takes.

    Yields a function to call often meanwhile, which raises Failed when it has taken too long.
    """
    started, wheel = time.monotonic(), cycle("|/-\\")

    def tick() -> None:
        seconds = time.monotonic() - started
        if seconds >= _PATIENCE_SECONDS:
            raise Failed(tr("it took too long"))
        if sys.stderr.isatty():
            line = f"\r{activity} ... {next(wheel)} {seconds:.0f} s"
            print(line, end="", file=sys.stderr, flush=True)

    print(f"{activity} ...", end="", file=sys.stderr, flush=True)
    try:
        yield tick
    finally:
        print(file=sys.stderr)


def run_showing(activity: str, command: list[str], folder: Path) -> None:
    """Run a program, and show its `activity` and the seconds that it takes. Raises Failed."""
    try:
        with (
            showing(activity) as tick,
            subprocess.Popen(
                command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            ) as program,
        ):
            while True:
                with suppress(subprocess.TimeoutExpired):
                    complaints = program.communicate(timeout=0.2)[1]
                    break
                try:
                    tick()
                except Failed:
                    program.kill()
                    raise
    except OSError as error:
        raise Failed(system_reason(error)) from None
    if program.returncode:
        lines = [line for line in complaints.decode(errors="replace").splitlines() if line.strip()]
        telling = [line for line in lines if "error" in line.lower() and len(line) < 300]
        raise Failed(
            (telling or [tr("exit status {status}", status=program.returncode)])[0].strip()
        )
