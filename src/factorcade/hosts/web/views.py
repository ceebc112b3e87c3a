"""Views as plain values for the page. What the page has already is not sent again."""

from factorcade.hosts.differences import ShapeHistory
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
        self._history = ShapeHistory()
        self._controls: list[Control] = []
        self._sent_pictures: set[int] = set()
        self._new_pictures: list[object] = []

    def write(self, view: View) -> dict[str, object]:
        """Return a view as values for JSON."""
        afresh = len(self._sent_pictures) > _MOST_PICTURES
        if afresh:
            self._history, self._sent_pictures = ShapeHistory(), set()
        self._new_pictures = []
        old_controls, self._controls = self._controls, view.controls
        return {
            "title": view.title,
            "background": view.background,
            "ink": view.ink,
            "zoom": view.zoom,
            "focus": view.focus,
            "depth": view.depth,
            "afresh": afresh,
            "edits": [
                (kept, dropped, [self._plain(shape) for shape in added])
                for kept, dropped, added in self._history.edits_to(view.shapes)
            ],
            "pictures": self._new_pictures,
            "controls": None
            if view.controls == old_controls
            else [
                0 if old_controls[place : place + 1] == [control] else control
                for place, control in enumerate(view.controls)
            ],
        }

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
            self._new_pictures.append(
                (picture.serial, picture.w, picture.h, shapes, picture.opaque)
            )
        return picture.serial
