"""Each chapter's sky, and the few shapes that stand on its hills."""

from collections.abc import Callable
from functools import lru_cache

from factorcade.core.rng import Dice
from factorcade.ui.draw.geometry import Point
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Line, Picture, Polygon, Shape, Stamp, circle
from factorcade.ui.draw.theme import PAPER, STAR, Theme, mix

_WIDTH_PER_THING = 190


class _Pen:
    """Draws a thing on a square from 0 to 1, in a main colour and a brighter one."""

    def __init__(self, size: float, main: str, bright: str) -> None:
        self._size, self._colours = size, (main, bright)
        self.shapes: list[Shape] = []

    def _scaled(self, points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple((x * self._size, y * self._size) for x, y in points)

    def polygon(self, *points: Point, bright: bool = False) -> None:
        self.shapes.append(Polygon(self._scaled(points), self._colours[bright]))

    def line(self, *points: Point, width: float) -> None:
        self.shapes.append(Line(self._scaled(points), self._colours[0], width * self._size))

    def box(self, x: float, y: float, w: float, h: float, bright: bool = False) -> None:
        size = self._size
        self.shapes.append(Box(x * size, y * size, w * size, h * size, self._colours[bright], 2))

    def disc(self, x: float, y: float, radius: float, bright: bool = False) -> None:
        size = self._size
        self.shapes.append(circle(x * size, y * size, radius * size, self._colours[bright]))


def _apple_tree(pen: _Pen) -> None:
    pen.box(0.45, 0.6, 0.1, 0.4)
    for x, y, radius in ((0.5, 0.38, 0.25), (0.33, 0.54, 0.18), (0.67, 0.54, 0.18)):
        pen.disc(x, y, radius)
    for x, y in ((0.42, 0.32), (0.64, 0.5), (0.32, 0.56)):
        pen.disc(x, y, 0.035, bright=True)


def _palm(pen: _Pen) -> None:
    pen.line((0.42, 0.96), (0.45, 0.6), (0.54, 0.3), width=0.07)
    for x, y in ((0.14, 0.4), (0.26, 0.14), (0.68, 0.08), (0.92, 0.3), (0.84, 0.52)):
        pen.line((0.54, 0.3), ((0.54 + x) / 2, (0.3 + y) / 2 - 0.08), (x, y), width=0.07)
    pen.disc(0.5, 0.37, 0.04, bright=True)


def _mountain(pen: _Pen) -> None:
    pen.polygon((0, 1), (0.5, 0.12), (1, 1))
    pen.polygon((0.5, 0.12), (0.66, 0.4), (0.56, 0.35), (0.48, 0.43), (0.36, 0.37), bright=True)


def _fir(pen: _Pen) -> None:
    pen.box(0.46, 0.8, 0.08, 0.2)
    for top, reach in ((0.04, 0.18), (0.22, 0.25), (0.44, 0.32)):
        pen.polygon((0.5, top), (0.5 + reach, top + 0.42), (0.5 - reach, top + 0.42))


def _cactus(pen: _Pen) -> None:
    pen.line((0.5, 0.92), (0.5, 0.24), width=0.16)
    pen.line((0.5, 0.66), (0.28, 0.66), (0.28, 0.44), width=0.11)
    pen.line((0.5, 0.54), (0.72, 0.54), (0.72, 0.34), width=0.11)
    pen.disc(0.5, 0.15, 0.045, bright=True)


def _houses(pen: _Pen) -> None:
    pen.box(0.1, 0.12, 0.42, 0.88)
    pen.box(0.54, 0.46, 0.36, 0.54)
    for x, y in ((0.18, 0.22), (0.36, 0.38), (0.18, 0.54), (0.36, 0.7), (0.62, 0.56), (0.76, 0.74)):
        pen.box(x, y, 0.08, 0.09, bright=True)


def _crystals(pen: _Pen) -> None:
    pen.polygon((0.3, 1), (0.12, 0.62), (0.16, 0.46), (0.32, 0.56), (0.48, 1))
    pen.polygon((0.54, 1), (0.7, 0.52), (0.86, 0.42), (0.9, 0.6), (0.72, 1))
    pen.polygon((0.4, 1), (0.37, 0.3), (0.5, 0.1), (0.63, 0.3), (0.6, 1))
    pen.polygon((0.5, 0.1), (0.63, 0.3), (0.6, 1), (0.52, 1), bright=True)


def _tower(pen: _Pen) -> None:
    pen.box(0.3, 0.36, 0.4, 0.64)
    pen.box(0.24, 0.32, 0.52, 0.1)
    for x in (0.24, 0.44, 0.64):
        pen.box(x, 0.22, 0.12, 0.14)
    pen.line((0.5, 0.24), (0.5, 0.03), width=0.02)
    pen.polygon((0.51, 0.02), (0.7, 0.08), (0.51, 0.14), bright=True)
    pen.box(0.45, 0.52, 0.1, 0.14, bright=True)


def _boat(pen: _Pen) -> None:
    pen.polygon((0.1, 0.8), (0.9, 0.8), (0.76, 0.96), (0.24, 0.96))
    pen.polygon((0.5, 0.14), (0.5, 0.76), (0.16, 0.76))
    pen.polygon((0.54, 0.28), (0.82, 0.76), (0.54, 0.76), bright=True)


_CHAPTERS: list[tuple[str, Callable[[_Pen], None]]] = [
    ("#2b7440", _apple_tree),
    ("#0d6c94", _palm),
    ("#4a5cb0", _mountain),
    ("#127663", _fir),
    ("#9a5420", _cactus),
    ("#8a3f8f", _houses),
    ("#553a9e", _crystals),
    ("#a03b55", _tower),
    ("#175fa8", _boat),
]


def tint_of(chapter: int) -> str:
    """Return the colour of a chapter's sky, by its number."""
    return _CHAPTERS[(chapter - 1) % len(_CHAPTERS)][0]


@lru_cache(maxsize=8)
def _thing(chapter: int, size: int, theme: Theme) -> Picture:
    """Its colours keep close to those of the hills, so that a label can be read on it."""
    tint, draw = _CHAPTERS[(chapter - 1) % len(_CHAPTERS)]
    if theme.scenery == "day":
        pen = _Pen(size, mix("#9bd6a4", tint, 0.14), mix(PAPER, STAR, 0.35))
    else:
        pen = _Pen(size, mix("#0d0a24", tint, 0.3), mix(tint, STAR, 0.12))
    draw(pen)
    return Picture(size, size, pen.shapes)


def draw_scenery(page: Page, chapter: int) -> None:
    """Draw a chapter's things along the foot of the window, the far ones smaller."""
    if page.theme.scenery == "none":
        return
    whole, dice = page.surface.whole, Dice(chapter)
    largest = int(min(whole.h * 0.24, whole.w * 0.3))
    count = int(whole.w / _WIDTH_PER_THING) + 3
    for size, foot, places in (
        (largest * 2 // 3, 0.11, range(0, count, 2)),
        (largest, 0.02, range(1, count, 2)),
    ):
        for place in places:
            x = whole.w * (place + 0.2 + dice.below(60) / 100) / count - size / 2
            y = whole.h * (1 - foot - dice.below(40) / 1000) - size
            page.add(Stamp(round(x), round(y), _thing(chapter, size, page.theme)))
