"""Documents: JSON objects that name their format and its version."""

import json
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, newer_version
from factorcade.core.messages import PluralMessage
from factorcade.core.requests import LARGEST_FILE
from factorcade.store.codec import codec_for
from factorcade.store.migrations import Migration

T = TypeVar("T")

MAX_NESTING = 16
MAX_VALUES = 2_000_000
MAX_GAMES = 50_000
_NOT_BRACKETS = bytes(set(range(256)) - set(b'[]{}"'))


class Format(Protocol[T]):
    """How one kind of entry in the store is written and read."""

    def dump(self, value: T) -> bytes:
        """Return the bytes of a value."""

    def load(self, data: bytes) -> T:
        """Return the value of some bytes. Raises BadInput, of which NewerVersion is a kind."""


def check_nesting(text: str) -> None:
    """Refuse deep nesting before parsing: a browser cannot catch running out of stack."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    brackets = re.sub(rb'"[^"]*"', b"", marks.replace(b'""', b""))
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or b"[" * (MAX_NESTING + 1) in brackets:
        raise BadInput("it is nested more than {most} deep", most=MAX_NESTING)


_ENCODER = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


def parse(text: str) -> Any:
    """Parse JSON within the limits. Raises BadInput with the cause."""
    if not text.strip():
        raise BadInput("it is empty")
    if max(map(text.count, ",[{")) > MAX_VALUES:
        raise BadInput(
            PluralMessage(
                "it holds more than {count:,} value",
                "it holds more than {count:,} values",
                MAX_VALUES,
            )
        )
    if text.count('"when"') > MAX_GAMES:  # Each game has one, and parsing so many takes long.
        raise BadInput(
            PluralMessage(
                "it has more than {count:,} game", "it has more than {count:,} games", MAX_GAMES
            )
        )
    check_nesting(text)
    try:
        return json.loads(text.rstrip("\x1a"))
    except json.JSONDecodeError as error:
        raise BadInput("it is cut short or is not JSON (line {line})", line=error.lineno) from None
    except ValueError:  # Python's own limit on the digits of an integer.
        raise BadInput("a number in it is far too long") from None


def parse_file(data: bytes) -> Any:
    """Parse a JSON file in any usual encoding."""
    if len(data) > LARGEST_FILE:
        raise BadInput("it is larger than {most} MB", most=LARGEST_FILE // 2**20)
    return parse(decode(data))


def checksum(body: object) -> str:
    """Return the CRC-32 of a value as compact JSON with sorted keys."""
    return f"{zlib.crc32(_ENCODER.encode(body).encode()):08x}"


class Document(Generic[T]):
    """The format of one kind of document, whose contents are a NamedTuple."""

    def __init__(
        self,
        name: str,
        kind: type[T],
        check: Callable[[T], None] = lambda _: None,
        *,
        migrations: Sequence[Migration] = (),
        written_version: int | None = None,
        has_checksum: bool = True,
        longest_lists: Mapping[str, int] | None = None,
    ) -> None:
        """Describe a format.

        Args:
            name: What follows `factorcade-` in the document's `format`.
            kind: The NamedTuple that it holds.
            check: Raises BadInput for contents that make no sense.
            migrations: The step from version 1 to 2, from 2 to 3, and so on.
            written_version: The version that `dump` writes if that can hold the contents.
            has_checksum: Whether it is protected against a garbled digit, and so against editing.
            longest_lists: The most entries that some of its fields may have.
        """
        self.name = f"factorcade-{name}"
        self.newest_version = 1 + len(migrations)
        self.written_version = written_version or self.newest_version
        self._kind: Any = kind
        self._check = check
        self._migrations = migrations
        self._has_checksum = has_checksum
        self._longest_lists = longest_lists or {}

    def dump(self, value: T, newest: bool = False) -> bytes:
        """Return the bytes of a document. With `newest` it is never written in an older version."""
        body = codec_for(self._kind).write(value)
        version = self.newest_version
        oldest = version if newest else self.written_version
        while version > oldest and self._migrations[version - 2].can_downgrade(body):
            self._migrations[version - 2].downgrade(body)
            version -= 1
        head = {"format": self.name, "version": version}
        tail = {"check": checksum(body)} if self._has_checksum else {}
        return json.dumps(head | body | tail, separators=(",", ":")).encode() + b"\n"

    def load(self, data: bytes) -> T:
        """Read a document of any released version. Raises BadInput if it cannot be used."""
        return self.read(parse_file(data))

    def read(self, parsed: object) -> T:
        """Like `load`, for JSON that is parsed already. It may change `parsed`."""
        if not isinstance(parsed, dict) or parsed.get("format") != self.name:
            raise BadInput("it is not a {format} file", format=self.name)
        version = parsed.get("version")
        if type(version) is not int or version < 1:
            raise BadInput("it has no valid version")
        if version > self.newest_version:
            raise newer_version(self.name, version, self.newest_version)
        body = {
            key: item for key, item in parsed.items() if key not in ("format", "version", "check")
        }
        self._check_lengths(body)
        if self._has_checksum and parsed.get("check") != checksum(body):
            raise BadInput("its checksum does not match")
        for step in self._migrations[version - 1 :]:
            step.upgrade(body)
        value: T = codec_for(self._kind).read(body)
        self._check(value)
        return value

    def _check_lengths(self, body: Mapping[str, object]) -> None:
        for name, most in self._longest_lists.items():
            entries = body.get(name)
            if isinstance(entries, list | dict) and len(entries) > most:
                raise BadInput(
                    PluralMessage(
                        "its list {name} has more than {count:,} entry",
                        "its list {name} has more than {count:,} entries",
                        most,
                        name=name,
                    )
                )
