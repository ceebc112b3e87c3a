"""Turning part of a page upside down, for a player at the far end of a tablet."""

from functools import lru_cache

from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import (
    Box,
    Clip,
    Glow,
    Gradient,
    Line,
    Particles,
    Picture,
    Polygon,
    Shape,
    Stamp,
    Text,
)


def turned_point(point: Point, centre: Point) -> Point:
    """Return where a point is after half a turn about a centre."""
    return 2 * centre[0] - point[0], 2 * centre[1] - point[1]


def add_turned(page: Page, sheet: Page, centre: Point) -> None:
    """Add all that was drawn on another page, after half a turn about a centre."""
    page.shapes += [_turned(shape, centre) for shape in sheet.shapes]
    for control in sheet.controls:
        rect = _turned_rect(control.rect, centre)
        if control.role == "button":
            page.offer(control._replace(rect=rect), sheet.actions.get(control.id))
        else:
            page.describe(control.label, rect, control.role)


def _turned_rect(rect: Rect, centre: Point) -> Rect:
    return Rect(*turned_point((rect.right, rect.bottom), centre), rect.w, rect.h)


def _turned(shape: Shape, centre: Point) -> Shape:
    match shape:
        case Stamp(x, y, picture, scale, opacity, angle, squash):
            corner = turned_point((x + picture.w, y + picture.h), centre)
            return Stamp(*corner, picture, scale, opacity, angle + 180, squash)
        case Box(x, y, w, h):
            left, top = turned_point((x + w, y + h), centre)
            return shape._replace(x=left, y=top)
        case Gradient(x, y, w, h, top_colour, bottom_colour, radius):
            return Gradient(
                *turned_point((x + w, y + h), centre), w, h, bottom_colour, top_colour, radius
            )
        case Glow(x, y, radius, colour, opacity):
            return Glow(*turned_point((x, y), centre), radius, colour, opacity)
        case Polygon() | Line() | Particles():
            return shape._replace(points=tuple(turned_point(each, centre) for each in shape.points))
        case Clip(rect):
            return Clip(rect and _turned_rect(rect, centre))
        case Text():
            return _turned(_as_stamp(shape), centre)


@lru_cache(maxsize=128)
def _as_stamp(text: Text) -> Stamp:
    """Hosts can turn a picture, but not text."""
    left, top = text.x - text.width * text.align - text.size / 2, text.y - text.size
    inside = text._replace(x=text.x - left, y=text.size)
    return Stamp(left, top, Picture(text.width + text.size, 2 * text.size, [inside]))
