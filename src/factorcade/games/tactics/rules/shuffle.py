"""Boards made by mixing a pattern up."""

from factorcade.core.rng import pick, shuffled
from factorcade.games.tactics.rules.moves import STEPS, Move, Moves, after, backwards

DEEPEST = 40
"""At this depth every arrangement of the pieces is equally likely."""


def walk(pattern: str, seed: int, depth: int) -> list[Move]:
    """Return random moves away from a pattern.

    None of them leads to a board that a single move could have reached from an earlier one.
    """
    board, near = pattern, {pattern}
    moves: list[Move] = []
    for nth in range(depth):
        reached = [(move, move.on(board)) for move in STEPS]
        fresh = [pair for pair in reached if pair[1] not in near]
        move, board = pick(fresh or [pair for pair in reached if pair[1] != pattern], seed, nth)
        near.update(neighbour for _, neighbour in reached)
        moves.append(move)
    return moves


def shuffle(pattern: str, seed: int, depth: int) -> str:
    """Return a pattern mixed by `depth` moves, or fully mixed at the greatest depth."""
    if depth < DEEPEST:
        return after(walk(pattern, seed, depth), pattern)
    board = "".join(shuffled(pattern, seed))
    return shuffle(pattern, seed + 1, depth) if board == pattern else board


def way_back(pattern: str, seed: int, depth: int) -> Moves:
    """Return the moves that undo a shuffle; none if it was not made by moves."""
    return backwards(walk(pattern, seed, depth)) if depth < DEEPEST else ()
