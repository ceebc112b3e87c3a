"""A whole move as a program makes it, in any game."""

from dataclasses import dataclass

from factorcade.core.cells import Spot


@dataclass(frozen=True)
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
