"""Documents: JSON objects that name their format and its version."""

import json
import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, newer_version
from factorcade.core.messages import PluralMessage
from factorcade.core.requests import LARGEST_FILE
from factorcade.store.codec import codec_for

T = TypeVar("T")

MAX_NESTING = 16
MAX_VALUES = 2_000_000
MAX_GAMES = 50_000
_NOT_BRACKETS = bytes(set(range(256)) - set(b'[]{}"'))


class Format(Protocol[T]):
    def dump(self, value: T) -> bytes: ...

    def load(self, data: bytes) -> T:
        """Raises BadInput, of which NewerVersion is a kind."""


def check_nesting(text: str) -> None:
    """Before the parser sees it: in a browser, running out of stack cannot be caught."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    brackets = re.sub(rb'"[^"]*"', b"", marks.replace(b'""', b""))
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or b"[" * (MAX_NESTING + 1) in brackets:
        raise BadInput("it is nested more than {most} deep", most=MAX_NESTING)


_ENCODER = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


def parse(text: str) -> Any:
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
    if len(data) > LARGEST_FILE:
        raise BadInput("it is larger than {most} MB", most=LARGEST_FILE // 2**20)
    return parse(decode(data))


def checksum(body: object) -> str:
    return f"{zlib.crc32(_ENCODER.encode(body).encode()):08x}"


class Document(Generic[T]):
    """A NamedTuple as a document. A `sealed` one has a checksum, which shows a garbled digit."""

    def __init__(
        self,
        name: str,
        kind: type[T],
        check: Callable[[T], None] = lambda _: None,
        sealed: bool = True,
        version: int = 1,
        longest: Mapping[str, int] | None = None,
    ) -> None:
        """`check` raises BadInput for a value that makes no sense. `longest` limits lists."""
        self.name, self._version = f"factorcade-{name}", version
        self._check, self._longest = check, longest or {}
        self._kind: Any = kind
        self._sealed = sealed

    def dump(self, value: T) -> bytes:
        body = codec_for(self._kind).write(value)
        head = {"format": self.name, "version": self._version}
        seal = {"check": checksum(body)} if self._sealed else {}
        return json.dumps(head | body | seal, separators=(",", ":")).encode() + b"\n"

    def load(self, data: bytes) -> T:
        return self.read(parse_file(data))

    def read(self, parsed: object) -> T:
        if not isinstance(parsed, dict) or parsed.get("format") != self.name:
            raise BadInput("it is not a {format} file", format=self.name)
        body = {
            key: item for key, item in parsed.items() if key not in ("format", "version", "check")
        }
        version = parsed.get("version")
        if type(version) is not int or version < 1:
            raise BadInput("it has no valid version")
        if version > self._version:
            raise newer_version(self.name, version, self._version)
        for field, most in self._longest.items():
            if isinstance(body.get(field), list | dict) and len(body[field]) > most:
                raise BadInput(
                    PluralMessage(
                        "its list {field} has more than {count:,} entry",
                        "its list {field} has more than {count:,} entries",
                        most,
                        field=field,
                    )
                )
        if self._sealed and parsed.get("check") != checksum(body):
            raise BadInput("its checksum does not match")
        value: T = codec_for(self._kind).read(body)
        self._check(value)
        return value
