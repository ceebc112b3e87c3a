"""Filling in the site's templates."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from string import Template


def fill(template: str, /, **values: object) -> str:
    """Return a file of this package with its `$names` filled in."""
    return Template((files(__package__) / template).read_text("utf-8")).safe_substitute(values)


def integrity(data: bytes) -> str:
    """Return the hash by which a browser checks a file or a script."""
    return "sha256-" + b64encode(sha256(data).digest()).decode()
