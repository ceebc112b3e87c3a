"""Limits how fast a class's short code can be guessed.

Only wrong codes count, and each only once, so a whole class may type yesterday's code from one
address. QR codes, cards and keys are too long to guess, and are never held up.
"""

import time
from collections import deque

MOST_FROM_ONE_ADDRESS = 30
MOST_IN_ALL = 300
"""Both are different wrong codes in `_SECONDS`."""
_SECONDS = 60


class Guesses:
    """The wrong codes of the last minute."""

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str, str]] = deque()
        """The time, the address and the code of each."""

    def allows(self, address: str) -> bool:
        """Return whether a code from an address may be looked up."""
        while self._wrong and self._wrong[0][0] < time.monotonic() - _SECONDS:
            self._wrong.popleft()
        own = sum(sender == address for _, sender, _ in self._wrong)
        return own < MOST_FROM_ONE_ADDRESS and len(self._wrong) < MOST_IN_ALL

    def note_wrong(self, address: str, code: str) -> None:
        """Count a code that belongs to no class."""
        if all(code != earlier for *_, earlier in self._wrong):
            self._wrong.append((time.monotonic(), address, code))
