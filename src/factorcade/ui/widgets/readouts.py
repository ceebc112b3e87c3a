"""Widgets that show something and take no input: values, meters, stars and legends."""

from collections.abc import Sequence

from factorcade.i18n import tr
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.layout_cache import cached_layout
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import STAR, mix


@cached_layout
def reading(page: Page, rect: Rect, name: str, value: str, size: float, colour: str = "") -> None:
    """Draw a small name above a large value, and give both to screen readers."""
    write_reading(page, rect, name, value, size, colour)
    page.describe(tr("{name}: {value}", name=name, value=value), rect)


def write_reading(page: Page, rect: Rect, name: str, value: str, size: float, colour: str) -> None:
    """Like `reading`, but screen readers get nothing."""
    small = 17 if size >= 32 else 15 if size >= 26 else 12
    height = min(rect.h - 2, small * 1.35 + size * 1.2)
    top, bottom = rect.centred(rect.w - 4, height).cut_top(small * 1.35)
    page.write(name, top, small, page.theme.muted)
    page.write(value, bottom, size, colour)


def meter(page: Page, rect: Rect, part: float, colour: str = "", track: str = "") -> None:
    """Draw a bar that is filled to a fraction."""
    page.box(rect, track or mix(page.theme.board, page.theme.edge, 0.45), rect.h / 2)
    if part > 0:
        filled = rect._replace(w=max(rect.h, rect.w * min(1, part)))
        page.box(filled, colour or page.theme.accent, rect.h / 2)


def stars(page: Page, rect: Rect, earned: int, size: float) -> None:
    """Draw three stars, of which some are earned."""
    for place, cell in enumerate(rect.centred(3.3 * size, size).split(3)):
        if place < earned:
            page.icon("star", cell, size, STAR)
        page.icon(
            "hollow star", cell, size, page.theme.gold if place < earned else page.theme.muted
        )


def legend(page: Page, rect: Rect, rows: Sequence[tuple[str, str]]) -> None:
    """Draw rows with keys or gestures on the left, and what they do on the right."""
    if rows:
        _legend(page, rect, tuple(rows))


@cached_layout
def _legend(page: Page, rect: Rect, rows: tuple[tuple[str, str], ...]) -> None:
    height = min(30, rect.h / len(rows))
    size = min(15, int(height) - 7)
    widest = max(typeset.width_of(keys, size) for keys, _ in rows) + 14
    least = max(typeset.width_of(keys, typeset.SMALLEST) for keys, _ in rows) + 7
    for_meanings = max(typeset.width_of(meaning, typeset.SMALLEST) for _, meaning in rows) + 9
    cap_width = min(widest, rect.w * 0.55, max(least, rect.w - for_meanings))
    for keys, meaning in rows:
        row, rect = rect.cut_top(height)
        cap, text = row.cut_left(cap_width, 8)
        page.box(cap.inset(0, 2), page.theme.edge, 6, stroke=1.5)
        page.write(keys, cap.inset(3, 2), size)
        page.write(meaning, text, size, page.theme.muted, LEFT)
        page.describe(tr("{name}: {value}", name=keys, value=meaning), row)
