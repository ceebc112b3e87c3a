"""Measuring and fitting text, from one table of widths, so that every host lays out alike."""

import json
import unicodedata
from functools import cache, lru_cache

from factorcade.core.package_files import PackageFile
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.shapes import CENTRE, LEFT, Picture, Stamp, Text, preload_one

FONT = PackageFile(__package__, "font/Nunito-Bold.ttf")
HALF_CAPITAL = 0.353
"""From a Text's y down to its baseline, in font sizes."""
LINE_HEIGHT = 1.3
SMALLEST = 11


@cache
def _widths() -> dict[str, float]:
    table = json.loads(PackageFile(__package__, "font/widths.json").read_bytes())
    return {letter: int(width) / 1000 for width, letters in table.items() for letter in letters}


def in_font(text: str) -> bool:
    """Return whether the font has every letter of some text."""
    return all(letter in _widths() for letter in text)


@lru_cache(maxsize=4096)
def _measure(text: str) -> float:
    widths = _widths()
    return sum([widths[letter] if letter in widths else _guess(letter) for letter in text])


def _guess(letter: str) -> float:
    return 1.0 if unicodedata.east_asian_width(letter) in "WF" else 0.65


def width_of(text: str, size: float) -> float:
    """Return the width of a line of text."""
    return _measure(text) * size


def line(text: str, x: float, y: float, size: float, colour: str, align: float = CENTRE) -> Text:
    """Return the shape of one line of text."""
    return Text(x, y, text, size, colour, width_of(text, size), align)


@lru_cache(maxsize=16)
def digits_preload(size: float) -> Stamp:
    """Return the shape that gets the digits of a size ready, for a figure that will change."""
    digits = line("0123456789", 0, size / 2, size, "#ffffff", LEFT)
    return preload_one(Picture(digits.width, size, [digits]))


def size_to_fit(text: str, size: float, width: float) -> float:
    """Return the largest size, up to `size`, at which a line fits a width."""
    return min(size, width / max(_measure(text), 0.1))


@lru_cache(maxsize=1024)
def wrap(text: str, size: float, width: float) -> tuple[str, ...]:
    """Break text into lines: at spaces, and inside a word only if it is wider than a line."""
    lines = []
    for paragraph in text.split("\n"):
        current = ""
        for word in _words(paragraph, size, width):
            if current and width_of(f"{current} {word}", size) > width:
                lines.append(current)
                current = ""
            current = f"{current} {word}" if current else word
            while len(current) > 1 and width_of(current, size) > width:
                head = _longest_start(current, size, width)
                lines.append(head)
                current = current[len(head) :]
        lines.append(current)
    return tuple(lines)


def _words(paragraph: str, size: float, width: float) -> list[str]:
    """Split into words.

    A last number stays with its word: alone on a line it looks like a score.
    """
    words = paragraph.split(" ")
    ending = " ".join(words[-2:])
    if words[-1].rstrip(".!?)").isdigit() and width_of(ending, size) <= width:
        words[-2:] = [ending]
    return words


def _longest_start(text: str, size: float, width: float) -> str:
    for end, letter in enumerate(text):
        width -= width_of(letter, size)
        if width < 0:
            return text[: max(1, end)]
    return text


def _room(size: float, height: float) -> int:
    """Return how many lines a height has room for. It is never less than one."""
    return max(1, int((height - size) / (size * LINE_HEIGHT)) + 1)


@lru_cache(maxsize=1024)
def fit(text: str, size: float, width: float, height: float) -> tuple[float, tuple[str, ...]]:
    """Return the largest size up to `size` at which text fits a box, and its lines."""
    longest_word = max(text.replace("\n", " ").split(" "), key=_measure)
    size = max(SMALLEST, int(size_to_fit(longest_word, size, width)))
    while True:
        lines = wrap(text, size, width)
        room = _room(size, height)
        if len(lines) <= room and (size <= height or size <= SMALLEST):
            return size, lines
        if size <= SMALLEST:
            last = _longest_start(lines[room - 1], size, width - width_of("…", size))
            return size, (*lines[: room - 1], last + "…")
        size -= 1


@lru_cache(maxsize=512)
def fits_whole(text: str, width: float, height: float) -> bool:
    """Return whether a text can go into a box with no word broken or left out."""
    lines = wrap(text, SMALLEST, width)
    return len(lines) <= _room(SMALLEST, height) and " ".join(lines).split() == text.split()


@lru_cache(maxsize=512)
def block(text: str, rect: Rect, size: float, colour: str, align: float) -> tuple[Text, ...]:
    """Return the shapes of a text that is fitted into a rectangle."""
    size, lines = fit(text, size, rect.w, rect.h)
    step = size * LINE_HEIGHT
    x, y = rect.x + rect.w * align, rect.centre[1] - step * (len(lines) - 1) / 2
    return tuple(line(words, x, y + n * step, size, colour, align) for n, words in enumerate(lines))
