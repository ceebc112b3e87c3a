"""Keeps what is slow to fetch or to make. Without it, things are only slower."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from factorcade.hosts.folder import replace_whole

CARRIED = Path(__file__).with_name("carried")
"""Only the single-file download has this folder. It is a cache that was filled beforehand."""


def _path(name: str) -> Path:
    return user_cache_path("factorcade", appauthor=False) / "web" / name


def recall(name: str) -> bytes | None:
    """Return what is carried or was kept under a name, or None."""
    return next(copies(name), None)


def copies(name: str) -> Iterator[bytes]:
    """Yield what is carried under a name, and then what was kept. Either may be out of date."""
    for path in (CARRIED / name, _path(name)):
        with suppress(OSError):
            yield path.read_bytes()


def keep(name: str, data: bytes) -> None:
    """Keep data under a name, if the cache can be written."""
    draft = _path(f"{name}.{os.getpid()}")
    with suppress(OSError):
        draft.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(_path(name), data, draft)
