"""Moving the focus and the scroll position with keys."""

from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.view import Control

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SCROLL_STEP = 80
_REVEAL_MARGIN = 36


def reachable(page: Page) -> list[Control]:
    """Return the controls that the focus and the pointer can get to."""
    return [c for c in page.controls if c.direct and c.role not in ("text", "heading")]


def control_at(page: Page, x: float, y: float) -> str:
    """Return the id of the control that a pointer would press here, or an empty string."""
    in_window = page.scroll_window and page.scroll_window.contains(x, y)
    for control in reversed(reachable(page)):
        if control.rect.contains(x, y) and (in_window or not control.scrolls):
            return "" if control.drags else control.id
    return ""


def navigate(page: Page, key: str, shift: bool) -> None:
    """Move the focus or scroll, for Tab, an arrow, PgUp or PgDn."""
    cursor, controls = page.cursor, reachable(page)
    here = next((control for control in controls if control.id == cursor.focus), None)
    if key in ("pageup", "pagedown") and page.scroll_window:
        scroll_by(page, page.scroll_window.h * (0.8 if key == "pagedown" else -0.8))
    elif not controls or (key != "tab" and key not in DIRECTIONS):
        return
    elif here is None:
        cursor.move_to(controls[0].id)
    elif key == "tab":
        cursor.move_to(controls[(controls.index(here) + (-1 if shift else 1)) % len(controls)].id)
    else:
        _step(page, here, controls, *DIRECTIONS[key])


def _step(page: Page, here: Control, controls: list[Control], dx: int, dy: int) -> None:
    ahead = [
        (dy != 0 and there.scrolls != here.scrolls, distance, place)
        for place, there in enumerate(controls)
        if (distance := _distance(here.rect, there.rect, dx, dy)) is not None
    ]
    there = controls[min(ahead)[2]] if ahead else None
    window = page.scroll_window
    # Text between two controls must not be jumped over unread.
    far = not there or (window and there.scrolls and _out_of(window, there.rect) > window.h / 2)
    if dy and far:
        scroll_by(page, dy * _SCROLL_STEP)
    elif there:
        page.cursor.move_to(there.id)
        if here.scrolls and not there.scrolls and dy < 0:
            page.cursor.scroll = 0


def _distance(here: Rect, there: Rect, dx: int, dy: int) -> float | None:
    """Return how far `there` is in a direction, or None if it is behind. Sideways costs more."""
    if dy:
        here, there = (Rect(rect.y, rect.x, rect.h, rect.w) for rect in (here, there))
    along = there.x - here.right if dx + dy > 0 else here.x - there.right
    aside = max(0, there.y - here.bottom, here.y - there.bottom)
    if along < -1 or (dx and aside):
        return None
    return along + aside / 2 + abs(there.centre[1] - here.centre[1]) / 100


def _out_of(window: Rect, rect: Rect) -> float:
    return max(0, window.y - rect.y, rect.bottom - window.bottom)


def scroll_by(page: Page, distance: float) -> None:
    """Scroll the page down, as far as it goes."""
    page.cursor.scroll = max(0, min(page.scroll_range, page.cursor.scroll + distance))


def correct_scroll(page: Page, cursor: Cursor) -> bool:
    """Keep the scroll in range and a moved focus in sight. Return whether to draw again."""
    before, distance, window = cursor.scroll, 0.0, page.scroll_window
    if cursor.reveal and window:
        for control in page.controls:
            if control.id == cursor.focus and control.scrolls and _out_of(window, control.rect):
                above = control.rect.y - _REVEAL_MARGIN - window.y
                distance = min(above, max(0, control.rect.bottom + 8 - window.bottom))
    cursor.reveal = False
    scroll_by(page, distance)
    return cursor.scroll != before
