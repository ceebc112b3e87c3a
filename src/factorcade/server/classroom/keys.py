"""The teacher's key, and the ticket that hands it to the browser on this computer."""

import os
import re
import time
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput
from factorcade.teach.live.codes import KEY_LENGTH, new_key

KEY_FILE = "teacher-key.txt"
_PREFIX = "key1-"
"""It gives the version of the key's format."""
_TICKET_SECONDS = 300


def digest_of(key: str) -> str:
    """Return what a tablet's key is stored as. The key cannot be worked out from it."""
    return sha256(key.encode()).hexdigest()


def is_same(given: str, secret: str) -> bool:
    """Compare in a time that does not tell how much was right. An empty secret matches nothing."""
    return bool(secret) and compare_digest(given.encode(errors="replace"), secret.encode())


def load_teacher_key(folder: Path) -> str:
    """Return the key that is kept in a folder, after making one if there is none."""
    path = folder / KEY_FILE
    if not path.exists() or not path.stat().st_size:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            file.write(f"{_PREFIX}{new_key()}\n")
    key = decode(path.read_bytes()).strip()
    if not re.fullmatch(f"{_PREFIX}[0-9a-f]{{{KEY_LENGTH}}}", key):
        raise BadInput("{path} holds no teacher’s key: delete it to get a new one", path=path)
    return key


class Ticket:
    """Stands in for the key in the address that the browser is opened at, which others may see.

    It works once, and only for a few minutes.
    """

    def __init__(self) -> None:
        self._text, self._expires = "", 0.0

    def issue(self) -> str:
        """Return a new ticket, in place of any other."""
        self._text, self._expires = new_key(), time.monotonic() + _TICKET_SECONDS
        return self._text

    def redeem(self, given: str) -> bool:
        """Return whether this is the ticket, and use it up if so."""
        if not is_same(given, self._text) or time.monotonic() > self._expires:
            return False
        self._text = ""
        return True
