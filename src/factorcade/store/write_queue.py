"""Writes that wait their turn, and that are tried again until they succeed."""

from collections.abc import Callable

from factorcade.core.tasks import Refused, Task
from factorcade.i18n import tr

Job = Callable[[], Task[None]]
"""Stores whatever its owner has not stored yet. If it cannot, it raises Refused and keeps that."""

_FIRST_RETRY_MS, _SLOWEST_RETRY_MS = 1000, 8000


class WriteQueue:
    """The jobs that have something to store. A job that is added twice runs once."""

    def __init__(self, queue_store_task: Callable[[Job], None]) -> None:
        """`queue_store_task` runs tasks one after another, as that of `Tasks` does."""
        self._queue_store_task = queue_store_task
        self._jobs: dict[Job, None] = {}
        self._is_queued = False
        self._rounds_running = 0
        self._retry_ms = self._wait_ms = 0.0
        self.problem = ""
        """Why something is not saved yet, or an empty string if no write has failed."""
        self.failures = 0
        """Grows with every attempt that fails."""

    @property
    def is_empty(self) -> bool:
        """Whether everything is saved."""
        return not (self._jobs or self._rounds_running)

    def add(self, job: Job) -> None:
        """Have a job run as soon as the store is free."""
        self._jobs[job] = None
        self.try_now()

    def try_now(self) -> None:
        """Run the waiting jobs, without waiting for the time of the next attempt."""
        if self._jobs and not self._is_queued:
            self._is_queued = True
            self._queue_store_task(self._run_jobs)

    def update(self, ms: float) -> None:
        """Let time pass, and try the failed jobs again if that is due."""
        if (wait_ms := self.wake_in()) is not None:
            self._wait_ms -= ms
            if ms >= wait_ms:
                self.try_now()

    def wake_in(self) -> float | None:
        """Return the milliseconds until the next attempt, or None if none is waiting."""
        is_waiting = self._jobs and not (self._is_queued or self._rounds_running)
        return self._wait_ms if is_waiting else None

    async def _run_jobs(self) -> None:
        self._is_queued = False
        self._rounds_running += 1
        errors: list[Exception] = []
        for job in list(self._jobs):
            self._jobs.pop(job, None)  # If it is added again while it runs, it runs again.
            try:
                await job()
            except Exception as error:
                self._jobs[job] = None
                errors.append(error)
        self._rounds_running -= 1
        self._note_outcome(errors)

    def _note_outcome(self, errors: list[Exception]) -> None:
        if not errors:
            self.problem, self._retry_ms = "", 0
            return
        self.failures += 1
        self._retry_ms = min(2 * self._retry_ms or _FIRST_RETRY_MS, _SLOWEST_RETRY_MS)
        self._wait_ms = self._retry_ms
        faults = [error for error in errors if not isinstance(error, Refused)]
        before = self.problem
        self.problem = tr("there is a fault in Factorcade") if faults else str(errors[0])
        if faults and self.problem != before:  # It is reported once, and not at every attempt.
            raise faults[0]
