"""The keys of the score tables of TACTICS."""

from factorcade.games.tactics.rules.boards import PATTERNS, name_of

OWN_TABLE = "own"
"""All boards that players made themselves share this table, which sets no records."""


def board_table(start: str, target: str) -> str:
    """Return the key of one of the 90 boards, such as `Stripes Star`."""
    return f"{name_of(start)} {name_of(target)}"


def shuffle_table(target: str, depth: int) -> str:
    """Return the key of the shuffles of one pattern and depth, such as `Star 5`."""
    return f"{name_of(target)} {depth}"


def read_board_table(key: str) -> tuple[str, str] | None:
    """Return the names of the pieces and of the target, or None if the key is of another kind."""
    start, _, target = key.partition(" ")
    return (start, target) if start != target and {start, target} <= PATTERNS.keys() else None


def read_shuffle_table(key: str) -> tuple[str, int]:
    """Return the name of the pattern and the depth. Raises ValueError for another kind of key."""
    pattern, depth = key.split()
    return pattern, int(depth)
