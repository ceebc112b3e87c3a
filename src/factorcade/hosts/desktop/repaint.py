"""Draws again only the parts of the window in which a view differs from the last one."""

from math import ceil, floor, hypot

import pygame

from factorcade.hosts.desktop.painter import paint
from factorcade.hosts.differences import earlier_places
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
_MARGIN_PIXELS = 2
_MOST_PARTS = 8


class Repainter:
    """Remembers what is on one surface. A resized window needs a new one."""

    def __init__(self, density: float) -> None:
        self._density = density
        self._look: object = None
        self._shapes: list[Shape] = []
        self._bounds: list[pygame.Rect] = []

    def repaint(self, surface: pygame.Surface, view: View) -> list[pygame.Rect]:
        """Draw what has changed since the last view, and return the rectangles drawn."""
        look = view.background, view.zoom, [s for s in view.shapes if type(s) is Clip]
        if look != self._look:
            self._shapes, self._bounds = [], []
        damage = self._compare(view.shapes, view.zoom * self._density)
        parts = _gathered(damage) if look == self._look else [surface.get_rect()]
        self._look = look
        for part in parts:
            surface.set_clip(part)
            touched = [view.shapes[place] for place in part.collidelistall(self._bounds)]
            paint(surface, view._replace(shapes=touched), self._density)
        surface.set_clip(None)
        return parts

    def _compare(self, shapes: list[Shape], k: float) -> list[pygame.Rect]:
        """Return the bounds of each shape that has come, gone or moved in the order."""
        old_bounds, places = self._bounds, earlier_places(self._shapes, shapes)
        self._shapes, self._bounds = shapes, []
        damage, passed = [], 0
        for shape, was in zip(shapes, places, strict=True):
            if was < passed:
                bounds = _EVERYWHERE if isinstance(shape, Clip) else _bounds(shape, k)
                damage.append(bounds)
            else:
                if was > passed:
                    damage += old_bounds[passed:was]
                bounds, passed = old_bounds[was], was + 1
            self._bounds.append(bounds)
        return [rect for rect in damage + old_bounds[passed:] if rect is not _EVERYWHERE]


def _gathered(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Return a few rectangles that cover all the given ones."""
    parts: list[pygame.Rect] = []
    for rect in rects:
        while (place := rect.collidelist(parts)) >= 0:
            rect = rect.union(parts.pop(place))
        if len(parts) == _MOST_PARTS:
            waste = [_area(rect.union(part)) - _area(part) for part in parts]
            rect = rect.union(parts.pop(waste.index(min(waste))))
        parts.append(rect)
    return parts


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
