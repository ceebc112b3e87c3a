"""Sparks, splinters and confetti.

Each is worked out from how far it has got, from 0 to 1, so nothing is kept between frames. With
reduced motion there are none.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau

from factorcade.ui.draw.easing import between, during, ease_out
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Glow, Particles, Picture, Polygon, Shape, Stamp, circle
from factorcade.ui.draw.theme import PAPER

_SPARKS = 7
_GOLDEN, _SILVER = 0.618, 0.414
"""Their multiples scatter evenly, with no random numbers."""
_SHARD_FORMS = (
    ((0, 0.2), (1, 0), (0.4, 1)),
    ((0.5, 0), (1, 0.9), (0, 0.6)),
    ((0.3, 0), (1, 0.4), (0.7, 1), (0, 0.6)),
)


def _shows(page: Page, part: float) -> bool:
    return 0 < part < 1 and not page.surface.reduced_motion


@lru_cache(maxsize=16)
def _flights(count: int) -> list[Point]:
    """Return where each particle of a burst ends, for a reach of 1."""
    ways = [(tau * (n + 0.5) / count, between(0.65, 1, n * _GOLDEN % 1)) for n in range(count)]
    return [(far * cos(angle), far * sin(angle)) for angle, far in ways]


def _burst(centre: Point, distance: float, count: int) -> tuple[Point, ...]:
    x, y = centre
    return tuple([(int(x + distance * dx), int(y + distance * dy)) for dx, dy in _flights(count)])


def draw_sparks(page: Page, centre: Point, reach: float, part: float, colour: str) -> None:
    """Draw points of light that fly out from a point."""
    if _shows(page, part):
        points = _burst(centre, reach * between(0.4, 1, ease_out(part)), _SPARKS)
        page.add(Particles(points, _spark(min(12, round(reach / 4)), colour), 1 - part**2))


@lru_cache(maxsize=32)
def _spark(radius: float, colour: str) -> Picture:
    shapes: list[Shape] = [
        Glow(radius, radius, radius, colour, 0.8),
        circle(radius, radius, radius * 0.38, colour),
        circle(radius, radius, radius * 0.2, PAPER),
    ]
    return Picture(2 * radius, 2 * radius, shapes)


def draw_shards(
    page: Page, centre: Point, reach: float, part: float, colours: Sequence[str], count: int
) -> None:
    """Draw splinters that are thrown out from a point and fall."""
    if _shows(page, part):
        fallen = centre[0], centre[1] + reach * 0.6 * part**2
        points = _burst(fallen, reach * between(0.5, 1, ease_out(part)), count)
        for kind, colour in enumerate(colours):
            shard = _shard(min(reach / 6, 18), colour, kind % len(_SHARD_FORMS))
            page.add(Particles(points[kind :: len(colours)], shard, 1 - part**3))


@lru_cache(maxsize=64)
def _shard(size: float, colour: str, form: int) -> Picture:
    corners = tuple((x * size, y * size) for x, y in _SHARD_FORMS[form])
    return Picture(size, size, [Polygon(corners, colour)])


def draw_confetti(page: Page, rect: Rect, part: float, colours: Sequence[str]) -> None:
    """Draw strips of paper that are shot up from the foot of a rectangle and tumble down."""
    size, opacity = max(10, min(18, rect.w / 26)), 1 - during(part, 0.8, 1)
    for n in range(30) if _shows(page, part) else ():
        across, height = n * _GOLDEN % 1, between(0.45, 1, n * n * _SILVER % 1)
        x = rect.x + rect.w * between(0.5, across, ease_out(part))
        y = rect.bottom - rect.h * height * (ease_out(during(part, 0, 0.45)) - part**3 * 0.5)
        strip = _strip(size, colours[n % len(colours)])
        page.add(
            Stamp(x - size / 2, y - size, strip, 1, opacity, n * 47 + (across - 0.5) * 1400 * part)
        )


@lru_cache(maxsize=16)
def _strip(size: float, colour: str) -> Picture:
    return Picture(size, size, [Box(1, size / 4, size - 2, size / 2, colour, 2)])
