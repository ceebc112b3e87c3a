"""Work that waits for the host without ever holding up a frame.

A task is a coroutine that awaits requests. Each request leaves the app as an effect, and its
answer comes back as a later input.
"""

from collections import deque
from collections.abc import Callable, Coroutine, Generator
from functools import partial
from itertools import count
from typing import Any, Generic, TypeVar, cast

from factorcade.core.frozen import frozen

T = TypeVar("T")
Task = Coroutine[Any, Any, T]
Work = Generator[None, None, T]
"""A long computation that yields after every third of a millisecond or so."""


class Refused(Exception):
    """The host could not do what was asked. The message says why."""


class Request(Generic[T]):
    """Something that a task awaits, and whose answer is of type T."""

    def __await__(self) -> Generator["Request[T]", object, T]:
        return cast("T", (yield self))


class NextFrame(Request[None]):
    """Await this to end a slice of long work. The task goes on in a later frame."""


async def in_slices(work: Work[T], steps_per_frame: int = 3) -> T:
    """Do long work a few steps in each frame, and return its result."""
    try:
        while True:
            for _ in range(steps_per_frame):
                next(work)
            await NextFrame()
    except StopIteration as stop:
        return cast("T", stop.value)


def run_to_end(work: Work[T]) -> T:
    """Do long work all at once, and return its result."""
    return run_now(in_slices(work, 10**9))


@frozen
class PendingRequest:
    """A request on its way to the host, with the ticket that its answer must carry."""

    ticket: int
    request: Request[Any]


@frozen
class Answer:
    """The host's answer to a request: a value, or in `refusal` the reason why there is none."""

    ticket: int
    value: object = None
    refusal: str = ""


class Future(Request[T]):
    """A value that another part of the app provides later, such as the answer to a question."""

    def __init__(self) -> None:
        self.on_result: Callable[[T], None] | None = None
        """Set by `Tasks` while a task is waiting for the value."""

    def set_result(self, value: T) -> None:
        """Resume the waiting task with the value, before this call returns."""
        waiting, self.on_result = self.on_result, None
        if waiting:
            waiting(value)


class Tasks:
    """Runs the app's tasks, and collects their requests for the host."""

    def __init__(self) -> None:
        self._store_tasks: deque[Callable[[], Task[None]]] = deque()
        self._awaiting_host: dict[int, Task[object]] = {}
        self._awaiting_frame: deque[Task[object]] = deque()
        self._pending: list[PendingRequest] = []
        self._errors: list[Exception] = []
        self._tickets = count(1)

    @property
    def is_using_store(self) -> bool:
        """Whether any work that was given to `queue_store_task` is unfinished."""
        return bool(self._store_tasks)

    @property
    def wants_frame(self) -> bool:
        """Whether a task is waiting for its next slice of time."""
        return bool(self._awaiting_frame)

    @property
    def is_waiting(self) -> bool:
        """Whether any task is waiting for the host or for a frame."""
        return bool(self._awaiting_host or self._awaiting_frame)

    def start(self, task: Task[object]) -> None:
        """Run a task at once, as far as the first thing that it has to wait for."""
        self._resume(task)

    def queue_store_task(self, make_task: Callable[[], Task[None]]) -> None:
        """Queue a task that reads or writes the store. Such tasks run one after another.

        A closing window waits for them, so they must never wait for the player.
        """
        self._store_tasks.append(make_task)
        if len(self._store_tasks) == 1:
            self.start(self._run_store_tasks())

    async def _run_store_tasks(self) -> None:
        while self._store_tasks:
            try:
                await self._store_tasks[0]()
            except Exception as error:  # The tasks behind it must still run.
                self._errors.append(error)
            self._store_tasks.popleft()

    async def wait_for_store(self) -> None:
        """Wait until the store tasks that are queued now have finished."""
        finished: Future[None] = Future()

        async def signal() -> None:
            finished.set_result(None)

        if self._store_tasks:
            self.queue_store_task(signal)
            await finished

    def take_errors(self) -> list[Exception]:
        """Return the unexpected exceptions in which tasks have ended since the last call."""
        errors, self._errors = self._errors, []
        return errors

    def answer(self, answer: Answer) -> None:
        """Resume the task that made a request, with the host's answer."""
        self._resume(self._awaiting_host.pop(answer.ticket), answer.value, answer.refusal)

    def run_slice(self) -> None:
        """Run one slice of long work. A frame calls this once, however many tasks are at work."""
        if self._awaiting_frame:
            self._resume(self._awaiting_frame.popleft())

    def take_requests(self) -> list[PendingRequest]:
        """Return the requests made since the last call, for the host to carry out."""
        pending, self._pending = self._pending, []
        return pending

    def _resume(self, task: Task[object], value: object = None, refusal: str = "") -> None:
        try:
            request = task.throw(Refused(refusal)) if refusal else task.send(value)
        except StopIteration:
            return
        except Exception as error:
            self._errors.append(error)
            return
        if isinstance(request, NextFrame):
            self._awaiting_frame.append(task)
        elif isinstance(request, Future):
            request.on_result = partial(self._resume, task)
        else:
            ticket = next(self._tickets)
            self._awaiting_host[ticket] = task
            self._pending.append(PendingRequest(ticket, request))


def run_now(task: Task[T], serve: Callable[[PendingRequest], Answer] | None = None) -> T:
    """Run a task to its end where there are no frames, as on the command line."""
    answer = Answer(0)
    try:
        while True:
            refusal = answer.refusal
            request = task.throw(Refused(refusal)) if refusal else task.send(answer.value)
            if isinstance(request, NextFrame):
                answer = Answer(0)
            else:
                answer = (
                    serve(PendingRequest(0, request)) if serve else Answer(0, refusal="no host")
                )
    except StopIteration as stop:
        return cast("T", stop.value)
