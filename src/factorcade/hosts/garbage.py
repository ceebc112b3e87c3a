"""Keeps Python's garbage collector out of the frames."""

import gc

_GROWTH = 20_000


def settle() -> None:
    """What start-up made stays for good, and frames make few cycles: neither needs watching."""
    gc.freeze()
    gc.set_threshold(_GROWTH)
    gc.enable()
