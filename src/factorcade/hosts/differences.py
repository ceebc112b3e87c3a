"""Comparing one view's shapes with those of the view before, which both real hosts do."""

from itertools import compress, count
from operator import ne
from typing import NamedTuple

from factorcade.ui.draw.shapes import Shape


class Edit(NamedTuple):
    """One step from an old list to a new one: keep some shapes, drop some, and add others."""

    kept: int
    dropped: int
    added: list[Shape]


class ShapeHistory:
    """Remembers the shapes of the last view. At first there are none."""

    def __init__(self) -> None:
        self._shapes: list[Shape] = []
        self._distinct: set[Shape] = set()

    def edits_to(self, new: list[Shape]) -> list[Edit]:
        """Return the edits that lead to some new shapes. All after the last edit is kept.

        Python code runs only for the shapes that differ, which in most frames are few.
        """
        old, had, has = self._shapes, self._distinct, set(new)
        self._shapes, self._distinct = new, has
        edits = []
        while old != new:
            shorter = min(len(old), len(new))
            kept = next(compress(count(), map(ne, old, new)), shorter)
            in_old = in_new = kept
            while True:
                while in_old < len(old) and old[in_old] not in has:
                    in_old += 1
                while in_new < len(new) and new[in_new] not in had:
                    in_new += 1
                if in_old == len(old) or in_new == len(new):
                    in_old, in_new = len(old), len(new)
                    break
                if old[in_old] == new[in_new]:
                    break
                # Both are in both lists. The one that has moved further is dropped or added.
                if _distance(new[in_new], old, in_old) <= _distance(old[in_old], new, in_new):
                    in_old += 1
                else:
                    in_new += 1
            edits.append(Edit(kept, in_old - kept, new[kept:in_new]))
            old, new = old[in_old:], new[in_new:]
        return edits


def _distance(shape: Shape, shapes: list[Shape], start: int) -> float:
    """Return how far after `start` a shape next comes."""
    try:
        return shapes.index(shape, start) - start
    except ValueError:
        return float("inf")
