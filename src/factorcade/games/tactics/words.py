"""The words of TACTICS."""

from factorcade.core.rules import Ended, Event
from factorcade.games.common.words import counted
from factorcade.games.tactics.rules.boards import COLOURS, rows_of
from factorcade.games.tactics.rules.events import Hinted, Played, Undone
from factorcade.games.tactics.rules.moves import Move
from factorcade.games.tactics.rules.play import OWN_TABLE, State

NO_BREAK = "\u00a0"
TITLE = "TACTICS"
BLURB = "Cycle rows and turn blocks until every piece is on its colour."
SYMBOLS = dict(zip(COLOURS, ("disc", "triangle", "square", "diamond", "cross"), strict=True))
KINDS = {
    "L": "Cycle a row left",
    "R": "Cycle a row right",
    "U": "Cycle a column up",
    "D": "Cycle a column down",
    "C": "Turn a block clockwise",
    "A": "Turn a block anticlockwise",
    "H": "Swap two side by side",
    "V": "Swap two above each other",
}
_MOVES = {
    "L": "Cycle row {row} left",
    "R": "Cycle row {row} right",
    "U": "Cycle column {column} up",
    "D": "Cycle column {column} down",
    "C": "Turn the block at row {row}, column {column} clockwise",
    "A": "Turn the block at row {row}, column {column} anticlockwise",
    "H": "Swap row {row}, column {column} with its right neighbour",
    "V": "Swap row {row}, column {column} with the piece below",
}
VERDICTS = (
    "Genius!",
    "Exceptional!",
    "Good work!",
    "Well concentrated!",
    "A fine start for a beginner.",
    "Solved, with plenty of room to improve.",
    "Solved the scenic way. Was it fun?",
)

PIECES_HEADING = "1. Choose the pieces"
PATTERN_HEADING = "2. Choose the pattern to match"
PIECES_BUTTON = "Pieces: {name}"
PATTERN_BUTTON = "Play {start} to {target}. Best: {best}"
RESET_SCORES = "Reset best scores"
RESET_TITLE = "Reset the best scores?"
RESET_TEXT = "All 90 boards start afresh."
KEEP_SCORES = "Keep them"
POINTS = "Points"
IN_PLACE = "In place"
OF_ALL = "{count} / 25"
UNDO = "Undo"
REDO = "Redo"
BOARDS = "Boards"
CHOOSE_BOARD = "Choose another board"
QUIT = "Quit"
SOLVED = "Solved!"
NEXT_BOARD = "Next board"

OTHER_WAY = "Other direction"
STEERING_KEYS = (
    ("Arrows", "Icon, then place"),
    ("Enter", "Take it, move"),
    ("Tab, Esc", "To the icons"),
)
GESTURES = (
    ("Drag", "Cycle a line"),
    ("Tap an icon", "Choose a move"),
    ("Tap the board", "Make it there"),
)


def move_name(move: Move) -> str:
    return _MOVES[move.kind].format(row=move.row + 1, column=move.column + 1)


def priced(name: str, move: Move) -> str:
    return f"{name}: {counted(move.points, 'point').replace(' ', NO_BREAK)}."


def tell(event: Event) -> str:
    match event:
        case Played(move):
            return priced(f"{move_name(move)} ({move})", move)
        case Undone(move):
            return f"{move} is taken back."
        case Hinted(move):
            return f"Hint: {move_name(move)}."
        case Ended():
            return SOLVED
    return ""


def _symbols(row: str) -> str:
    return ", ".join(SYMBOLS[colour] for colour in row)


def describe(state: State) -> str:
    wanted = rows_of(state.target or state.board)
    return "\n".join(
        f"Row {number}: {_symbols(row)}." + ("" if row == goal else f" Wanted: {_symbols(goal)}.")
        for number, (row, goal) in enumerate(zip(rows_of(state.board), wanted, strict=True), 1)
    )


def table_name(table: str) -> str:
    if table == OWN_TABLE:
        return "Own board"
    first, _, second = table.partition(" ")
    return f"Shuffle of {first}, {second} deep" if second.isdigit() else f"{first} to {second}"
