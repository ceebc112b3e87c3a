"""What can happen in TACTICS."""

from factorcade.core.frozen import frozen
from factorcade.core.rules import Event
from factorcade.games.tactics.rules.moves import Move


@frozen
class Played(Event):
    """A move was made, or made again after an undo."""

    move: Move


@frozen
class Undone(Event):
    """A move was taken back."""

    move: Move


@frozen
class Hinted(Event):
    """A hint marked a move."""

    move: Move
