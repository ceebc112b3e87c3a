"""Runs in the browser, before the app: puts the bundle's modules where `import` finds them.

The bundle holds this script and one inner archive, which is compressed as a whole. That makes it a
third smaller than compressing each module by itself.
"""

import sys
from types import ModuleType
from zipfile import ZipFile

INNER_ARCHIVE = "modules.zip"
_UNPACKED = f"/{INNER_ARCHIVE}"


def unpack(bundle: str) -> None:
    """Unpack the bundle. A snapshot holds no files, so a start from one needs this as well."""
    with ZipFile(bundle) as archive:
        archive.extract(INNER_ARCHIVE, "/")  # Piece by piece, as Python's memory never shrinks.
    if _UNPACKED not in sys.path:
        sys.path.insert(0, _UNPACKED)
        _complete_packages()


def _complete_packages() -> None:
    """Python has started with parts of some packages, such as `encodings`. Add the rest."""
    for name, module in list(sys.modules.items()):
        if isinstance(module, ModuleType) and hasattr(module, "__path__"):
            module.__path__.append(f"{_UNPACKED}/{name.replace('.', '/')}")
