"""Views as plain values for the page. What the page has already is not sent again."""

from itertools import compress, count
from operator import ne

from factorcade.hosts.differences import NEW, earlier_places
from factorcade.ui.draw.shapes import (
    Box,
    Clip,
    Glow,
    Gradient,
    Line,
    Particles,
    Picture,
    Polygon,
    Shape,
    Stamp,
    Text,
)
from factorcade.ui.view import Control, View

_KINDS = {
    Box: "box",
    Gradient: "gradient",
    Glow: "glow",
    Polygon: "polygon",
    Line: "line",
    Text: "text",
    Clip: "clip",
}
_MOST_PICTURES = 2000


class ViewWriter:
    """Remembers the last view that the page got, and writes only what differs from it."""

    def __init__(self) -> None:
        self._shapes: list[Shape] = []
        self._controls: list[Control] = []
        self._sent_pictures: set[int] = set()
        self._new_pictures: list[object] = []

    def write(self, view: View) -> dict[str, object]:
        """Return a view as values for JSON."""
        afresh = len(self._sent_pictures) > _MOST_PICTURES
        if afresh:
            self._shapes, self._sent_pictures = [], set()
        old, self._shapes, self._new_pictures = self._shapes, view.shapes, []
        old_controls, self._controls = self._controls, view.controls
        return {
            "title": view.title,
            "background": view.background,
            "ink": view.ink,
            "zoom": view.zoom,
            "focus": view.focus,
            "depth": view.depth,
            "afresh": afresh,
            "shapes": self._changes(old, view.shapes),
            "pictures": self._new_pictures,
            "controls": None
            if view.controls == old_controls
            else [
                0 if old_controls[place : place + 1] == [control] else control
                for place, control in enumerate(view.controls)
            ],
        }

    def _changes(self, old: list[Shape], new: list[Shape]) -> tuple[int, list[object], int]:
        """How many shapes stay at the start, those in the middle, and how many stay at the end.

        A number in the middle stands for the shape that had that place before.
        """
        shorter = min(len(old), len(new))
        head = next(compress(count(), map(ne, old, new)), shorter)
        tail = next(compress(count(), map(ne, reversed(old), reversed(new))), shorter)
        tail = min(tail, shorter - head)
        changed = new[head : len(new) - tail]
        places = earlier_places(old[head : len(old) - tail], changed)
        middle = [
            self._plain(shape) if place == NEW else head + place
            for shape, place in zip(changed, places, strict=True)
        ]
        return head, middle, tail

    def _plain(self, shape: Shape) -> object:
        if type(shape) is Stamp:
            return "stamp", shape.x, shape.y, self._serial(shape.picture), *shape[3:]
        if type(shape) is Particles:
            return "particles", shape.points, self._serial(shape.picture), shape.opacity
        return _KINDS[type(shape)], *shape

    def _serial(self, picture: Picture) -> int:
        """Return a picture's number, and send the picture if the page does not have it."""
        if picture.serial not in self._sent_pictures:
            self._sent_pictures.add(picture.serial)
            shapes = [self._plain(part) for part in picture.shapes]
            self._new_pictures.append((picture.serial, picture.w, picture.h, shapes))
        return picture.serial
