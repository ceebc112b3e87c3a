"""Changing several files at once: all of them or none, even if the program is killed half way.

The new contents are first written as drafts beside their files. Then a journal that lists the files
is put in place, and from that moment the change counts. Last, the drafts are renamed and the
journal is deleted. Whoever finds a journal finishes that part. The caller holds the folder's lock.
"""

import errno
import json
import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

Steps = Mapping[Path, bool]
"""For each file of a change: True if its draft replaces it, and False if it is deleted."""

DRAFT = ".new"
_JOURNAL = "journal"
_VERSION = 1
_BULK = 200
"""Above this many files, one flush of the whole disk is quicker than one for each."""
_RETRY_SECONDS = (0.01, 0.05, 0.2, 0.5) if os.name == "nt" else ()


def is_key(key: str) -> bool:
    """Return whether some text names a place inside the folder."""
    return not (key.startswith("/") or "\\" in key or ":" in key or ".." in key.split("/"))


def draft_of(path: Path) -> Path:
    """Return where a file's new contents wait."""
    return path.with_name(path.name + DRAFT)


def patiently(operation: Callable[[], T]) -> T:
    """Do something to a file. Windows refuses that while another program has the file open."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return operation()
        time.sleep(seconds)
    return operation()


def commit(root: Path, changes: Mapping[Path, bytes | None]) -> None:
    """Write the drafts and the journal. If that raises OSError, nothing has changed."""
    bulk = len(changes) > _BULK and hasattr(os, "sync")
    files = {path.relative_to(root).as_posix(): data is not None for path, data in changes.items()}
    journal = root / _JOURNAL
    listing = json.dumps({"format": "factorcade-journal", "version": _VERSION, "files": files})
    try:
        for path, data in changes.items():
            if data is not None:
                _write_draft(path, data, flush=not bulk)
        if bulk:
            os.sync()
        _write_draft(journal, listing.encode(), flush=True)
        patiently(partial(draft_of(journal).replace, journal))
    except OSError:
        for path in (*changes, journal):
            with suppress(OSError):
                _delete(root, draft_of(path))
        raise


def steps(root: Path) -> Steps:
    """Return the steps of a change that counts but is not finished, or none."""
    try:
        listing = json.loads(patiently((root / _JOURNAL).read_bytes))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return {}  # A journal is whole before it gets its name, so a damaged one lists nothing.
    match listing:
        case {"files": dict(files)}:
            return {root / key: bool(kept) for key, kept in files.items() if is_key(key)}
    return {}


def finish(root: Path) -> None:
    """Carry out what the journal lists, if there is one."""
    if not (listed := steps(root)):
        return
    for path, is_kept in listed.items():
        if not is_kept:
            _delete(root, path)
        elif draft_of(path).exists():
            patiently(partial(draft_of(path).replace, path))
    patiently((root / _JOURNAL).unlink)


def _write_draft(path: Path, data: bytes, flush: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():  # No draft could replace it, so the journal would never be finished.
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    with draft_of(path).open("wb") as file:
        file.write(data)
        if flush:
            file.flush()
            os.fsync(file.fileno())


def _delete(root: Path, path: Path) -> None:
    if not path.is_dir():
        patiently(partial(path.unlink, missing_ok=True))
    with suppress(OSError):  # Empty folders go too.
        for folder in path.parents[: len(path.relative_to(root).parts) - 1]:
            folder.rmdir()
