"""Which part of the window has to be drawn again."""

from math import ceil, floor

import pygame

from factorcade.ui.shapes import Box, Clip, Line, Polygon, Shape, Stamp, Text
from factorcade.ui.view import View

_EVERYWHERE = (-1e4, -1e4, 3e4, 3e4)
_MARGIN_PIXELS = 3


def damage(old: View, new: View, density: float) -> pygame.Rect | None:
    """In pixels; None for all of it."""
    if (old.background, old.zoom) != (new.background, new.zoom):
        return None
    had, has = set(old.shapes), set(new.shapes)
    if [*filter(has.__contains__, old.shapes)] != [*filter(had.__contains__, new.shapes)]:
        return None  # What is left has changed its order.
    if had == has:
        return pygame.Rect(0, 0, 0, 0)
    k, extents = new.zoom * density, [_extent(shape) for shape in had ^ has]
    left, top = min(x for x, _, _, _ in extents), min(y for _, y, _, _ in extents)
    right, bottom = max(x + w for x, _, w, _ in extents), max(y + h for _, y, _, h in extents)
    rect = pygame.Rect(
        floor(left * k), floor(top * k), ceil((right - left) * k), ceil((bottom - top) * k)
    )
    return rect.inflate(2 * _MARGIN_PIXELS, 2 * _MARGIN_PIXELS)


def _extent(shape: Shape) -> tuple[float, float, float, float]:
    match shape:
        case Stamp(x, y, picture, scale):
            w, h = picture.w * scale, picture.h * scale
            return x + (picture.w - w) / 2, y + (picture.h - h) / 2, w, h
        case Box(x, y, w, h):
            return x, y, w, h
        case Text(x, y, _, size, _, width, align):
            return x - width * align - size / 2, y - size, width + size, 2 * size
        case Line(points) | Polygon(points):
            rim = shape.width / 2 if isinstance(shape, Line) else 0
            xs, ys = zip(*points, strict=True)
            left, top = min(xs) - rim, min(ys) - rim
            return left, top, max(xs) + rim - left, max(ys) + rim - top
        case Clip():
            return _EVERYWHERE
