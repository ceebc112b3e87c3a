"""Boards as 25 letters, and the ten patterns."""

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage

SIDE = 5
COLOURS = "ABCDE"

PATTERNS = {
    name: rows.replace(" ", "")
    for name, rows in {
        "Stripes": "AAAAA BBBBB CCCCC DDDDD EEEEE",
        "Pillars": "ABCDE ABCDE ABCDE ABCDE ABCDE",
        "Zigzag": "ABCDE EABCD ABCDE EABCD ABCDE",
        "Chevrons": "AEDEA BAEAB CBABC DCBCD EDCDE",
        "Stairs": "ABCDE EABCD DEABC CDEAB BCDEA",
        "Knights": "ABCDE DEABC BCDEA EABCD CDEAB",
        "Pinwheel": "AAABB AAEBB DEEEB DDECC DDCCC",
        "Star": "BBBBC AEBEC AAECC AEDEC ADDDD",
        "Dice": "ECCCE BCCDD BBEDD BBAAD EAAAE",
        "Spiral": "AAAAA DDDDB CEEDB CEEEB CCCBB",
    }.items()
}
NAMES = {board: name for name, board in PATTERNS.items()}


def read_board(text: str) -> str:
    """Read a pattern's name, or 25 letters. Case, spaces and slashes do not matter."""
    letters = "".join(text.replace("/", " ").split()).upper()
    if named := PATTERNS.get(letters.capitalize()):
        return named
    if not set(letters) <= set(COLOURS):
        raise BadInput(
            "{text} is neither 25 letters A to E nor a pattern ({patterns})",
            text=quoted(text),
            patterns=", ".join(PATTERNS),
        )
    if len(letters) != SIDE * SIDE:
        raise BadInput(
            "a board has 25 letters, but {text} has {count}", text=quoted(text), count=len(letters)
        )
    return letters


def check_solvable(board: str, target: str) -> None:
    """Raise BadInput unless each colour is as frequent in the board as in the target."""
    for colour in COLOURS:
        pieces, squares = board.count(colour), target.count(colour)
        if pieces != squares:
            raise BadInput(
                PluralMessage(
                    "the colours do not match in number: {colour} is {count} time among the "
                    "pieces and {squares} times in the pattern",
                    "the colours do not match in number: {colour} is {count} times among the "
                    "pieces and {squares} times in the pattern",
                    pieces,
                    colour=colour,
                    squares=squares,
                )
            )


def name_of(board: str) -> str:
    """Return the name of a board that is one of the patterns, and any other board unchanged."""
    return NAMES.get(board, board)


def rows_of(board: str) -> list[str]:
    """Return a board's five rows, top first."""
    return [board[start : start + SIDE] for start in range(0, len(board), SIDE)]
