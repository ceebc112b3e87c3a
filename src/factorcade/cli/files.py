"""Reading and writing the files that commands are given."""

import os
import sys
from pathlib import Path

from factorcade.core.errors import BadInput
from factorcade.core.requests import LARGEST_FILE
from factorcade.hosts.folder import replace_whole
from factorcade.i18n import system_reason


def read_file(name: str, limit_mb: int = LARGEST_FILE // 2**20) -> bytes:
    """Return a file's bytes, or those of standard input for `-`. Raises BadInput on failure."""
    limit = limit_mb * 2**20
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(
            "cannot read {name}: {reason}", name=name, reason=system_reason(error)
        ) from None
    if len(data) > limit:
        raise BadInput("{name} is larger than {most} MB", name=name, most=limit_mb)
    return data


def write_file(name: str, data: bytes) -> None:
    """Write a file, or standard output for `-`. An old file stays until the new one is whole."""
    if name == "-":
        sys.stdout.buffer.write(data)
        return
    path = Path(name).resolve()
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device, which must not be replaced.
        else:
            replace_whole(path, data, path.with_name(f".{path.name}.{os.getpid()}.new"))
    except OSError as error:
        raise BadInput(
            "cannot write {name}: {reason}", name=name, reason=system_reason(error)
        ) from None
