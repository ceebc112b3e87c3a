"""The store as files in a folder."""

import os
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from factorcade.core.errors import quoted
from factorcade.core.requests import Asset, ListNames, Read, Write
from factorcade.core.tasks import Answer, PendingRequest, Request
from factorcade.i18n import tr

HOME_VARIABLE = "FACTORCADE_HOME"
_LOCK_SECONDS = 10
_BULK = 200
"""Above this many files, one flush of the whole disk is quicker than one for each."""
_LARGEST_FILE = 64 * 2**20


def data_folder(given: str | None = None) -> Path:
    """Return the given folder, or else that of `$FACTORCADE_HOME`, or else the user's own."""
    if chosen := given or os.environ.get(HOME_VARIABLE):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111  Path's raises for an unknown ~name.
    from platformdirs import user_data_path

    return user_data_path("factorcade", appauthor=False)


def cache_folder(given_data_folder: str | None = None) -> Path:
    """Return the user's cache folder, or one inside the data folder if that is named."""
    if given_data_folder or os.environ.get(HOME_VARIABLE):
        return data_folder(given_data_folder) / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("factorcade", appauthor=False)


def replace_whole(path: Path, data: bytes, draft: Path) -> None:
    """Write a file by way of a draft, so that the old one stays until the new one is whole."""
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


class Folder:
    """Serves the store's requests from files under `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def serve(self, pending: PendingRequest) -> Answer:
        """Carry out a request. An error of the system becomes a refusal."""
        try:
            return Answer(pending.ticket, self._carry_out(pending.request))
        except OSError as error:
            return Answer(
                pending.ticket,
                refusal=tr(
                    "{reason} in {folder}", reason=error.strerror or error, folder=self.root
                ),
            )

    def _carry_out(self, request: Request[Any]) -> object:
        match request:
            case ListNames(folder):
                path = self._path(folder)
                try:
                    return [entry.name for entry in os.scandir(path)]
                except (FileNotFoundError, NotADirectoryError):
                    return []
            case Read(keys):
                return [self._read(key) for key in keys]
            case Asset(name):
                return (files("factorcade") / name).read_bytes()
            case Write():
                return self._write(request)
        raise OSError(tr("this cannot be done here"))

    def _path(self, key: str) -> Path:
        if key.startswith("/") or "\\" in key or ":" in key or ".." in key.split("/"):
            raise OSError(tr("{key} is not a name", key=quoted(key)))
        return self.root / key

    def _read(self, key: str) -> bytes | None:
        path = self._path(key)
        try:
            if path.stat().st_size > _LARGEST_FILE:
                raise OSError(tr("a file is too large"))
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _write(self, write: Write) -> bool:
        from filelock import FileLock  # Slow to import, and not needed to start.

        self.root.mkdir(parents=True, exist_ok=True)
        with FileLock(self.root / "lock", timeout=_LOCK_SECONDS):
            if any(self._read(key) != expected for key, expected in write.expect.items()):
                return False
            changes = {self._path(key): data for key, data in write.changes.items()}
            bulk = len(changes) > _BULK and hasattr(os, "sync")
            try:
                # All the new bytes reach the disk first, so that a full disk changes nothing.
                for path, data in changes.items():
                    if data is not None:
                        _write_draft(_draft(path), data, flush=not bulk)
                if bulk:
                    os.sync()
            except OSError:
                for path in changes:
                    with suppress(OSError):
                        self._delete(_draft(path))
                raise
            for path, data in changes.items():
                if data is None:
                    self._delete(path)
                else:
                    _draft(path).replace(path)
        return True

    def _delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        with suppress(OSError):  # Empty folders go too.
            for folder in path.parents[: len(path.relative_to(self.root).parts) - 1]:
                folder.rmdir()


def _draft(path: Path) -> Path:
    return path.with_name(path.name + ".new")


def _write_draft(path: Path, data: bytes, flush: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        if flush:
            file.flush()
            os.fsync(file.fileno())
