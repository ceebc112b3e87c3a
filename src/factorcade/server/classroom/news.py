"""Holding a request until there is something new to answer."""

import asyncio
from contextlib import suppress
from hashlib import blake2s

HELD_SECONDS = 5
"""Then it is answered anyway, so that no proxy gives up, and so that the sender is seen again."""


def revision_of(view: object) -> str:
    """Return a short text that differs between any two views."""
    return blake2s(repr(view).encode(errors="replace"), digest_size=8).hexdigest()


class News:
    """Wakes whoever waits for it."""

    def __init__(self) -> None:
        self.count = 0
        self._event = asyncio.Event()

    def tell(self) -> None:
        """Wake all who are waiting now."""
        self.count += 1
        self._event.set()
        self._event = asyncio.Event()

    async def wait(self, seconds: float) -> None:
        """Wait for the next news, but no longer than some seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()
