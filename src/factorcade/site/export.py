"""Writes the site into a folder, and harms nothing else that is there."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from factorcade.core.errors import BadInput
from factorcade.hosts.folder import replace_whole
from factorcade.i18n import system_reason
from factorcade.site import Site

_MANIFEST = ".factorcade-site.json"
"""Paths and checksums of what was written. Only such files are ever replaced or removed."""
_DRAFT = ".factorcade-draft"


def export(site: Site, folder: Path) -> None:
    """Write the site. Raises BadInput, having changed nothing, if another file is in the way."""
    try:
        ours = _ours(folder)
        for path, data in site.items():
            if path not in ours and _is_in_the_way(folder, path, data):
                raise BadInput(
                    "{path} is in the way, and is not as Factorcade wrote it: move it, or choose "
                    "another folder",
                    path=folder / path,
                )
        written = {path: sha256(data).hexdigest() for path, data in site.items()}
        # Both versions are in the manifest until the end, so that an interrupted run can be redone.
        _write(folder, _MANIFEST, json.dumps([*ours.items(), *written.items()]).encode())
        for path, data in site.items():
            _write(folder, path, data)
        for path in ours.keys() - site.keys():
            (folder / path).unlink()
            for parent in Path(path).parents[:-1]:
                with suppress(OSError):
                    (folder / parent).rmdir()
        _write(folder, _MANIFEST, json.dumps(list(written.items())).encode())
    except OSError as error:
        raise BadInput(
            "cannot write the site to {folder}: {reason}",
            folder=folder,
            reason=system_reason(error),
        ) from None


def _is_plain(folder: Path, path: str) -> bool:
    """Return whether a path is inside the folder, and reached through no link."""
    real, root = (Path(os.path.realpath(place)) for place in (folder / path, folder))
    return not Path(path).is_absolute() and real == root / path


def _is_in_the_way(folder: Path, path: str, data: bytes) -> bool:
    file = folder / path
    same = file.is_file() and file.read_bytes() == data
    return not _is_plain(folder, path) or (file.exists() and not same)


def _ours(folder: Path) -> dict[str, str]:
    try:
        return {
            path: checksum
            for path, checksum in json.loads((folder / _MANIFEST).read_bytes())
            if _is_plain(folder, path)
            and (folder / path).is_file()
            and sha256((folder / path).read_bytes()).hexdigest() == checksum
        }
    except (FileNotFoundError, ValueError, TypeError, RecursionError):
        return {}


def _write(folder: Path, path: str, data: bytes) -> None:
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    draft = folder / _DRAFT
    draft.unlink(missing_ok=True)
    replace_whole(folder / path, data, draft)
