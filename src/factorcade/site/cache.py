"""Keeps what is slow to fetch or to make. Without it, things are only slower."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from factorcade.hosts.folder import replace_whole


def _path(name: str) -> Path:
    return user_cache_path("factorcade", appauthor=False) / "web" / name


def recall(name: str) -> bytes | None:
    """Return what was kept under a name, or None."""
    try:
        return _path(name).read_bytes()
    except OSError:
        return None


def keep(name: str, data: bytes) -> None:
    """Keep data under a name, if the cache can be written."""
    draft = _path(f"{name}.{os.getpid()}")
    with suppress(OSError):
        draft.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(_path(name), data, draft)
