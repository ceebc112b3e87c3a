"""Keeps Python's garbage collector out of the frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_GROWTH = 20_000


@contextmanager
def collector_off_while_starting() -> Iterator[None]:
    """Turn the collector off until `freeze_start_up_objects`, as importing makes no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def freeze_start_up_objects() -> None:
    """Have the collector ignore all that exists now, and run less often.

    What start-up made stays for good, and frames make few cycles.
    """
    gc.freeze()
    gc.set_threshold(_GROWTH)
    gc.enable()
