"""Sentences that the tutorials of the falling games share."""

from factorcade.core.messages import Message
from factorcade.games.course import ControlSentence


def how_to_drop(command: str) -> ControlSentence:
    """Return the sentence that tells how to drop, in a game whose command for that is `command`."""
    return ControlSentence(
        (command,),
        by_keys=Message("Press {keys} to drop."),
        by_mouse=Message("Drag down to drop."),
        by_touch=Message("Swipe down to drop."),
    )
