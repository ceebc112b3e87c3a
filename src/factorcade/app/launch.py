"""What a host knows when it starts the app."""

from typing import NamedTuple


class Launch(NamedTuple):
    entropy: int
    """Fresh random bits, from which seeds and ids are drawn."""
    game: str = ""
    """A game to go straight into."""
    seed: int | None = None
    """Deal every game from this seed."""
