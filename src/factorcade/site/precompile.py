"""Runs inside Pyodide, whose bytecode no other Python can make. It halves the time to start.

Only the modules that the app uses are compiled. The rest of the library stays as source without
its comments and docstrings, which is half the size.
"""

import ast
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_NEVER_STALE = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_OPTIMISED_TREE = getattr(ast, "PyCF_OPTIMIZED_AST", ast.PyCF_ONLY_AST)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(name: str) -> None:
    with ZipFile(f"/build/{name}") as old, ZipFile(f"/build/compiled-{name}", "w") as new:
        for path in old.namelist():
            data = old.read(path)
            level = 0 if "pyodide" in path else 2  # Pyodide reads its own docstrings.
            if path.endswith(".py") and _module(path) in sys.modules:
                code = compile(data, path, "exec", dont_inherit=True, optimize=level)
                path, data = path + "c", _NEVER_STALE + marshal.dumps(code)
            elif path.endswith(".py"):
                tree = compile(data, path, "exec", _OPTIMISED_TREE, True, level)
                data = ast.unparse(tree).encode()
            new.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)


if __name__ == "__main__":
    sys.path.insert(0, "/build/bundle.zip")
    with ZipFile("/build/bundle.zip") as bundle:
        for source in bundle.namelist():
            if source.endswith(".py"):
                import_module(_module(source))
    import_module("factorcade.ui.draw.typeset").width_of("0", 1)  # Reading data imports more.
    _compile("bundle.zip")
    _compile("python_stdlib.zip")
