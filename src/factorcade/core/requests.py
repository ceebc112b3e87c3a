"""What a task may ask of its host: storage, files and the clipboard."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from factorcade.core.frozen import frozen
from factorcade.core.tasks import Request

LARGEST_FILE = 32 * 2**20
"""In bytes. A host stops reading one byte past it, which shows the app that a file is too large."""


class File(NamedTuple):
    """A file that comes from the player or goes to them."""

    name: str
    data: bytes


@frozen
class Asset(Request[bytes]):
    """Read a file from an `assets` folder, by its path in the package.

    A browser downloads such a file only when it is asked for.
    """

    name: str


@frozen
class LoadLanguage(Request[tuple[bytes, list[str]]]):
    """Get a compiled language, and what is wrong with its files. A browser has to download it."""

    code: str


SPREADSHEET_LIBRARIES = "spreadsheets.zip"
"""The asset in which the site keeps them."""


class LoadSpreadsheetLibraries(Request[None]):
    """Make the libraries for workbooks ready to import. A browser has to download them first."""


@frozen
class Copy(Request[None]):
    """Put text on the clipboard."""

    text: str


class Paste(Request[str]):
    """Read the text on the clipboard."""


@frozen
class PickFiles(Request[list[File]]):
    """Let the player choose files. The answer is empty if they chose none."""

    many: bool = False


@frozen
class SaveFile(Request[str]):
    """Hand a file to the player, overwriting none.

    The answer says where it went, and is empty if the player chose that in a share sheet.
    """

    file: File


class StorageRisk(NamedTuple):
    """Whether a browser may delete the store by itself, and what the player can do about that."""

    is_lasting: bool
    """The browser has promised not to delete it to make room."""
    deletes_unused: bool
    """The browser deletes it if the site is not visited for a while."""
    can_install: bool


@frozen
class CheckStorage(Request[StorageRisk | None]):
    """Ask how safe the store is. The answer is None for plain files, which nothing deletes."""

    ask_for_lasting: bool = False
    """First ask the browser to keep it, which may show the player a question."""


class Install(Request[None]):
    """Have the browser offer to install the site as an app."""


@frozen
class ListNames(Request[list[str]]):
    """List the names directly inside a folder of the store."""

    folder: str


@frozen
class ListEach(Request[list[list[str]]]):
    """Like `ListNames`, for several folders in one request."""

    folders: tuple[str, ...]


@frozen
class Read(Request[list[bytes | None]]):
    """Read entries of the store. The answer has None for each one that is missing."""

    keys: tuple[str, ...]


@frozen
class Checksums(Request[dict[str, int]]):
    """Get the CRC-32 of each entry directly inside a folder of the store, by its name."""

    folder: str


@frozen
class Write(Request[bool]):
    """Replace entries, or delete those that map to None: all of them, or none.

    The answer is False, and nothing changes, if an entry differs from what `expect` says.
    """

    changes: Mapping[str, bytes | None]
    expect: Mapping[str, bytes | None] = field(default_factory=dict)
