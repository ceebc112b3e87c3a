"""The words of the tutorial and the path of TACTICS, by the ids in `course.jsonl`."""

from factorcade.core.messages import Message
from factorcade.core.package_files import PackageFile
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

_TECHNIQUES: dict[Message, list[Message]] = {
    Message("Slide a line"): [
        Message("Slide column 4 up one square. The piece at the top comes round to the bottom."),
        Message(
            "Three squares one way is the same as two squares the other way. Each square costs a "
            "point, so go the shorter way."
        ),
        Message(
            "Only the last row is wrong, and its pieces are in the right order. Slide one of them "
            "home, and the rest follow."
        ),
    ],
    Message("Turn a block"): [
        Message(
            "The four wrong pieces make a block. Turn it clockwise, the way the hands of a clock "
            "go."
        ),
        Message(
            "Only two pieces look wrong, but a turn moves four. Find their block. Which way must "
            "it turn?"
        ),
        Message(
            "Each wrong piece belongs in the opposite corner of its block. One turn takes it only "
            "half of the way."
        ),
    ],
    Message("Which move first?"): [
        Message(
            "Column 3 is missing a piece. First slide row 3 right to bring it in. Then slide "
            "column 3 down."
        ),
        Message(
            "Row 4 needs one piece of each colour before it slides. Which column can bring it a "
            "diamond?"
        ),
        Message(
            "Work from the top. One turn finishes row 2. After that, the row below it only needs "
            "to slide."
        ),
    ],
    Message("Lift a piece"): [
        Message(
            "Slide column 1 down. Slide row 5 right, so the diamond comes round into that column. "
            "Slide column 1 up to lift it home."
        ),
        Message(
            "Lift the triangle into row 2. Slide a column down to meet it, slide the triangle in, "
            "and slide the column back."
        ),
        Message(
            "Row 2 needs a disc, and the nearest one is in row 3. Go down, across and up again. "
            "The finished rows come back."
        ),
        Message(
            "The triangle in the last row belongs in row 4. It has two squares to go before you "
            "can lift it."
        ),
    ],
    Message("Last row: park one"): [
        Message(
            "The middle piece is home, so park it: slide column 3 down. Slide row 5 right for the "
            "other four. Slide column 3 up."
        ),
        Message(
            "Park the piece that is home. A disc comes down and another disc goes back up. Pieces "
            "of one colour are twins!"
        ),
        Message(
            "Park upwards this time. A diamond comes round from the top, and its twin in the last "
            "row goes back in its place."
        ),
        Message(
            "Park the piece that is home. Look at the piece that comes down, and slide the row "
            "until its twin takes its place."
        ),
    ],
    Message("Last row: pairs"): [
        Message(
            "A swap costs 5 points, but this costs 3. Slide column 5 up. Turn the bottom right "
            "block clockwise. Slide column 5 down."
        ),
        Message(
            "Slide one piece of the pair up, then turn a block. Here the column is full of twins, "
            "so it need not slide back."
        ),
        Message(
            "Up, turn, down. This time the left piece of the pair goes up. Which way must the "
            "block turn?"
        ),
        Message(
            "The left piece of the pair goes up again, but now its block needs two turns. That is "
            "still cheaper than a swap."
        ),
        Message("Two pairs are wrong. Fix one pair at a time, with a slide and a turn for each."),
    ],
    Message("Last row: three pieces"): [
        Message(
            "Turn the bottom right block clockwise. Turn the block one square to its left "
            "clockwise. Turn the first one anticlockwise."
        ),
        Message(
            "Turn a block, turn its neighbour the same way, then turn the first one back. Start "
            "in the corner."
        ),
        Message(
            "Three pieces in this shape can change places on any pattern. Slide column 3 down, "
            "row 5 right, and then each one back."
        ),
        Message(
            "Turn the same block clockwise three times. Between the turns, slide row 5 left, and "
            "later slide it back."
        ),
    ],
    Message("Putting it together"): [
        Message(
            "Lift first: column 2 down, row 3 left, column 2 up. Then the pair: column 5 up, "
            "bottom right clockwise, column 5 down."
        ),
        Message(
            "Turn all four bottom blocks clockwise, starting on the right. Halfway, slide row 5 "
            "right. At the end, slide row 4 left."
        ),
        Message(
            "Turn a block, then lift the last diamond of row 4 into row 3. In the last row, park "
            "the piece that is home."
        ),
        Message(
            "You know every step: slide a row, lift a piece, and make three pieces change places. "
            "Start at the top."
        ),
    ],
}
"""The name of each technique of the path, with the tips of its boards, from `board-1` on."""

_PATH = [(name, tip) for name, tips in _TECHNIQUES.items() for tip in tips]
_TITLES = {f"board-{number}": name for number, (name, _) in enumerate(_PATH, 1)}
_INSTRUCTIONS.update({f"board-{number}": [tip] for number, (_, tip) in enumerate(_PATH, 1)})

COURSE = GameCourse(
    PackageFile(__package__, "course.jsonl"),
    titles=_TITLES,
    instructions=lambda entry_id, setup: _INSTRUCTIONS[entry_id],
)
