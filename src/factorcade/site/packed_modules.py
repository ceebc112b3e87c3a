"""Runs in the browser as `sitecustomize`, and imports modules from packs that it holds in memory.

A pack is a dictionary of files by their paths, compressed as a whole. That is a third smaller than
a zip archive of them, quicker to import from, and part of a snapshot. It travels inside a zip
archive.
"""

import marshal
import sys
import zipimport
import zlib

TYPE_CHECKING = False  # `typing` is in a pack.
if TYPE_CHECKING:
    from types import ModuleType

PACK = "modules.pack"
_ZSTANDARD_MAGIC = b"\x28\xb5\x2f\xfd"
_ROOT = "/packed/"
_ENDINGS = ("/__init__.pyc", ".pyc", "/__init__.py", ".py")
_BYTECODE_HEADER = 16
_ModuleSpec = type(sys.__spec__)  # `importlib` is in a pack itself.

files: dict[str, bytes] = {}


def add(archive: str) -> None:
    """Take in the pack of a zip archive. Without Node, the build compresses that with zlib."""
    pack = zipimport.zipimporter(archive).get_data(PACK)
    if pack.startswith(_ZSTANDARD_MAGIC):
        data = __import__("_zstd").ZstdDecompressor().decompress(pack)
    else:
        data = zlib.decompress(pack)
    files.update(marshal.loads(data))


class _Importer:
    """The finder and the loader of Python's import system."""

    def find_spec(self, name: str, *_: object) -> object:
        for ending in _ENDINGS:
            if (path := name.replace(".", "/") + ending) in files:
                spec = _ModuleSpec(name, None, origin=_ROOT + path, is_package=ending[0] == "/")
                spec.loader = self  # type: ignore[assignment]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        path = module.__spec__.origin  # type: ignore[union-attr]
        assert path
        data = self.get_data(path)
        is_compiled = path.endswith(".pyc")
        code = (
            marshal.loads(data[_BYTECODE_HEADER:]) if is_compiled else compile(data, path, "exec")
        )
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        """`pkgutil.get_data` calls this too."""
        try:
            return files[path.removeprefix(_ROOT)]
        except KeyError:
            raise FileNotFoundError(path) from None


if __name__ == "sitecustomize":
    sys.meta_path.insert(-1, _Importer())  # type: ignore[arg-type]  # Before the search of paths.
    add(__file__.rpartition("/")[0])
