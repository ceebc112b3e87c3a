"""Documents: JSON objects that name their format and its version."""

import json
import re
import zlib
from typing import Any, Generic, Protocol, TypeVar

from factorcade.core.errors import BadInput, quoted
from factorcade.core.text import decode
from factorcade.store.codec import codec_for

T = TypeVar("T")

MAX_NESTING = 16
_MAX_INTEGER_DIGITS = 30
_NOT_BRACKETS = bytes(set(range(256)) - set(b'[]{}"'))


class NewerVersion(BadInput):
    """Not damaged: it must be left as it is."""

    def __init__(self, name: str, version: object, known: int) -> None:
        super().__init__(
            f"it comes from a newer Factorcade ({name} version {quoted(version)}; "
            f"this one reads up to {known})"
        )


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
        raise BadInput(f"it is nested more than {MAX_NESTING} deep")


def _short_integer(digits: str) -> int:
    if len(digits) > _MAX_INTEGER_DIGITS:
        raise BadInput(f"a number has more than {_MAX_INTEGER_DIGITS} digits")
    return int(digits)


_DECODER = json.JSONDecoder(parse_int=_short_integer)
_ENCODER = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


def parse(text: str) -> Any:
    if not text.strip():
        raise BadInput("it is empty")
    check_nesting(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"it is cut short or is not JSON (line {error.lineno})") from None


def checksum(body: object) -> str:
    return f"{zlib.crc32(_ENCODER.encode(body).encode()):08x}"


class Document(Generic[T]):
    """A NamedTuple as a document. A `sealed` one has a checksum, which shows a garbled digit."""

    def __init__(self, name: str, kind: type[T], version: int = 1, sealed: bool = True) -> None:
        self.name, self._version = f"factorcade-{name}", version
        self._kind: Any = kind
        self._sealed = sealed

    def dump(self, value: T) -> bytes:
        body = codec_for(self._kind).write(value)
        head = {"format": self.name, "version": self._version}
        seal = {"check": checksum(body)} if self._sealed else {}
        return json.dumps(head | body | seal, separators=(",", ":")).encode() + b"\n"

    def load(self, data: bytes) -> T:
        return self.read(parse(decode(data)))

    def read(self, parsed: object) -> T:
        if not isinstance(parsed, dict) or parsed.get("format") != self.name:
            raise BadInput(f"it is not a {self.name} file")
        body = {
            key: item for key, item in parsed.items() if key not in ("format", "version", "check")
        }
        version = parsed.get("version")
        if type(version) is not int or version < 1:
            raise BadInput("it has no valid version")
        if version > self._version:
            raise NewerVersion(self.name, version, self._version)
        if self._sealed and parsed.get("check") != checksum(body):
            raise BadInput("its checksum does not match")
        value: T = codec_for(self._kind).read(body)
        return value
