"""Runs the system's own programs, for what SDL does not offer."""

import atexit
import os
import subprocess


def output_of(command: list[str]) -> bytes | None:
    """Run a program and return its output.

    The output is empty if the program said no, as a cancelled dialog does, and None if it could not
    run.
    """
    environment = dict(os.environ)
    if "_PYI_ARCHIVE_FILE" in environment:  # The single file's own libraries would break it.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        program = subprocess.Popen(
            command,
            env=environment,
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
    return {0: output, 1: b""}.get(program.returncode)
