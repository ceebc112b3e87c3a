"""Rectangles, and ways to cut them up."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """A rectangle, by its top left corner and its size. y grows downward."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        """The x of its right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y of its bottom edge."""
        return self.y + self.h

    @property
    def centre(self) -> Point:
        """Its middle."""
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        """Return whether a point is inside."""
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        """Return it with a margin taken off each side. A negative margin makes it larger."""
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        """Return it in another place."""
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float, h: float) -> "Rect":
        """Return a rectangle of another size with the same middle."""
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip along the top, and the rest beyond a gap."""
        x, y, w, whole = self
        return Rect(x, y, w, h), Rect(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip along the bottom, and the rest beyond a gap."""
        x, y, w, whole = self
        return Rect(x, y + whole - h, w, h), Rect(x, y, w, whole - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip along the left side, and the rest beyond a gap."""
        x, y, whole, h = self
        return Rect(x, y, w, h), Rect(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip along the right side, and the rest beyond a gap."""
        x, y, whole, h = self
        return Rect(x + whole - w, y, w, h), Rect(x, y, whole - w - gap, h)

    def split(self, columns: int, rows: int = 1, gap: float = 0) -> list["Rect"]:
        """Return equal cells, in reading order."""
        w, h = (self.w + gap) / columns - gap, (self.h + gap) / rows - gap
        return [
            Rect(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]
