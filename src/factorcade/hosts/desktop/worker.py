"""A thread that does jobs in their order. `concurrent.futures` would do, but is slow to import."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread


class Worker:
    """Every job that it has been given is done before the program ends."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()
        atexit.register(self.finish)

    def submit(self, job: Callable[[], None]) -> None:
        """Add a job. It has to report its own errors."""
        self._jobs.put(job)

    def finish(self) -> None:
        """Wait until all jobs are done, and take no more."""
        self._jobs.put(None)
        self._thread.join()
        atexit.unregister(self.finish)

    def _work(self) -> None:
        while job := self._jobs.get():
            with suppress(Exception):
                job()
