"""Random bits from the system, from which the app draws its seeds and ids."""

import os


def fresh_entropy() -> int:
    """Return 64 of them. `secrets` would do the same, but is slow to import."""
    return int.from_bytes(os.urandom(8))
