"""Fresh seeds for games, and fresh ids for stored things."""

from itertools import count

from factorcade.core.clock import WallClock
from factorcade.core.rng import draw

ID_LENGTH = 21
"""That of a new id: 11 hex digits for the time, and 10 random ones."""
_FRESH_SEEDS = 2**30


class IdSource:
    """Draws seeds and ids from the random bits that a host provides at the start."""

    def __init__(self, entropy: int, clock: WallClock, fixed_seed: int | None = None) -> None:
        self._entropy = entropy
        self._clock = clock
        self._fixed_seed = fixed_seed
        self._draws = count()

    def new_seed(self) -> int:
        """Return a random seed, or the fixed one that `--seed` asked for."""
        return self._random() % _FRESH_SEEDS if self._fixed_seed is None else self._fixed_seed

    def new_id(self) -> str:
        """Return a new id. Ids sort by age, and those of two windows differ."""
        return f"{self._clock.now_ms:011x}{self._random() % 2**40:010x}"

    def _random(self) -> int:
        return draw(self._entropy, next(self._draws))
