"""Draw the app's icon: 6 and 4 above what is left of them, 3 and 2."""

from pathlib import Path

import pygame

from factorcade.hosts.desktop.painter import paint
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.shapes import Box, circle
from factorcade.ui.draw.theme import DARK, INK, PAPER

FOLDER = Path(__file__).parent.parent / "src/factorcade/hosts/icon"
TILES = {"6": "#ff8a7a", "4": "#7db4ff", "3": DARK.gold, "2": DARK.accent}
SIDE = 1024


def icon(margin: float, radius: float) -> pygame.Surface:
    whole = Rect(0, 0, SIDE, SIDE)
    inner, shapes = whole.inset(margin * SIDE), []
    cells = inner.split(2, 2, inner.w / 22)
    for cell, (digit, colour) in zip(cells, TILES.items(), strict=True):
        shapes += [
            Box(*cell, colour, cell.w / 4),
            typeset.line(digit, *cell.centre, cell.w * 0.72, INK),
        ]
    size = inner.w / 7
    shapes += [
        circle(*whole.centre, size * 1.12, DARK.background),
        circle(*whole.centre, size * 0.86, PAPER),
        Box(*whole.centred(size, size / 5.5), INK, size),
        *(circle(SIDE / 2, SIDE / 2 + side * size / 2.9, size / 8, INK) for side in (-1, 1)),
    ]
    surface, mask = (pygame.Surface((SIDE, SIDE), pygame.SRCALPHA) for _ in range(2))
    paint(surface, shapes, DARK.background, 1)
    mask.fill("#ffffff00")
    pygame.draw.rect(mask, PAPER, whole, border_radius=round(radius * SIDE))
    surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


# Phones cut the full icon to a shape of their own, so it has a wider margin.
ICONS = {"192": (192, icon(0.1, 0.2)), "512": (512, icon(0.1, 0.2)), "full": (512, icon(0.19, 0))}
for name, (size, image) in ICONS.items():
    pygame.image.save(
        pygame.transform.smoothscale(image, (size, size)), FOLDER / f"icon-{name}.png"
    )
