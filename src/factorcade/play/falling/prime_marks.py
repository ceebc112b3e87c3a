"""A colour and a mark for each prime, to show the factors of a number."""

from functools import lru_cache

from factorcade.core.arithmetic import prime_factors
from factorcade.ui.draw import typeset
from factorcade.ui.draw.icons import icon_shapes
from factorcade.ui.draw.shapes import Box, Picture, Shape, Text
from factorcade.ui.draw.theme import INK

MARKS = {
    2: ("disc", "#5ec2ff"),
    3: ("triangle", "#ff9d45"),
    5: ("star", "#fff06a"),
    7: ("diamond", "#5fe8a8"),
    11: ("square", "#f59ae0"),
    13: ("cross", "#ffffff"),
}
_LARGE_PRIME_COLOURS = ("#c3b0ff", "#ffb3ab", "#9fe9f0", "#cbe98a", "#f0cf9f")
"""The mark of a larger prime is its own digits."""


def mark(prime: int, x: float, y: float, size: float) -> list[Shape]:
    """Return the shapes of a prime's mark, with its middle at (x, y)."""
    if prime in MARKS:
        icon, colour = MARKS[prime]
        return icon_shapes(icon, x, y, size, colour)
    colour = _LARGE_PRIME_COLOURS[prime // 2 % len(_LARGE_PRIME_COLOURS)]
    return [typeset.line(str(prime), x, y, size, colour)]


def _width(prime: int) -> float:
    return 1 if prime in MARKS else typeset.width_of(str(prime), 1)


def with_marks(text: Text, cell: float) -> list[Shape]:
    """Return a cell's number, moved up, and under it a mark for each of its prime factors."""
    primes = prime_factors(int(text.text))
    if not primes:
        return [text]
    units = sum(map(_width, primes))
    size = min(cell * 0.25, cell * 0.76 / units)
    x, y, pad = (cell - units * size) / 2, cell * 0.76, cell * 0.025
    shapes: list[Shape] = [
        typeset.line(text.text, text.x, cell * 0.39, min(text.size, cell * 0.48), text.colour),
        Box(x - pad, y - size / 2 - pad, units * size + 2 * pad, size + 2 * pad, INK, size * 0.3),
    ]
    for prime in primes:
        shapes += mark(prime, x + _width(prime) * size / 2, y, size)
        x += _width(prime) * size
    return shapes


@lru_cache(maxsize=64)
def mark_picture(prime: int, size: float) -> Picture:
    """Return a prime's mark on a dark square, on which it shows in every theme."""
    shapes = mark(prime, size / 2, size / 2, size * 0.7)
    return Picture(size, size, [Box(0, 0, size, size, INK, size / 4), *shapes])
