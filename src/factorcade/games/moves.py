"""A whole move as a program makes it, in any game."""

from factorcade.core.cells import Spot
from factorcade.core.frozen import frozen


@frozen
class Move:
    """One legal move. `str(move)` is its text, such as `left left fast` or `L3`."""

    actions: tuple[str, ...]
    """The actions of the game's rules that make it, in order."""
    cells: tuple[Spot, ...] = ()
    """The (column, row) of each cell where it comes to rest, or of each piece that it moves."""
    numbers: tuple[int, ...] = ()
    """The number in each of `cells`, in a game with falling numbers."""
    divisors: tuple[int, ...] = ()
    """What it divides by as it lands, before any chain reaction."""
    is_bomb: bool = False

    def __str__(self) -> str:
        return " ".join(self.actions)
