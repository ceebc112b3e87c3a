"""Draws a view on a pygame surface."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Any

import pygame

from factorcade.hosts.desktop import sprites
from factorcade.ui.draw.geometry import Point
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
from factorcade.ui.draw.typeset import HALF_CAPITAL
from factorcade.ui.view import View

_LARGE = 500
"""A polygon of more pixels than this across is drawn directly: a sprite would be slow and large."""
_WORTH_LEAVING_OUT = 100_000
"""To spare fewer pixels than this, it does not pay to paint around a picture."""
_PLAIN = (1, 1, 0, 1)
"""The scale, opacity, angle and squash of a stamp that shows its picture as it is."""


def paint(surface: pygame.Surface, shapes: Sequence[Shape], background: str, k: float) -> None:
    """Draw shapes at `k` pixels to a unit, within the surface's clip if it has one."""
    clip = surface.get_clip()
    first, hidden = _best_cover(shapes, clip, k)
    if hidden != clip:
        for strip in _around(hidden, clip):
            surface.set_clip(strip)
            surface.fill(background)
            _draw(surface, shapes[:first], k)
        surface.set_clip(clip)
    _draw(surface, shapes[first:], k)


def _best_cover(shapes: Sequence[Shape], clip: pygame.Rect, k: float) -> tuple[int, pygame.Rect]:
    """Return the place of the last opaque picture that hides all or much of a clip, and what."""
    first, hidden, is_clipped = 0, pygame.Rect(clip.topleft, (0, 0)), False
    for place, shape in enumerate(shapes):
        if type(shape) is Stamp:
            if shape.picture.opaque and not is_clipped and shape[3:] == _PLAIN:
                part = clip.clip(stamp_rect(shape, k))
                if part == clip or part.w * part.h > _WORTH_LEAVING_OUT:
                    first, hidden = place, part
        elif type(shape) is Clip:
            is_clipped = shape.rect is not None
    return first, hidden


def _around(inner: pygame.Rect, outer: pygame.Rect) -> list[pygame.Rect]:
    """Return rectangles that fill what is left of `outer` without `inner`."""
    strips = (
        pygame.Rect(outer.x, outer.y, outer.w, inner.top - outer.top),
        pygame.Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        pygame.Rect(outer.x, inner.y, inner.left - outer.left, inner.h),
        pygame.Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    )
    return list(filter(None, strips))


def stamp_rect(stamp: Stamp, k: float) -> pygame.Rect:
    """Return the very pixels of a stamp that is not scaled, turned or squashed."""
    return pygame.Rect((round(stamp.x * k), round(stamp.y * k)), _size_of(stamp.picture, k))


def picture_of(view: View, size: tuple[int, int]) -> pygame.Surface:
    """Return a new surface with a view drawn on it."""
    surface = pygame.Surface(size)
    paint(surface, view.shapes, view.background, view.zoom)
    return surface


def _draw(surface: pygame.Surface, shapes: Iterable[Shape], k: float) -> None:
    """Draw shapes, at `k` pixels to a unit."""
    whole = surface.get_clip()
    for shape in shapes:
        if type(shape) is Stamp:
            image = image_of(shape.picture, k)
            if shape[3:] == _PLAIN:
                surface.blit(image, (round(shape.x * k), round(shape.y * k)))
            else:
                _transformed_stamp(surface, shape, image, k)
        elif type(shape) is Clip:
            surface.set_clip(whole.clip(_pixels(*shape.rect, k)) if shape.rect else whole)
        else:
            _PAINTERS[type(shape)](surface, shape, k)
    surface.set_clip(whole)


def _pixels(x: float, y: float, w: float, h: float, k: float) -> pygame.Rect:
    left, top = round(x * k), round(y * k)
    return pygame.Rect(left, top, round((x + w) * k) - left, round((y + h) * k) - top)


def _size_of(picture: Picture, k: float) -> tuple[int, int]:
    return max(1, ceil(picture.w * k - 0.01)), max(1, ceil(picture.h * k - 0.01))


def image_of(picture: Picture, k: float) -> pygame.Surface:
    """Return a picture's image, which is drawn at its first use and then kept."""
    return _opaque_image(picture, k) if picture.opaque else _image(picture, k)


@lru_cache(maxsize=768)
def _image(picture: Picture, k: float) -> pygame.Surface:
    image = sprites.blank(*_size_of(picture, k))
    _draw(image, picture.shapes, k)
    return image


@lru_cache(maxsize=3)  # One can be as large as the window.
def _opaque_image(picture: Picture, k: float) -> pygame.Surface:
    image = pygame.Surface(_size_of(picture, k), depth=32)
    _draw(image, picture.shapes, k)
    return image


def _blit(
    surface: pygame.Surface, image: pygame.Surface, corners: Iterable[Point], opacity: float
) -> None:
    usual = image.get_alpha() if image.get_masks()[3] else None
    image.set_alpha(int(min(1, opacity) * 255))
    surface.fblits([(image, (round(x), round(y))) for x, y in corners])
    image.set_alpha(usual)


@lru_cache(maxsize=32)
def _turned(image: pygame.Surface, angle: float, scale: float) -> pygame.Surface:
    if (angle, scale) == (180, 1):  # A whole board can be upside down, and must stay sharp.
        return pygame.transform.flip(image, flip_x=True, flip_y=True)
    return pygame.transform.rotozoom(image, -angle, scale)


def _transformed_stamp(
    surface: pygame.Surface, stamp: Stamp, image: pygame.Surface, k: float
) -> None:
    x, y, _, scale, opacity, angle, squash = stamp
    if scale <= 0 or opacity <= 0:
        return
    w, h = image.get_size()
    if squash != 1 or (scale != 1 and not angle):
        size = round(w * scale * squash), round(h * scale / squash)
        image, scale = pygame.transform.smoothscale(image, size), 1
    if angle:
        image = _turned(image, angle, scale)
    corner = x * k + (w - image.get_width()) / 2, y * k + (h - image.get_height()) / 2
    _blit(surface, image, [corner], opacity)


def _particles(surface: pygame.Surface, particles: Particles, k: float) -> None:
    image = _image(particles.picture, k)
    dx, dy = image.get_width() / 2, image.get_height() / 2
    corners = [(x * k - dx, y * k - dy) for x, y in particles.points]
    _blit(surface, image, corners, particles.opacity)


def _glow(surface: pygame.Surface, glow: Glow, k: float) -> None:
    radius = max(1, round(glow.radius * k))
    corner = glow.x * k - radius, glow.y * k - radius
    _blit(surface, sprites.glow(radius, glow.colour), [corner], glow.opacity)


def _gradient(surface: pygame.Surface, gradient: Gradient, k: float) -> None:
    x, y, w, h = _pixels(gradient.x, gradient.y, gradient.w, gradient.h, k)
    if w <= 0 or h <= 0:
        return
    r = min(round(gradient.radius * k), w // 2, h // 2)
    bands = sprites.bands(h, gradient.top, gradient.bottom)
    for row, rows, colour in bands:
        top, bottom = max(row, r), min(row + rows, h - r)
        _fill(surface, surface.get_clip().clip(x, y + top, w, max(0, bottom - top)), colour, 255)
    for top, half in ((0, 0), (h - r, r)) if r else ():
        end = sprites.blank(w, r)
        for row, rows, colour in bands:
            end.fill(colour, end.get_rect().clip(0, row - top, w, rows))
        disc = sprites.corners(r, 0, "#ffffff")
        for left, quarter in ((0, 0), (w - r, r)):
            end.blit(disc, (left, 0), (quarter, half, r, r), pygame.BLEND_RGBA_MULT)
        surface.blit(end, (x, y + top))


def _box(surface: pygame.Surface, box: Box, k: float) -> None:
    rect, clip = _pixels(box.x, box.y, box.w, box.h, k), surface.get_clip()
    x, y, w, h = rect
    if w <= 0 or h <= 0 or not rect.colliderect(clip):
        return
    stroke = max(1, round(box.stroke * k)) if box.stroke else 0
    r = min(max(round(box.radius * k), stroke), w // 2, h // 2)
    if stroke and rect.inflate(-2 * r, -2 * r).contains(clip):
        return
    alpha = int(min(1, box.opacity) * 255)
    if r > 0:
        disc = sprites.corners(r, stroke, box.colour)
        disc.set_alpha(alpha)
        right, bottom = x + w - r, y + h - r
        surface.blit(disc, (x, y), (0, 0, r, r))
        surface.blit(disc, (right, y), (r, 0, r, r))
        surface.blit(disc, (x, bottom), (0, r, r, r))
        surface.blit(disc, (right, bottom), (r, r, r, r))
    cap, across = stroke or r, w - 2 * r
    parts = [(x + r, y, across, cap), (x + r, y + h - cap, across, cap)]
    if stroke:
        parts += [(x, y + r, stroke, h - 2 * r), (x + w - stroke, y + r, stroke, h - 2 * r)]
    else:
        parts.append((x, y + r, w, h - 2 * r))
    for part in filter(None, map(clip.clip, parts)):
        _fill(surface, part, box.colour, alpha)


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
    if (
        not width
        and max(max(axis) - min(axis) for axis in zip(*shape.points, strict=True)) * k > _LARGE
    ):
        outline = [(x * k - 0.5, y * k - 0.5) for x, y in shape.points]
        pygame.draw.aalines(surface, shape.colour, True, outline)
        pygame.draw.polygon(surface, shape.colour, [(round(x), round(y)) for x, y in outline])
        return
    left, top = (floor(min(axis) * k - width / 2) for axis in zip(*shape.points, strict=True))
    points = tuple((x * k - left, y * k - top) for x, y in shape.points)
    surface.blit(sprites.path(points, shape.colour, width), (left, top))


_PAINTERS: dict[type[Shape], Callable[[pygame.Surface, Any, float], None]] = {
    Box: _box,
    Text: _text,
    Particles: _particles,
    Gradient: _gradient,
    Glow: _glow,
    Line: _path,
    Polygon: _path,
}
