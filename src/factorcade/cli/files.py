"""Reading the files that commands are given."""

import sys
from pathlib import Path

from factorcade.core.errors import BadInput


def read_file(name: str, limit_mb: int) -> bytes:
    """`-` is standard input."""
    limit = limit_mb * 2**20
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {name}: {error.strerror}") from None
    if len(data) > limit:
        raise BadInput(f"{name} is larger than {limit_mb} MB")
    return data
