"""The winding way through a chapter, and the stops on it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from factorcade.core.rng import Dice
from factorcade.core.setup import BOARD, FINALE, LESSON, PUZZLE, TUTORIAL
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.easing import between
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.draw.shapes import Particles, Picture, circle
from factorcade.ui.draw.theme import INK, STAR, mix, shade
from factorcade.ui.view import Control

_ICONS = {LESSON: "play", PUZZLE: "bulb", BOARD: "shuffle", TUTORIAL: "book"}
_DONE_COLOUR = "#6ff0d5"
_LARGEST_RADIUS = 46
_DISC_ROOM = 2.3
"""The height that a disc gets above its name, in radii."""
_DOT_SPACING, _NAME_MARGIN = 20, 10


class StopSign(NamedTuple):
    """How one stop looks, and what pressing it does."""

    id: str
    kind: str
    name: str
    label: str
    """For screen readers: its name and its state."""
    action: Action
    is_open: bool
    is_done: bool
    is_next: bool
    stars: int


def _label_height(page: Page) -> float:
    return (50 if page.spacious else 32) * page.surface.text_scale


def _place_stops(page: Page, rect: Rect, count: int, dice: Dice) -> tuple[list[Rect], float]:
    """Return a cell for each stop, and the radius of its disc. The way turns at each row's end."""
    label = _label_height(page)

    def radius(rows: int) -> float:
        w, h = rect.w / ceil(count / rows), rect.h / rows
        return min(_LARGEST_RADIUS, w * 0.34, (h - label) * 0.42)

    rows = max((1, 2, 3, 4) if rect.w > rect.h else (3, 4), key=radius)
    across, cells = ceil(count / rows), []
    grid = rect.split(across, rows)
    for place in range(count):
        row, step = divmod(place, across)
        cell = grid[row * across + (across - 1 - step if row % 2 else step)]
        height = _DISC_ROOM * radius(rows) + label
        # Up and down in turn, each time by a different amount.
        spare = min(cell.h - height, 7 * radius(rows)) * (0.9 if rows == 1 else 0.5)
        down = (0.15 + dice.below(26) / 100) * (-1 if step % 2 else 1)
        cells.append(cell.centred(cell.w, height).moved(0, round(spare * down)))
    return cells, radius(rows)


@lru_cache(maxsize=8)
def _dot(radius: float, colour: str) -> Picture:
    return Picture(2 * radius, 2 * radius, [circle(radius, radius, radius, colour)])


def _draw_way(
    page: Page, cells: tuple[Rect, Rect], radius: float, names: Sequence[Rect], is_walked: bool
) -> None:
    """Draw the dots between two stops. From one row to the next they swing out round the name."""
    start, end = (_centre_of_disc(cell, radius) for cell in cells)
    (x1, y1), (x2, y2), swing = start, end, 0.0
    if abs(x2 - x1) < 1:
        swing = (cells[0].w - _NAME_MARGIN) / 2 * (1 if x1 > page.area.centre[0] else -1)
    bend = (y2 - y1) / 4
    corners = (
        [start, (x1 + swing, y1 + bend / 2), (x2 + swing, y2 - bend), end]
        if swing
        else [start, end]
    )
    spacing, points = _DOT_SPACING if page.spacious else 12, []
    for (x1, y1), (x2, y2) in pairwise(corners):
        steps = max(1, round(dist((x1, y1), (x2, y2)) / spacing))
        points += [(between(x1, x2, n / steps), between(y1, y2, n / steps)) for n in range(steps)]
    clear = tuple(
        point
        for point in points
        if min(dist(point, start), dist(point, end)) > radius + 5
        and not any(name.inset(-4).contains(*point) for name in names)
    )
    colour = page.theme.gold if is_walked else page.theme.muted
    page.add(Particles(clear, _dot(5 if page.spacious else 3, colour), 1 if is_walked else 0.45))


def _centre_of_disc(cell: Rect, radius: float) -> Point:
    return cell.cut_top(_DISC_ROOM * radius)[0].centre


def _draw_stop(page: Page, cell: Rect, radius: float, stop: StopSign, prime: int) -> None:
    theme = page.theme
    centre = _centre_of_disc(cell, radius)
    page.offer(Control(stop.id, stop.label, cell.inset(2, 0), enabled=stop.is_open))
    page.actions[stop.id] = stop.action  # A stop that is not open says why.
    radius *= 1.12 if stop.is_next or stop.kind == FINALE else 1
    colour = STAR if stop.is_next else _DONE_COLOUR if stop.is_done else theme.button
    colour = colour if stop.is_open else mix(theme.panel, page.surface.tint, 0.25)
    x, y = centre
    edge = max(3, radius / 8)
    page.add(circle(x, y + edge / 2, radius, shade(colour)))
    y += edge / 2 - 1 if page.cursor.pressed == stop.id else -edge / 2
    page.add(circle(x, y, radius, colour))
    if theme.outline:
        page.add(circle(x, y, radius, theme.text, theme.outline))
    if page.shows_focus(stop.id):
        page.add(circle(*centre, radius + edge / 2 + 5, theme.text, 3))
    face = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
    ink = INK if stop.is_next or stop.is_done else theme.text if stop.is_open else theme.muted
    if stop.kind == FINALE:
        page.add(
            character(
                prime, face.inset(radius * 0.2), Mood.CHEERING if stop.is_done else Mood.ASLEEP
            )
        )
    elif stop.stars:
        for place, third in enumerate(face.inset(radius * 0.1).split(3)):
            icon = "star" if place < stop.stars else "hollow star"
            page.icon(icon, third.moved(0, -radius * 0.2 * (place == 1)), round(radius * 0.66), INK)
    else:
        icon = "tick" if stop.is_done else _ICONS[stop.kind] if stop.is_open else "lock"
        page.icon(icon, face, round(radius * (1.1 if stop.is_open else 0.8)), ink)


def _name_size(page: Page) -> float:
    return 19 if page.spacious else 13


def _place_name(page: Page, cell: Rect, radius: float, name: str) -> Rect:
    """Return just the room that a stop's name takes under its disc."""
    room = cell.cut_top(_DISC_ROOM * radius)[1].inset(_NAME_MARGIN, 0)
    size, lines = typeset.fit(name, _name_size(page) * page.surface.text_scale, room.w, room.h)
    width = max(typeset.width_of(line, size) for line in lines) + 1
    return room.cut_top(min(room.h, len(lines) * size * typeset.LINE_HEIGHT))[0].inset(
        (room.w - width) / 2, 0
    )


def draw_trail(page: Page, rect: Rect, stops: Sequence[StopSign], prime: int, walker: int) -> None:
    """Draw a chapter's stops. `prime` sleeps at the last, and `walker` stands at the next one."""
    cells, radius = _place_stops(page, rect, len(stops), Dice(prime))
    names = [
        _place_name(page, cell, radius, stop.name) for cell, stop in zip(cells, stops, strict=True)
    ]
    for pair, both_names, stop in zip(pairwise(cells), pairwise(names), stops[1:], strict=True):
        _draw_way(page, pair, radius, both_names, stop.is_open)
    for cell, name, stop in zip(cells, names, stops, strict=True):
        _draw_stop(page, cell, radius, stop, prime)
        page.write(stop.name, name, _name_size(page))
    for cell, stop in zip(cells, stops, strict=True):
        if stop.is_next:
            x, y = _centre_of_disc(cell, radius)
            side = radius * (1.5 if page.spacious else 1.1)
            above = Rect(x - side / 2, y - radius * 1.1 - side, side, side)
            has_headroom = page.spacious and above.y >= rect.y
            page.add(character(walker, above if has_headroom else above.moved(-radius, side * 0.7)))
