"""What can happen in TACTICS."""

from dataclasses import dataclass

from factorcade.core.rules import Event
from factorcade.games.tactics.rules.moves import Move


@dataclass(frozen=True)
class Played(Event):
    """A move was made, or made again after an undo."""

    move: Move


@dataclass(frozen=True)
class Undone(Event):
    """A move was taken back."""

    move: Move


@dataclass(frozen=True)
class Hinted(Event):
    """A hint marked a move."""

    move: Move
