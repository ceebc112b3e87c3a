"""Game pads, through SDL's table of their layouts."""

from collections import defaultdict
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from factorcade.hosts.pads import Pads
from factorcade.ui.input.events import Key

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "L",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "R",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "L", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "R"}
_FULL_TILT = 32768


class GamePads:
    """All connected game pads, each known by the id that SDL gives it."""

    def __init__(self) -> None:
        self.keys = Pads()
        self._open: list[controller.Controller] = []
        self._buttons: defaultdict[int, set[str]] = defaultdict(set)
        self._axes: defaultdict[int, dict[int, float]] = defaultdict(dict)

    def start(self) -> None:
        """Start looking for pads. That can be slow, so it waits until the first picture is up."""
        with suppress(pygame.error):
            controller.init()

    def translate(self, event: pygame.event.Event) -> list[Key]:
        """Return the keys that go down or up with one of pygame's events."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    self._open.append(controller.Controller(event.device_index))
                return []
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._buttons[event.instance_id], self._axes[event.instance_id] = set(), {}
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                self._buttons[event.instance_id].add(_BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                self._buttons[event.instance_id].discard(_BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION:
                self._axes[event.instance_id][event.axis] = event.value / _FULL_TILT
            case _:
                return []
        buttons, axes = self._buttons[event.instance_id], self._axes[event.instance_id]
        pulled = [name for axis, name in _TRIGGERS.items() if axes.get(axis, 0) > 0.5]
        x = axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        y = axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        return self.keys.change(event.instance_id, [*buttons, *pulled], x, y)
