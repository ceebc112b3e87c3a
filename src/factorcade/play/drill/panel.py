"""Around a drill's board: the parts, the goal, the right drops, the stars, the guide."""

from math import ceil

from factorcade.core.arithmetic import is_prime
from factorcade.core.drill import PROVE, TRY, WATCH, WHOLE_LESSON
from factorcade.core.messages import ContextMessage
from factorcade.i18n import tr, tr_plural, translate
from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import CENTRE, LEFT, Polygon, circle
from factorcade.ui.draw.theme import INK, PAPER, RIGHT_INK, mix

_GAP_BEFORE_ASIDE = 0.3
"""In font sizes."""
_PART_NAMES = {
    WATCH: ContextMessage("part of a lesson", "Watch"),
    TRY: ContextMessage("part of a lesson", "Try"),
    PROVE: ContextMessage("part of a lesson", "Prove"),
}


@cached_layout
def draw_parts(page: Page, rect: Rect, part: str) -> None:
    """Draw the three parts of a lesson, with the present one lit. Any other drill has none."""
    if part not in WHOLE_LESSON:
        return
    theme, strip = page.theme, rect.centred(rect.w, min(rect.h, 36 if page.spacious else 28))
    page.box(strip, theme.panel, strip.h / 2)
    for each, cell in zip(WHOLE_LESSON, strip.split(len(WHOLE_LESSON)), strict=True):
        if each == part:
            page.box(cell, theme.accent, strip.h / 2)
        name, ink = translate(_PART_NAMES[each]), theme.on_accent if each == part else theme.muted
        size = typeset.size_to_fit(name, 17 if page.spacious else 13, cell.w - 6)
        page.add(typeset.line(name, *cell.centre, size, ink))
    page.describe(tr("Part: {name}", name=_PART_NAMES[part]), rect)


@cached_layout
def draw_tokens(page: Page, rect: Rect, done: int, total: int, divisor: int) -> None:
    """Draw one thing for each drop that is needed. In a prime's lesson, that prime wakes up."""
    rows = max(range(1, 4), key=lambda rows: min(rect.w / ceil(total / rows), rect.h / rows, 68))
    across = ceil(total / rows)
    side = min(rect.w / across, rect.h / rows, 68)
    cells = rect.centred(side * across, side * rows).split(across, rows)
    for place, cell in enumerate(cells[:total]):
        if is_prime(divisor):
            page.add(character(divisor, cell.inset(1), Mood.AWAKE if place < done else Mood.ASLEEP))
        elif place < done:
            page.add(circle(*cell.centre, side * 0.42, page.theme.accent))
            page.icon("tick", cell, round(side * 0.55), page.theme.on_accent)
        else:
            page.add(circle(*cell.centre, side * 0.4, page.theme.edge, max(2, side / 16)))
    page.describe(tr("{done} of {total} done", done=done, total=total), rect)


@cached_layout
def draw_stars_left(page: Page, rect: Rect, stars: int) -> None:
    """Draw the stars that the player still has."""
    widgets.stars(page, rect, stars, round(min(rect.h * 0.85, rect.w / 3.3, 52)))
    page.describe(tr_plural("{count} star left", "{count} stars left", stars), rect)


def _fit(text: str, aside: str, size: float, room: Rect) -> tuple[float, float]:
    """Return the largest size up to `size` at which both texts fit, and their height together."""
    words = f"{text} {aside}".replace("\n", " ").split(" ")
    size = max(
        typeset.SMALLEST, int(min(typeset.size_to_fit(word, size, room.w) for word in words))
    )
    while True:
        lines = sum(len(typeset.wrap(each, size, room.w)) for each in (text, aside) if each)
        height = (lines * typeset.LINE_HEIGHT + _GAP_BEFORE_ASIDE * bool(aside)) * size
        if height <= room.h or size <= typeset.SMALLEST:
            return size, height
        size -= 1


def _write(page: Page, rect: Rect, text: str, aside: str, size: float, align: float) -> None:
    """Write both texts from the top of a rectangle, and give them to screen readers."""
    y = rect.y + size * typeset.LINE_HEIGHT / 2
    for each, ink in ((text, INK), (aside, RIGHT_INK)):
        for line in typeset.wrap(each, size, rect.w) if each else ():
            page.add(typeset.line(line, rect.x + rect.w * align, y, size, ink, align))
            y += size * typeset.LINE_HEIGHT
        y += size * _GAP_BEFORE_ASIDE
    page.describe(f"{text} {aside}".strip(), rect)


def _draw_paper(page: Page, rect: Rect) -> None:
    page.box(rect, PAPER, 18)
    if page.theme.scenery == "day":
        page.box(rect, mix(PAPER, INK, 0.25), 18, 1.5)


@cached_layout
def draw_speech(page: Page, room: Rect, text: str, aside: str, guide: Rect | None) -> None:
    """Draw the guide's words in a bubble, whose tail points at the guide."""
    margins = (16, 12) if page.spacious else (8, 4)
    inner = room.inset(*margins)
    size, height = _fit(text, aside, (24 if page.spacious else 18) * page.surface.text_scale, inner)
    is_above = guide is not None and guide.y >= room.bottom
    words = inner.cut_bottom(height)[0] if is_above else inner.centred(inner.w, height)
    bubble = words.inset(-margins[0], -margins[1]) if room.h > room.w else room
    _draw_paper(page, bubble)
    if guide and is_above:
        x, y = guide.centre[0], bubble.bottom - 2
        page.add(Polygon(((x - 12, y), (x + 12, y), (x, y + 16)), PAPER))
    elif guide:
        x, y = bubble.x + 2, bubble.centre[1]
        page.add(Polygon(((x, y - 12), (x, y + 12), (x - 16, y)), PAPER))
    _write(page, words, text, aside, size, LEFT)


@cached_layout
def draw_notice(page: Page, rect: Rect, text: str, aside: str, guide: int) -> None:
    """Draw the guide and its words, large, in the place of the board."""
    _draw_paper(page, rect)
    inner = rect.inset(rect.w * 0.07, rect.h * 0.04)
    side = inner.h * 0.26
    largest = (36 if page.spacious else 22) * page.surface.text_scale
    size, height = _fit(text, aside, largest, inner.cut_top(side, 12)[1])
    face, words = inner.centred(inner.w, side + 12 + height).cut_top(side, 12)
    page.add(character(guide, face))
    _write(page, words, text, aside, size, CENTRE)
