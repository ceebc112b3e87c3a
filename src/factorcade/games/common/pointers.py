"""Showing a drop on the board: where it lands, and what divides there."""

from typing import Any

from factorcade.games.common.advice import Drop
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.motion import badge, number_text
from factorcade.ui.page import Page


def draw_place(page: Page, lattice: Lattice, drop: Drop[Any]) -> None:
    for spot, number in zip(drop.spots, drop.numbers, strict=True):
        square, theme = lattice.square(*spot).inset(lattice.cell * 0.04), page.theme
        page.box(square, theme.accent, lattice.cell / 4)
        text = number_text(number, lattice.cell, 0.66, theme.on_accent)
        page.add(text._replace(x=square.centre[0], y=square.centre[1]))


def draw_divisors(page: Page, lattice: Lattice, drop: Drop[Any]) -> None:
    for touch in drop.touches:
        (x1, y1), (x2, y2) = touch.spots
        above = 0.45 if y1 == y2 else 0
        place = lattice.square((x1 + x2) / 2, (y1 + y2) / 2 + above).centre
        badge(page, place, f"÷{touch.divisor}", max(11, lattice.cell * 0.28))
