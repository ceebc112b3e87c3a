"""Work that waits for the host without ever holding up a frame.

A task is a coroutine that awaits requests. Each request leaves the app as an effect, and its
answer comes back as a later input.
"""

from collections import deque
from collections.abc import Callable, Coroutine, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")
Task = Coroutine[Any, Any, T]
Work = Generator[None, None, T]
"""A long computation that yields after every third of a millisecond or so."""


class Refused(Exception):
    """The host could not do what was asked. The message says why."""


class Request(Generic[T]):
    def __await__(self) -> Generator["Request[T]", object, T]:
        return cast("T", (yield self))


class NextFrame(Request[None]):
    """Ends a slice of long work."""


async def sliced(work: Work[T], steps_a_frame: int = 3) -> T:
    try:
        while True:
            for _ in range(steps_a_frame):
                next(work)
            await NextFrame()
    except StopIteration as stop:
        return cast("T", stop.value)


def run_to_end(work: Work[T]) -> T:
    return run_now(sliced(work, 10**9))


@dataclass(frozen=True)
class ListNames(Request[list[str]]):
    """The names directly inside a folder of the store."""

    folder: str


@dataclass(frozen=True)
class Read(Request[list[bytes | None]]):
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Write(Request[bool]):
    """Replace entries, or delete those that map to None, in order and each one atomically.

    The answer is False, and nothing changes, if an entry differs from what `expect` says.
    """

    changes: Mapping[str, bytes | None]
    expect: Mapping[str, bytes | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Ask:
    ticket: int
    request: Request[Any]


@dataclass(frozen=True)
class Answer:
    ticket: int
    value: object = None
    refusal: str = ""


class Tasks:
    """Runs tasks."""

    def __init__(self) -> None:
        self._lanes: dict[object, Task[None]] = {}
        self._queues: dict[str, deque[Callable[[], Task[None]]]] = {}
        self._waiting: dict[int, object] = {}
        self._sliced: deque[object] = deque()
        self._asks: list[Ask] = []
        self._tickets = 0

    def busy(self, lane: object) -> bool:
        return lane in self._lanes

    @property
    def wants_frame(self) -> bool:
        return bool(self._sliced)

    def start(self, task: Task[None]) -> None:
        self._lanes[task] = task
        self._resume(task)

    def queue(self, lane: str, make_task: Callable[[], Task[None]]) -> None:
        """Those that share a lane run one after another."""

        async def work_off() -> None:
            while waiting:
                await waiting.popleft()()

        waiting = self._queues.setdefault(lane, deque())
        waiting.append(make_task)
        if not self.busy(lane):
            self._lanes[lane] = work_off()
            self._resume(lane)

    def answer(self, answer: Answer) -> None:
        self._resume(self._waiting.pop(answer.ticket), answer.value, answer.refusal)

    def run_slice(self) -> None:
        """One slice a frame, however many tasks are at work."""
        if self._sliced:
            self._resume(self._sliced.popleft())

    def take_asks(self) -> list[Ask]:
        asks, self._asks = self._asks, []
        return asks

    def _resume(self, lane: object, value: object = None, refusal: str = "") -> None:
        task = self._lanes[lane]
        try:
            request = task.throw(Refused(refusal)) if refusal else task.send(value)
        except StopIteration:
            del self._lanes[lane]
            return
        if isinstance(request, NextFrame):
            self._sliced.append(lane)
        else:
            self._tickets += 1
            self._waiting[self._tickets] = lane
            self._asks.append(Ask(self._tickets, request))


def run_now(task: Task[T], serve: Callable[[Ask], Answer] | None = None) -> T:
    """Run a task to its end where there are no frames, as on the command line."""
    answer = Answer(0)
    try:
        while True:
            refusal = answer.refusal
            request = task.throw(Refused(refusal)) if refusal else task.send(answer.value)
            if isinstance(request, NextFrame):
                answer = Answer(0)
            else:
                answer = serve(Ask(0, request)) if serve else Answer(0, refusal="no host")
    except StopIteration as stop:
        return cast("T", stop.value)
