"""Annotations that tell the store how to write a field."""

from typing import NamedTuple


class StoredAs(NamedTuple):
    """The name under which a field is stored. It stays the same when the code's name changes."""

    name: str


AS_DIGITS = "digits"
"""The integer is stored as text, because it may be too long for a JSON reader."""
