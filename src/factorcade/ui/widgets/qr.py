"""QR codes, as pictures."""

from functools import lru_cache
from itertools import groupby
from string import ascii_uppercase, digits

from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Picture, Stamp

LONGEST = 900
"""A longer text gives a code too fine to scan from a screen."""
_MARGIN = 4


@lru_cache(maxsize=2)
def modules_of(text: str) -> list[list[int]]:
    """Return the squares of a text's QR code, row by row. A dark one is 1."""
    import segno  # Slow to import, and seldom needed.

    # An ending of capitals and digits takes a third less room as a segment of its own.
    start = text.rstrip(ascii_uppercase + digits)
    segments = [start, text[len(start) :]] if 0 < len(start) < len(text) - 20 else text
    return [list(row) for row in segno.make_qr(segments, error="L").matrix]  # type: ignore[arg-type]


@lru_cache(maxsize=2)
def _picture(text: str, module: float) -> Picture:
    side = (len(modules_of(text)) + 2 * _MARGIN) * module
    shapes = [Box(0, 0, side, side, "#ffffff")]
    for y, row in enumerate(modules_of(text), _MARGIN):
        x = _MARGIN
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                shapes.append(Box(x * module, y * module, length * module, module, "#000000"))
            x += length
    return Picture(side, side, shapes)


def draw_qr(page: Page, rect: Rect, text: str, label: str) -> None:
    """Draw a text's QR code in a rectangle. `label` is for screen readers."""
    module = page.snap(min(rect.w, rect.h) / (len(modules_of(text)) + 2 * _MARGIN)) or 1
    picture = _picture(text, module)
    place = rect.centred(picture.w, picture.h)
    page.add(Stamp(page.snap(place.x), page.snap(place.y), picture))
    page.describe(label, place)
