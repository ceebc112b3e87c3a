"""The hashes by which the site's files are named and checked."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256


def digest_of(*parts: Mapping[str, bytes]) -> str:
    """Return one hash of the paths and the contents of some files."""
    digest = sha256()
    for part in parts:
        for path, data in sorted(part.items()):
            digest.update(path.encode() + sha256(data).digest())
    return digest.hexdigest()


def integrity(data: bytes) -> str:
    """Return the hash by which a browser checks a file or a script."""
    return "sha256-" + b64encode(sha256(data).digest()).decode()
