"""The sheet on which a screen draws one view."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import floor
from typing import Literal, NamedTuple

from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Point, Rect
from factorcade.ui.draw.icons import icon_picture
from factorcade.ui.draw.shapes import CENTRE, Box, Clip, Picture, Shape, Stamp
from factorcade.ui.draw.theme import DARK, VIOLET, Theme
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.view import Control, Role

Action = Callable[[], object]
"""What a control does. It may be an `async` function, which the app then runs as a task."""
Device = Literal["keys", "mouse", "touch"]

TARGET = 44
"""The least width and height of anything that a finger presses."""
GAP = 6
RADIUS = 12


class Surface(NamedTuple):
    """What a page is drawn on, and for whom."""

    whole: Rect
    safe: Rect
    """The part that no notch covers."""
    pixels: float = 1
    """Device pixels to one unit."""
    device: Device = "keys"
    theme: Theme = DARK
    reduced_motion: bool = False
    """Reduced motion: things change in place, and nothing flies, shakes or sparkles."""
    left_handed: bool = False
    text_scale: float = 1
    pad: bool = False
    """The keys in use are a game pad's."""
    has_full_screen: bool = True
    tint: str = VIOLET
    """The colour of this part of the app."""


@lru_cache(maxsize=256)
def _description(place: int, text: str, rect: Rect, role: Role) -> Control:
    return Control(f"{role} {place}", text, rect, role)


class Page:
    """Collects the shapes and the controls of one frame, as a screen draws them.

    `area` is the part inside the margins. `spacious` is true on a tablet or larger, and `wide` in
    landscape.
    """

    def __init__(self, surface: Surface, cursor: Cursor) -> None:
        self.surface = surface
        self.theme = surface.theme
        self.cursor = cursor
        self.shapes: list[Shape] = []
        self.controls: list[Control] = []
        self.actions: dict[str, Action] = {}
        self.edits: dict[str, Callable[[str], None]] = {}
        self.scroll_window: Rect | None = None
        self.scroll_range: float = 0
        self.message_area: Rect | None = None
        """Where messages go, if the bottom of the page must stay in view."""
        self.entrance = 1.0
        """How far the top screen has come in, from 0 to 1."""
        self.spacious = min(surface.safe.w, surface.safe.h) >= 560
        self.area = surface.safe.inset(20 if self.spacious else 8)
        self.wide = self.area.w > self.area.h
        self._clip: Rect | None = None

    def add(self, *shapes: Shape) -> None:
        """Add shapes, over those so far."""
        self.shapes += shapes

    def include(self, sheet: "Page") -> None:
        """Add all that was drawn on another page, which must be the first to have controls."""
        self.shapes += sheet.shapes
        self.controls += sheet.controls
        self.actions |= sheet.actions
        self.message_area = sheet.message_area

    def snap(self, length: float) -> float:
        """Round a length down to whole device pixels, so that edges are sharp and meet."""
        return floor(length * self.surface.pixels + 1e-6) / self.surface.pixels

    def stamp(
        self,
        picture: Picture,
        centre: Point,
        scale: float = 1,
        opacity: float = 1,
        angle: float = 0,
    ) -> None:
        """Draw a picture with its middle at a point. With reduced motion it keeps its size."""
        if opacity > 0:
            x, y = centre[0] - picture.w / 2, centre[1] - picture.h / 2
            scale, angle = (1, 0) if self.surface.reduced_motion else (scale, angle)
            self.shapes.append(Stamp(x, y, picture, scale, opacity, angle))

    def box(
        self, rect: Rect, colour: str, radius: float = RADIUS, stroke: float = 0, opacity: float = 1
    ) -> None:
        """Draw a rounded rectangle, or with `stroke` its outline."""
        self.shapes.append(Box(*rect, colour, radius, stroke, opacity))

    def icon(self, name: str, rect: Rect, size: float, colour: str) -> None:
        """Draw an icon in the middle of a rectangle."""
        self.stamp(icon_picture(name, size, colour), rect.centre)

    def write(
        self, text: str, rect: Rect, size: float, colour: str = "", align: float = CENTRE
    ) -> None:
        """Draw text that wraps and shrinks to fit. Screen readers do not get it; see `label`."""
        if text:
            size *= self.surface.text_scale
            self.shapes += typeset.block(text, rect, size, colour or self.theme.text, align)

    def write_or_else(
        self, text: str, shorter: str, rect: Rect, size: float, colour: str, align: float = CENTRE
    ) -> None:
        """Like `write`, but a text that would be cut off gives way to a shorter one."""
        fits = typeset.fits_whole(text, rect.w, rect.h)
        self.write(text if fits else shorter, rect, size, colour, align)

    def label(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: str = "",
        align: float = CENTRE,
        role: Role = "text",
    ) -> None:
        """Draw text, and give it to screen readers too."""
        self.write(text, rect, size, colour, align)
        self.describe(text, rect, role)

    def describe(self, text: str, rect: Rect, role: Role = "text") -> None:
        """Give screen readers some words for what is drawn in a rectangle."""
        if text:
            self.offer(_description(len(self.controls), text, rect, role))

    def offer(self, control: Control, action: Action | None = None) -> None:
        """Add a control, and what pressing it does."""
        self.controls.append(control._replace(scrolls=True) if self._clip else control)
        if action and control.enabled:
            self.actions[control.id] = action

    def type(self, text: str, erase: int = 0) -> bool:
        """Change the end of the field that has the focus. Return False if no field has it."""
        for control in self.controls:
            if control.id == self.cursor.focus and control.id in self.edits:
                self.edits[control.id](control.value[: len(control.value) - erase] + text)
                return True
        return False

    def shows_focus(self, control_id: str) -> bool:
        """Return whether a control should have a focus ring, which only keys need."""
        return self.cursor.focus == control_id and self.surface.device == "keys"

    def shows(self, rect: Rect) -> bool:
        """Return False for a rectangle that is scrolled out of sight, and need not be drawn."""
        return not self._clip or (rect.bottom > self._clip.y and rect.y < self._clip.bottom)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Cut off whatever is drawn inside the `with` at the edges of a rectangle."""
        outer = self._clip
        if outer:
            top, bottom = max(rect.y, outer.y), min(rect.bottom, outer.bottom)
            rect = rect._replace(y=top, h=max(0, bottom - top))
        self._clip = rect
        self.add(Clip(rect))
        yield
        self._clip = outer
        self.add(Clip(outer))

    def cover(self, cursor: Cursor) -> None:
        """Dim what is drawn so far and put it out of reach, for a dialog."""
        self.box(self.surface.whole, self.theme.background, 0, opacity=0.66)
        self.cursor = cursor
        self.controls, self.actions, self.edits = [], {}, {}
        self.scroll_window, self.scroll_range, self.message_area = None, 0, None
