"""Gives each pointer event to a control, to the scrolling content or to the screen."""

from collections.abc import Callable

from factorcade.ui.draw.page import Action, Page
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.focus import reachable, scroll_by
from factorcade.ui.input.gestures import SLOP
from factorcade.ui.screen import Screen


class PointerRouter:
    """Follows one press from down to up, and keeps it with whatever it began on."""

    def __init__(self, perform: Callable[[Action], None]) -> None:
        """`perform` runs the action of a control that was pressed."""
        self._perform = perform
        self._owner: Screen | None = None
        """The screen on which the press began. A press never carries over to another."""
        self._on_screen = False
        self._scroll_from: float | None = None
        self._scrolling = False

    def handle(self, pointer: Pointer, page: Page, screen: Screen) -> None:
        """Handle a pointer event, whose position is in the page's units."""
        cursor, under = screen.cursor, _control_at(page, pointer)
        cursor.hover = "" if pointer.touch or pointer.phase == "cancel" else under
        if pointer.phase == "down":
            self._press(pointer, page, screen, under)
        if self._owner is not screen:
            if pointer.phase == "move" and not pointer.touch:
                screen.pointer(pointer)
        elif self._on_screen:
            screen.pointer(pointer)
        elif pointer.phase == "move":
            self._scroll(pointer, page)
        elif pointer.phase == "up" and cursor.pressed == under and under in page.actions:
            cursor.focus = under
            self._perform(page.actions[under])
        if pointer.phase in ("up", "cancel"):
            self._owner, cursor.pressed = None, ""

    def _press(self, pointer: Pointer, page: Page, screen: Screen, under: str) -> None:
        if self._owner is screen and self._on_screen:
            screen.pointer(Pointer("cancel"))
        window = page.scroll_window
        scrolls = window and page.scroll_range and window.contains(pointer.x, pointer.y)
        self._owner, self._on_screen = screen, not (under or scrolls)
        self._scroll_from, self._scrolling = pointer.y if scrolls else None, False
        screen.cursor.pressed = under

    def _scroll(self, pointer: Pointer, page: Page) -> None:
        if self._scroll_from is None:
            return
        if self._scrolling or abs(pointer.y - self._scroll_from) > SLOP:
            scroll_by(page, self._scroll_from - pointer.y)
            self._scroll_from, self._scrolling, page.cursor.pressed = pointer.y, True, ""


def _control_at(page: Page, pointer: Pointer) -> str:
    in_window = page.scroll_window and page.scroll_window.contains(pointer.x, pointer.y)
    for control in reversed(reachable(page)):
        if control.rect.contains(pointer.x, pointer.y) and (in_window or not control.scrolls):
            return "" if control.drags else control.id
    return ""
