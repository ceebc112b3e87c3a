"""One player's taps, drags and swipes on a grid of Divisor War."""

from typing import Literal

from factorcade.play.falling.steering import Steering
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import TAP_REACH, track


class Gestures:
    """Follows a pointer. It moves the piece on a drag, and names the other gestures."""

    def __init__(self, steering: Steering) -> None:
        self._steering = steering
        self._dragged_columns = 0

    def follow(self, pointer: Pointer, cell_width: float) -> Literal["", "tap", "drop", "shift"]:
        """Take in an event, and return the gesture that it completes, if any."""
        if pointer.phase == "down":
            self._dragged_columns = 0
        stroke = track(self._steering.stroke, pointer)
        self._steering.stroke = None if pointer.phase == "up" else stroke
        if stroke is None:
            return ""
        if stroke.axis == "x" and (stroke.acted or abs(stroke.dx) > TAP_REACH):
            stroke.acted = True
            wanted = round(stroke.dx / max(cell_width, TAP_REACH))
            self._steering.slide(wanted - self._dragged_columns)
            # Columns that a wall blocked count as dragged, so that dragging back moves it at once.
            self._dragged_columns = wanted
        elif swipe := stroke.take_swipe():
            return "drop" if swipe == "down" else "shift"
        return "tap" if pointer.phase == "up" and stroke.is_tap else ""
