"""Runs the system's own programs, for what SDL does not offer."""

import atexit
import subprocess


def output_of(command: list[str], status_for_no: int | None = 1) -> bytes | None:
    """Run a program and return its output, or None if it could not run or failed.

    The output is empty if the program ended with `status_for_no`, as a cancelled dialog does.
    """
    try:
        program = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        return None
    atexit.register(program.terminate)  # A dialog must not outlive the window.
    output = program.communicate()[0]
    atexit.unregister(program.terminate)
    if program.returncode == status_for_no:
        return b""
    return output if program.returncode == 0 else None
