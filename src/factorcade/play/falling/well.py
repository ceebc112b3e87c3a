"""The well that numbers fall into."""

from functools import lru_cache

from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import Box, Gradient, Picture, Shape, Stamp
from factorcade.ui.draw.theme import Theme, mix


def draw_well(page: Page, geometry: BoardGeometry) -> None:
    """Draw the empty board: a frame, and a lane for each column that glows toward the floor."""
    rim = 7 if page.spacious and geometry.rows > 6 else 3
    page.shapes += _well(geometry, page.theme, page.surface.tint, rim)


@lru_cache(maxsize=16)
def _well(geometry: BoardGeometry, theme: Theme, tint: str, rim: float) -> list[Shape]:
    frame, (x, y, w, h) = geometry.rect.inset(-rim), geometry.rect
    lanes = _lanes(w, h, geometry.columns, theme, tint)
    outline = Box(*frame, mix(theme.edge, tint, 0.3), 2.6 * rim, rim / 3 + 1)
    return [Box(*frame, theme.board, 2.6 * rim), outline, Stamp(x, y, lanes)]


@lru_cache(maxsize=16)
def _lanes(w: float, h: float, columns: int, theme: Theme, tint: str) -> Picture:
    top = mix(theme.board, theme.text, 0.045)
    foot = mix(top, tint, {"night": 0.2, "day": 0.15, "none": 0}[theme.scenery])
    gap = max(0.5, w / columns / 40)
    lanes = [
        Gradient(*lane.inset(gap, 0), top, foot, lane.w / 5)
        for lane in Rect(0, 0, w, h).split(columns)
    ]
    return Picture(w, h, [Box(0, 0, w + 1, h + 1, theme.board), *lanes], opaque=True)


def light_lane(page: Page, geometry: BoardGeometry, column: int, floor: int, colour: str) -> None:
    """Light up a column, from the top of the well down to a row."""
    left, top = geometry.corner(column, geometry.rows - 1)
    beam = Rect(left, top, geometry.cell_width, (geometry.rows - floor) * geometry.cell)
    page.box(beam.inset(1, 0), colour, geometry.cell / 5, opacity=0.13)


def draw_hidden_well(page: Page, geometry: BoardGeometry, notice: str) -> None:
    """Draw the empty board, with some words on it that say why nothing is in it."""
    draw_well(page, geometry)
    page.label(notice, geometry.rect.inset(16), 20, page.theme.muted)
