"""Closing the gap between the best solution known and the fewest points that could do."""

import os
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Literal, NamedTuple

from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.exact.pairs import NO_PAIRS, has_enough_memory
from factorcade.games.tactics.exact.search import DirectedSearch, Work
from factorcade.games.tactics.exact.tables import Tables
from factorcade.games.tactics.rules.moves import Moves, backwards
from factorcade.games.tactics.solver.solution import Solution

Stage = Literal["tables", "beam", "sweep"]

_WORTH_TRYING_BACKWARDS = 4_000_000
"""After a sweep of this many nodes, the next costs more than the tables of the other end."""
_GROWTH = 25
"""About how many times as large each sweep is as the one before."""
_WORTH_A_PAIR_TABLE = 4_000_000_000
_NODES_PER_BEAM_BOARD = 150
_NARROWEST, _WIDEST = 600, 400_000


class Progress(NamedTuple):
    """What a proof is busy with, and the fraction of that which is done."""

    stage: Stage
    part: float


def core_count() -> int:
    """Return how many processor cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Proof:
    """Shortens a known solution, and raises its lower bound, until the two meet.

    `solution` is true at every moment, so the work can be stopped after any step.
    """

    def __init__(self, start: str, target: str, known: Solution, cache: TableCache) -> None:
        self.solution = known
        self.nodes = 0
        self._ends, self._cache = (start, target), cache

    def steps(self) -> Generator[Progress, None, None]:
        """Do the work, and yield its progress several times a second."""
        if self.solution.proved:
            return
        pool = ThreadPoolExecutor(core_count())
        try:
            yield from self._close_the_gap(pool)
        finally:
            pool.shutdown(cancel_futures=True)

    def _close_the_gap(self, pool: Executor) -> Iterator[Progress]:
        search = yield from self._prepare_search(*self._ends, pool)
        backward = compared = False
        widest = 0
        # What was proved earlier is swept again only while that is cheap, to learn the sizes.
        length = search.least
        while not self.solution.proved:
            if search.nodes > _WORTH_TRYING_BACKWARDS and not compared:
                other = yield from self._prepare_search(*self._ends[::-1], pool)
                yield from self._sweep(other, length - 1, backward=True)
                compared, backward = True, other.nodes < search.nodes
                search = other if backward else search
                del other
            skipped = self.solution.least - length if compared else 0
            length += skipped
            width = min(_WIDEST, max(_NARROWEST, search.nodes // _NODES_PER_BEAM_BOARD))
            if width > 2 * widest:
                beam, widest = search.beam(width, self.solution.points - 1), width
                self._take((yield from _staged("beam", beam)), backward)
            if not self.solution.proved:
                expected = search.nodes * _GROWTH ** (1 + skipped)
                if (
                    expected > _WORTH_A_PAIR_TABLE
                    and search.pairs.lookup is NO_PAIRS
                    and has_enough_memory()
                ):
                    yield from (Progress("tables", part) for part in search.pairs.fill(pool))
                yield from self._sweep(search, length, backward)
                length += 1

    def _prepare_search(
        self, start: str, target: str, pool: Executor
    ) -> Generator[Progress, None, DirectedSearch]:
        yield Progress("tables", 0)
        tables = Tables(target)
        for part in tables.fill(self._cache, pool):
            yield Progress("tables", part)
        search = DirectedSearch(start, target, tables, pool, core_count())
        self.solution = self.solution.at_least(search.least)
        return search

    def _sweep(self, search: DirectedSearch, length: int, backward: bool) -> Iterator[Progress]:
        moves = yield from _staged("sweep", search.sweep(length))
        self.nodes += search.nodes
        self._take(moves, backward)
        if moves is None:
            self.solution = self.solution.at_least(length + 1)

    def _take(self, moves: Moves | None, backward: bool) -> None:
        if moves is not None:
            self.solution = self.solution.shortened_to(backwards(moves) if backward else moves)


def _staged(stage: Stage, work: Work) -> Generator[Progress, None, Moves | None]:
    try:
        while True:
            yield Progress(stage, next(work))
    except StopIteration as end:
        moves: Moves | None = end.value
        return moves
    finally:
        work.close()
