"""The setups of the three kinds of board."""

from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import name_of

GAME_ID = "tactics"


def board_setup(start: str, target: str) -> Setup:
    """Return the setup of one of the 90 boards, from the names or the letters of two patterns."""
    return own_board_setup(name_of(start), name_of(target))


def own_board_setup(pieces: str, target: str) -> Setup:
    """Return the setup for any pieces and any target."""
    return Setup(GAME_ID, options={"target": target}, board=(pieces,))


def shuffle_setup(pattern: str, depth: int, seed: int) -> Setup:
    """Return the setup of a pattern that is mixed by `depth` moves."""
    return Setup(GAME_ID, seed, {"target": pattern, "depth": depth})
