"""The sky and the hills behind every screen. They stand still, so an idle screen costs nothing."""

from functools import lru_cache

from factorcade.core.rng import draw
from factorcade.ui.draw.shapes import (
    Box,
    Glow,
    Gradient,
    Particles,
    Picture,
    Polygon,
    Shape,
    circle,
)
from factorcade.ui.draw.theme import PAPER, Theme, mix

_HILLS = ((0.1, 0.5, 0.24), (0.9, 0.55, 0.27), (0.5, 0.48, 0.11))
"""Each hill's middle and half its width, as parts of the width, and its part of the height."""
_CLOUDS = ((0.03, 0.2, 1.0), (0.42, 0.07, 0.7), (0.95, 0.3, 1.1), (0.7, 0.55, 0.6), (0.2, 0.6, 0.7))
_AREA_PER_STAR = 36_000
_DAY_BLUE, _DAY_GREENS = "#b5dcff", ("#d3f2c4", "#c4edb9", "#b2e5ad")


@lru_cache(maxsize=8)
def sky_picture(w: float, h: float, theme: Theme, tint: str) -> Picture:
    """Return the backdrop of a whole window, in a theme and with the tint of a part of the app."""
    shapes: list[Shape]
    if theme.scenery == "night":
        top, bottom = mix(theme.background, tint, 0.14), mix(theme.background, tint, 0.74)
        hills = [mix(bottom, theme.background, part) for part in (0.42, 0.56, 0.8)]
        shapes = [Gradient(0, 0, w, h, top, bottom), *_stars(w, h), *_hills(w, h, hills)]
    elif theme.scenery == "day":
        hills = [mix(green, tint, 0.04) for green in _DAY_GREENS]
        sky = Gradient(0, 0, w, h, _DAY_BLUE, mix("#fffaf0", tint, 0.14))
        shapes = [sky, *_clouds(w, h), *_hills(w, h, hills)]
    else:
        shapes = [Box(0, 0, w, h, theme.background)]
    return Picture(w, h, shapes, opaque=True)


def _stars(w: float, h: float) -> list[Shape]:
    shapes: list[Shape] = []
    for kind, (radius, opacity) in enumerate(((1.1, 0.35), (1.7, 0.4))):
        points = tuple(
            (w * (draw(kind, n, 0) % 1000) / 1000, h * (draw(kind, n, 1) % 700) / 1000)
            for n in range(int(w * h / _AREA_PER_STAR) + 4)
        )
        star = Picture(10, 10, [Glow(5, 5, 3 * radius, PAPER, 0.3), circle(5, 5, radius, PAPER)])
        shapes.append(Particles(points, star, opacity))
    return shapes


def _clouds(w: float, h: float) -> list[Shape]:
    shapes: list[Shape] = []
    for across, down, size in _CLOUDS:
        x, y, unit = w * across, h * down, size * min(w, h) / 22
        colour = mix(_DAY_BLUE, PAPER, 0.6 + down / 2)
        shapes += [
            Box(x - 2.6 * unit, y, 5.2 * unit, 1.3 * unit, colour, unit),
            circle(x - 0.7 * unit, y + 0.1 * unit, 1.15 * unit, colour),
            circle(x + 0.9 * unit, y + 0.3 * unit, 0.85 * unit, colour),
        ]
    return shapes


def _hills(w: float, h: float, colours: list[str]) -> list[Shape]:
    steps = [n / 24 for n in range(-24, 25)]
    span, tall = max(w, h * 0.9), min(h, w * 1.2)
    return [
        Polygon(
            tuple(
                (w * middle + span * reach * t, h + 2 - tall * height * (1 - t * t)) for t in steps
            ),
            colour,
        )
        for (middle, reach, height), colour in zip(_HILLS, colours, strict=True)
    ]
