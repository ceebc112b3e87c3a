"""Turns pygame's events into the app's inputs."""

from string import ascii_uppercase, digits
from typing import Literal

import pygame

from factorcade.ui.input.events import Blur, Close, Input, Key, Pointer, Typed, Wheel
from factorcade.ui.view import View

_WHEEL_PIXELS = 60
# SDL's scancodes are the USB keyboard's usage numbers.
_CODES = {
    **{4 + place: f"Key{letter}" for place, letter in enumerate(ascii_uppercase)},
    **{30 + place: f"Digit{digit}" for place, digit in enumerate(digits[1:] + "0")},
    **dict(enumerate(["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"], 40)),
    **{58 + place: f"F{place + 1}" for place in range(12)},
    **dict(enumerate(["Home", "PageUp", "Delete", "End", "PageDown"], 74)),
    **dict(enumerate(["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"], 79)),
    86: "NumpadSubtract",
    87: "NumpadAdd",
    88: "NumpadEnter",
    224: "ControlLeft",
    225: "ShiftLeft",
    228: "ControlRight",
    229: "ShiftRight",
}
_ALT_AND_SYSTEM_KEYS = (226, 227, 230, 231)
_WORKS_WITH_CTRL = ("Arrow", "Space", "Shift", "Control")
"""Ctrl may be held for a command of a game, so it makes no shortcut of these keys."""
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_FINGER_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_MOUSE_AS_TOUCH_ID = -1


def _is_shortcut(event: pygame.event.Event, code: str) -> bool:
    """Return whether a key is part of a shortcut, which is the system's business."""
    if event.scancode in _ALT_AND_SYSTEM_KEYS or event.mod & (pygame.KMOD_GUI | pygame.KMOD_LALT):
        return True
    return bool(event.mod & pygame.KMOD_CTRL) and not code.startswith(_WORKS_WITH_CTRL)


def _is_paste(event: pygame.event.Event) -> bool:
    """Return whether a key is Ctrl+V. On a keyboard with no Latin V, its position counts."""
    v = event.key == pygame.K_v or (event.scancode == pygame.KSCAN_V and event.key > ord("~"))
    return bool(v and event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT)


class Devices:
    """The keyboard, the mouse and the touch screen."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._down: set[int] = set()
        self._typing = False
        pygame.key.set_repeat(350, 70)

    def follow_focus(self, view: View) -> None:
        """Note whether a text field has the focus, and put an input method's list by it."""
        fields = [c for c in view.controls if c.id == view.focus and c.role in ("field", "lines")]
        self._typing = bool(fields)
        for field in fields:
            pygame.key.set_text_input_rect([side * view.zoom for side in field.rect])

    def newly_down(self, event: pygame.event.Event) -> bool:
        """Return whether a key has just gone down, and is not repeating."""
        new = event.scancode not in self._down
        self._down.add(event.scancode)
        return new

    def translate(self, event: pygame.event.Event) -> Input | None:
        """Return the app's input for one of pygame's events, or None if there is none."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._key(event)
            case pygame.TEXTINPUT if self._typing:
                return Typed(event.text)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                return self._finger(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION if event.touch:
                return None  # SDL makes these of the first finger, whose own events are read.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Pointer("down", event.pos[0], event.pos[1])
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Pointer("up", event.pos[0], event.pos[1])
            case pygame.MOUSEMOTION:
                return Pointer("move", event.pos[0], event.pos[1])
            case pygame.MOUSEWHEEL:
                return Wheel(-event.precise_y * _WHEEL_PIXELS)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._down.clear()
                return Blur()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Close()
        return None

    def _finger(self, event: pygame.event.Event) -> Pointer | None:
        # A trackpad reports its fingers too, but they are in no window. It moves the mouse.
        if event.touch_id == _MOUSE_AS_TOUCH_ID or event.window is None:
            return None
        width, height = self._window.size
        phase = _FINGER_PHASES[event.type]
        return Pointer(phase, event.x * width, event.y * height, True, event.finger_id)

    def _key(self, event: pygame.event.Event) -> Key | Typed | None:
        code = _CODES.get(event.scancode, f"Scan{event.scancode}")
        if event.type == pygame.KEYUP:
            self._down.discard(event.scancode)
            return Key(code, down=False)
        if self._typing and _is_paste(event):
            return Typed(pygame.scrap.get_text())
        if _is_shortcut(event, code):
            return None
        if self._typing and event.unicode and event.unicode.isprintable():
            return None
        repeat = not self.newly_down(event)
        return Key(code, event.unicode, True, repeat, bool(event.mod & pygame.KMOD_SHIFT))
