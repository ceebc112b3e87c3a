"""Showing a drop on the board: where it lands, and what divides there."""

from typing import Any

from factorcade.games.common.advice import Drop
from factorcade.games.common.lattice import Lattice
from factorcade.games.common.motion import badge
from factorcade.ui.page import Page


def draw_place(page: Page, lattice: Lattice, drop: Drop[Any]) -> None:
    for spot in drop.spots:
        page.box(lattice.square(*spot), page.theme.accent, lattice.cell / 4, lattice.cell / 10)


def draw_divisors(page: Page, lattice: Lattice, drop: Drop[Any]) -> None:
    for touch in drop.touches:
        (x1, y1), (x2, y2) = touch.spots
        above = 0.45 if y1 == y2 else 0
        place = lattice.square((x1 + x2) / 2, (y1 + y2) / 2 + above).centre
        badge(page, place, f"÷{touch.divisor}", max(11, lattice.cell * 0.28))
