"""The few kinds of shape that every host can draw. Colours are `#rrggbb`."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import hypot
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


class Gradient(NamedTuple):
    """A rounded rectangle whose colour runs from its top to its bottom."""

    x: float
    y: float
    w: float
    h: float
    top: str
    bottom: str
    radius: float = 0


class Glow(NamedTuple):
    """A spot of light, which fades evenly from its middle to nothing at its radius."""

    x: float
    y: float
    radius: float
    colour: str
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

    def __init__(self, w: float, h: float, shapes: Iterable["Shape"], opaque: bool = False) -> None:
        """The shapes of an `opaque` picture fill it, so a host need not draw what lies under it."""
        self.w, self.h, self.opaque = w, h, opaque
        self.shapes = tuple(shapes)
        self.serial = next(self._serials)


class Stamp(NamedTuple):
    """A picture with its top left at (x, y), scaled and turned about its middle."""

    x: float
    y: float
    picture: Picture
    scale: float = 1
    opacity: float = 1
    angle: float = 0
    """Degrees clockwise."""
    squash: float = 1
    """It is this many times wider, and as many times lower."""


class Particles(NamedTuple):
    """Copies of one small picture, with their middles at some points. It costs as one shape."""

    points: tuple[Point, ...]
    picture: Picture
    opacity: float = 1


Shape = Box | Gradient | Glow | Polygon | Line | Text | Clip | Stamp | Particles


def circle(
    x: float, y: float, radius: float, colour: str, stroke: float = 0, opacity: float = 1
) -> Box:
    """Return a disc, or with `stroke` a ring."""
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, stroke, opacity)


def preload(pictures: Iterable[Picture]) -> Stamp:
    """Return a shape that shows nothing, but has a host get some pictures ready.

    A host then draws them as the screen opens, and not in the middle of an animation.
    """
    return preload_one(Picture(1, 1, [Stamp(0, 0, picture) for picture in pictures]))


def preload_one(picture: Picture) -> Stamp:
    """Like `preload`, for a single picture."""
    return Stamp(0, 0, picture, opacity=0)


def rounded(corners: Sequence[Point], cut: float, steps: int = 5) -> tuple[Point, ...]:
    """Return a polygon's points, with each corner rounded from `cut` before it to `cut` after."""
    points = []
    for place, (x, y) in enumerate(corners):
        ends = []
        for to_x, to_y in (corners[place - 1], corners[(place + 1) % len(corners)]):
            part = min(0.5, cut / hypot(to_x - x, to_y - y))
            ends.append(((to_x - x) * part, (to_y - y) * part))
        (x1, y1), (x2, y2) = ends
        for step in range(steps + 1):
            first, second = (1 - step / steps) ** 2, (step / steps) ** 2
            points.append((x + x1 * first + x2 * second, y + y1 * first + y2 * second))
    return tuple(points)
