"""Searching in one direction: from a board to a target whose tables are at hand."""

import threading
from collections.abc import Generator
from concurrent.futures import Executor, wait
from functools import cache

import numpy as np

from factorcade.games.tactics.exact import kernels
from factorcade.games.tactics.exact.openings import Opening, openings
from factorcade.games.tactics.exact.packing import ORDER, SHIFTS, Array, pack
from factorcade.games.tactics.exact.pairs import PairTable
from factorcade.games.tactics.exact.tables import IMAGES, LOWS, Tables
from factorcade.games.tactics.rules.moves import STEPS, Moves
from factorcade.games.tactics.solver.solution import traced

_MET_BOARDS = 2**14
_SHARES = 400
_GRADED_AT_ONCE = 20_000
_POLL_SECONDS = 0.05
_WORTH_KEEPING_MASKS = 150_000
_WORTH_LONG_OPENINGS = 3_000_000
"""Each pays off once the sweep before has made this many nodes."""

Work = Generator[float, None, Moves | None]
"""A search. It often yields the fraction that is done, and can be closed there."""


class DirectedSearch:
    """Searches from one board to one target, with the target's distance tables."""

    def __init__(self, start: str, target: str, tables: Tables, pool: Executor, cores: int) -> None:
        self._start, self._tables, self._pool, self._cores = start, tables, pool, cores
        distances = tables.distances_of(start)
        self.least = max(distances)
        self.pairs = PairTable(start, target)
        self.nodes = 0
        """How many the last sweep made."""
        # The views that start furthest away rule out the most, so they are asked first.
        ranking = np.argsort(np.negative(distances), kind="stable")
        self._lookup = tables.views[ranking], LOWS, tables.highs[ranking], tables.distances

        @cache
        def roots(length: int) -> tuple[list[Opening], Array]:
            found = openings(start, target, length)
            return found, np.array([(*pack(o.board), o.banned) for o in found], np.int64)

        self._roots = roots

    def sweep(self, length: int) -> Work:
        """Try every way to solve it in `length` moves. No shorter way may exist."""
        yield 0
        opened = min(length - 1, 3 if self.nodes > _WORTH_LONG_OPENINGS else 2)
        firsts, roots = self._roots(opened)
        share = min(kernels.BATCH, len(roots) // _SHARES + 1)
        shares, lock = iter(range(0, len(roots), share)), threading.Lock()
        masks = self._tables.masks[: None if self.nodes > _WORTH_KEEPING_MASKS else 0]
        stop, done, found = np.zeros(1, np.int64), [], []

        def work() -> None:
            met, path = np.zeros(2 * _MET_BOARDS, np.int64), np.zeros(length - opened, np.int64)
            tables = *self._lookup, masks, self.pairs.lookup, IMAGES, SHIFTS, ORDER
            while not stop[0]:
                with lock:
                    first = next(shares, None)
                if first is None:
                    return
                some = roots[first : first + share]
                nodes, root = kernels.descend(some, len(path), *tables, met, stop, path)
                done.append(nodes)
                if root >= 0:
                    found.append((*firsts[first + root].moves, *(STEPS[n] for n in path)))
                    stop[0] = 1

        workers = [self._pool.submit(work) for _ in range(self._cores)]
        try:
            while wait(workers, _POLL_SECONDS).not_done:
                yield min(1, len(done) * share / max(1, len(roots)))
        finally:
            stop[0] = 1
        for worker in workers:
            worker.result()  # A worker that failed has proved nothing.
        self.nodes = sum(done)
        return found[0] if found else None

    def beam(self, width: int, longest: int) -> Work:
        """Follow only the most promising boards, for a solution of at most `longest` moves."""
        boards = np.array([pack(self._start)], np.int64)
        history: list[Array] = []
        for left in reversed(range(longest)):
            grades = np.zeros((len(boards), len(STEPS)), np.int16)

            def grade(
                first: int, boards: Array = boards, grades: Array = grades, left: int = left
            ) -> None:
                part = slice(first, first + _GRADED_AT_ONCE)
                kernels.grade(boards[part], left, *self._lookup, IMAGES, grades[part])

            for _ in self._pool.map(grade, range(0, len(boards), _GRADED_AT_ONCE)):
                yield 1 - (left + 1) / longest
            chosen, boards = _best_children(boards, grades.ravel(), width)
            history.append(chosen)
            if not len(chosen):
                break
            if grades.flat[chosen[0]] == 0:
                return traced(history)
        return None


def _best_children(boards: Array, grades: Array, width: int) -> tuple[Array, Array]:
    """Return where the best `width` moves are among the grades, and the boards after them."""
    enough = np.searchsorted(np.bincount(grades).cumsum(), 3 * width)
    places = np.flatnonzero(grades <= min(enough, kernels.HOPELESS - 1))
    places = places[np.argsort(grades[places], kind="stable")][: 3 * width]
    parents, moves = np.divmod(places, len(STEPS))
    words = boards[parents]
    children = words & SHIFTS[moves, :1]
    for n in range(1, SHIFTS.shape[1], 3):
        squares, left, right = (SHIFTS[moves, n + part, None] for part in range(3))
        children |= (words & squares) << left >> right
    # Two boards with one key would only cost the beam a candidate.
    _, firsts = np.unique(children[:, 0] * 0x2545F4914F6CDD1D + children[:, 1], return_index=True)
    firsts = np.sort(firsts)[:width]
    return places[firsts], children[firsts]
