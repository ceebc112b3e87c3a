"""Files from the player, and for the player."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from factorcade.core.requests import LARGEST_FILE, File
from factorcade.core.tasks import Refused
from factorcade.hosts.desktop.programs import output_of
from factorcade.hosts.filenames import safe_name
from factorcade.i18n import system_reason, tr

_APPLESCRIPT = """set paths to ""
repeat with chosen in ((choose file multiple selections allowed {many}) as list)
set paths to paths & POSIX path of chosen & linefeed
end repeat
paths"""
# Where a policy forbids a step, PowerShell would carry on and print nothing, just as for Cancel.
_POWERSHELL = (
    "$ErrorActionPreference = 'Stop'; "
    "[Console]::OutputEncoding = New-Object Text.UTF8Encoding $false; "
    "Add-Type -AssemblyName System.Windows.Forms; $d = New-Object Windows.Forms.OpenFileDialog; "
    "$d.Multiselect = ${many}; if ($d.ShowDialog() -eq 'OK') {{ $d.FileNames }}"
)
_TKINTER = """import os, sys, tkinter, tkinter.filedialog as dialogs
tkinter.Tk().withdraw()
paths = dialogs.askopenfilenames() if {many} else [dialogs.askopenfilename() or ""]
sys.stdout.buffer.write(os.fsencode("\\n".join(paths)))"""


class _Dialog(NamedTuple):
    """A command that shows a file dialog and prints the chosen paths."""

    command: list[str]
    cancel_status: int | None = None
    """The exit status that means Cancel. With None, Cancel succeeds and prints nothing."""


def _dialogs(many: bool) -> Iterator[_Dialog]:
    if sys.platform == "darwin":
        yield _Dialog(["osascript", "-e", _APPLESCRIPT.format(many=many)], cancel_status=1)
    elif sys.platform == "win32":
        script = _POWERSHELL.format(many=many)
        yield _Dialog(["powershell", "-NoProfile", "-STA", "-Command", script])
    else:
        options = ["--multiple", "--separator=\n"] if many else []
        yield _Dialog(["zenity", "--file-selection", *options], cancel_status=1)
        options = ["--multiple", "--separate-output"] if many else []
        yield _Dialog(["kdialog", "--getopenfilename", *options], cancel_status=1)
    if not getattr(sys, "frozen", False):
        yield _Dialog([sys.executable, "-I", "-c", _TKINTER.format(many=many)])


def pick(many: bool) -> list[File]:
    """Show the system's file dialog, and read the chosen files.

    It blocks, so call it on a thread.
    """
    for dialog in _dialogs(many):
        if (chosen := output_of(dialog.command, dialog.cancel_status)) is not None:
            return read(os.fsdecode(line) for line in chosen.splitlines() if line)
    raise Refused(tr("there is no file dialog on this system, so drop the file on the window"))


def read(paths: Iterable[str]) -> list[File]:
    """Read files. One that cannot be read arrives empty, so that the app refuses it by name."""
    return [
        File(path.name.encode(errors="replace").decode(), _contents(path))
        for path in map(Path, paths)
    ]


def _contents(path: Path) -> bytes:
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError:
        return b""


def save(file: File) -> str:
    """Save a file in the downloads folder under a name that is free, and return its path."""
    from platformdirs import user_downloads_path

    folder = user_downloads_path()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = _claim(folder / safe_name(file.name))
        try:
            path.write_bytes(file.data)
        except OSError:
            path.unlink()
            raise
    except OSError as error:
        raise Refused(
            tr("{reason} in {folder}", reason=system_reason(error), folder=folder)
        ) from None
    return str(path)


def _claim(wanted: Path) -> Path:
    """Create an empty file of that name, or of that name with a number, and return its path."""
    path, numbers = wanted, count(2)
    while True:
        try:
            path.touch(exist_ok=False)
            return path
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
