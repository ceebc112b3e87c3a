"""Distance tables on disk. One that is missing, damaged or cannot be written is just made again."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

MOST_TABLES = 128


class TableCache:
    """A folder that keeps the distance tables that were used last."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, shape: int, length: int) -> bytes | None:
        """Return the table of a shape, or None if it is missing or damaged."""
        label, unpacker = _label(shape), zlib.decompressobj()
        try:
            with self._path(shape).open("rb") as file:
                data = unpacker.decompress(file.read(2 * length + 99), len(label) + length + 1)
        except (OSError, zlib.error):
            return None
        # zlib compares its checksum when it reaches the end.
        if not (unpacker.eof and data.startswith(label) and len(data) == len(label) + length):
            return None
        with suppress(OSError):
            os.utime(self._path(shape))
        return data[len(label) :]

    def write(self, shape: int, table: bytes) -> None:
        """Keep the table of a shape, and delete the oldest ones beyond `MOST_TABLES`."""
        packer = zlib.compressobj(1, strategy=zlib.Z_HUFFMAN_ONLY)
        draft = self._folder / f"{shape:07x}-{os.getpid()}.table"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(packer.compress(_label(shape) + table) + packer.flush())
                draft.replace(self._path(shape))
            finally:
                draft.unlink(missing_ok=True)
            by_age = sorted(self._folder.glob("*.table"), key=lambda path: path.stat().st_mtime)
            for path in by_age[:-MOST_TABLES]:
                path.unlink()

    def _path(self, shape: int) -> Path:
        return self._folder / f"{shape:07x}.table"


def _label(shape: int) -> bytes:
    return f"TACTICS distances 1 {shape:07x}\n".encode()
