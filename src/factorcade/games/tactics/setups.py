"""The setups of the three kinds of board."""

from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import NAMES, name_of
from factorcade.games.tactics.rules.play import OWN_BOARD

GAME_ID = "tactics"


def board_setup(start: str, target: str) -> Setup:
    """Return the setup of one of the 90 boards, from the names or the letters of two patterns."""
    return Setup(GAME_ID, options={"target": name_of(target)}, board=(name_of(start),))


def own_board_setup(pieces: str, target: str) -> Setup:
    """Return the setup for the letters of any pieces and any target. It sets no record."""
    marks = (OWN_BOARD,) if pieces in NAMES and target in NAMES else ()
    return Setup(GAME_ID, options={"target": target}, board=(pieces,), aids=marks)


def shuffle_setup(pattern: str, depth: int, seed: int) -> Setup:
    """Return the setup of a pattern that is mixed by `depth` moves."""
    return Setup(GAME_ID, seed, {"target": pattern, "depth": depth})
