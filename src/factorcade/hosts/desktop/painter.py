"""Draws a view on a pygame surface."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor

import pygame

from factorcade.hosts.desktop import sprites
from factorcade.ui.draw.shapes import Box, Clip, Line, Picture, Polygon, Shape, Stamp, Text
from factorcade.ui.draw.typeset import HALF_CAPITAL
from factorcade.ui.view import View


def paint(surface: pygame.Surface, view: View, density: float = 1) -> None:
    """Draw a view on a surface, within the surface's clip if it has one."""
    surface.fill(view.background)
    _draw(surface, view.shapes, view.zoom * density)


def picture_of(view: View, size: tuple[int, int]) -> pygame.Surface:
    """Return a new surface with a view drawn on it."""
    surface = pygame.Surface(size)
    paint(surface, view)
    return surface


def _draw(surface: pygame.Surface, shapes: Iterable[Shape], k: float) -> None:
    """Draw shapes, at `k` pixels to a unit."""
    whole = surface.get_clip()
    for shape in shapes:
        if isinstance(shape, Stamp):
            _stamp(surface, shape, k)
        elif isinstance(shape, Box):
            _box(surface, shape, k)
        elif isinstance(shape, Text):
            _text(surface, shape, k)
        elif isinstance(shape, Clip):
            surface.set_clip(whole.clip(_pixels(*shape.rect, k)) if shape.rect else whole)
        else:
            _path(surface, shape, k)
    surface.set_clip(whole)


def _pixels(x: float, y: float, w: float, h: float, k: float) -> pygame.Rect:
    left, top = round(x * k), round(y * k)
    return pygame.Rect(left, top, round((x + w) * k) - left, round((y + h) * k) - top)


@lru_cache(maxsize=512)
def _image(picture: Picture, k: float) -> pygame.Surface:
    image = sprites.blank(ceil(picture.w * k - 0.01), ceil(picture.h * k - 0.01))
    _draw(image, picture.shapes, k)
    return image


def _stamp(surface: pygame.Surface, stamp: Stamp, k: float) -> None:
    image, x, y = _image(stamp.picture, k), stamp.x * k, stamp.y * k
    if stamp.scale != 1:
        w, h = image.get_size()
        image = pygame.transform.smoothscale_by(image, max(0, stamp.scale))
        x, y = x + (w - image.get_width()) / 2, y + (h - image.get_height()) / 2
    if stamp.opacity >= 1:
        surface.blit(image, (round(x), round(y)))
    else:
        image.set_alpha(int(stamp.opacity * 255))
        surface.blit(image, (round(x), round(y)))
        image.set_alpha(255)


def _box(surface: pygame.Surface, box: Box, k: float) -> None:
    rect = _pixels(box.x, box.y, box.w, box.h, k)
    if rect.w <= 0 or rect.h <= 0 or not rect.colliderect(surface.get_clip()):
        return
    x, y, w, h = rect
    stroke = max(1, round(box.stroke * k)) if box.stroke else 0
    r = min(max(round(box.radius * k), stroke), w // 2, h // 2)
    alpha = int(min(1, box.opacity) * 255)
    if r > 0:
        disc = sprites.corners(r, stroke, box.colour)
        disc.set_alpha(alpha)
        for left, top in ((0, 0), (1, 0), (0, 1), (1, 1)):
            place = x + left * (w - r), y + top * (h - r)
            surface.blit(disc, place, (left * r, top * r, r, r))
    cap, across = stroke or r, w - 2 * r
    parts = [(x + r, y, across, cap), (x + r, y + h - cap, across, cap)]
    if stroke:
        parts += [(x, y + r, stroke, h - 2 * r), (x + w - stroke, y + r, stroke, h - 2 * r)]
    else:
        parts.append((x, y + r, w, h - 2 * r))
    for part in parts:
        _fill(surface, surface.get_clip().clip(part), box.colour, alpha)


def _fill(surface: pygame.Surface, rect: pygame.Rect, colour: str, alpha: int) -> None:
    if rect and alpha == 255:
        surface.fill(colour, rect)
    elif rect:
        tile = _translucent_tile(colour, alpha)
        for y in range(rect.top, rect.bottom, tile.get_height()):
            for x in range(rect.left, rect.right, tile.get_width()):
                surface.blit(tile, (x, y), (0, 0, rect.right - x, rect.bottom - y))


@lru_cache(maxsize=8)
def _translucent_tile(colour: str, alpha: int) -> pygame.Surface:
    tile = sprites.blank(512, 64)
    tile.fill(f"{colour}{alpha:02x}")
    return tile


def _text(surface: pygame.Surface, text: Text, k: float) -> None:
    clip, y = surface.get_clip(), text.y * k
    if clip.top - text.size * k < y < clip.bottom + text.size * k:
        image, ascent = sprites.text(
            text.text, round(text.size * k), text.colour, ceil(text.width * k) + 2
        )
        x = text.x * k - image.get_width() * text.align
        surface.blit(image, (round(x), round(y + text.size * k * HALF_CAPITAL) - ascent))


def _path(surface: pygame.Surface, shape: Line | Polygon, k: float) -> None:
    width = max(0.01, shape.width * k) if isinstance(shape, Line) else 0
    left, top = (floor(min(axis) * k - width / 2) for axis in zip(*shape.points, strict=True))
    points = tuple((x * k - left, y * k - top) for x, y in shape.points)
    surface.blit(sprites.path(points, shape.colour, width), (left, top))
