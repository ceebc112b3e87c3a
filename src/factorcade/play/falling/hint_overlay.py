"""Showing a drop on the board: where it lands, and what divides there."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import product
from math import hypot
from typing import Any

from factorcade.core.cells import Divided, Spot
from factorcade.games.falling.planner import Drop
from factorcade.i18n import division_sign
from factorcade.play.effects import badge_picture, number_text
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Shape, Stamp

_NUMBER_MARGIN = 0.13
"""A badge may cover this part of a cell at each edge, where no number is."""
_OVERHANG = 8
"""How far a badge may stick out of the board."""
_STEPS_PER_CELL, _MOST_STEPS = 3, 15


def draw_place(page: Page, geometry: BoardGeometry, drop: Drop[Any]) -> None:
    """Draw a drop's numbers in the cells where they would land."""
    for spot, number in zip(drop.spots, drop.numbers, strict=True):
        square, theme = geometry.square(*spot).inset(geometry.cell * 0.04), page.theme
        page.box(square, theme.accent, geometry.cell / 4)
        text = number_text(number, geometry.cell_width, geometry.cell, 0.72, theme.on_accent)
        page.add(text._replace(x=square.centre[0], y=square.centre[1]))


def draw_divisors(
    page: Page, geometry: BoardGeometry, drop: Drop[Any], taken: Collection[Spot]
) -> None:
    """Outline each pair that a drop would cancel, and put its divisor beside it.

    No badge covers the number of the drop, or of a cell in `taken`.
    """
    numbered = frozenset((*taken, *drop.spots))
    page.shapes += _divisor_shapes(
        geometry, drop.touches, numbered, page.theme.text, division_sign()
    )


@lru_cache(maxsize=4)
def _divisor_shapes(
    geometry: BoardGeometry,
    touches: tuple[Divided, ...],
    numbered: frozenset[Spot],
    ink: str,
    sign: str,
) -> list[Shape]:
    outlines: list[Shape] = []
    badges: list[Shape] = []
    covered = [geometry.square(*spot).inset(geometry.cell * _NUMBER_MARGIN) for spot in numbered]
    for touch in touches:
        pair = geometry.around(touch.spots)
        outlines.append(Box(*pair, ink, geometry.cell / 4, max(1.5, geometry.cell / 20)))
        picture = badge_picture(f"{sign}{touch.divisor}", max(11, geometry.cell * 0.28))
        place = _free_place(geometry, pair.centred(picture.w, picture.h), covered)
        covered.append(place)
        badges.append(Stamp(place.x, place.y, picture))
    return outlines + badges


def _free_place(geometry: BoardGeometry, wanted: Rect, covered: Sequence[Rect]) -> Rect:
    """Return the nearest place on the board for a badge that overlaps nothing in `covered`."""
    step, board = geometry.cell / _STEPS_PER_CELL, geometry.rect.inset(-_OVERHANG)
    reach = wanted.inset(-step * _MOST_STEPS)
    near = [rect for rect in covered if _overlap(rect, reach)]
    for dx, dy in _steps_nearest_first():
        place = Rect(wanted.x + dx * step, wanted.y + dy * step, wanted.w, wanted.h)
        on_board = board.contains(place.x, place.y) and board.contains(place.right, place.bottom)
        if on_board and not any(_overlap(place, rect) for rect in near):
            return place
    return wanted


@cache
def _steps_nearest_first() -> list[tuple[int, int]]:
    steps = range(-_MOST_STEPS, _MOST_STEPS + 1)
    return sorted(product(steps, steps), key=lambda way: hypot(*way))


def _overlap(a: Rect, b: Rect) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
