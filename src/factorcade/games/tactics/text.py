"""TACTICS in words: its moves, events, boards and score tables."""

from factorcade.core.messages import ContextMessage, Message
from factorcade.core.rules import Ended, Event, Result
from factorcade.games.tactics.rules.boards import rows_of
from factorcade.games.tactics.rules.events import Hinted, Played, Undone
from factorcade.games.tactics.rules.moves import Move
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.rules.tables import OWN_TABLE, read_board_table, read_shuffle_table
from factorcade.i18n import format_series, tr, tr_plural, translate

_PATTERN_NAMES = {
    "Stripes": ContextMessage("pattern", "Stripes"),
    "Pillars": ContextMessage("pattern", "Pillars"),
    "Zigzag": ContextMessage("pattern", "Zigzag"),
    "Chevrons": ContextMessage("pattern", "Chevrons"),
    "Stairs": ContextMessage("pattern", "Stairs"),
    "Knights": ContextMessage("pattern", "Knights"),
    "Pinwheel": ContextMessage("pattern", "Pinwheel"),
    "Star": ContextMessage("pattern", "Star"),
    "Dice": ContextMessage("pattern", "Dice"),
    "Spiral": ContextMessage("pattern", "Spiral"),
}
_SYMBOL_NAMES = {
    "A": ContextMessage("symbol", "disc"),
    "B": ContextMessage("symbol", "triangle"),
    "C": ContextMessage("symbol", "square"),
    "D": ContextMessage("symbol", "diamond"),
    "E": ContextMessage("symbol", "cross"),
}
"""Each colour is spoken of by its symbol, which also serves a player who cannot tell colours."""
_MOVE_NAMES = {
    "L": Message("Cycle row {row} left"),
    "R": Message("Cycle row {row} right"),
    "U": Message("Cycle column {column} up"),
    "D": Message("Cycle column {column} down"),
    "C": Message("Turn the block at row {row}, column {column} clockwise"),
    "A": Message("Turn the block at row {row}, column {column} anticlockwise"),
    "H": Message("Swap row {row}, column {column} with its right neighbour"),
    "V": Message("Swap row {row}, column {column} with the piece below"),
}


def pattern_name(pattern: str) -> str:
    """Return the name that people see for a key of `PATTERNS`."""
    return translate(_PATTERN_NAMES[pattern])


def symbol_name(colour: str) -> str:
    """Return the name of a colour's symbol."""
    return translate(_SYMBOL_NAMES[colour])


def move_name(move: Move) -> str:
    """Return a move in words, such as "Cycle row 3 left"."""
    return translate(_MOVE_NAMES[move.kind].with_fields(row=move.row + 1, column=move.column + 1))


def with_price(name: str, points: int) -> str:
    """Return the name of a move, followed by what it costs."""
    return tr_plural(
        "{move}: {count}\u00a0point.", "{move}: {count}\u00a0points.", points, move=name
    )


def describe_hint(move: Move) -> str:
    """Tell which move a hint marks."""
    return tr("Hint: {move}.", move=move_name(move))


def describe_event(event: Event) -> str:
    """Tell what happened, or return an empty string for an event that is not worth telling."""
    match event:
        case Played(move):
            return with_price(
                tr("{name} ({notation})", name=move_name(move), notation=str(move)), move.points
            )
        case Undone(move):
            return tr("{move} is taken back.", move=str(move))
        case Hinted(move):
            return describe_hint(move)
        case Ended():
            return tr("Solved!")
    return ""


def describe_state(state: State) -> str:
    """Read the board out row by row, with the target of each row that is not right yet."""
    rows = zip(rows_of(state.board), rows_of(state.target or state.board), strict=True)
    return "\n".join(_describe_row(number, *pair) for number, pair in enumerate(rows, 1))


def _describe_row(number: int, row: str, wanted: str) -> str:
    pieces = format_series(map(symbol_name, row))
    if row == wanted:
        return tr("Row {row}: {pieces}.", row=number, pieces=pieces)
    return tr(
        "Row {row}: {pieces}. Wanted: {wanted}.",
        row=number,
        pieces=pieces,
        wanted=format_series(map(symbol_name, wanted)),
    )


def describe_table(key: str) -> str:
    """Return the name of a score table."""
    if key == OWN_TABLE:
        return tr("Own board")
    if board := read_board_table(key):
        return tr(
            "{start} to {target}", start=pattern_name(board[0]), target=pattern_name(board[1])
        )
    pattern, depth = read_shuffle_table(key)
    return tr("Shuffle of {pattern}, {depth} deep", pattern=pattern_name(pattern), depth=depth)


def describe_result(result: Result) -> str:
    """Tell whether a score was made after seeing a solution."""
    return tr("Solution seen.") if result.saw_solution else ""


VERDICTS = (
    Message("Genius!"),
    Message("Exceptional!"),
    Message("Good work!"),
    Message("Well concentrated!"),
    Message("A fine start for a beginner."),
    Message("Solved, with plenty of room to improve."),
    Message("Solved the scenic way. Was it fun?"),
)
"""One for each of the original game's bands of points, the best first."""
