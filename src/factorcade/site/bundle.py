"""The Python that a browser runs, as two archives: the app, and the standard library."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from factorcade.site import cache
from factorcade.site.programs import Failed, run_showing
from factorcade.site.runtime import Runtime

_LEFT_OUT = {
    "factorcade/__main__.py",
    "factorcade/assets",
    "factorcade/cli",
    "factorcade/games/tactics/exact",
    "factorcade/hosts/clock.py",
    "factorcade/hosts/desktop",
    "factorcade/hosts/folder.py",
    "factorcade/hosts/headless.py",
    "factorcade/hosts/icon",
    "factorcade/hosts/web/page",
    "factorcade/server",
    "factorcade/site",
    "factorcade/ui/draw/font/Nunito-Bold.ttf",
    "segno/cli.py",
    "segno/helpers.py",
}
_ARCHIVES = "bundle.zip", "python_stdlib.zip"


def walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    """Every file that belongs in the site, in a fixed order."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        path = prefix + entry.name
        if path in _LEFT_OUT or entry.name.startswith((".", "__pycache__")) or path[-4:] == ".pyi":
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


def python_archives(runtime: Runtime) -> tuple[bytes, bytes]:
    """Compiled if Node is at hand, and otherwise as source, which starts more slowly."""
    sources = [entry for name in ("factorcade", "segno") for entry in walk(files(name), name + "/")]
    work = {
        **runtime,
        **{n: (files(__package__) / n).read_bytes() for n in ("precompile.mjs", "precompile.py")},
        "bundle.zip": _zipped(dict(sources)),
    }
    key = sha256(b"".join(work.values())).hexdigest()
    with suppress(BadZipFile, KeyError), ZipFile(BytesIO(cache.recall("compiled") or b"")) as kept:
        return kept.read(f"{key}/{_ARCHIVES[0]}"), kept.read(f"{key}/{_ARCHIVES[1]}")
    try:
        bundle, library = _compile(work)
    except (Failed, OSError) as error:
        print(f"factorcade: not compiled ({error}), so the site starts slowly", file=sys.stderr)
        return work["bundle.zip"], work["python_stdlib.zip"]
    cache.keep(
        "compiled", _zipped({f"{key}/{_ARCHIVES[0]}": bundle, f"{key}/{_ARCHIVES[1]}": library})
    )
    return bundle, library


def _compile(work: dict[str, bytes]) -> list[bytes]:
    node = shutil.which("node")
    if not node:
        raise Failed("Node.js is not installed")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, data in work.items():
            (folder / name).write_bytes(data)
        run_showing("Compiling for the browser", [node, "precompile.mjs", temporary], folder)
        return [(folder / f"compiled-{name}").read_bytes() for name in _ARCHIVES]
