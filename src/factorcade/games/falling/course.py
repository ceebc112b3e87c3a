"""Sentences that the tutorials of the falling games share."""

from factorcade.core.messages import Message
from factorcade.games.course import ControlSentence


def how_to_drop(command: str, held: bool = False) -> ControlSentence:
    """Return the sentence that tells how to drop, with a command that is pressed or `held`."""
    return ControlSentence(
        (command,),
        by_keys=Message("Hold {keys} to drop.") if held else Message("Press {keys} to drop."),
        by_mouse=Message("Drag down to drop."),
        by_touch=Message("Swipe down to drop."),
    )
