"""Runs inside Pyodide, whose bytecode no other Python can make. It halves the time to start.

It makes two archives. The library has what Python needs to start. The bundle has the app and the
rest of the standard library, and can still be on its way while Python starts.

Only the modules that the app uses are compiled. The rest stay as source without comments and
docstrings, which is half the size.
"""

import sys

_NEEDED_TO_START = frozenset({*sys.modules, "encodings.cp437"})
"""The codec is that of the names in a zip archive, such as the bundle."""

# ruff: noqa: E402  These must not count as needed.
import ast
import marshal
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path

_NEVER_STALE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_OPTIMISED_TREE = getattr(ast, "PyCF_OPTIMIZED_AST", ast.PyCF_ONLY_AST)
_ZSTANDARD = getattr(zipfile, "ZIP_ZSTANDARD", zipfile.ZIP_DEFLATED)
"""Pyodide's Python has both, but the one that checks this file's types may not."""
_BUILD = Path("/build")


def _module(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _without_signature_types(source: bytes) -> ast.Module:
    """Python 3.14 makes a function of each signature's annotations, which nothing here reads."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _compiled(path: str, data: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, data
    level = 0 if "pyodide" in path else 2  # Pyodide reads its own docstrings.
    if _module(path) not in sys.modules:
        return path, ast.unparse(compile(data, path, "exec", _OPTIMISED_TREE, True, level)).encode()
    source = _without_signature_types(data) if path.startswith("factorcade/") else data
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return path + "c", _NEVER_STALE + marshal.dumps(code)


def _compile_archive(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(_BUILD / name) as archive:
        return dict(_compiled(path, archive.read(path)) for path in archive.namelist())


def _zipped(entries: dict[str, bytes], method: int, level: int | None = None) -> bytes:
    with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
        for path, data in entries.items():
            archive.writestr(zipfile.ZipInfo(path), data, method, level)
    return buffer.getvalue()


def _import_the_app() -> None:
    sys.path.insert(0, str(_BUILD / "app.zip"))
    with zipfile.ZipFile(_BUILD / "app.zip") as app:
        for source in app.namelist():
            if source.endswith(".py"):
                import_module(_module(source))


def _write_archives() -> None:
    stdlib = _compile_archive("stdlib.zip")
    library = {path: data for path, data in stdlib.items() if _module(path) in _NEEDED_TO_START}
    rest = {path: data for path, data in stdlib.items() if path not in library}
    modules = _zipped(rest | _compile_archive("app.zip"), zipfile.ZIP_STORED)
    (_BUILD / "library.zip").write_bytes(_zipped(library, zipfile.ZIP_DEFLATED, 9))
    (_BUILD / "bundle.zip").write_bytes(_zipped({"modules.zip": modules}, _ZSTANDARD, 19))


if __name__ == "__main__":
    _import_the_app()
    _write_archives()
