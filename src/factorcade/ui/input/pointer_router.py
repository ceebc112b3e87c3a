"""Gives each pointer event to a control, to the scrolling content or to the screen."""

from collections.abc import Callable

from factorcade.ui.draw.page import Action, Page
from factorcade.ui.input.contacts import Contact, sort_out_landing, sort_out_setting_off
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.focus import control_at, scroll_by
from factorcade.ui.input.gestures import SLOP
from factorcade.ui.input.guard import InputGuard, Tap
from factorcade.ui.screen import Screen


class PointerRouter:
    """Follows each press from down to up, and keeps it with whatever it began on.

    However many fingers are down, a screen gets one stroke at a time in each of its touch zones. It
    gets a `cancel` if that stroke turns out to be a resting thumb or half of a pinch.
    """

    def __init__(self, perform: Callable[[Action], None], guard: InputGuard) -> None:
        """`perform` runs the action of a control that was pressed."""
        self._perform, self._guard = perform, guard
        self._screen: Screen | None = None
        """The screen on which the presses began. A press never carries over to another."""
        self._contacts: dict[tuple[bool, int], Contact] = {}
        self._strokes: dict[int, Contact] = {}
        """The contact whose events the screen is getting, by zone."""

    def forget(self) -> None:
        """Forget all presses, as when the window loses the focus."""
        if self._screen:
            self._screen.cursor.pressed = self._screen.cursor.hover = ""
        self._contacts, self._strokes = {}, {}

    def handle(self, pointer: Pointer, page: Page, screen: Screen) -> None:
        """Handle a pointer event, whose position is in the page's units."""
        if screen is not self._screen:
            self.forget()
            self._screen = screen
        under = control_at(page, pointer.x, pointer.y)
        screen.cursor.hover = "" if pointer.touch or pointer.phase == "cancel" else under
        contact = self._contacts.get(pointer.identity)
        if contact and pointer.phase in ("down", "cancel"):  # With a down, its up was lost.
            self._contacts.pop(pointer.identity).idle = True
            self._cancel_idle_strokes(screen)
        if pointer.phase == "down":
            self._press(pointer, page, screen, under)
        elif contact and pointer.phase == "move":
            self._move(contact, pointer, page, screen)
        elif contact and pointer.phase == "up":
            self._lift(contact, pointer, page, screen)
        elif pointer.phase == "move" and not (pointer.touch or self._strokes):
            screen.pointer(pointer)
        pressed = [c.control for c in self._contacts.values() if _may_press_control(c)]
        screen.cursor.pressed = pressed[-1] if pressed else ""

    def _press(self, pointer: Pointer, page: Page, screen: Screen, under: str) -> None:
        window, now_ms = page.scroll_window, self._guard.now_ms
        scrolls = bool(window and page.scroll_range and window.contains(pointer.x, pointer.y))
        zone = screen.touch_zone(pointer.x, pointer.y)
        contact = Contact(pointer, now_ms, page.surface.whole, under, scrolls, zone)
        contact.ignored = self._guard.ignores_for(Tap(pointer.x, pointer.y)) > 0
        sort_out_landing(contact, self._beside(contact), now_ms)
        self._contacts[pointer.identity] = contact
        self._cancel_idle_strokes(screen)
        if not (contact.idle or contact.on_rim):
            self._guard.note_activity()
            if not contact.ignored:
                self._begin_stroke(contact, screen)

    def _move(self, contact: Contact, pointer: Pointer, page: Page, screen: Screen) -> None:
        self._follow(contact, pointer, screen)
        if contact is self._strokes.get(contact.zone):
            screen.pointer(pointer)
        elif contact.scrolls and not contact.idle:
            _scroll(contact, pointer, page)

    def _lift(self, contact: Contact, pointer: Pointer, page: Page, screen: Screen) -> None:
        self._follow(contact, pointer, screen)
        del self._contacts[pointer.identity]
        contact.idle |= contact.only_rested(self._guard.now_ms)
        self._cancel_idle_strokes(screen)
        if contact.idle:
            return
        on_control = contact.control == control_at(page, pointer.x, pointer.y)
        action = page.actions.get(contact.control) if on_control else None
        action = action if _may_press_control(contact) else None
        tap = Tap(pointer.x, pointer.y) if action or not contact.moved else None
        self._guard.note(tap, counts=not contact.ignored)
        if contact is self._strokes.get(contact.zone):
            del self._strokes[contact.zone]
            screen.pointer(pointer)
        elif action:
            screen.cursor.focus = contact.control
            self._perform(action)

    def _follow(self, contact: Contact, pointer: Pointer, screen: Screen) -> None:
        if contact.follow(pointer, self._guard.now_ms):
            sort_out_setting_off(contact, self._beside(contact))
            self._cancel_idle_strokes(screen)
            self._begin_stroke(contact, screen)  # If it was held back as a tap, it is none now.
        if contact.moved and not contact.idle:
            self._guard.note_activity()

    def _begin_stroke(self, contact: Contact, screen: Screen) -> None:
        if contact.is_for_screen and not (contact.idle or contact.zone in self._strokes):
            self._strokes[contact.zone] = contact
            screen.pointer(contact.start)

    def _cancel_idle_strokes(self, screen: Screen) -> None:
        for stroke in [stroke for stroke in self._strokes.values() if stroke.idle]:
            del self._strokes[stroke.zone]
            screen.pointer(Pointer("cancel", touch=stroke.start.touch, id=stroke.start.id))

    def _beside(self, contact: Contact) -> list[Contact]:
        """Return the other contacts in a contact's zone."""
        return [c for c in self._contacts.values() if c.zone == contact.zone and c is not contact]


def _may_press_control(contact: Contact) -> bool:
    scrolled = contact.scrolled_to is not None
    return bool(contact.control) and not (contact.idle or contact.ignored or scrolled)


def _scroll(contact: Contact, pointer: Pointer, page: Page) -> None:
    if contact.scrolled_to is None and abs(pointer.y - contact.start.y) > SLOP:
        contact.scrolled_to = contact.start.y
    if contact.scrolled_to is not None:
        scroll_by(page, contact.scrolled_to - pointer.y)
        contact.scrolled_to = pointer.y
