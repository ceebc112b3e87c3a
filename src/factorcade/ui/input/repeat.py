"""Key repeat for steering, the same on every host."""


class KeyRepeat:
    """Of two held keys the later one wins, and the earlier one resumes when it is let go."""

    def __init__(self, delay_ms: int, interval_ms: int) -> None:
        self._delay_ms, self._interval_ms = delay_ms, interval_ms
        self._held: list[str] = []
        self._wait_ms = 0.0

    def press(self, command: str) -> None:
        self.release(command)
        self._held.append(command)
        self._wait_ms = self._delay_ms

    def release(self, command: str) -> None:
        if self._held[-1:] == [command]:
            self._wait_ms = self._interval_ms
        self._held = [held for held in self._held if held != command]

    def clear(self) -> None:
        self._held = []

    def wake_in(self) -> float | None:
        return self._wait_ms if self._held else None

    def update(self, ms: float) -> list[str]:
        repeats = []
        self._wait_ms -= ms
        while self._held and self._wait_ms <= 0:
            repeats.append(self._held[-1])
            self._wait_ms += self._interval_ms
        return repeats


def soonest(*waits: float | None) -> float | None:
    return min((wait for wait in waits if wait is not None), default=None)
