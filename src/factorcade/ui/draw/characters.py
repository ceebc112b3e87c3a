"""The primes as characters.

2, 3, 5, 7, 11 and 13 each have a colour and an outline of their own. Larger primes are a family of
hexagons. A body is drawn on a square from -1 to 1.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from math import cos, pi, sin, tau
from typing import NamedTuple

from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.shapes import Box, Line, Picture, Polygon, Shape, Stamp, circle, rounded
from factorcade.ui.draw.theme import INK, PAPER, mix, shade


class Mood(Enum):
    """The look on a character's face."""

    AWAKE = auto()
    BLINKING = auto()
    CHEERING = auto()
    SULKING = auto()
    ASLEEP = auto()
    """It has lost its colour too, until the player wakes it."""


class _Body(NamedTuple):
    colour: str
    corners: Sequence[Point]
    rounding: float
    face: float = 0
    """How far below the middle its face is."""
    face_scale: float = 1


def _ring(radii: Sequence[float], y: float = 0) -> list[Point]:
    """Return points at equal angles round the middle, clockwise from the top."""
    angles = [tau * n / len(radii) for n in range(len(radii))]
    return [(r * sin(angle), y - r * cos(angle)) for r, angle in zip(radii, angles, strict=True)]


def _cross(arm: float, reach: float) -> list[Point]:
    corners = [(-arm, -reach), (arm, -reach), (arm, -arm)]
    for _ in range(9):
        corners.append((-corners[-3][1], corners[-3][0]))
    return corners


_BODIES = {
    2: _Body("#5ec2ff", _ring([0.94] * 12), 1),
    3: _Body("#ff9d45", [(0, -1.22), (1.14, 0.92), (-1.14, 0.92)], 0.55, 0.15, 0.86),
    5: _Body("#fff06a", _ring([1.14, 0.74] * 5, 0.06), 0.22, 0.02, 0.86),
    7: _Body("#5fe8a8", _ring([1.14] * 4), 0.38, 0, 0.92),
    11: _Body("#f59ae0", [(-0.86, -0.86), (0.86, -0.86), (0.86, 0.86), (-0.86, 0.86)], 0.42),
    13: _Body("#ffffff", _cross(0.56, 0.95), 0.26, 0, 0.94),
}
_FAMILY_COLOURS = ("#c3b0ff", "#ffb3ab", "#9fe9f0", "#cbe98a", "#f0cf9f")
_SLEEPING_COLOUR = "#a9a4d4"
_EDGE = 0.1
"""The height of a body's lower edge."""
_LEAST_SIZE_FOR_A_MOUTH = 64


@cache
def _body_of(prime: int) -> _Body:
    colour = _FAMILY_COLOURS[prime // 2 % len(_FAMILY_COLOURS)]
    return _BODIES.get(prime) or _Body(colour, _ring([1.04] * 6), 0.24)


def colour_of(prime: int) -> str:
    """Return a prime's colour."""
    return _body_of(prime).colour


@lru_cache(maxsize=256)
def character_picture(prime: int, size: float, mood: Mood = Mood.AWAKE) -> Picture:
    """Return a prime with its face and its number, on a square of a size."""
    body, unit = _body_of(prime), size / (2 + 2 * _EDGE)
    colour = _SLEEPING_COLOUR if mood is Mood.ASLEEP else body.colour
    x, y = size / 2, (size - _EDGE * unit) / 2 + body.face * unit
    unit *= body.face_scale
    has_mouth = size >= _LEAST_SIZE_FOR_A_MOUTH
    face = _face(mood, round(unit, 1), has_mouth)
    # A small one is mostly its number, which has to be read in a moment.
    height, down = (0.74, 0.47) if has_mouth else (1.0, 0.29)
    text_size = typeset.size_to_fit(str(prime), height * unit, 1.12 * unit)
    shapes: list[Shape] = [
        Stamp(0, 0, _body_picture(min(prime, 17), size, colour)),
        Stamp(x - face.w / 2, y - unit * 0.8, face),
        typeset.line(str(prime), x, y + down * unit, text_size, INK),
    ]
    return Picture(size, size, shapes)


@lru_cache(maxsize=64)
def _body_picture(prime: int, size: float, colour: str) -> Picture:
    body, unit = _body_of(prime), size / (2 + 2 * _EDGE)
    x, y = size / 2, (size - _EDGE * unit) / 2
    points = rounded(body.corners, body.rounding, 4)
    outline = tuple((x + px * unit, y + py * unit) for px, py in points)
    lower = tuple((px, py + _EDGE * unit) for px, py in outline)
    # The darker rim keeps a pale body apart from a pale ground.
    inner = tuple((x + px * unit * 0.95, y + py * unit * 0.95) for px, py in points)
    edge = shade(colour)
    return Picture(
        size, size, [Polygon(lower, edge), Polygon(outline, edge), Polygon(inner, colour)]
    )


@lru_cache(maxsize=64)
def _face(mood: Mood, unit: float, has_mouth: bool) -> Picture:
    """Return two eyes, and on a large character a mouth."""

    def curve(x: float, y: float, half_width: float, sag: float) -> Line:
        points = [(x - half_width * cos(pi * n / 6), y + sag * sin(pi * n / 6)) for n in range(7)]
        return Line(tuple((px * unit, py * unit) for px, py in points), INK, max(1.2, unit * 0.07))

    shapes: list[Shape] = []
    for x, inward in ((0.34, 1), (0.86, -1)):
        if mood in (Mood.BLINKING, Mood.ASLEEP):
            shapes.append(curve(x, 0.4, 0.14, 0.09))
        elif mood is Mood.CHEERING:
            shapes.append(curve(x, 0.47, 0.14, -0.17))
        else:
            gaze = 0.46 if mood is Mood.SULKING else 0.41
            shapes += [
                circle(x * unit, 0.4 * unit, 0.215 * unit, mix(INK, PAPER, 0.45)),
                circle(x * unit, 0.4 * unit, 0.195 * unit, PAPER),
                circle((x + inward * 0.025) * unit, gaze * unit, 0.115 * unit, INK),
            ]
        if mood is Mood.SULKING:
            brow = (
                ((x - inward * 0.19) * unit, 0.27 * unit),
                ((x + inward * 0.12) * unit, 0.14 * unit),
            )
            shapes.append(Line(brow, INK, max(1.2, unit * 0.07)))
    if has_mouth and mood is Mood.CHEERING:
        shapes.append(Polygon(curve(0.6, 0.6, 0.17, 0.21).points, INK))
    elif has_mouth and mood is Mood.ASLEEP:
        shapes.append(Box(0.55 * unit, 0.66 * unit, 0.1 * unit, 0.1 * unit, INK, unit))
    elif has_mouth:
        sulks = mood is Mood.SULKING
        shapes.append(curve(0.6, 0.76 if sulks else 0.68, 0.11, -0.07 if sulks else 0.08))
    return Picture(1.2 * unit, 0.9 * unit, shapes)


def character(prime: int, rect: Rect, mood: Mood = Mood.AWAKE, angle: float = 0) -> Stamp:
    """Return a character that is as large as fits in the middle of a rectangle."""
    size = int(min(rect.w, rect.h))
    x, y, _, _ = rect.centred(size, size)
    return Stamp(x, y, character_picture(prime, size, mood), angle=angle)
