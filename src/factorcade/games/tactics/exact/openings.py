"""The first few moves of a search, without those that only repeat or mirror others."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from factorcade.games.tactics.exact.packing import ORDER
from factorcade.games.tactics.rules.moves import STEPS, Move
from factorcade.games.tactics.solver.shapes import SYMMETRIES, Permutation


class Opening(NamedTuple):
    """The first moves of a search, the board after them, and the moves that may not follow."""

    moves: tuple[Move, ...]
    board: str
    banned: int


def _symmetry_of(start: str, target: str, symmetry: Permutation) -> Callable[[str], str] | None:
    """Return a mirroring with a change of colours that leaves both boards alone, if any."""
    mirrored = itemgetter(*symmetry)
    colours = str.maketrans("".join(mirrored(target)), target)

    def image(board: str) -> str:
        return "".join(mirrored(board)).translate(colours)

    return image if (image(start), image(target)) == (start, target) else None


def openings(start: str, target: str, length: int) -> list[Opening]:
    """Return the different ways to make `length` moves, in the order of `STEPS`.

    The search's other ways of skipping repeats rely on that order.
    """
    images = [image for s in SYMMETRIES[1:] if (image := _symmetry_of(start, target, s))]
    steps = list(zip(STEPS, ORDER.tolist(), strict=True))
    level, met = [Opening((), start, 0)], {start}
    for _ in range(length):
        parents, level = level, []
        for moves, before, banned in parents:
            for place, (move, (independent, bans)) in enumerate(steps):
                if not banned >> place & 1 and (board := move.on(before)) not in met:
                    met.update([board], (image(board) for image in images))
                    level.append(Opening((*moves, move), board, banned & independent | bans))
    return level
