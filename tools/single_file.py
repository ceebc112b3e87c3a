"""Build Factorcade as one program for this system: `python3 run.py --download`."""

import argparse
import os
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src/factorcade"
START = ROOT / "tools/single_file_start.py"
SENT_TO_BROWSERS = ("segno", "openpyxl", "et_xmlfile", "defusedxml")
INCLUDED = ("pygame-ce", "platformdirs", "filelock", "ifaddr", *SENT_TO_BROWSERS)
# The exact solver would make the file five times as large, and pygame only hopes for the rest.
LEFT_OUT = ("numba", "llvmlite", "numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "pytest")


def module_names() -> list[str]:
    """Commands and screens are imported by name, where PyInstaller would not find them."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def licences() -> str:
    texts = {
        "Factorcade": (ROOT / "LICENSE").read_text("utf-8"),
        "Python": (PACKAGE / "site/licences/Python.txt").read_text("utf-8"),
        "Nunito": (PACKAGE / "ui/draw/font/OFL.txt").read_text("utf-8"),
    }
    for name in INCLUDED:
        included = distribution(name)
        for file in included.files or ():
            if any(word in str(file).upper() for word in ("LICEN", "LGPL", "COPYING")):
                texts[f"{name} {included.version}: {file.name}"] = file.read_text("utf-8")
    return "".join(f"==== {name} ====\n\n{text}\n\n" for name, text in texts.items())


def build(folder: Path) -> None:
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
        *(f"--hidden-import={name}" for name in module_names()),
        *(f"--exclude-module={name}" for name in LEFT_OUT),
        *sources,
    ]
    if os.name == "nt":
        options.append(f"--icon={PACKAGE / 'hosts/icon/icon-512.png'}")
    import PyInstaller.__main__

    with TemporaryDirectory() as work:
        PyInstaller.__main__.run([*options, f"--workpath={work}", f"--specpath={work}", str(START)])
    (folder / "factorcade-licences.txt").write_text(licences(), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py --download", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist", help="default: dist")
    destination = parser.parse_args().folder.resolve()
    try:
        destination.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.exit(2, f"cannot write to {destination}: {error.strerror}\n")
    build(destination)
    program = destination / ("factorcade.exe" if os.name == "nt" else "factorcade")
    subprocess.run([program, "--version"], check=True, stdout=subprocess.DEVNULL)
    print(f"{program} is {program.stat().st_size / 1e6:.0f} MB, and runs on {sys.platform}.")
