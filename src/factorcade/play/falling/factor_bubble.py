"""The bubble in which two numbers open into their factors, where they have met.

It begins as `21 = 3 × 7` above `35 = 5 × 7`. A ring closes round the shared factors, they leave
together, and the rest close up into `21 ÷ 7 = 3` and `35 ÷ 7 = 5`. Both ends are true sums.
"""

from functools import lru_cache
from typing import NamedTuple

from factorcade.core.arithmetic import prime_factors
from factorcade.core.cells import Divided
from factorcade.i18n import division_sign, times_sign
from factorcade.play.geometry import BoardGeometry
from factorcade.play.lingering import FLIGHT_MS, LEAVE_MS, Cancellation
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import Mood, character_picture, colour_of
from factorcade.ui.draw.easing import between, bump, during, ease_in_out, ease_out
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.particles import draw_sparks
from factorcade.ui.draw.shapes import Picture, Polygon, Stamp
from factorcade.ui.draw.theme import INK, PAPER, RIGHT_INK

_OPEN_MS, _RING_MS, _CLOSE_MS = (0, 160), (240, 340), (730, 1000)
"""When each part of the animation starts and ends."""
_SIGN_COLOUR, _EDGE_COLOUR = "#5b5594", "#a59cdb"
_SMALLEST_CHARACTER = 26
_TAIL_INSIDE = 2
"""The tail begins this far inside the bubble, where it hides the outline."""

# Widths and heights, in characters.
_TEXT, _EQUALS, _TIMES, _MARGIN, _ROW = 0.74, 0.7, 0.46, 0.3, 1.1


class _Row(NamedTuple):
    """One of the two numbers."""

    number: int
    result: int
    y: float
    own: list[tuple[int, float]]
    """Each factor that stays, and its x."""


class Bubble(NamedTuple):
    """Where everything is. Of a pair of x's, one is before the closing up and one after."""

    rect: Rect
    closed_rect: Rect
    tail: Stamp
    unit: int
    """The size of a character."""
    rows: list[_Row]
    shared: list[tuple[int, float]]
    number_x: tuple[float, float]
    equals_x: tuple[float, float]
    divisor_x: float
    result_x: float


def character_size(geometry: BoardGeometry) -> int:
    """Return how large the characters are on a board, where there is room."""
    return round(max(40, min(54, geometry.cell * 1.3)))


@lru_cache(maxsize=8)
def lay_out(
    event: Divided, geometry: BoardGeometry, area: Rect, heights: tuple[int, ...]
) -> Bubble | None:
    """Place a bubble above a pair, or else under it. Return None if the factors are too many.

    It keeps above the columns whose `heights` are given, so that their top numbers stay in view.
    """
    shared, owns = prime_factors(event.divisor), [prime_factors(n) for n in event.results]
    columns = len(shared) + max(map(len, owns))
    number_w = typeset.width_of(str(max(event.numbers)), _TEXT)
    divisor_w = typeset.width_of(f" ÷ {event.divisor}", _TEXT)  # No language has a wider sign.
    result_w = max(1, typeset.width_of(str(max(event.results)), _TEXT))
    opened_w = number_w + _EQUALS + columns * (1 + _TIMES) - _TIMES
    closed_w = number_w + divisor_w + _EQUALS + result_w
    width = max(opened_w, closed_w) + 2 * _MARGIN
    unit = min(character_size(geometry), int(area.w / width))
    if unit < _SMALLEST_CHARACTER:
        return None
    pair, size = (
        geometry.around(event.spots),
        (int(width * unit), round((2 * _ROW + _MARGIN) * unit)),
    )
    highest = max(heights, default=0)
    rect, tail = _place(pair, min(pair.y, geometry.corner(0, highest - 1)[1]), size, unit, area)
    narrow = min(rect.w, int((closed_w + 2 * _MARGIN) * unit))
    closed_rect = rect._replace(
        x=max(rect.x, min(rect.right - narrow, pair.centre[0] - narrow / 2)), w=narrow
    )
    opened, closed = (
        rect.centre[0] - opened_w * unit / 2,
        closed_rect.centre[0] - closed_w * unit / 2,
    )
    xs = [opened + (number_w + _EQUALS + 0.5 + n * (1 + _TIMES)) * unit for n in range(columns)]
    own_xs, shared_xs = xs[: -len(shared)], xs[-len(shared) :]
    rows = []
    for place, side in enumerate(sorted((0, 1), key=lambda side: -event.spots[side][1])):
        own = list(zip(owns[side], own_xs[len(own_xs) - len(owns[side]) :], strict=True))
        y = rect.centre[1] + (place - 0.5) * _ROW * unit
        rows.append(_Row(event.numbers[side], event.results[side], y, own))
    return Bubble(
        rect,
        closed_rect,
        tail,
        unit,
        rows,
        list(zip(shared, shared_xs, strict=True)),
        (opened + number_w * unit / 2, closed + number_w * unit / 2),
        (
            opened + (number_w + _EQUALS / 2) * unit,
            closed + (closed_w - result_w - _EQUALS / 2) * unit,
        ),
        closed + (number_w + divisor_w / 2) * unit,
        closed + (closed_w - result_w / 2) * unit,
    )


def _place(pair: Rect, pile_top: float, size: Point, unit: int, area: Rect) -> tuple[Rect, Stamp]:
    """Return the bubble's rectangle, and its tail, which points at the pair."""
    (w, h), gap = size, round(unit * 0.34)
    x = round(max(area.x, min(area.right - w, pair.centre[0] - w / 2)))
    above = pile_top - gap - h >= area.y or pair.bottom + gap + h > area.bottom
    rect = Rect(x, round(max(area.y, pile_top - gap - h) if above else pair.bottom + gap), w, h)
    middle = max(rect.x + unit * 0.8, min(rect.right - unit * 0.8, pair.centre[0]))
    length = round(pair.y - rect.bottom if above else gap) + _TAIL_INSIDE - 3
    top = rect.bottom - _TAIL_INSIDE if above else rect.y + _TAIL_INSIDE - length
    return rect, Stamp(middle - gap * 0.8, top, _tail_picture(gap * 1.6, length, above))


@lru_cache(maxsize=16)
def _tail_picture(w: float, h: int, points_down: bool) -> Picture:
    def triangle(inset: float, colour: str) -> Polygon:
        corners = (inset, 0.0), (w - inset, 0.0), (w / 2, h - 1.8 * inset)
        return Polygon(tuple((x, y if points_down else h - y) for x, y in corners), colour)

    return Picture(w, h, [triangle(0, _EDGE_COLOUR), triangle(2, PAPER)])


@lru_cache(maxsize=256)
def _word(text: str, unit: int, colour: str = INK) -> Picture:
    size = unit * (_TEXT * 0.8 if colour == _SIGN_COLOUR else _TEXT)
    w = typeset.width_of(text, size) + 4
    return Picture(w, size, [typeset.line(text, w / 2, size / 2, size, colour)])


def common_pictures(unit: int) -> list[Picture]:
    """Return the pictures that most bubbles need."""
    faces = [
        character_picture(prime, unit, mood)
        for prime in (2, 3, 5, 7, 11, 13)
        for mood in (Mood.AWAKE, Mood.CHEERING)
    ]
    return [
        *faces,
        _word("=", unit, _SIGN_COLOUR),
        _word(times_sign(), unit, _SIGN_COLOUR),
        _word("1", unit),
    ]


def draw_bubble(page: Page, bubble: Bubble, cancellation: Cancellation) -> None:
    """Draw the bubble with all that stays in it, and until they leave, the shared factors."""
    ms, shows, unit = cancellation.ms, cancellation.bubble, bubble.unit
    if page.surface.reduced_motion:  # Two still pictures.
        ms = LEAVE_MS - 1 if ms < _CLOSE_MS[1] else _CLOSE_MS[1]
    opened, closed = ease_out(during(ms, *_OPEN_MS)), ease_in_out(during(ms, *_CLOSE_MS))
    rect, narrow = bubble.rect, bubble.closed_rect
    wide = between(0.4, 1, opened) if not closed else 1 - closed
    card = rect._replace(
        x=round(between(narrow.x, rect.x, wide)), w=round(between(narrow.w, rect.w, wide))
    )
    page.box(card, PAPER, unit * 0.45, opacity=shows)
    if page.theme.scenery == "day":
        page.box(card, _EDGE_COLOUR, unit * 0.45, 2, shows)
    page.add(bubble.tail._replace(opacity=shows))
    # While the shared factors are leaving, neither sum is true, so there is no equals sign.
    product = shows * during(opened, 0.9, 1) * (ms < LEAVE_MS)
    quotient = shows * during(closed, 0.85, 1)
    if ring := during(ms, *_RING_MS) * product:
        left, right = bubble.shared[0][1] - unit * 0.56, bubble.shared[-1][1] + unit * 0.56
        page.box(
            Rect(left, rect.y + 4, right - left, rect.h - 8), RIGHT_INK, unit * 0.56, 3.5, ring
        )
    divisor = _word(f" {division_sign()} {cancellation.divisions[0].divisor}", unit, RIGHT_INK)
    equals, times = _word("=", unit, _SIGN_COLOUR), _word(times_sign(), unit, _SIGN_COLOUR)
    for row in bubble.rows:
        number_x = between(bubble.number_x[1], bubble.number_x[0], wide)
        page.stamp(_word(str(row.number), unit), (round(number_x), row.y), 1, shows)
        page.stamp(equals, (bubble.equals_x[0], row.y), 1, product)
        for _, x in (row.own + bubble.shared)[1:]:
            page.stamp(times, (x - (1 + _TIMES) * unit / 2, row.y), 1, product)
        page.stamp(divisor, (bubble.divisor_x, row.y), 1, quotient)
        page.stamp(equals, (bubble.equals_x[1], row.y), 1, quotient)
        # A prime that is left is its own character. Several merge into a number; none leave a 1.
        merged = during(closed, 0.8, 1) if len(row.own) != 1 else 0
        hop = round(0.09 * unit * bump(during(ms, _RING_MS[0] + 60, LEAVE_MS - 30)))
        factors = [(prime, between(x, bubble.result_x, closed), 0) for prime, x in row.own]
        factors += [(prime, x, hop) for prime, x in bubble.shared if ms < LEAVE_MS]
        for prime, x, up in factors:
            centre = round(between(number_x + unit, x, opened)), row.y - up
            page.stamp(character_picture(prime, unit), centre, 1, shows * (1 - merged))
        page.stamp(_word(str(row.result), unit), (bubble.result_x, row.y), 1, shows * merged)


def draw_leaving(page: Page, bubble: Bubble, ms: float) -> None:
    """Draw the shared factors as they pair up and fly off together, cheering."""
    part, unit = during(ms, LEAVE_MS, LEAVE_MS + FLIGHT_MS), bubble.unit
    if ms < LEAVE_MS or part >= 1 or page.surface.reduced_motion:
        return
    paired, risen = ease_in_out(during(part, 0, 0.35)), 2.4 * unit * ease_out(part)
    for prime, x in bubble.shared:
        picture = character_picture(prime, unit, Mood.CHEERING)
        for side, row in zip((-1, 1), bubble.rows, strict=True):
            y = between(row.y, bubble.rows[0].y, paired) - risen
            centre = x + side * unit * 0.37 * paired, y
            page.stamp(picture, centre, 1, 1 - during(part, 0.75, 1), side * 14 * (paired > 0.3))
    prime, x = bubble.shared[-1]
    top = x, bubble.rows[0].y - 2.3 * unit
    draw_sparks(page, top, unit * 1.3, during(part, 0.6, 1), colour_of(prime))
