"""Keeps what surrounds a board from frame to frame, as it changes little while the board moves."""

from collections.abc import Callable, Iterator
from typing import Any

from factorcade.i18n import current_catalogue
from factorcade.play.controller import Controller
from factorcade.ui.draw.page import Page

HudDrawing = Callable[[Page], Iterator[None]]
"""Draws on a page, and yields halfway, where the work may be put off until the next frame."""


class HudCache:
    """Lays the HUD out at once after any input, and otherwise bit by bit on the animator's beat."""

    def __init__(self, controller: Controller[Any]) -> None:
        self._controller = controller
        self._sheet: Page | None = None
        self._key: object = None
        self._beat = 0
        self._renewal: Iterator[bool] | None = None

    @property
    def has_work(self) -> bool:
        """Whether this frame has a share of a new layout to do. In a chain it avoids new steps."""
        animator = self._controller.animator
        is_due = self._renewal is not None or self._beat != animator.beat
        return is_due and not (animator.busy and animator.has_begun_a_step)

    def draw(self, page: Page, drawing: HudDrawing) -> None:
        """Add the HUD to a page."""
        controller, animator, cursor = self._controller, self._controller.animator, page.cursor
        key = (
            (animator.busy, controller.match.action_count, controller.paused),
            page.surface,
            (cursor.focus, cursor.hover, cursor.pressed),
            current_catalogue(),
        )
        if key != self._key or controller.paused or not animator.is_moving:
            self._key, self._renewal = key, None
            for _ in self._renew(page, drawing):
                pass
        elif self.has_work:
            self._renewal = self._renewal or self._renew(page, drawing)
            if not next(self._renewal, False):
                self._renewal = None
        assert self._sheet
        page.include(self._sheet)

    def _renew(self, page: Page, drawing: HudDrawing) -> Iterator[bool]:
        """Make a new sheet, and yield True between the shares of different frames."""
        self._beat, sheet = self._controller.animator.beat, Page(page.surface, page.cursor)
        for _ in drawing(sheet):
            yield True
        if self._sheet and sheet.shapes != self._sheet.shapes:
            yield True  # Painting what has changed is a share too.
        self._sheet = sheet
