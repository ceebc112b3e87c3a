"""Smooth-edged images of shapes, in whole pixels. pygame's own drawing is jagged or slow."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, hypot

import pygame

from factorcade.hosts.desktop.fonts import font_for
from factorcade.hosts.desktop.text_runs import JOINERS, Run, runs_of
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Point
from factorcade.ui.draw.theme import mix

_FINE = 4
"""Edges are drawn this many times too large, and then scaled down."""
_GLOW_RINGS = 48


def blank(width: int, height: int, colour: str = "#000000") -> pygame.Surface:
    """Return a transparent surface in the colour to be drawn on it, so that edges get no fringe."""
    surface = pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
    surface.fill(colour + "00")
    return surface


@lru_cache(maxsize=256)
def corners(radius: int, stroke: float, colour: str) -> pygame.Surface:
    """Return a disc or a ring, whose quarters are the corners of a box."""
    fine = _FINE if radius < 64 else 2
    large = blank(2 * radius * fine, 2 * radius * fine, colour)
    pygame.draw.circle(large, colour, (radius * fine,) * 2, radius * fine, round(stroke * fine))
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


@lru_cache(maxsize=16)
def glow(radius: int, colour: str) -> pygame.Surface:
    """Return a disc that fades from its middle outward."""
    small = blank(2 * _GLOW_RINGS, 2 * _GLOW_RINGS, colour)
    for ring in range(_GLOW_RINGS, 0, -1):
        alpha = round(255 * (1 - (ring - 0.5) / _GLOW_RINGS))
        pygame.draw.circle(small, f"{colour}{alpha:02x}", (_GLOW_RINGS,) * 2, ring)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


@lru_cache(maxsize=32)
def bands(height: int, top: str, bottom: str) -> list[tuple[int, int, str]]:
    """Return a gradient as bands of one colour each: the first row, the rows, and the colour."""
    first, last = pygame.Color(top), pygame.Color(bottom)
    count = min(height, 1 + max(abs(a - b) for a, b in zip(first, last, strict=True)))
    edges = [height * band // count for band in range(count + 1)]
    return [
        (row, end - row, mix(top, bottom, (row + end) / 2 / height)) for row, end in pairwise(edges)
    ]


@lru_cache(maxsize=256)
def path(points: tuple[Point, ...], colour: str, width: float) -> pygame.Surface:
    """Return the image of a line, or with no width of a filled polygon."""
    size = [ceil(max(axis) + width / 2) + 1 for axis in zip(*points, strict=True)]
    fine = _FINE if max(size) < 256 else 2
    large = blank(size[0] * fine, size[1] * fine, colour)
    scaled, half = [(x * fine, y * fine) for x, y in points], width * fine / 2
    if not width:
        pygame.draw.polygon(large, colour, scaled)
    else:
        for point in scaled:
            pygame.draw.circle(large, colour, point, half)
        for (x1, y1), (x2, y2) in pairwise(scaled):
            length = hypot(x2 - x1, y2 - y1) or 1
            dx, dy = (y2 - y1) * half / length, (x1 - x2) * half / length
            band = [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]
            pygame.draw.polygon(large, colour, band)
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=384)
def text(words: str, size: int, colour: str, widest: int) -> tuple[pygame.Surface, int]:
    """Return the image of a line of text, and how far below its top the baseline is."""
    words = "".join(c if c.isprintable() or c in JOINERS else " " for c in words)
    runs = [Run(words, "", False)] if typeset.in_font(words) else runs_of(words)
    parts = [_run_image(run, max(1, size), colour) for run in runs]
    image, ascent = parts[0] if len(parts) == 1 else _side_by_side(parts, colour)
    if image.get_width() > widest:
        image = pygame.transform.smoothscale(image, (widest, image.get_height()))
    return image, ascent


def _run_image(run: Run, size: int, colour: str) -> tuple[pygame.Surface, int]:
    font = font_for(run, size)
    image = font.render(run.text, True, colour) if font.size(run.text)[0] else blank(1, 1)
    return image, font.get_ascent()


def _side_by_side(
    parts: list[tuple[pygame.Surface, int]], colour: str
) -> tuple[pygame.Surface, int]:
    """Join images of text on one baseline."""
    above = max(ascent for _, ascent in parts)
    below = max(image.get_height() - ascent for image, ascent in parts)
    line, x = blank(sum(image.get_width() for image, _ in parts), above + below, colour), 0
    for image, ascent in parts:
        line.blit(image, (x, above - ascent))
        x += image.get_width()
    return line, above
