"""The words of the tutorial of TACTICS, by the ids in `course.jsonl`."""

from importlib.resources import files

from factorcade.core.messages import Message
from factorcade.games.course import GameCourse, Sentence

_INSTRUCTIONS: dict[str, list[Sentence]] = {
    "tactics-1": [
        Message(
            "Put each piece on its own colour. Drag the middle row one square right, or use "
            "the right arrow icon."
        )
    ],
    "tactics-2": [Message("Columns go round too. Move the second column one square down.")],
    "tactics-3": [
        Message(
            "Choose the icon that turns clockwise. Then pick the block of four at the top left."
        )
    ],
    "tactics-4": [
        Message(
            "A swap trades two pieces, but costs 5 points. Choose a swap icon and fix the top"
            " left pair."
        )
    ],
    "tactics-5": [
        Message(
            "Other moves cost 1 point. Fewer is better, and Undo is free. Solve this in two moves."
        )
    ],
}

COURSE = GameCourse(
    files(__package__) / "course.jsonl",
    titles={},
    instructions=lambda entry_id, setup: _INSTRUCTIONS[entry_id],
)
