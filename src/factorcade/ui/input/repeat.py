"""Key repeat for steering, the same on every host."""


class KeyRepeat:
    """Repeats a held key. Of two the later one wins, and the earlier resumes when it is let go."""

    def __init__(self, delay_ms: int, interval_ms: int) -> None:
        self._delay_ms, self._interval_ms = delay_ms, interval_ms
        self._held: list[str] = []
        self._wait_ms = 0.0

    def press(self, command: str) -> None:
        """Note that a command's key went down."""
        self.release(command)
        self._held.append(command)
        self._wait_ms = self._delay_ms

    def release(self, command: str) -> None:
        """Note that a command's key came up."""
        if self._held[-1:] == [command]:
            self._wait_ms = self._interval_ms
        self._held = [held for held in self._held if held != command]

    def clear(self) -> None:
        """Forget all held keys."""
        self._held = []

    def wake_in(self) -> float | None:
        """Return the milliseconds until the next repeat, or None if no key is held."""
        return self._wait_ms if self._held else None

    def update(self, ms: float) -> list[str]:
        """Let time pass, and return the command once for each repeat that is due."""
        repeats = []
        self._wait_ms -= ms
        while self._held and self._wait_ms <= 0:
            repeats.append(self._held[-1])
            self._wait_ms += self._interval_ms
        return repeats


def soonest(*waits: float | None) -> float | None:
    """Return the shortest of some waits, in which None stands for never."""
    shortest = None
    for wait in waits:
        if wait is not None and (shortest is None or wait < shortest):
            shortest = wait
    return shortest
