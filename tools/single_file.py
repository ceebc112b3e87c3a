"""Build Factorcade as one program for this system: `python3 run.py --download`."""

import argparse
import os
import subprocess
import sys
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from factorcade.core.errors import BadInput
from factorcade.site import bundle, cache, runtime
from factorcade.site.programs import Failed

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src/factorcade"
START = ROOT / "tools/single_file_start.py"
SENT_TO_BROWSERS = ("segno", "openpyxl", "et_xmlfile", "defusedxml")
# uvicorn and anyio import these by name, and a worker process imports what it is sent.
IMPORTED_BY_NAME = (
    *("uvicorn.lifespan.on", "uvicorn.loops.asyncio", "uvicorn.protocols.http.h11_impl"),
    *("anyio._backends._asyncio", "concurrent.futures.process", "sqlite3"),
)
# The exact solver would make the file five times as large, and pygame only hopes for the rest.
LEFT_OUT = ("numba", "llvmlite", "numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "pytest")
# The server can use these if they are installed, but Factorcade does not ask it to.
SERVER_EXTRAS = (
    *("trio", "sniffio", "outcome", "uvloop", "httptools", "websockets", "wsproto", "watchfiles"),
    *("gunicorn", "yaml", "dotenv", "_pytest"),
)


def module_names() -> list[str]:
    """Commands and screens are imported by name, where PyInstaller would not find them."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def included_packages(program: Path) -> list[str]:
    """Return the installed packages of which the program holds a module."""
    from PyInstaller.archive.readers import pkg_archive_contents

    owners = packages_distributions()
    modules = {name.partition(".")[0] for name in pkg_archive_contents(str(program))}
    return sorted({name for module in modules for name in owners.get(module, ())} - {"factorcade"})


def licences(program: Path) -> str:
    texts = {
        "Factorcade": (ROOT / "LICENSE").read_text("utf-8"),
        **{
            name: (PACKAGE / f"site/licences/{name}.txt").read_text("utf-8")
            for name in ("Python", "Pyodide", "Emscripten", "CLDR")
        },
        "Nunito": (PACKAGE / "ui/draw/font/OFL.txt").read_text("utf-8"),
    }
    # Pyodide's licence asks that people are told where its source is.
    source = f"The source of Pyodide {runtime.VERSION} is at https://github.com/pyodide/pyodide."
    texts["Pyodide"] = f"{source}\n\n{texts['Pyodide']}"
    for name in included_packages(program):
        included = distribution(name)
        for file in included.files or ():
            if any(word in str(file).upper() for word in ("LICEN", "LGPL", "COPYING")):
                texts[f"{name} {included.version}: {file.name}"] = file.read_text("utf-8")
    return "".join(f"==== {name} ====\n\n{text}\n\n" for name, text in texts.items())


def web_cache() -> dict[str, bytes]:
    """Return what the site needs on a computer without npm, Node.js or a network."""
    try:
        pyodide = runtime.load_runtime()
        if runtime.version_of(pyodide) != runtime.VERSION:
            sys.exit(f"the file must carry Pyodide {runtime.VERSION}, which could not be fetched")
        return runtime.cache_entries(pyodide) | bundle.cache_entries(pyodide)
    except BadInput as error:
        sys.exit(f"{error} (an option of `factorcade web`, which keeps the copy)")
    except (Failed, OSError) as error:
        sys.exit(f"cannot compile the web version that the file carries: {error}")


def build(folder: Path) -> Path:
    carried = web_cache()
    # `factorcade web` sends the package's source to the browser, so that goes in as well.
    sources = [
        f"--add-data={path}{os.pathsep}{path.parent.relative_to(PACKAGE.parent)}"
        for path in PACKAGE.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    ]
    options = [
        *("--onefile", "--name=factorcade", "--noconfirm", "--log-level=ERROR"),
        *(f"--collect-all={name}" for name in SENT_TO_BROWSERS),
        *(f"--paths={PACKAGE.parent}", f"--distpath={folder}"),
        *(f"--hidden-import={name}" for name in (*module_names(), *IMPORTED_BY_NAME)),
        *(f"--exclude-module={name}" for name in (*LEFT_OUT, *SERVER_EXTRAS)),
        *sources,
    ]
    if os.name == "nt":
        options.append(f"--icon={PACKAGE / 'hosts/icon/icon-512.png'}")
    import PyInstaller.__main__

    with TemporaryDirectory() as work:
        filled = Path(work, "carried")
        filled.mkdir()
        for name, data in carried.items():
            (filled / name).write_bytes(data)
        options.append(f"--add-data={filled}{os.pathsep}factorcade/site/{cache.CARRIED.name}")
        PyInstaller.__main__.run([*options, f"--workpath={work}", f"--specpath={work}", str(START)])
    program = folder / ("factorcade.exe" if os.name == "nt" else "factorcade")
    (folder / "factorcade-licences.txt").write_text(licences(program), "utf-8")
    return program


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py --download", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist")
    destination = parser.parse_args().folder.resolve()
    try:
        destination.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.exit(2, f"cannot write to {destination}: {error.strerror}\n")
    program = build(destination)
    subprocess.run([program, "--version"], check=True, stdout=subprocess.DEVNULL)
    print(f"{program} is {program.stat().st_size / 1e6:.0f} MB, and runs on {sys.platform}.")
