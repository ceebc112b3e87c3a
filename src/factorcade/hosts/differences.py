"""Comparing one view's shapes with those of the view before, which both real hosts do."""

from collections.abc import Sequence
from itertools import count, repeat

from factorcade.ui.draw.shapes import Shape

NEW = -1


def earlier_places(old: Sequence[Shape], new: Sequence[Shape]) -> list[int]:
    """Return the place that each new shape had among the old ones, or `NEW`.

    Most shapes are the very same objects as before, and are found without a look at their fields.
    """
    by_identity = dict(zip(map(id, old), count(), strict=False))
    places = list(map(by_identity.pop, map(id, new), repeat(NEW)))
    by_value = {old[place]: place for place in by_identity.values()}
    place = -1
    for _ in range(places.count(NEW) if by_value else 0):
        place = places.index(NEW, place + 1)
        places[place] = by_value.pop(new[place], NEW)
    return places
