"""A colour and a mark for each prime, to show the factors of a number."""

from factorcade.core.arithmetic import prime_factors
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import colour_of
from factorcade.ui.draw.icons import icon_shapes
from factorcade.ui.draw.shapes import Box, Shape, Text
from factorcade.ui.draw.theme import INK

MARKS = {2: "disc", 3: "triangle", 5: "star", 7: "diamond", 11: "square", 13: "cross"}
"""The outlines of the characters, as icons. The mark of a larger prime is its own digits."""


def mark(prime: int, x: float, y: float, size: float) -> list[Shape]:
    """Return the shapes of a prime's mark, with its middle at (x, y)."""
    if prime in MARKS:
        return icon_shapes(MARKS[prime], x, y, size, colour_of(prime))
    return [typeset.line(str(prime), x, y, size, colour_of(prime))]


def _width(prime: int) -> float:
    return 1 if prime in MARKS else typeset.width_of(str(prime), 1)


def with_marks(text: Text, w: float, h: float) -> list[Shape]:
    """Return a cell's number, moved up, and under it a mark for each of its prime factors."""
    primes = prime_factors(int(text.text))
    if not primes:
        return [text]
    units = sum(map(_width, primes))
    size = min(h * 0.25, w * 0.76 / units)
    x, y, pad = (w - units * size) / 2, h * 0.77, h * 0.025
    shapes: list[Shape] = [
        typeset.line(text.text, text.x, h * 0.37, min(text.size, w * 0.5, h * 0.64), text.colour),
        Box(x - pad, y - size / 2 - pad, units * size + 2 * pad, size + 2 * pad, INK, size * 0.3),
    ]
    for prime in primes:
        shapes += mark(prime, x + _width(prime) * size / 2, y, size)
        x += _width(prime) * size
    return shapes
