"""Draws again only the parts of the window in which a view differs from the last one."""

from math import ceil, floor, hypot

import pygame

from factorcade.hosts.desktop.painter import image_of, paint, stamp_rect
from factorcade.hosts.differences import ShapeHistory
from factorcade.ui.draw.shapes import (
    Box,
    Clip,
    Glow,
    Gradient,
    Line,
    Particles,
    Polygon,
    Shape,
    Stamp,
    Text,
)
from factorcade.ui.view import View

_EVERYWHERE = pygame.Rect(0, 0, 2**20, 2**20)
_NOWHERE = pygame.Rect(0, 0, 0, 0)
_MARGIN_PIXELS = 2
_MOST_PARTS = 16
_PIXELS_WORTH_A_PART = 8000
"""Painting one more part takes about as long as painting this many more pixels."""


class Repainter:
    """Remembers what is on one surface. A resized window needs a new one."""

    def __init__(self, density: float) -> None:
        self._density = density
        self._look: object = None
        self._history = ShapeHistory()
        self._bounds: list[pygame.Rect] = []

    def repaint(self, surface: pygame.Surface, view: View) -> list[pygame.Rect]:
        """Draw what has changed since the last view, and return the rectangles drawn."""
        look, k, whole = (view.background, view.zoom), view.zoom * self._density, surface.get_rect()
        if look != self._look:
            self._history, self._bounds = ShapeHistory(), []
        damage = self._compare(view.shapes, k)
        parts = _gathered(damage) if look == self._look and _EVERYWHERE not in damage else [whole]
        self._look = look
        for part in parts:
            surface.set_clip(part)
            touched = [view.shapes[place] for place in part.collidelistall(self._bounds)]
            paint(surface, touched, view.background, k)
        surface.set_clip(None)
        return parts

    def _compare(self, shapes: list[Shape], k: float) -> list[pygame.Rect]:
        """Return the bounds of each shape that has come, gone or moved in the order."""
        damage: list[pygame.Rect] = []
        place = 0
        for kept, dropped, added in self._history.edits_to(shapes):
            place += kept
            new = [_take_in(shape, k) for shape in added]
            damage += self._bounds[place : place + dropped] + new
            self._bounds[place : place + dropped] = new
            place += len(new)
        return list(filter(None, damage))


def _take_in(shape: Shape, k: float) -> pygame.Rect:
    """Return the bounds of a new shape. A `preload` has none, and its pictures are drawn now."""
    if isinstance(shape, Clip):
        return _EVERYWHERE
    if isinstance(shape, Stamp):
        if shape.opacity <= 0:
            image_of(shape.picture, k)
            return _NOWHERE
        if shape.scale == shape.squash == 1 and not shape.angle:
            # With no margin, a cell's neighbours need not be drawn again.
            return stamp_rect(shape, k)
    return _bounds(shape, k)


def _gathered(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Return a few rectangles that cover all the given ones, and little else. They may overlap."""
    parts: list[pygame.Rect] = []
    for rect in rects:
        if parts and parts[-1].contains(rect):
            continue
        while (place := _cheap_partner(rect, parts)) is not None:
            rect = rect.union(parts.pop(place))
        if len(parts) == _MOST_PARTS:
            waste = [_area(rect.union(part)) - _area(part) for part in parts]
            rect = rect.union(parts.pop(waste.index(min(waste))))
        parts.append(rect)
    if len(parts) > 1 and _area(whole := parts[0].unionall(parts)) <= sum(map(_area, parts)):
        return [whole]
    return parts


def _cheap_partner(rect: pygame.Rect, parts: list[pygame.Rect]) -> int | None:
    """Return the place of a touching part with which a rectangle is better painted as one."""
    for place in rect.inflate(2, 2).collidelistall(parts):
        part = parts[place]
        both = rect.union(part)
        if both.w * both.h <= rect.w * rect.h + part.w * part.h + _PIXELS_WORTH_A_PART:
            return place
    return None


def _area(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _bounds(
    shape: Box | Gradient | Glow | Line | Particles | Polygon | Stamp | Text, k: float
) -> pygame.Rect:
    if isinstance(shape, Stamp):
        x, y, picture, scale, _, angle, squash = shape
        w, h = picture.w * scale * squash, picture.h * scale / squash
        if angle:
            w = h = hypot(w, h) + 2
        x, y = x + (picture.w - w) / 2, y + (picture.h - h) / 2
    elif isinstance(shape, Box | Gradient):
        x, y, w, h = shape[:4]
    elif isinstance(shape, Glow):
        x, y, w, h = shape.x - shape.radius, shape.y - shape.radius, *[2 * shape.radius] * 2
    elif isinstance(shape, Text):
        x, y = shape.x - shape.width * shape.align - shape.size / 2, shape.y - shape.size
        w, h = shape.width + shape.size, 2 * shape.size
    else:
        rim = shape.width / 2 if isinstance(shape, Line) else 0
        if isinstance(shape, Particles):
            rim = max(shape.picture.w, shape.picture.h) / 2
        xs, ys = zip(*shape.points, strict=True)
        x, y = min(xs) - rim, min(ys) - rim
        w, h = max(xs) + rim - x, max(ys) + rim - y
    size = ceil(w * k) + 2 * _MARGIN_PIXELS + 1, ceil(h * k) + 2 * _MARGIN_PIXELS + 1
    return pygame.Rect((floor(x * k) - _MARGIN_PIXELS, floor(y * k) - _MARGIN_PIXELS), size)
