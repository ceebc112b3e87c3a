"""Showing a drop on the board: where it lands, and what divides there."""

from typing import Any

from factorcade.games.falling.planner import Drop
from factorcade.play.effects import draw_badge, number_text
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.draw.page import Page


def draw_place(page: Page, geometry: BoardGeometry, drop: Drop[Any]) -> None:
    """Draw a drop's numbers in the cells where they would land."""
    for spot, number in zip(drop.spots, drop.numbers, strict=True):
        square, theme = geometry.square(*spot).inset(geometry.cell * 0.04), page.theme
        page.box(square, theme.accent, geometry.cell / 4)
        text = number_text(number, geometry.cell, 0.66, theme.on_accent)
        page.add(text._replace(x=square.centre[0], y=square.centre[1]))


def draw_divisors(page: Page, geometry: BoardGeometry, drop: Drop[Any]) -> None:
    """Draw a badge with the divisor wherever a drop would cancel as it lands."""
    for touch in drop.touches:
        (x1, y1), (x2, y2) = touch.spots
        above = 0.45 if y1 == y2 else 0
        place = geometry.square((x1 + x2) / 2, (y1 + y2) / 2 + above).centre
        draw_badge(page, place, f"÷{touch.divisor}", max(11, geometry.cell * 0.28))
