"""The processes that run `jobs`, so that checking a long game never holds up the class."""

import asyncio
import copyreg
import multiprocessing
import os
import signal
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeVar

from factorcade.server.classroom import jobs
from factorcade.server.classroom.game_table import GameTable
from factorcade.server.classroom.schema import connect

T = TypeVar("T")

WORKERS = 2
MOST_WAITING = 200
"""Jobs. A tablet whose job finds no room sends it again later."""

# Setups and results hold read-only mappings, which could not be passed to a worker otherwise.
copyreg.pickle(MappingProxyType, lambda mapping: (dict, (dict(mapping),)))  # type: ignore[arg-type, return-value]


class Busy(Exception):
    """There is no room for a job just now."""


def _start_worker() -> None:
    """A worker leaves Ctrl-C to the server, and ends with it even if that is killed."""

    def end_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_server, daemon=True).start()


@cache
def _connection(path: Path) -> sqlite3.Connection:
    return connect(path)


def _run_job(path: Path, pupil: str, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    return job(GameTable(_connection(path), pupil), *arguments)


class Workers:
    """Runs jobs on the database at `path`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._waiting = 0
        self._pool = _new_pool()

    def start(self) -> None:
        """Start the processes now. That takes a second, for which no pupil should have to wait."""
        for _ in range(WORKERS):
            self._pool.submit(_run_job, self._path, "", jobs.share_of, (None, None))

    async def run(self, pupil: str, job: Callable[..., T], *arguments: object) -> T:
        """Run a job with a pupil's `GameTable` and some arguments. Raises Busy."""
        if self._waiting >= MOST_WAITING:
            raise Busy
        pool = self._pool
        self._waiting += 1
        try:
            future = pool.submit(_run_job, self._path, pupil, job, arguments)
            return await asyncio.wrap_future(future)
        except BrokenProcessPool:  # The system has ended a worker, perhaps for lack of memory.
            if pool is self._pool:
                self._pool = _new_pool()
            raise Busy from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """End the processes, once they have finished what they are doing."""
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _start_worker)
