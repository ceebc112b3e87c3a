"""Keeps Python's garbage collector out of the frames."""

import gc

_GROWTH = 20_000


def freeze_start_up_objects() -> None:
    """Have the collector ignore all that exists now, and run less often.

    What start-up made stays for good, and frames make few cycles.
    """
    gc.freeze()
    gc.set_threshold(_GROWTH)
    gc.enable()
