"""Icons, drawn as shapes on a square of 24 units, because the font has no arrows or stars."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin

from factorcade.ui.draw.geometry import Point
from factorcade.ui.draw.shapes import Line, Picture, Polygon, Shape

Path = Sequence[Point]


def _polar(degrees: float, radius: float, x: float = 12, y: float = 12) -> Point:
    """Return a point on a circle, at an angle clockwise from twelve o'clock."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def _arc(start: int, end: int, radius: float, x: float = 12, y: float = 12) -> list[Point]:
    return [_polar(degrees, radius, x, y) for degrees in range(start, end + 1, 10)]


def _mirrored(paths: Sequence[Path]) -> list[Path]:
    return [[(24 - x, y) for x, y in path] for path in paths]


def _transposed(paths: Sequence[Path]) -> list[Path]:
    return [[(y, x) for x, y in path] for path in paths]


_LEFT: list[Path] = [[(20, 12), (4, 12)], [(10, 6), (4, 12), (10, 18)]]
_CLOCKWISE: list[Path] = [[*_arc(110, 400, 8), (20, 9)], [(20, 3.5), (20, 9), (14.5, 9)]]
_SWAP: list[Path] = [
    [(4, 7.5), (20, 7.5)],
    [(16, 3.5), (20, 7.5), (16, 11.5)],
    [(20, 16.5), (4, 16.5)],
    [(8, 12.5), (4, 16.5), (8, 20.5)],
]
_UNDO: list[Path] = [[(4, 9), *_arc(0, 180, 5.5, 14, 14.5), (9, 20)], [(9, 4), (4, 9), (9, 14)]]
_CROSSING: list[Path] = [[(3, 17), (7, 17), (14, 7), (21, 7)], [(18, 4), (21, 7), (18, 10)]]
_SPEAKER: Path = [(3, 9), (7, 9), (12, 5), (12, 19), (7, 15), (3, 15), (3, 9)]
_STAR: Path = [_polar(36 * n, 5.2 if n % 2 else 11, y=13) for n in range(11)]

_STROKED: dict[str, Sequence[Path]] = {
    "left": _LEFT,
    "right": _mirrored(_LEFT),
    "up": _transposed(_LEFT),
    "down": _transposed(_mirrored(_LEFT)),
    "clockwise": _CLOCKWISE,
    "anticlockwise": _mirrored(_CLOCKWISE),
    "swap across": _SWAP,
    "swap down": _transposed(_SWAP),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "back": [[(15, 5), (8, 12), (15, 19)]],
    "list": [[(4, y), (20, y)] for y in (6, 12, 18)],
    "help": [[*_arc(-80, 140, 4.6, 12, 8.4), (12, 14), (12, 15)], [(12, 20), (12, 20.2)]],
    "quit": [_arc(40, 320, 8, 12, 13), [(12, 3), (12, 12)]],
    "plus": [[(5, 12), (19, 12)], [(12, 5), (12, 19)]],
    "minus": [[(5, 12), (19, 12)]],
    "wrong": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "tick": [[(5, 13), (10, 18), (19, 7)]],
    "sound": [_SPEAKER, _arc(50, 130, 4.5), _arc(50, 130, 9)],
    "muted": [_SPEAKER, [(16, 9.5), (21, 14.5)], [(21, 9.5), (16, 14.5)]],
    "hollow star": [_STAR],
    "settings": [
        _arc(0, 360, 3),
        [_polar(15 * n + 7, 10 if n % 4 in (0, 3) else 7.2) for n in range(25)],
    ],
    "player": [_arc(0, 360, 4, 12, 7.5), _arc(-90, 90, 7.5, 12, 22)],
    "bulb": [
        [(9.5, 17), *_arc(-140, 140, 6.5, 12, 9), (14.5, 17), (9.5, 17)],
        [(10, 21), (14, 21)],
    ],
    "flag": [[(5, 21), (5, 4), (19, 4), (15.5, 8.5), (19, 13), (5, 13)]],
    "chart": [[(x, 20), (x, y)] for x, y in ((6, 13), (12, 4), (18, 9))],
    "book": [[(12, 6), (3, 4), (3, 18), (12, 20), (21, 18), (21, 4), (12, 6), (12, 20)]],
    "export": [
        [(4, 14), (4, 20), (20, 20), (20, 14)],
        [(12, 15), (12, 4)],
        [(8, 8), (12, 4), (16, 8)],
    ],
    "bin": [[(4, 7), (20, 7)], [(6, 7), (7, 20), (17, 20), (18, 7)], [(10, 3.5), (14, 3.5)]],
    "shuffle": [*_CROSSING, *[[(x, 24 - y) for x, y in path] for path in _CROSSING]],
    "pencil": [[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)], [(13.5, 7), (17, 10.5)]],
    "clock": [_arc(0, 360, 9), [(12, 7), (12, 12), (15.5, 14)]],
    "restart": [[(5, 5), (5, 19)], [(20, 12), (9, 12)], [(14, 7), (9, 12), (14, 17)]],
    "info": [_arc(0, 360, 9.5), [(12, 11), (12, 16.5)], [(12, 7.3), (12, 7.5)]],
    "globe": [
        _arc(0, 360, 9.5),
        [(12 + (x - 12) * 0.42, y) for x, y in _arc(0, 360, 9.5)],
        [(2.5, 12), (21.5, 12)],
    ],
    "lock": [
        _arc(-90, 90, 4.5, 12, 9),
        [(7.5, 9), (7.5, 11)],
        [(16.5, 9), (16.5, 11)],
        [(5, 11), (19, 11), (19, 20), (5, 20), (5, 11)],
    ],
    "step on": [[(7, 5), (14, 12), (7, 19)], [(18, 5), (18, 19)]],
    "step back": [[(17, 5), (10, 12), (17, 19)], [(6, 5), (6, 19)]],
}
_THIN_STROKES = {"hollow star": 1.6, "globe": 1.9}
_FILLED: dict[str, Sequence[Path]] = {
    "play": [[(7, 4), (20, 12), (7, 20)]],
    "pause": [[(x, 5), (x + 4, 5), (x + 4, 19), (x, 19)] for x in (6, 14)],
    "star": [_STAR],
    "disc": [_arc(0, 350, 8.5)],
    "triangle": [[(12, 2), (22, 19.5), (2, 19.5)]],
    "square": [[(4.5, 4.5), (19.5, 4.5), (19.5, 19.5), (4.5, 19.5)]],
    "diamond": [[(12, 1), (21, 12), (12, 23), (3, 12)]],
    "cross": [
        [(8.7, 2.5), (15.3, 2.5), (15.3, 21.5), (8.7, 21.5)],
        [(2.5, 8.7), (21.5, 8.7), (21.5, 15.3), (2.5, 15.3)],
    ],
    "bomb": [
        _arc(0, 350, 8, 10.5, 14),
        [(13, 8), (16, 5), (19, 8), (16, 11)],
        [_polar(45 * n, 1.2 if n % 2 else 3.2, 20.5, 3.5) for n in range(8)],
    ],
}


def icon_shapes(name: str, x: float, y: float, size: float, colour: str) -> list[Shape]:
    """Return the shapes of an icon, with its middle at (x, y)."""
    unit = size / 24
    paths = [
        tuple((x + (px - 12) * unit, y + (py - 12) * unit) for px, py in path)
        for path in _FILLED.get(name) or _STROKED[name]
    ]
    if name in _FILLED:
        return [Polygon(path, colour) for path in paths]
    return [Line(path, colour, _THIN_STROKES.get(name, 2.5) * unit) for path in paths]


@lru_cache(maxsize=256)
def icon_picture(name: str, size: float, colour: str) -> Picture:
    """Return an icon as a picture, which a host draws only once."""
    return Picture(size, size, icon_shapes(name, size / 2, size / 2, size, colour))
