"""The usual keys of two people who share a keyboard."""

from factorcade.core.messages import Message
from factorcade.play.keys import HELP_KEY
from factorcade.ui.input.bindings import Binding

_MOVE, _ROTATE = Message("Move"), Message("Rotate")
_GO, _SHIFT = Message("Release, drop"), Message("Shift numbers")

# Q and Z lie on a French keyboard where A and W do on an English one.
TWO_ON_A_KEYBOARD = (
    Binding("1 left", ("a", "q"), _MOVE, Message("Left player: move left")),
    Binding("1 right", ("d",), _MOVE, Message("Left player: move right")),
    Binding("1 turn", ("w", "z"), _ROTATE, Message("Left player: rotate")),
    Binding("1 shift", ("e",), _SHIFT, Message("Left player: shift numbers")),
    Binding("1 go", ("s",), _GO, Message("Left player: release, drop")),
    Binding("2 left", ("left",), _MOVE, Message("Right player: move left")),
    Binding("2 right", ("right",), _MOVE, Message("Right player: move right")),
    Binding("2 turn", ("up",), _ROTATE, Message("Right player: rotate")),
    Binding("2 shift", ("m", "."), _SHIFT, Message("Right player: shift numbers")),
    Binding("2 go", ("down",), _GO, Message("Right player: release, drop")),
    Binding("pause", ("space", "p"), Message("Start, pause")),
    HELP_KEY,
)
"""A command of one side starts with that side's number."""
