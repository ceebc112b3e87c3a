"""The store as files in a folder."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from factorcade.core.errors import quoted
from factorcade.core.package_files import PackageFile
from factorcade.core.requests import (
    Asset,
    CheckStorage,
    Checksums,
    ListEach,
    ListNames,
    LoadLanguage,
    LoadSpreadsheetLibraries,
    Read,
    Write,
)
from factorcade.core.tasks import Answer, PendingRequest, Request
from factorcade.hosts import journal
from factorcade.i18n import system_reason, tr
from factorcade.i18n.po_files import Translations

HOME_VARIABLE = "FACTORCADE_HOME"
_LOCK_SECONDS = 10
_LAST_CHANGE = "last-change"
"""A file that gets new contents with every write, so that other windows can notice the write."""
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
        self._known_change = self._last_change()
        self._others_have_written = False

    def serve(self, pending: PendingRequest) -> Answer:
        """Carry out a request. An error of the system becomes a refusal."""
        try:
            return Answer(pending.ticket, self._carry_out(pending.request))
        except OSError as error:
            return Answer(
                pending.ticket,
                refusal=tr("{reason} in {folder}", reason=system_reason(error), folder=self.root),
            )

    def changed_elsewhere(self) -> bool:
        """Return whether another window or a command has written since the last call."""
        self._look_for_change()
        changed, self._others_have_written = self._others_have_written, False
        return changed

    def _last_change(self) -> bytes:
        try:
            return (self.root / _LAST_CHANGE).read_bytes()
        except OSError:
            return b""

    def _look_for_change(self) -> None:
        change = self._last_change()
        self._others_have_written |= change != self._known_change
        self._known_change = change

    def _carry_out(self, request: Request[Any]) -> object:
        match request:
            case ListNames(folder):
                return _names(self._path(folder), self._unfinished_write())
            case ListEach(folders):
                unfinished = self._unfinished_write()
                return [_names(self._path(folder), unfinished) for folder in folders]
            case Read(keys):
                unfinished = self._unfinished_write()
                return [_read(self._path(key), unfinished) for key in keys]
            case Checksums(folder):
                return _checksums(self._path(folder), self._unfinished_write())
            case Asset(name):
                return PackageFile("factorcade", name).read_bytes()
            case LoadLanguage(code):
                translations = Translations(self.root)
                return translations.compile(code), translations.problems
            case CheckStorage() | LoadSpreadsheetLibraries():
                return None
            case Write():
                return self._write(request)
        raise OSError(tr("this cannot be done here"))

    def _path(self, key: str) -> Path:
        if not journal.is_key(key):
            raise OSError(tr("{key} is not a name", key=quoted(key)))
        return self.root / key

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other windows out, and first finish any write that was cut off."""
        from filelock import FileLock  # Slow to import, and not needed to start.

        self.root.mkdir(parents=True, exist_ok=True)
        with FileLock(self.root / "lock", timeout=_LOCK_SECONDS):
            journal.finish(self.root)
            yield

    def _unfinished_write(self) -> journal.Steps:
        """Finish a write that was cut off. If that fails, return its steps for readers to heed."""
        if journal.steps(self.root):
            with suppress(OSError), self._locked():
                return {}
            return journal.steps(self.root)
        return {}

    def _write(self, write: Write) -> bool:
        with self._locked():
            if any(_read(self._path(key), {}) != data for key, data in write.expect.items()):
                return False
            journal.commit(self.root, {self._path(k): data for k, data in write.changes.items()})
            # From here on the write counts. What fails now is finished by the next request.
            with suppress(OSError):
                journal.finish(self.root)
            with suppress(OSError):
                self._look_for_change()
                self._known_change = os.urandom(8).hex().encode()
                (self.root / _LAST_CHANGE).write_bytes(self._known_change)
        return True


def _names(folder: Path, unfinished: journal.Steps) -> list[str]:
    """Return the names in a folder. As in a browser, a folder without files does not exist."""
    try:
        with os.scandir(folder) as scan:
            entries = [(entry.name, entry.is_dir()) for entry in scan]
    except (FileNotFoundError, NotADirectoryError):
        return []
    names = {
        name
        for name, is_folder in entries
        if (_holds_a_file(folder / name) if is_folder else not name.endswith(journal.DRAFT))
    }
    for path, is_kept in unfinished.items():
        if is_kept and path.is_relative_to(folder):
            names.add(path.relative_to(folder).parts[0])
        elif path.parent == folder:
            names.discard(path.name)
    return list(names)


def _checksums(folder: Path, unfinished: journal.Steps) -> dict[str, int]:
    names = [name for name in _names(folder, unfinished) if "." in name]  # A folder's has no dot.
    entries = ((name, _read(folder / name, unfinished)) for name in names)
    return {name: zlib.crc32(data) for name, data in entries if data is not None}


def _holds_a_file(folder: Path) -> bool:
    """Return whether there is any file in or under a folder, other than a draft."""
    try:
        with os.scandir(folder) as scan:
            return any(
                _holds_a_file(Path(entry))
                if entry.is_dir(follow_symlinks=False)
                else not entry.name.endswith(journal.DRAFT)
                for entry in scan
            )
    except OSError:
        return folder.exists()  # Whoever reads it will then say why it cannot be read.


def _read(path: Path, unfinished: journal.Steps) -> bytes | None:
    if unfinished.get(path) is False:
        return None
    for source in (journal.draft_of(path), path) if path in unfinished else (path,):
        with suppress(FileNotFoundError, NotADirectoryError):
            if source.stat().st_size > _LARGEST_FILE:
                raise OSError(tr("a file is too large"))
            return journal.patiently(source.read_bytes)
    return None
