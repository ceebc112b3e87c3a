"""Runs inside Pyodide, whose bytecode no other Python can make. It halves the time to start.

It makes two archives. The library has what Python needs to start. The bundle has the app and the
rest of the standard library, and can still be on its way while Python starts. `packed_modules`
reads both.

Only the modules that the app uses are compiled. The rest stay as source without comments and
docstrings, which is half the size.
"""

import sys

_NEEDED_TO_START = list(sys.modules)
_NEEDED_FIRST = _NEEDED_TO_START[: _NEEDED_TO_START.index("site") + 1]
"""These come before `packed_modules`, which imports all the others."""

# ruff: noqa: E402  These must not count as needed.
import ast
import marshal
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_NEVER_STALE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_OPTIMISED_TREE = getattr(ast, "PyCF_OPTIMIZED_AST", ast.PyCF_ONLY_AST)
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
    if _module(path) not in sys.modules and path != "sitecustomize.py":
        return path, ast.unparse(compile(data, path, "exec", _OPTIMISED_TREE, True, level)).encode()
    source = _without_signature_types(data) if path.startswith("factorcade/") else data
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    return path + "c", _NEVER_STALE + marshal.dumps(code)


def _compile_archive(name: str) -> dict[str, bytes]:
    with zipfile.ZipFile(_BUILD / name) as archive:
        return dict(_compiled(path, archive.read(path)) for path in archive.namelist())


def _write_archive(name: str, loose: dict[str, bytes], packed: dict[str, bytes]) -> None:
    pack = import_module("compression.zstd").compress(marshal.dumps(packed), 19)
    with zipfile.ZipFile(_BUILD / name, "w") as archive:
        for path, data in loose.items():
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)
        archive.writestr(zipfile.ZipInfo("modules.pack"), pack)


def _take(files: dict[str, bytes], modules: list[str]) -> dict[str, bytes]:
    return {path: files.pop(path) for path in list(files) if _module(path) in modules}


def _import_the_app() -> None:
    sys.path.insert(0, str(_BUILD / "app.zip"))
    with zipfile.ZipFile(_BUILD / "app.zip") as app:
        for source in app.namelist():
            if source.endswith(".py"):
                import_module(_module(source))


def _write_archives() -> None:
    stdlib = _compile_archive("stdlib.zip")
    loose = _take(stdlib, [*_NEEDED_FIRST, "sitecustomize"])
    _write_archive("library.zip", loose, _take(stdlib, _NEEDED_TO_START))
    _write_archive("bundle.zip", {}, stdlib | _compile_archive("app.zip"))


if __name__ == "__main__":
    _import_the_app()
    _write_archives()
