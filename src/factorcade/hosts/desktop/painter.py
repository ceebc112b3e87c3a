"""Draws a view on a pygame surface."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, floor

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


def paint(surface: pygame.Surface, view: View, density: float = 1) -> None:
    """Draw a view on a surface, within the surface's clip if it has one."""
    k, clip, shapes = view.zoom * density, surface.get_clip(), view.shapes
    first = None
    for place, shape in enumerate(shapes):
        if type(shape) is Clip:
            break
        if type(shape) is Stamp and shape.picture.opaque and _hides(shape, clip, k):
            first = place
    if first is None:
        surface.fill(view.background)
    _draw(surface, shapes[first:], k)


def _hides(stamp: Stamp, rect: pygame.Rect, k: float) -> bool:
    """Return whether an opaque picture hides all of a rectangle."""
    corner = round(stamp.x * k), round(stamp.y * k)
    is_plain = stamp == Stamp(stamp.x, stamp.y, stamp.picture)
    return is_plain and pygame.Rect(corner, _size_of(stamp.picture, k)).contains(rect)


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
        elif isinstance(shape, Particles):
            _particles(surface, shape, k)
        elif isinstance(shape, Gradient):
            _gradient(surface, shape, k)
        elif isinstance(shape, Glow):
            _glow(surface, shape, k)
        else:
            _path(surface, shape, k)
    surface.set_clip(whole)


def _pixels(x: float, y: float, w: float, h: float, k: float) -> pygame.Rect:
    left, top = round(x * k), round(y * k)
    return pygame.Rect(left, top, round((x + w) * k) - left, round((y + h) * k) - top)


def _size_of(picture: Picture, k: float) -> tuple[int, int]:
    return max(1, ceil(picture.w * k - 0.01)), max(1, ceil(picture.h * k - 0.01))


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


def _stamp(surface: pygame.Surface, stamp: Stamp, k: float) -> None:
    x, y, picture, scale, opacity, angle, squash = stamp
    image = (_opaque_image if picture.opaque else _image)(picture, k)
    if scale == opacity == squash == 1 and not angle:
        surface.blit(image, (round(x * k), round(y * k)))
    elif scale > 0 and opacity > 0:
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
