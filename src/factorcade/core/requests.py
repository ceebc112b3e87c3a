"""What a task may ask of its host, besides storage."""

from dataclasses import dataclass
from typing import NamedTuple

from factorcade.core.tasks import Request

LARGEST_FILE = 32 * 2**20
"""A host reads one byte more than this at most, so that the app can tell and refuse."""


class File(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Asset(Request[bytes]):
    """A file of `factorcade/assets`, which a browser fetches only when it is asked for."""

    name: str


@dataclass(frozen=True)
class Copy(Request[None]):
    text: str


class Paste(Request[str]):
    pass


@dataclass(frozen=True)
class PickFiles(Request[list[File]]):
    """The answer is empty if the player chose nothing."""

    many: bool = False


@dataclass(frozen=True)
class SaveFile(Request[str]):
    """Hand a file to the player, overwriting none. The answer says where it went."""

    file: File
