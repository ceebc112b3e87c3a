"""The small effects that the games share. With reduced motion, none of them moves."""

from collections.abc import Sequence
from functools import lru_cache

from factorcade.i18n import format_number
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw import typeset
from factorcade.ui.draw.easing import between, during, ease_out, spring
from factorcade.ui.draw.geometry import Point
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Picture, Text
from factorcade.ui.draw.theme import INK, PAPER, STAR


def middle(points: Sequence[Point]) -> Point:
    """Return the average of some points."""
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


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
    page.stamp(picture, (x, y), scale, during(part, 0, 0.1) * (1 - during(part, 0.85, 1)))


def draw_points(page: Page, geometry: BoardGeometry, centre: Point, won: int, part: float) -> None:
    """Draw the points that were won, rising from where they were won."""
    picture = badge_picture(f"+{format_number(won)}", max(14, geometry.cell * 0.4), STAR)
    draw_pop_up(page, geometry, centre, picture, part, rise=0.7)


@lru_cache(maxsize=128)
def badge_picture(text: str, size: float, colour: str = PAPER) -> Picture:
    """Return a label with round ends. Its dark rim sets it off from any tile, in any theme."""
    rim = max(1, size / 14)
    w, h = typeset.width_of(text, size) + size * 0.7 + 2 * rim, size * 1.2 + 2 * rim
    face = Box(rim, rim, w - 2 * rim, h - 2 * rim, colour, h / 2 - rim)
    words = typeset.line(text, w / 2, h / 2, size, INK)
    return Picture(w, h, [Box(0, 0, w, h, INK, h / 2), face, words])


def number_text(number: int, w: float, h: float, room: float, colour: str) -> Text:
    """Return a number in the middle of a cell, as large as fits in `room` of its width."""
    size = typeset.size_to_fit(str(number), min(h * 0.92, w * 0.66), w * room)
    return typeset.line(str(number), w / 2, h / 2, size, colour)
