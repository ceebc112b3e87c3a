"""The board's background, and the small effects that the games share.

With reduced motion, none of them moves.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin, tau

from factorcade.i18n import format_number
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Point, between, during, ease_out
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Picture, Polygon, Stamp, Text, circle
from factorcade.ui.draw.theme import INK, PAPER, Theme, mix

POINTS_COLOUR = "#ffd24d"
_GOLDEN = 0.618
"""Its multiples scatter evenly, with no random numbers."""


def draw_empty_board(page: Page, geometry: BoardGeometry) -> None:
    """Draw the empty board of a falling game, with a faint lane in every other column."""
    page.shapes += _empty_board(geometry, page.theme)


@lru_cache(maxsize=16)
def _empty_board(geometry: BoardGeometry, theme: Theme) -> list[Box]:
    lane, (x, y, _, height) = mix(theme.board, theme.text, 0.035), geometry.rect
    return [
        Box(*geometry.rect.inset(-3), theme.board, min(12, geometry.cell / 4)),
        *(
            Box(x + column * geometry.cell, y - 3, geometry.cell, height + 6, lane)
            for column in range(1, geometry.columns - 1, 2)
        ),
    ]


def middle(points: Sequence[Point]) -> Point:
    """Return the average of some points."""
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def bump(part: float) -> float:
    """Go from 0 up to 1 and back, as `part` goes from 0 to 1."""
    return sin(pi * part) if 0 < part < 1 else 0


def spring(part: float) -> float:
    """Go from 0 to 1, overshooting a little, as `part` goes from 0 to 1."""
    return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2


def draw_centred(
    page: Page, centre: Point, picture: Picture, scale: float = 1, opacity: float = 1
) -> None:
    """Draw a picture with its middle at a point."""
    if opacity > 0:
        x, y = centre[0] - picture.w / 2, centre[1] - picture.h / 2
        page.shapes.append(
            Stamp(x, y, picture, 1 if page.surface.reduced_motion else scale, opacity)
        )


def draw_sparks(page: Page, centre: Point, reach: float, part: float, count: int = 6) -> None:
    """Draw sparks that fly out from a point, `part` of the way through their flight."""
    if page.surface.reduced_motion or not 0 < part < 1:
        return
    spark, distance = _spark(reach / 9, page.theme.gold), reach * between(0.4, 1, ease_out(part))
    x, y, opacity = centre[0] - spark.w / 2, centre[1] - spark.h / 2, 1 - part**2
    page.shapes += [
        Stamp(x + distance * dx, y + distance * dy, spark, 1, opacity)
        for dx, dy in _directions(count)
    ]


@lru_cache(maxsize=16)
def _directions(count: int) -> list[Point]:
    return [(cos(angle := tau * (way + 0.5) / count), sin(angle)) for way in range(count)]


@lru_cache(maxsize=16)
def _spark(radius: float, colour: str) -> Picture:
    radius = min(radius, 7)
    return Picture(2 * radius, 2 * radius, [circle(radius, radius, radius, colour)])


def draw_shards(
    page: Page, centre: Point, reach: float, part: float, colours: Sequence[str], count: int
) -> None:
    """Draw splinters that are thrown out from a point and fall."""
    if page.surface.reduced_motion or not 0 < part < 1:
        return
    flown, fallen = reach * between(0.5, 1, ease_out(part)), reach * 0.6 * part**2
    opacity = 1 - part**3
    for number, (dx, dy) in enumerate(_directions(count)):
        far = flown * between(0.6, 1, number * _GOLDEN % 1)
        shard = _shard(min(reach / 6, 18), colours[number % len(colours)], number % 3)
        draw_centred(page, (centre[0] + far * dx, centre[1] + far * dy + fallen), shard, 1, opacity)


@lru_cache(maxsize=64)
def _shard(size: float, colour: str, form: int) -> Picture:
    forms = (
        ((0, 0.2), (1, 0), (0.4, 1)),
        ((0.5, 0), (1, 0.9), (0, 0.6)),
        ((0.3, 0), (1, 0.4), (0.7, 1), (0, 0.6)),
    )
    corners = tuple((x * size, y * size) for x, y in forms[form])
    return Picture(size, size, [Polygon(corners, colour)])


def draw_row_sweep(page: Page, geometry: BoardGeometry, row: int, colour: str, part: float) -> None:
    """Draw a band of colour that runs along a row, under its cells, and fades."""
    band = geometry.square(0, row)
    run = 1 if page.surface.reduced_motion else ease_out(during(part, 0, 0.4))
    if (opacity := 0.6 * during(part, 0, 0.1) * (1 - during(part, 0.6, 1))) > 0:
        band = band._replace(w=between(band.w, geometry.rect.w, run))
        page.box(band, colour, geometry.cell / 4, opacity=opacity)


def draw_pop_up(
    page: Page,
    geometry: BoardGeometry,
    centre: Point,
    picture: Picture,
    part: float,
    rise: float = 0,
) -> None:
    """Draw a picture that springs up, rises by `rise` cells and fades, staying on the board."""
    if not 0 < part < 1:
        return
    x, y = (
        centre[0],
        centre[1] - (0 if page.surface.reduced_motion else rise * geometry.cell * part),
    )
    room = geometry.rect.inset(picture.w / 2, picture.h / 2)
    x, y = max(room.x, min(room.right, x)), max(room.y, min(room.bottom, y))
    scale = between(0.5, 1, spring(part / 0.25)) if part < 0.25 else 1
    draw_centred(page, (x, y), picture, scale, during(part, 0, 0.1) * (1 - during(part, 0.85, 1)))


def draw_points(page: Page, geometry: BoardGeometry, centre: Point, won: int, part: float) -> None:
    """Draw the points that were won, rising from where they were won."""
    picture = badge_picture(f"+{format_number(won)}", max(12, geometry.cell * 0.4), POINTS_COLOUR)
    draw_pop_up(page, geometry, centre, picture, part, rise=0.7)


@lru_cache(maxsize=128)
def badge_picture(text: str, size: float, colour: str = PAPER) -> Picture:
    """Return a label with round ends. Its dark rim sets it off from any tile, in any theme."""
    rim = max(1, size / 14)
    w, h = typeset.width_of(text, size) + size * 0.7 + 2 * rim, size * 1.2 + 2 * rim
    face = Box(rim, rim, w - 2 * rim, h - 2 * rim, colour, h / 2 - rim)
    words = typeset.line(text, w / 2, h / 2, size, INK)
    return Picture(w, h, [Box(0, 0, w, h, INK, h / 2), face, words])


def number_text(number: int, cell: float, room: float, colour: str) -> Text:
    """Return a number in the middle of a cell, as large as fits in `room` of its width."""
    size = typeset.size_to_fit(str(number), cell * 0.62, cell * room)
    return typeset.line(str(number), cell / 2, cell / 2, size, colour)
