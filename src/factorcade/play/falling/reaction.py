"""How numbered cells meet, divide, vanish and fall, in both falling games.

The eye should see which two numbers met, what divided them and what is left, in that order. This
module moves the cells, and `cancellations` draws their factors over them.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from factorcade.core.cells import Divided, Fell, Spot, Vanished
from factorcade.i18n import tr
from factorcade.play import effects
from factorcade.play.animation import Scene
from factorcade.play.geometry import BoardGeometry
from factorcade.play.lingering import DIVISION_MS, LEAVE_MS
from factorcade.ui.draw.easing import bump, during, ease_out
from factorcade.ui.draw.geometry import Point
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.particles import draw_sparks
from factorcade.ui.draw.shapes import Picture, Stamp
from factorcade.ui.draw.theme import STAR

Cells = Mapping[Spot, Stamp]
"""Each cell of a board, at rest in its place."""
Drift = Callable[[Spot], Point]
"""How many columns and rows a cell moves while it vanishes."""

MEETING = 0.45
"""For this part of a change the old numbers show, unless they open into their factors."""
_FALL_STARTS = 0.8
_MOST_SPARKLING_CELLS, _MOST_OUTLINES = 4, 4
_LEAST_CHAIN = 2


class Reaction:
    """Draws one step on a board: first the numbers change, and then cells fall."""

    def __init__(self, page: Page, geometry: BoardGeometry, scene: Scene[Any]) -> None:
        self._page, self._geometry, self._scene = page, geometry, scene
        self._divisions = scene.each(Divided)
        self.gone = [spot for event in scene.each(Vanished) for spot in event.spots]
        self._drops = [drop for event in scene.each(Fell) for drop in event.drops]
        changes = self._divisions or self.gone
        self._fall_starts = 0 if not changes else _FALL_STARTS if self._drops else 1
        self.change = during(scene.progress, 0, self._fall_starts) if changes else 1
        """How far the numbers are through their change, from 0 to 1."""
        self.marked = self.change < 1 and not scene.skip_highlights
        """Whether there is time for outlines, badges and flourishes."""
        opened = self._divisions and scene.cancellations and scene.cancellations[-1].bubble
        self.meeting = LEAVE_MS / DIVISION_MS if opened else MEETING
        """For this part of the change the old numbers show; then the new ones do."""
        self._lively = self.marked and not page.surface.reduced_motion

    def draw(
        self,
        cells_of: Callable[[Any], Cells],
        one: Picture,
        drift: Drift = lambda _: (0, 0),
    ) -> None:
        """Draw all the cells of the board.

        `cells_of` gives the cells of a state, and `one` is the picture of a cell that has come down
        to 1.
        """
        scene = self._scene
        if scene.skip_motion or scene.progress >= 1:
            self._page.shapes += self._landed(cells_of(scene.after)).values()
        elif self.change < self.meeting:
            self._draw_meeting(cells_of(scene.before))
        else:
            divided = {spot for event in self._divisions for spot in event.spots}
            self._draw_rest(cells_of(scene.after), divided)
            if self.change < 1:
                self._draw_vanishing(cells_of(scene.before), divided, one, drift)
        for event in self._divisions[:_MOST_OUTLINES] if self.marked else ():
            self.outline(event.spots)

    def outline(self, spots: Iterable[Spot]) -> None:
        """Draw one line round some neighbouring cells. It fades as the change ends."""
        around = self._geometry.around(spots)
        cell, opacity = self._geometry.cell, 1 - during(self.change, 0.85, 1)
        rim = max(2, cell / 14)
        self._page.box(around.inset(-rim / 2), self._page.theme.text, cell / 3.5, rim, opacity)

    def sign(self, first: Spot, second: Spot, text: str, part: float) -> None:
        """Draw a badge between two neighbours, off to one side so that it covers no digit."""
        (x1, y1), (x2, y2), geometry = first, second, self._geometry
        picture = effects.badge_picture(text, max(11, geometry.cell * 0.33))
        aside = 0.24 + picture.w / 2 / geometry.cell
        dx, dy = (0, 0.55) if y1 == y2 else (aside if x1 < geometry.columns - 1 else -aside, 0)
        centre = geometry.square((x1 + x2) / 2 + dx, (y1 + y2) / 2 + dy).centre
        effects.draw_pop_up(self._page, geometry, centre, picture, part)

    def draw_chain(self) -> None:
        """Draw the length of the chain. It stays up between steps, so as not to flicker."""
        scene, geometry = self._scene, self._geometry
        if scene.chain >= _LEAST_CHAIN and scene.progress < 1:
            count = scene.chain if scene.chain < 20 else f"{scene.chain // 10 * 10}+"
            size = max(13, min(20, geometry.cell * 0.5))
            picture = effects.badge_picture(tr("Chain of {links}", links=count), size, STAR)
            swell = 0.2 * bump(self.change / 0.3) if self.marked else 0
            centre = geometry.rect.centre[0], geometry.y + size
            self._page.stamp(picture, centre, 1 + swell)

    def _landed(self, cells: Cells) -> Cells:
        """Return the cells, with a tile that has just landed squashed, or a piece bouncing."""
        landing = self._scene.landing
        if landing is None or self._page.surface.reduced_motion:
            return cells
        moved, cell, give = dict(cells), self._geometry.cell, bump(landing.part)
        for spot in cells.keys() & landing.spots:
            x, y, picture = cells[spot][:3]
            if len(landing.spots) == 1:
                squash = 1 + 0.16 * give
                moved[spot] = Stamp(x, y + cell * (1 - 1 / squash) / 2, picture, squash=squash)
            else:
                moved[spot] = Stamp(x, y - round(0.12 * cell * give), picture)
        return moved

    def _draw_meeting(self, cells: Cells) -> None:
        """Draw the two numbers knocking together, just before they change."""
        knock = (
            0.12 * self._geometry.cell * bump(during(self.change, self.meeting - 0.2, self.meeting))
        )
        moved = dict(self._landed(cells))
        for event in self._divisions if knock and self._lively else ():
            for (x, y), (to_x, to_y) in (event.spots, event.spots[::-1]):
                left, top, picture = cells[x, y][:3]
                moved[x, y] = Stamp(left + (to_x - x) * knock, top - (to_y - y) * knock, picture)
        self._page.shapes += moved.values()

    def _draw_rest(self, cells: Cells, changed: set[Spot]) -> None:
        """Draw the cells that are left. They swell for a moment, and then fall."""
        moved, cell = dict(cells), self._geometry.cell
        falling = during(self._scene.progress, self._fall_starts, 1) if self._drops else 0
        to_go = cell * ((falling < 0.5) if self._page.surface.reduced_motion else 1 - falling**2)
        for (x, y), rows in self._drops:
            left, top, picture = cells[x, y - rows][:3]
            moved[x, y - rows] = Stamp(left, top - round(rows * to_go), picture)
        swollen = []
        if self._lively and (
            swell := 0.22 * bump(during(self.change, self.meeting, min(1, self.meeting + 0.28)))
        ):
            fallen = dict(self._drops)
            for x, y in sorted(changed.difference(self.gone)):
                left, top, picture = moved.pop((x, y - fallen.get((x, y), 0)))[:3]
                swollen.append(Stamp(left, top, picture, 1 + swell))
        self._page.shapes += [*moved.values(), *swollen]

    def _draw_vanishing(self, cells: Cells, divided: set[Spot], one: Picture, drift: Drift) -> None:
        page, geometry = self._page, self._geometry
        part = during(self.change, max(0.7, self.meeting + 0.04) if divided else MEETING, 1)
        way = ease_out(part) * geometry.cell * self._lively
        scale = 1 - 0.6 * part * self._lively
        for spot in self.gone:
            (left, top, picture), (dx, dy) = cells[spot][:3], drift(spot)
            picture = one if spot in divided else picture
            page.shapes.append(Stamp(left + dx * way, top - dy * way, picture, scale, 1 - part**2))
        if self._lively and len(self.gone) <= _MOST_SPARKLING_CELLS:
            for spot in self.gone:
                draw_sparks(page, geometry.square(*spot).centre, geometry.cell * 0.8, part, STAR)
