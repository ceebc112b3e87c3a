"""Where a solution could have been shorter."""

from collections.abc import Generator, Sequence
from itertools import accumulate
from typing import NamedTuple

from factorcade.games.tactics.rules.moves import STEPS, Move, Moves, backwards, points_of
from factorcade.games.tactics.solver.guides import Guides
from factorcade.games.tactics.solver.quick import QuickSearch

_MOST_MOVES_SEARCHED_TWO_DEEP = 80
_MOST_MOVES_SEARCHED_ONE_DEEP = 2_000
_LAST_BOARDS = 24
_FINISHING_WIDTHS = (60,)


class Shortcut(NamedTuple):
    """`moves` do the same as the player's moves `[first:end]`, for `saving` points fewer."""

    first: int
    end: int
    moves: Moves
    saving: int


def find_shortcuts(
    start: str, played: Sequence[Move], guides: Guides
) -> Generator[int, None, list[Shortcut]]:
    """Detours that do not overlap, in order, and then perhaps a quicker way to finish.

    It yields its work in microseconds.
    """
    boards = [start]
    for move in played:
        boards.append(move.on(boards[-1]))
        yield 2
    spent = list(accumulate((move.points for move in played), initial=0))
    detours = yield from _detours(boards, spent)
    # The latest board with a better finish is the last place where the player left the best path.
    for first in range(len(played) - 2, max(0, len(played) - _LAST_BOARDS), -1):
        search = QuickSearch(boards[first], boards[-1], guides, tuple(played[first:]))
        yield from search.steps(_FINISHING_WIDTHS)
        moves = search.solution.moves if search.solution else tuple(played[first:])
        saving = spent[-1] - spent[first] - points_of(moves)
        if saving > sum(detour.saving for detour in detours if detour.end > first):
            return [*detours, Shortcut(first, len(played), moves, saving)]
    return detours


def _detours(boards: Sequence[str], spent: Sequence[int]) -> Generator[int, None, list[Shortcut]]:
    """Return the shortcuts that save the most together.

    Two boards of the player's path are joined wherever the boards near each of them meet.
    """
    limits = (_MOST_MOVES_SEARCHED_TWO_DEEP, _MOST_MOVES_SEARCHED_ONE_DEEP)
    reach = sum(len(boards) <= limit + 1 for limit in limits)
    # For each board near the path: the cheapest way there, as (points, when it leaves, moves).
    near: dict[str, tuple[int, int, Moves]] = {}
    # For each board on the path: the points of the cheapest way there, and its last shortcut.
    costs: list[int] = []
    lasts: list[Shortcut | None] = []
    for end, board in enumerate(boards):
        cost, last = costs[-1] + spent[end] - spent[end - 1] if end else 0, None
        around = yield from _surroundings(board, reach)
        for meeting, way in around.items():
            if meeting in near and near[meeting][0] + len(way) < cost:
                so_far, first, out = near[meeting]
                cost, moves = so_far + len(way), out + backwards(way)
                last = Shortcut(first, end, moves, spent[end] - spent[first] - len(moves))
        yield len(around) // 5
        for meeting, way in around.items():
            # Of two equal ways the later one leaves a shorter stretch to explain.
            if meeting not in near or cost + len(way) <= near[meeting][0]:
                near[meeting] = cost + len(way), end, way
        yield len(around) // 3
        costs.append(cost)
        lasts.append(last)
    found, end = [], len(boards) - 1
    while end:
        shortcut = lasts[end]
        found += [shortcut] if shortcut and shortcut.saving else []
        end = shortcut.first if shortcut else end - 1
    return found[::-1]


def _surroundings(board: str, reach: int) -> Generator[int, None, dict[str, Moves]]:
    ways: dict[str, Moves] = {board: ()}
    for _ in range(reach):
        for before, way in list(ways.items()):
            for move in STEPS:
                ways.setdefault(move.on(before), (*way, move))
            yield len(STEPS)
    return ways
