"""Calls to the classroom's server, and the timers that space them out.

A call is no request in the sense of `core.tasks`: nothing else in the app ever waits for one.
"""

from collections.abc import Callable
from http import HTTPStatus
from itertools import count
from typing import TypeVar

from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.tasks import Future
from factorcade.teach.live.messages import read_message, write_message
from factorcade.ui.input.events import ServerAnswer
from factorcade.ui.view import Effect, ServerCall

T = TypeVar("T")

UNREACHABLE = 0
RETRY_MS = 2000


class CallFailed(Exception):
    """There was no answer, or a refusal."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status
        """That of HTTP, or `UNREACHABLE`."""

    @property
    def is_signed_out(self) -> bool:
        """Whether the server does not know the key."""
        return self.status == HTTPStatus.UNAUTHORIZED


class Connection:
    """Sends messages to the server, and lets tasks sleep."""

    def __init__(self, emit: Callable[[Effect], None], clock: WallClock) -> None:
        self._emit = emit
        self._clock = clock
        self._tickets = count(1)
        self._calls: dict[int, Future[ServerAnswer]] = {}
        self._timers: dict[Future[None], float] = {}
        self._server_is_ahead_ms = 0
        self.running_ms = 0.0
        """Since the app started. Unlike the time of day, it never jumps."""

    async def call(self, path: str, key: str, message: object, kind: type[T]) -> T:
        """Send a message to a route under `api/`, and return the answer. Raises CallFailed."""
        ticket = next(self._tickets)
        self._calls[ticket] = future = Future[ServerAnswer]()
        self._emit(ServerCall(ticket, path, key, write_message(message).decode()))
        answer = await future
        if answer.status != HTTPStatus.OK:
            raise CallFailed(answer.status)
        try:
            return read_message(kind, answer.body.encode(errors="replace"))
        except BadInput:  # Such as the login page of a guest network.
            raise CallFailed(UNREACHABLE) from None

    def take(self, answer: ServerAnswer) -> None:
        """Resume the task that made a call."""
        self._calls.pop(answer.ticket).set_result(answer)

    @property
    def server_now(self) -> int:
        """The time by the server's clock, which all screens of a race go by."""
        return self._clock.now_ms + self._server_is_ahead_ms

    def set_server_time(self, now: int) -> None:
        """Take the time that an answer has just brought."""
        self._server_is_ahead_ms = now - self._clock.now_ms

    def timer(self, ms: float) -> Future[None]:
        """Return something to await, which ends after some time or when it is `cut_short`."""
        future = Future[None]()
        self._timers[future] = self.running_ms + ms
        return future

    def cut_short(self, timer: Future[None] | None) -> None:
        """End a timer now, unless it has ended already."""
        if timer and self._timers.pop(timer, None) is not None:
            timer.set_result(None)

    def update(self, ms: float) -> None:
        """Let time pass."""
        self.running_ms += max(0, ms)
        for timer in [each for each, due in self._timers.items() if due <= self.running_ms]:
            self.cut_short(timer)

    def wake_in(self) -> float | None:
        """Return the milliseconds until the next timer ends, or None if none is running."""
        return max(0, min(self._timers.values()) - self.running_ms) if self._timers else None
