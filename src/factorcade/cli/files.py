"""Reading and writing the files that commands are given."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from factorcade.core.errors import BadInput
from factorcade.core.requests import LARGEST_FILE
from factorcade.hosts.folder import replace_whole


def read_file(name: str, limit_mb: int = LARGEST_FILE // 2**20) -> bytes:
    """`-` is standard input."""
    limit = limit_mb * 2**20
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise BadInput("cannot read {name}: {reason}", name=name, reason=error.strerror) from None
    if len(data) > limit:
        raise BadInput("{name} is larger than {most} MB", name=name, most=limit_mb)
    return data


def write_file(name: str, data: bytes) -> None:
    """`-` is standard output. A file that is there stays whole until the new one is."""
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
        raise BadInput("cannot write {name}: {reason}", name=name, reason=error.strerror) from None


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Puts a file's name before what is wrong with it."""
    try:
        yield
    except BadInput as error:
        raise BadInput("{name}: {reason}", name=name, reason=error) from None
