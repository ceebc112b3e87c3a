"""The few kinds of shape that every host can draw. Colours are `#rrggbb`."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from factorcade.ui.draw.geometry import Point, Rect

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Box(NamedTuple):
    """A rounded rectangle, or with `stroke` a band of that width inside its edge."""

    x: float
    y: float
    w: float
    h: float
    colour: str
    radius: float = 0
    stroke: float = 0
    opacity: float = 1


class Polygon(NamedTuple):
    """A filled polygon."""

    points: tuple[Point, ...]
    colour: str


class Line(NamedTuple):
    """Joined strokes with round ends."""

    points: tuple[Point, ...]
    colour: str
    width: float


class Text(NamedTuple):
    """One line, with the middle of its capitals at `y`. A host keeps it within `width`."""

    x: float
    y: float
    text: str
    size: float
    colour: str
    width: float
    align: float = CENTRE


class Clip(NamedTuple):
    """Limits the shapes after it to a rectangle, until the next Clip."""

    rect: Rect | None


class Picture:
    """Shapes that a host may draw once and keep. Make each picture once, in a cached function."""

    _serials = count(1)

    def __init__(self, w: float, h: float, shapes: Iterable["Shape"]) -> None:
        self.w, self.h = w, h
        self.shapes = tuple(shapes)
        self.serial = next(self._serials)


class Stamp(NamedTuple):
    """A picture with its top left at (x, y), scaled about its middle."""

    x: float
    y: float
    picture: Picture
    scale: float = 1
    opacity: float = 1


Shape = Box | Polygon | Line | Text | Clip | Stamp


def circle(
    x: float, y: float, radius: float, colour: str, stroke: float = 0, opacity: float = 1
) -> Box:
    """Return a disc, or with `stroke` a ring."""
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, stroke, opacity)
