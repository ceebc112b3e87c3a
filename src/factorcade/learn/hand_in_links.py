"""A hand-in as a link, and finding such links in any text. docs/formats.md gives the layout.

The bytes are written in base 32. A QR code packs its capitals and digits tightly, and no mail
program or message board takes any of them for markup.
"""

import base64
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from factorcade.core.errors import BadInput, newer_version
from factorcade.games.drills import skills
from factorcade.learn.hand_in import SOURCE_BYTES, HandIn
from factorcade.learn.mastery import TIMES_TABLES
from factorcade.learn.result_codes import CODED_PRIMES
from factorcade.store import limits
from factorcade.store.gradebook_formats import MOST_ITEMS, CoachCounts, ItemResult
from factorcade.store.names import clean_name

K = TypeVar("K", int, str)

PREFIX = "h="
LONGEST_TEXT = 2**20
_VERSION = 1
_MOST_BYTES = 2000
_HEAD_BYTES, _CHECK_BYTES = 3, 4
_SKILLS = (*map(skills.table, TIMES_TABLES), *skills.TOPICS[:6])
"""Released links depend on this order."""
# Platforms wrap links in links of their own, which escapes the # and the =, once or twice.
_START = re.compile(r"(?:^|#|%(?:25)?23)h(?:=|%(?:25)?3D)", re.IGNORECASE | re.MULTILINE)
# Mail programs break long lines, and put a > before those that they quote.
_SYMBOLS = re.compile(rf"[A-Za-z2-7\s>\u00ad\u200b]{{0,{4 * _MOST_BYTES}}}")


class FoundLink(NamedTuple):
    """A hand-in link in a text."""

    line: int
    content: HandIn | BadInput
    """What it holds, or why it cannot be read."""
    name: str = ""
    """For one that cannot be read: whose it seems to be, if that much of it is left."""


# Writing


def _number(value: int) -> bytes:
    """Seven bits a byte, the lowest first. The top bit says that another byte follows."""
    written = bytearray()
    while value > 127:
        value, low = divmod(value, 128)
        written.append(128 + low)
    return bytes([*written, value])


def _text(text: str) -> bytes:
    return _number(len(text.encode())) + text.encode()


def _counts(keys: Iterable[K], counts: Mapping[K, tuple[int, int]]) -> bytes:
    present = {place: counts[key] for place, key in enumerate(keys) if key in counts}
    numbers = [number for pair in present.values() for number in pair]
    mask = sum(1 << place for place in present)
    return _number(mask) + b"".join(map(_number, numbers))


def _result(result: ItemResult, last_played: int) -> bytes:
    lesson = re.fullmatch("lesson-([1-9][0-9]{0,2})", result.item)
    item = _number(int(lesson[1])) if lesson else _number(0) + _text(result.item)
    seconds_earlier = last_played // 1000 - result.played // 1000
    state = (result.tries * 2 + result.passed) * 4 + result.stars
    return item + b"".join(map(_number, (seconds_earlier, state, result.score)))


def write_hand_in(hand_in: HandIn) -> str:
    """Return the part of a link that holds a hand-in."""
    counts = hand_in.counts
    figures = counts.played // 1000, counts.games, counts.puzzles, len(hand_in.results)
    body = b"".join(
        [
            bytes.fromhex(hand_in.source),
            _text(counts.name),
            _text(hand_in.assignment),
            *map(_number, figures),
            *(_result(result, counts.played) for result in hand_in.results),
            _counts(CODED_PRIMES, counts.primes),
            _counts(_SKILLS, counts.skills),
        ]
    )
    data = bytes([_VERSION]) + (_HEAD_BYTES + len(body) + _CHECK_BYTES).to_bytes(2) + body
    data += zlib.crc32(data).to_bytes(_CHECK_BYTES)
    return PREFIX + base64.b32encode(data).decode().rstrip("=")


# Reading


def _damaged() -> BadInput:
    return BadInput("the link is damaged or cut short")


class _Reader:
    """Takes a link's bytes apart, from the front."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, count: int) -> bytes:
        if count > len(self.rest):
            raise _damaged()
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def number(self) -> int:
        value = shift = 0
        while (byte := self.take(1)[0]) > 127:
            value, shift = value + (byte - 128 << shift), shift + 7
        return value + (byte << shift)

    def text(self) -> str:
        try:
            return self.take(self.number()).decode()
        except UnicodeDecodeError:
            raise _damaged() from None

    def counts(self, keys: Iterable[K]) -> dict[K, tuple[int, int]]:
        mask = self.number()
        present = [key for place, key in enumerate(keys) if mask >> place & 1]
        return {key: (self.number(), self.number()) for key in present}

    def result(self, last_played: int, assignment: str) -> ItemResult:
        item = f"lesson-{lesson}" if (lesson := self.number()) else self.text()
        played = last_played - 1000 * self.number()
        rest, stars = divmod(self.number(), 4)
        tries, passed = divmod(rest, 2)
        return ItemResult(item, played, tries, bool(passed), stars, self.number(), assignment)


def _first_bytes(symbols: str, count: int) -> bytes:
    needed = -(-8 * count // 5)
    if len(symbols) < needed:
        raise _damaged()
    return base64.b32decode(symbols[:needed] + "A" * (-needed % 8))[:count]


def _checked_body(symbols: str) -> bytes:
    """Return the body of the link that some symbols begin with. The link says how long it is."""
    head = _first_bytes(symbols, _HEAD_BYTES)
    length = int.from_bytes(head[1:])
    if not _HEAD_BYTES + _CHECK_BYTES <= length <= _MOST_BYTES:
        raise _damaged()
    data = _first_bytes(symbols, length)
    if zlib.crc32(data[:-_CHECK_BYTES]) != int.from_bytes(data[-_CHECK_BYTES:]):
        raise _damaged()
    if head[0] != _VERSION:
        raise newer_version("factorcade-hand-in", head[0], _VERSION)
    return data[_HEAD_BYTES:-_CHECK_BYTES]


def _name_in(symbols: str) -> str:
    try:
        reader = _Reader(_first_bytes(symbols, 5 * len(symbols) // 8))
        reader.take(_HEAD_BYTES + SOURCE_BYTES)
        return clean_name(reader.text())
    except BadInput:
        return ""


def _read(symbols: str) -> HandIn:
    reader = _Reader(_checked_body(symbols))
    source, name, assignment = reader.take(SOURCE_BYTES).hex(), reader.text(), reader.text()
    played, games, puzzles = 1000 * reader.number(), reader.number(), reader.number()
    if (count := reader.number()) > MOST_ITEMS:
        raise _damaged()
    results = tuple(reader.result(played, assignment) for _ in range(count))
    primes, skill_counts = reader.counts(CODED_PRIMES), reader.counts(_SKILLS)
    if reader.rest:
        raise _damaged()
    if assignment:
        limits.check_id(assignment)
    counts = CoachCounts(clean_name(name), played, games, puzzles, primes, skill_counts)
    hand_in = HandIn(source, assignment, results, counts)
    hand_in.filed.check()
    return hand_in


def has_hand_in(text: str) -> bool:
    """Return whether a text has a hand-in link in it, whole or damaged."""
    return _START.search(text) is not None


def find_hand_ins(text: str) -> Iterator[FoundLink]:
    """Yield each hand-in link in a text. Raises BadInput if the text is past the limit."""
    if len(text) > LONGEST_TEXT:
        raise BadInput("it is larger than {most} MB", most=LONGEST_TEXT // 2**20)
    line, counted = 1, 0
    for start in _START.finditer(text):
        line, counted = line + text.count("\n", counted, start.end()), start.end()
        found = _SYMBOLS.match(text, start.end())
        symbols = re.sub("[^A-Z2-7]", "", found[0].upper()) if found else ""
        try:
            yield FoundLink(line, _read(symbols))
        except BadInput as error:
            yield FoundLink(line, error, _name_in(symbols))
