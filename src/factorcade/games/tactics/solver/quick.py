"""The quick solver: beam searches, each wider than the last, for ever shorter solutions."""

from collections.abc import Generator, Iterator, Sequence
from functools import cache

from factorcade.games.tactics.rules.boards import COLOURS
from factorcade.games.tactics.rules.moves import STEPS, Moves, backwards
from factorcade.games.tactics.solver.guides import Guide, Guides
from factorcade.games.tactics.solver.shapes import (
    EVERYWHERE,
    SQUARES,
    STEP_MAPPINGS,
    shape_of,
    shifts_of,
)
from factorcade.games.tactics.solver.solution import Solution, traced

Steps = Iterator[int]
"""Work that yields about how many microseconds each step took, the same on every host."""

IN_A_SECOND = (24, 1_500)
IN_THREE_SECONDS = (24, 300, 7_500)
"""Widths that take about that long in the game, where a frame has room for one slice."""
AT_LENGTH = (*IN_THREE_SECONDS, 30_000, 70_000, 150_000)
_LONGEST = 100
_CHUNK = 32
_STARTS = range(0, SQUARES * len(COLOURS), SQUARES)
"""A board is one number, with each colour's shape from one of these bits on."""


@cache
def _shifts() -> list[list[int]]:
    return [shifts_of(mapping, _STARTS) for mapping in STEP_MAPPINGS]


class QuickSearch:
    """A search for a short solution.

    `solution` is the best so far, so the work can be stopped after any step.
    """

    def __init__(self, start: str, target: str, guides: Guides, known: Moves | None = None) -> None:
        self._ends, self._guides = (start, target), guides
        self.solution = Solution(()) if start == target else Solution(known, 1) if known else None
        self._least = 1

    def steps(self, widths: Sequence[int] = AT_LENGTH) -> Steps:
        """Run a beam search of each width in turn, until a solution is proved shortest."""
        start, target = self._ends
        # Either end can be the goal, and a regular pattern may mislead from one side only.
        shipped = [sum(self._guides.ships(shape_of(end, c)) for c in COLOURS) for end in self._ends]
        ways = (False, True) if min(shipped) == len(COLOURS) else (shipped[0] > shipped[1],)
        for width in widths:
            for backward in ways:
                if self.solution and self.solution.proved:
                    return
                board, goal = (target, start) if backward else (start, target)
                guides = []
                for colour in COLOURS:
                    guides.append((yield from self._guides.get(shape_of(goal, colour))))
                moves = yield from self._beam(board, guides, width)
                if moves:
                    self.solution = Solution(backwards(moves) if backward else moves)
                self.solution = self.solution and self.solution.at_least(self._least)

    def _beam(
        self, start: str, guides: Sequence[Guide], width: int
    ) -> Generator[int, None, Moves | None]:
        boards = [sum(shape_of(start, c) << bit for c, bit in zip(COLOURS, _STARTS, strict=True))]
        met, complete = set(boards), True
        history: list[list[int]] = []
        for left in reversed(range(self.solution.points - 1 if self.solution else _LONGEST)):
            grades = yield from _graded(boards, guides)
            if (place := grades.find(0)) >= 0:
                return traced([*history, [place]])
            if complete:
                self._least = max(self._least, len(history) + 2)
            # Near the end only the very best boards still have a chance.
            room = width if complete else min(width, 4 ** (left + 2))
            places, boards = yield from _best_children(boards, grades, met, room if left else 0)
            complete = complete and len(boards) < room
            history.append(places)
        return None


def _graded(boards: list[int], guides: Sequence[Guide]) -> Generator[int, None, bytearray]:
    """Return the grade of each move from each board, a byte each."""
    a, b, c, d, e = guides
    _, to_b, to_c, to_d, to_e = _STARTS
    grades, count, shape = bytearray(), len(STEPS), EVERYWHERE
    for first in range(0, len(boards), _CHUNK):
        some, remembered = boards[first : first + _CHUNK], sum(map(len, guides))
        for n in some:
            total = a[n & shape] + b[n >> to_b & shape] + c[n >> to_c & shape]
            grades += (total + d[n >> to_d & shape] + e[n >> to_e]).to_bytes(count, "little")
        yield 2 * len(some) + 5 * (sum(map(len, guides)) - remembered)
    return grades


def _best_children(
    boards: list[int], grades: bytearray, met: set[int], room: int
) -> Generator[int, None, tuple[list[int], list[int]]]:
    """Return where the best new boards are among the grades, and those boards."""
    places: list[int] = []
    children: list[int] = []
    shifts, count, tried = _shifts(), len(STEPS), 0
    for grade in range(1, 256 if room else 0):
        place = -1
        while (place := grades.find(grade, place + 1)) >= 0:
            n = boards[place // count]
            stay, m1, l1, r1, m2, l2, r2, m3, l3, r3, m4, l4, r4 = shifts[place % count]
            child = n & stay | (n & m1) << l1 >> r1 | (n & m2) << l2 >> r2
            if m3:
                child |= (n & m3) << l3 >> r3 | (n & m4) << l4 >> r4
            if child not in met:
                met.add(child)
                places.append(place)
                children.append(child)
                if len(children) == room:
                    return places, children
            tried += 1
            if not tried % _CHUNK:
                yield _CHUNK
    return places, children
