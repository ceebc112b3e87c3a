"""Gives back the memory of screens that have closed."""

import gc
import sys
from contextlib import suppress

CLOSINGS_PER_COLLECTION = 8
"""A closed game leaves about 100 KB, and a collection takes the time of a frame or two."""


class Reclaimer:
    """Frees memory when a screen closes, where a pause is least felt.

    A screen and its buttons refer to each other, so only the garbage collector frees them, and
    `hosts.garbage` has that run only a few times an hour.
    """

    def __init__(self) -> None:
        self._depth = self._closings = 0

    def follow(self, depth: int) -> None:
        """Take note of how many screens are open over the first, after each frame is shown."""
        has_closed, self._depth = depth < self._depth, depth
        if has_closed:
            self._closings += 1
            if self._closings % CLOSINGS_PER_COLLECTION == 0:
                gc.collect()
            _return_free_pages()


def _return_free_pages() -> None:
    """Have glibc let go of the holes that skies leave in its heap, each as large as the window."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Other C libraries lack the function.
            import ctypes  # Not needed to start.

            ctypes.CDLL(None).malloc_trim(0)
