"""What a drill draws on its board: numbers opened into their factors, and why a drop is wrong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from factorcade.core.arithmetic import prime_factors
from factorcade.core.cells import Spot
from factorcade.games.drills.questions import Question
from factorcade.i18n import times_sign
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import Mood, character_picture
from factorcade.ui.draw.easing import between, during, spring
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Picture, Polygon, Shape, Stamp, circle
from factorcade.ui.draw.theme import INK, PAPER, RIGHT_INK, mix

OPENING_MS = 900
_WRONG_INK, _WRONG_RING, _RIGHT_RING = "#b3261e", "#ff7d84", "#2fbf8a"
_SIGN_HEIGHT = 0.3
"""Of the × between two characters, in characters."""
_MOST_DOTS, _SMALLEST_DOT, _LARGEST_DOT = 144, 7, 24
_GAP_BETWEEN_GROUPS, _DOT_ROW_HEIGHT = 0.6, 1.25
"""In dots."""
_MARGIN = 10


@lru_cache(maxsize=16)
def _factors_picture(number: int, shared_with: int, w: float, most_h: float, sign: str) -> Picture:
    """Return a number's primes, one under another. Those that it does not share are asleep."""
    primes, unmatched = prime_factors(number), Counter(prime_factors(shared_with))
    size = int(min(w - 8, (most_h - 8) / (len(primes) * (1 + _SIGN_HEIGHT) - _SIGN_HEIGHT)))
    h = 8 + size * (len(primes) * (1 + _SIGN_HEIGHT) - _SIGN_HEIGHT)
    shapes: list[Shape] = [
        Box(0, 0, w, h, PAPER, w / 4),
        Box(0, 0, w, h, mix(PAPER, INK, 0.3), w / 4, 1.5),
    ]
    sign_size = size * (0.9 if sign == "·" else 0.5)  # A dot would be too small to see.
    for place, prime in enumerate(primes):
        y = 4 + place * size * (1 + _SIGN_HEIGHT)
        mood = Mood.AWAKE if unmatched[prime] > 0 else Mood.ASLEEP
        unmatched[prime] -= 1
        if place:
            shapes.append(typeset.line(sign, w / 2, y - size * _SIGN_HEIGHT / 2, sign_size, INK))
        shapes.append(Stamp((w - size) / 2, y, character_picture(prime, size, mood)))
    return Picture(w, h, shapes)


def draw_opened(
    page: Page, board: BoardGeometry, question: Question, free_rows: int, ms: float
) -> None:
    """Draw the primes of each single number above it. They rise one column after another.

    `free_rows` is how many rows lie under the falling piece.
    """
    sought = question.exercise.divisor or question.falling
    for x, column in enumerate(question.columns):
        is_tower = len(column) > 1 and x == question.answer
        if len(column) == 1 or is_tower:
            number = question.falling if is_tower else column[0]
            room = (free_rows - len(column)) * board.cell - 6
            picture = _factors_picture(number, sought, round(board.cell * 0.84), room, times_sign())
            part = during(ms / OPENING_MS, x * 0.12, 0.5 + x * 0.12)
            part = 1 if page.surface.reduced_motion else part
            top = board.square(x, len(column) - 1)
            grown = between(0.2, 1, spring(part))
            page.stamp(
                picture,
                (top.centre[0], top.y - 3 - picture.h * grown / 2),
                grown,
                during(part, 0, 0.3),
            )


def mark_answer(page: Page, board: BoardGeometry, question: Question) -> None:
    """Draw a ring and a tick on the column that is right."""
    spots = [(question.answer, y) for y in range(len(question.columns[question.answer]))]
    _mark(page, board, spots, _RIGHT_RING, "tick")


def mark_wrong(page: Page, board: BoardGeometry, spots: Iterable[Spot]) -> None:
    """Draw a ring and a cross on the cells of a wrong drop."""
    _mark(page, board, spots, _WRONG_RING, "wrong")


def _mark(page: Page, board: BoardGeometry, spots: Iterable[Spot], colour: str, icon: str) -> None:
    around, radius = board.around(spots).inset(-2), max(9, board.cell * 0.16)
    page.box(around, colour, board.cell / 3.5, max(3, board.cell / 14))
    badge = Rect(around.right - radius * 1.5, around.y - radius * 0.6, 2 * radius, 2 * radius)
    page.add(circle(*badge.centre, radius, colour))
    page.icon(icon, badge, round(radius * 1.3), INK)


@lru_cache(maxsize=4)
def _dots_picture(number: int, divisor: int, most_w: float, most_h: float) -> Picture | None:
    """Return a number as dots in groups, with those left over hollow. None if they do not fit."""
    groups, step = ceil(number / divisor), divisor + _GAP_BETWEEN_GROUPS

    def pitch_for(across: int) -> float:
        rows = ceil(groups / across)
        return min(_LARGEST_DOT, most_w / (across * step), most_h / (rows * _DOT_ROW_HEIGHT))

    # Where there is room, small groups share a row of about ten dots.
    across = max(range(min(groups, max(1, 10 // divisor)), groups + 1), key=pitch_for)
    pitch, shapes = pitch_for(across), list[Shape]()
    if number > _MOST_DOTS or pitch < _SMALLEST_DOT:
        return None
    for group in range(groups):
        x, y = group % across * step * pitch, group // across * _DOT_ROW_HEIGHT * pitch
        count = min(divisor, number - group * divisor)
        if count == divisor:
            shapes.append(Box(x, y, divisor * pitch, pitch, mix(PAPER, RIGHT_INK, 0.2), pitch / 2))
        ink, stroke = (RIGHT_INK, 0) if count == divisor else (_WRONG_INK, max(1.5, pitch / 7))
        shapes += [
            circle(x + (n + 0.5) * pitch, y + pitch / 2, pitch * 0.36, ink, stroke)
            for n in range(count)
        ]
    return Picture((across * step - _GAP_BETWEEN_GROUPS) * pitch, y + pitch, shapes)


def draw_explanation(
    page: Page, board: BoardGeometry, spots: Sequence[Spot], text: str, dots: tuple[int, int] | None
) -> None:
    """Draw a bubble above some cells. `dots` is a number and a divisor to show in groups."""
    at, room = board.around(spots), board.rect.inset(4)
    width = room.w - 2 * _MARGIN
    free = at.y - room.y - 14 - 2 * _MARGIN
    largest = (26 if page.spacious else 19) * page.surface.text_scale
    size, lines = typeset.fit(text, largest, width, max(free, 5 * 15 * typeset.LINE_HEIGHT))
    text_height = len(lines) * size * typeset.LINE_HEIGHT
    picture = dots and _dots_picture(*dots, width, max(1, free - text_height - 6))
    height = text_height + (picture.h + 6 if picture else 0) + 2 * _MARGIN
    bubble = Rect(room.x, max(room.y, at.y - 14 - height), room.w, height)
    x = max(bubble.x + 26, min(bubble.right - 26, at.centre[0]))
    page.add(
        Polygon(
            ((x - 12, bubble.bottom - 2), (x + 12, bubble.bottom - 2), (x, bubble.bottom + 11)),
            _WRONG_RING,
        )
    )
    page.box(bubble, PAPER, 18)
    page.box(bubble, _WRONG_RING, 18, 3)
    words, under = bubble.inset(_MARGIN).cut_top(text_height, 6)
    page.label(text, words, size / page.surface.text_scale, INK)
    if picture:
        page.stamp(picture, under.centre)
