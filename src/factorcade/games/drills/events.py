"""The events that a drill adds to those of its game."""

from factorcade.core.frozen import frozen
from factorcade.core.rules import Event


@frozen
class Asked(Event):
    """A new board was laid out, or a wrong drop was taken back."""


@frozen
class Judged(Event):
    """A drop was found right, at the end of its chain, or wrong, as it landed."""

    right: bool
