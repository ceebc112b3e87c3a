"""How numbered cells meet, divide, vanish and fall, in both falling games."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import cos, sin, tau
from typing import Any

from factorcade.core.cells import Divided, Fell, Spot, Vanished
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.playhead import Scene
from factorcade.ui import typeset
from factorcade.ui.geometry import Point, between, during, ease_out
from factorcade.ui.page import Page
from factorcade.ui.shapes import Box, Picture, Stamp, Text, circle
from factorcade.ui.theme import INK, PAPER, mix

Pictures = Mapping[Spot, Picture]

_MEETING = 0.45
"""For this part of a step the old numbers are marked; then they change."""
_MOST_SPARKLING_CELLS = 12


def draw_well(page: Page, lattice: Lattice) -> None:
    page.box(lattice.rect.inset(-3), page.theme.board, min(12, lattice.cell / 4))
    lane, (x, y, _, height) = mix(page.theme.board, page.theme.text, 0.035), lattice.rect
    for column in range(1, lattice.columns - 1, 2):
        page.add(Box(x + column * lattice.cell, y - 3, lattice.cell, height + 6, lane))


def draw_cells(
    page: Page,
    lattice: Lattice,
    scene: Scene[Any],
    pictures: Callable[[Any], Pictures],
    one: Picture,
) -> None:
    """`pictures` gives the cells of a state, and `one` is a cell that has come down to 1."""
    divisions = scene.each(Divided)
    gone = [spot for event in scene.each(Vanished) for spot in event.spots]
    drops = [drop for event in scene.each(Fell) for drop in event.drops]
    fall_starts = 0 if not (divisions or gone) else 0.78 if drops else 1
    change = during(scene.progress, 0, fall_starts) if fall_starts else 1
    divided = {spot for event in divisions for spot in event.spots}
    if change < _MEETING:
        _stamp_all(page, lattice, pictures(scene.before), {})
    else:
        to_go = 1 - during(scene.progress, fall_starts, 1) ** 2 if drops else 0
        lifts = {(x, y - rows): rows * to_go for (x, y), rows in drops}
        _stamp_all(page, lattice, pictures(scene.after), lifts)
        before = pictures(scene.before) if gone else {}
        leaving = {spot: one if spot in divided else before[spot] for spot in gone}
        _vanish(page, lattice, leaving, during(change, 0.68 if divided else _MEETING, 1), scene)
    if scene.hurried or change >= 1:
        return
    for spot in sorted(divided or gone) if divided or change < _MEETING else ():
        page.box(lattice.square(*spot), page.theme.text, lattice.cell / 4, lattice.cell / 14)
    for event in divisions:
        (x1, y1), (x2, y2) = event.spots
        above = 0.45 if y1 == y2 else 0  # Between neighbours it would cover their digits.
        place = lattice.square((x1 + x2) / 2, (y1 + y2) / 2 + above).centre
        size = max(11, lattice.cell * 0.32)
        badge(page, place, f"÷{event.divisor}", size, ease_out(during(change, 0, 0.15)))


def _stamp_all(page: Page, lattice: Lattice, cells: Pictures, lifts: Mapping[Spot, float]) -> None:
    left, floor = lattice.corner(0, 0)
    size = lattice.cell
    page.shapes += [
        Stamp(left + spot[0] * size, floor - (spot[1] + lifts.get(spot, 0)) * size, picture)
        for spot, picture in cells.items()
    ]


def _vanish(page: Page, lattice: Lattice, cells: Pictures, part: float, scene: Scene[Any]) -> None:
    if part >= 1:
        return
    few = len(cells) <= _MOST_SPARKLING_CELLS
    for spot, picture in cells.items():
        page.add(Stamp(*lattice.corner(*spot), picture, 1 - 0.6 * part * few, 1 - part))
        if part > 0 and few and not scene.hurried:
            sparks(page, lattice.square(*spot).centre, lattice.cell * 0.75, part)


def sparks(page: Page, centre: Point, reach: float, part: float, count: int = 6) -> None:
    spark, distance = _spark(reach / 9, page.theme.gold), reach * between(0.4, 1, ease_out(part))
    for place in range(count):
        angle = tau * (place + 0.5) / count
        x, y = centre[0] + distance * cos(angle), centre[1] + distance * sin(angle)
        page.add(Stamp(x - spark.w / 2, y - spark.h / 2, spark, 1, 1 - part**2))


@lru_cache(maxsize=16)
def _spark(radius: float, colour: str) -> Picture:
    radius = min(radius, 7)
    return Picture(2 * radius, 2 * radius, [circle(radius, radius, radius, colour)])


def badge(page: Page, centre: Point, text: str, size: float, opacity: float = 1) -> None:
    picture = _badge(text, size)
    page.add(Stamp(centre[0] - picture.w / 2, centre[1] - picture.h / 2, picture, 1, opacity))


@lru_cache(maxsize=128)
def _badge(text: str, size: float) -> Picture:
    w, h = typeset.width_of(text, size) + size * 0.8, size * 1.3
    return Picture(
        w, h, [Box(0, 0, w, h, PAPER, h / 2), typeset.line(text, w / 2, h / 2, size, INK)]
    )


def number_text(number: int, cell: float, room: float, colour: str) -> Text:
    """A number in the middle of a cell, as large as fits in `room` of the cell's width."""
    size = typeset.size_to_fit(str(number), cell * 0.62, cell * room)
    return typeset.line(str(number), cell / 2, cell / 2, size, colour)
