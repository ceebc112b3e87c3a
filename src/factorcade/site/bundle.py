"""The Python that a browser runs, as two archives: the bundle, and the library."""

import marshal
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from factorcade.core.requests import SPREADSHEET_LIBRARIES
from factorcade.games.registry import GAMES
from factorcade.i18n import tr
from factorcade.site import cache, library, packed_modules
from factorcade.site.hashes import digest_of
from factorcade.site.programs import Failed, run_showing
from factorcade.site.runtime import Runtime

_LEFT_OUT = {
    "factorcade/__main__.py",
    "factorcade/cli",
    "factorcade/hosts/clock.py",
    "factorcade/hosts/desktop",
    "factorcade/hosts/entropy.py",
    "factorcade/hosts/folder.py",
    "factorcade/hosts/headless.py",
    "factorcade/hosts/icon",
    "factorcade/hosts/web/page",
    "factorcade/i18n/locales.json",
    "factorcade/i18n/po_files.py",
    "factorcade/i18n/translations",
    "factorcade/server",
    "factorcade/site",
    "factorcade/ui/draw/font/Nunito-Bold.ttf",
    "segno/cli.py",
    "segno/helpers.py",
}
SPREADSHEET_PACKAGES = ("openpyxl", "et_xmlfile", "defusedxml")
"""A browser fetches these only when a workbook is read or written."""
_ARCHIVES = "bundle.zip", "library.zip"
_SOURCES = "app.zip", "stdlib.zip"
_MARSHAL_VERSION = 2
"""Every Python can read it, and it writes equal data alike."""
_CACHE_NAME = "compiled"

_Files = dict[str, bytes]


def _is_left_out(path: str) -> bool:
    return path in _LEFT_OUT or any(path in game.desktop_only for game in GAMES.values())


def assets() -> dict[str, bytes]:
    """Return what a browser fetches only when needed: the `assets` folders, and some packages."""
    everything = walk(files("factorcade"), "factorcade/")
    own = {path.removeprefix("factorcade/"): data for path, data in everything if _is_asset(path)}
    packages = {
        path: data for name in SPREADSHEET_PACKAGES for path, data in walk(files(name), name + "/")
    }
    return {**own, SPREADSHEET_LIBRARIES: _zipped(packages)}


def _is_asset(path: str) -> bool:
    """Return whether a file is one that a browser fetches only when it is needed."""
    return "/assets/" in path


def walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    """Yield the path and bytes of each file of a folder that the site needs, in a fixed order."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        path = prefix + entry.name
        if _is_left_out(path) or entry.name.startswith((".", "__pycache__")) or path[-4:] == ".pyi":
            continue
        if entry.is_dir():
            yield from walk(entry, path + "/")
        else:
            yield path, entry.read_bytes()


def _zipped(entries: dict[str, bytes]) -> bytes:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for path, data in entries.items():
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)
    return buffer.getvalue()


def _trimmed_library(archive: bytes) -> dict[str, bytes]:
    """Return the files of the standard library, without the modules that the site leaves out."""
    with ZipFile(BytesIO(archive)) as whole:
        kept = {
            path: whole.read(path)
            for path in whole.namelist()
            if not library.is_left_out(path.removesuffix(".py").replace("/", "."))
        }
    return kept | library.STAND_INS


def python_sources() -> dict[str, bytes]:
    """Return the files of the packages that a browser runs, by their paths."""
    return {
        path: data
        for name in ("factorcade", "segno")
        for path, data in walk(files(name), name + "/")
        if not _is_asset(path)
    }


def python_archives(runtime: Runtime) -> tuple[bytes, bytes]:
    """Return the two archives: compiled if they can be, and otherwise as source."""
    compiler, sources = _compiler(runtime), _sources(runtime)
    try:
        bundle, stdlib = _recall_or_compile(compiler, sources)
    except (Failed, OSError) as error:
        warning = tr("not compiled ({reason}), so the site starts slowly", reason=error)
        print(f"factorcade: {warning}", file=sys.stderr)
        bundle, stdlib = _zipped(_as_pack(sources[0])), _zipped(sources[1] | _as_pack({}))
    return bundle, stdlib


def _as_pack(entries: _Files) -> _Files:
    return {packed_modules.PACK: zlib.compress(marshal.dumps(entries, _MARSHAL_VERSION))}


def cache_entries(runtime: Runtime) -> dict[str, bytes]:
    """Return what a cache must hold for the site to need no Node. Raises Failed or OSError."""
    compiler, sources = _compiler(runtime), _sources(runtime)
    return {
        _CACHE_NAME: _cache_entry(
            digest_of(compiler, *sources), _recall_or_compile(compiler, sources)
        )
    }


def _compiler(runtime: Runtime) -> _Files:
    scripts = ("precompile.mjs", "precompile.py")
    return {**runtime, **{name: (files(__package__) / name).read_bytes() for name in scripts}}


def _sources(runtime: Runtime) -> list[_Files]:
    """Return the files of the app, and those of the standard library."""
    importer = {"sitecustomize.py": (files(__package__) / "packed_modules.py").read_bytes()}
    return [python_sources(), _trimmed_library(runtime["python_stdlib.zip"]) | importer]


def _cache_entry(key: str, archives: list[bytes]) -> bytes:
    """`key` is a hash of the source files, as their archives differ from one zlib to another."""
    return _zipped({f"{key}/{name}": data for name, data in zip(_ARCHIVES, archives, strict=True)})


def _recall_or_compile(compiler: _Files, sources: list[_Files]) -> list[bytes]:
    key = digest_of(compiler, *sources)
    for entry in cache.copies(_CACHE_NAME):
        with suppress(BadZipFile, KeyError, zlib.error), ZipFile(BytesIO(entry)) as kept:
            return [kept.read(f"{key}/{name}") for name in _ARCHIVES]
    archives = _compile(compiler, sources)
    cache.keep(_CACHE_NAME, _cache_entry(key, archives))
    return archives


def _compile(compiler: _Files, sources: list[_Files]) -> list[bytes]:
    node = shutil.which("node")
    if not node:
        raise Failed(tr("Node.js is not installed"))
    work = compiler | dict(zip(_SOURCES, map(_zipped, sources), strict=True))
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, data in work.items():
            (folder / name).write_bytes(data)
        run_showing(tr("Compiling for the browser"), [node, "precompile.mjs", temporary], folder)
        return [(folder / name).read_bytes() for name in _ARCHIVES]
