"""What can happen in TACTICS."""

from dataclasses import dataclass

from factorcade.core.rules import Event
from factorcade.games.tactics.rules.moves import Move


@dataclass(frozen=True)
class Played(Event):
    move: Move


@dataclass(frozen=True)
class Undone(Event):
    move: Move


@dataclass(frozen=True)
class Hinted(Event):
    move: Move
