"""The pinned Pyodide: from the cache, npm, a CDN or the user's copy, and always verified."""

import os
import shutil
import sys
import tarfile
import zlib
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from factorcade.core.errors import BadInput
from factorcade.i18n import system_reason, tr
from factorcade.site import cache
from factorcade.site.download import download
from factorcade.site.programs import Failed, run_showing, showing

VERSION = "314.0.7"
"""The newest that avoids WebAssembly's garbage collection on iOS, where that can crash a page.

Before taking a newer one, look for "iPad" in its pyodide.mjs and pyodide.asm.mjs.
"""
_UNGUARDED_VERSION = "314.0.8"
"""Factorcade asked for this one earlier, so people have copies. They still work, with a warning."""
_CHECKSUMS = {
    VERSION: {
        "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
        "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
        "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    },
    _UNGUARDED_VERSION: {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
}
_FILES = tuple(_CHECKSUMS[VERSION])
_LARGEST_FILE = 16 * 2**20
_CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
"""This path of Pyodide's CDN has the very files of the npm package, so the checksums fit both."""
_ADDRESS_VARIABLE = "FACTORCADE_PYODIDE_URL"

Runtime = dict[str, bytes]


def load_runtime(copy: Path | None = None) -> Runtime:
    """Return Pyodide's files, from the given copy or else from the cache or the network."""
    runtime = _keep(_read(copy, str(copy))) if copy else _recall_or_fetch()
    if version_of(runtime) == _UNGUARDED_VERSION:
        warning = tr(
            "using Pyodide {version}, which lacks a guard against crashes on iPhones and iPads. "
            "For those, run `npm pack pyodide@{better}` and give the file to --runtime.",
            version=_UNGUARDED_VERSION,
            better=VERSION,
        )
        print(f"factorcade: {warning}", file=sys.stderr)
    return runtime


def version_of(runtime: Runtime) -> str | None:
    """Return the known version of Pyodide whose checksums the files have, or None."""
    return next((version for version in _CHECKSUMS if not _fault(runtime, version)), None)


def _recall_or_fetch() -> Runtime:
    try:
        return _recall(VERSION) or _keep(_fetch())
    except BadInput:
        # A computer without a network may have been given the other version once.
        if unguarded := _recall(_UNGUARDED_VERSION):
            return unguarded
        raise


def cache_entries(runtime: Runtime) -> dict[str, bytes]:
    """Return a verified runtime's files by the names that they have in the cache."""
    version = version_of(runtime)
    return {f"{version}-{name}": data for name, data in runtime.items()}


def _recall(version: str) -> Runtime | None:
    runtime = {}
    for name in _FILES:
        copies = cache.copies(f"{version}-{name}")
        runtime[name] = next((data for data in copies if _is_genuine(data, name, version)), b"")
    return runtime if all(runtime.values()) else None


def _keep(runtime: Runtime) -> Runtime:
    for name, data in cache_entries(runtime).items():
        cache.keep(name, data)
    return runtime


def _is_genuine(data: bytes, name: str, version: str) -> bool:
    return sha256(data).hexdigest() == _CHECKSUMS[version][name]


def _fault(runtime: Runtime, version: str) -> str:
    for name in _FILES:
        if name not in runtime:
            return tr("it has no {file}", file=name)
        if not _is_genuine(runtime[name], name, version):
            return tr("the checksum of {file} is wrong", file=name)
    return ""


def _fetch() -> Runtime:
    # npm comes first, since it knows of a school's mirror.
    npm = shutil.which("npm")
    return _fetch_with(npm) if npm else _download()


def _download() -> Runtime:
    address = (os.environ.get(_ADDRESS_VARIABLE) or _CDN).rstrip("/") + "/"
    activity = tr("Downloading Pyodide {version} (14 MB, only once)", version=VERSION)
    runtime = {}
    try:
        with showing(activity) as tick:
            for name in _FILES:
                runtime[name] = download(address + name, _LARGEST_FILE, tick)
                if not _is_genuine(runtime[name], name, VERSION):
                    raise Failed(tr("the checksum of {file} is wrong", file=name))
    except Failed as error:
        raise BadInput(
            "could not download Pyodide from {address} ({reason}): check the network, or run "
            "`npm pack pyodide@{version}` on another computer and give the file that it makes "
            "to --runtime",
            address=address,
            reason=error,
            version=VERSION,
        ) from None
    return runtime


def _fetch_with(npm: str) -> Runtime:
    with TemporaryDirectory() as name:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=1"]
        try:
            activity = tr("Fetching Pyodide {version} (6.5 MB, only once)", version=VERSION)
            run_showing(activity, command, Path(name))
        except Failed as error:
            raise BadInput(
                "npm could not fetch Pyodide ({reason}): check the network, or run "
                "`npm pack pyodide@{version}` on another computer and give the file that it makes "
                "to --runtime",
                reason=error,
                version=VERSION,
            ) from None
        return _read(Path(name) / f"pyodide-{VERSION}.tgz", tr("what npm fetched"))


def _read(path: Path, name: str) -> Runtime:
    """Return the verified files in a folder or an archive. Errors call it by `name`."""
    try:
        runtime = _read_folder(path) if path.is_dir() else _read_archive(path)
    except (tarfile.TarError, EOFError, zlib.error):
        raise BadInput("{path} is neither a folder nor a whole .tgz archive", path=name) from None
    except OSError as error:
        raise BadInput(
            "cannot read {path}: {reason}", path=name, reason=system_reason(error)
        ) from None
    if not version_of(runtime):
        fault = _fault(runtime, VERSION)
        raise BadInput(
            "{path} is not Pyodide {version}: {reason}", path=name, version=VERSION, reason=fault
        )
    return runtime


def _read_folder(folder: Path) -> Runtime:
    runtime = {}
    for name in _FILES:
        if (folder / name).is_file():
            with (folder / name).open("rb") as file:
                runtime[name] = file.read(_LARGEST_FILE)
    return runtime


def _read_archive(path: Path) -> Runtime:
    runtime = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = PurePosixPath(member.name).name
            if name in _FILES and member.isfile() and (file := archive.extractfile(member)):
                runtime[name] = file.read(_LARGEST_FILE)
    return runtime
