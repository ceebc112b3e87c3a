"""Turns pygame's events into the app's inputs."""

from string import ascii_uppercase, digits

import pygame

from factorcade.ui.inputs import Blur, Close, Input, Key, Pointer, Wheel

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
}
_MODIFIER_KEYS = range(224, 232)
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class Devices:
    def __init__(self) -> None:
        self._down: set[int] = set()
        pygame.key.set_repeat(350, 70)

    def translate(self, event: pygame.event.Event) -> Input | None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._key(event)
            # A touch arrives as a mouse event too, so finger events are not read at all.
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Pointer("down", event.pos[0], event.pos[1], event.touch)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Pointer("up", event.pos[0], event.pos[1], event.touch)
            case pygame.MOUSEMOTION:
                return Pointer("move", event.pos[0], event.pos[1], event.touch)
            case pygame.MOUSEWHEEL:
                return Wheel(-event.precise_y * _WHEEL_PIXELS)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._down.clear()
                return Blur()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Close()
        return None

    def _key(self, event: pygame.event.Event) -> Key | None:
        code = _CODES.get(event.scancode, f"Scan{event.scancode}")
        if event.type == pygame.KEYUP:
            self._down.discard(event.scancode)
            return Key(code, down=False)
        if event.scancode in _MODIFIER_KEYS or event.mod & _SHORTCUT:
            return None
        repeat = event.scancode in self._down
        self._down.add(event.scancode)
        return Key(code, event.unicode, True, repeat, bool(event.mod & pygame.KMOD_SHIFT))
