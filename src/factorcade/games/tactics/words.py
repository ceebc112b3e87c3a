"""The words of TACTICS."""

from factorcade.core.rules import Ended, Event
from factorcade.games.common.words import HINT, NO_SCORE, counted
from factorcade.games.tactics.rules.boards import COLOURS, SIDE, rows_of
from factorcade.games.tactics.rules.events import Hinted, Played, Undone
from factorcade.games.tactics.rules.moves import Move, Moves
from factorcade.games.tactics.rules.play import OWN_TABLE, State
from factorcade.games.tactics.rules.shuffle import DEEPEST
from factorcade.games.tactics.solver.solution import Solution
from factorcade.play.tactics.seen_solutions import MOST_STARS

NO_BREAK = "\u00a0"
TITLE = "TACTICS"
BLURB = "Cycle rows and turn blocks until every piece is on its colour."
SYMBOLS = dict(zip(COLOURS, ("disc", "triangle", "square", "diamond", "cross"), strict=True))
_PLURALS = {
    colour: symbol + ("es" if symbol[-1] == "s" else "s") for colour, symbol in SYMBOLS.items()
}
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
PIECES_BUTTON = "Pieces: {name}. {solved} of {count} solved."
PATTERN_BUTTON = "Pattern: {name}"
PLAY_BOARD = "Play {start} to {target}."
BY_PATTERN, BY_PAR = "By pattern", "Easy to hard"
PROGRESS = "{solved} of {boards} boards solved, {stars} of {most} stars."
BEST = "Best {points}"
SEEN_MARK = "*"
SEEN_LEGEND = "A best with * was made after seeing a solution."
SEEN_NOTE = "You had seen a solution."
RESET_SCORES = "Reset best scores"
RESET_TITLE = "Reset the best scores?"
RESET_TEXT = "All 90 boards start afresh."
KEEP_SCORES = "Keep them"
POINTS = "Points"
IN_PLACE = "In place"
PAR = "Par"
UNDO = "Undo"
REDO = "Redo"
BOARDS = "Boards"
CHOOSE_BOARD = "Choose another board"
QUIT = "Quit"
SOLVED = "Solved!"
NEXT_BOARD = "Next board"
NEXT_SHUFFLE = "New shuffle"
DEEPER = "Go deeper"
PLAY = "Play"
SHARE = "Share"

FOLLOW_HINT, FOLLOW = "Make the hinted move", "Do it"
THINKING = "Thinking…"
PENDING = "…"
NO_HINT = "No way on was found."
NO_PAR = "Par could not be loaded: {cause}."
NO_GUIDES = "The solver's tables could not be loaded, so it is slower: {cause}."
SOLUTION, SOLVE = "Solution", "Solve"
SHOW_SOLUTION = "Show the solution"
SOLUTION_TITLE = "Show the solution?"
SOLUTION_TEXT = "Later records on this board and its reverse will say that you had seen it."
SHOW_IT = "Show it"
KEEP_THINKING = "Keep thinking"
SHORTCUTS = "Shortcuts"
REVIEWING = "Looking for shortcuts…"
SHORTER, YOURS = "Shorter", "Yours"
SAVES = "−{points}"
REWIND, STEP_BACK, STEP_ON = "Back to the start", "One move back", "One move on"

SHUFFLE = "Shuffle"
SHUFFLE_TEXT = "A pattern is mixed up by a few moves. Can you put it back?"
DEPTH = "Depth"
OWN_BOARD = "Own board"
LAYERS = {"pieces": "Pieces", "pattern": "Pattern"}
COPY_PATTERN = "Use a pattern"
MIX, MIXED = "Mix pieces", "The pieces are mixed."
UNDONE = "Taken back."
READY = "Ready to play."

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


def hint(move: Move) -> str:
    return f"{HINT}: {move_name(move)}."


def tell(event: Event) -> str:
    match event:
        case Played(move):
            return priced(f"{move_name(move)} ({move})", move)
        case Undone(move):
            return f"{move} is taken back."
        case Hinted(move):
            return hint(move)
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
        return OWN_BOARD
    first, _, second = table.partition(" ")
    return f"Shuffle of {first}, {second} deep" if second.isdigit() else f"{first} to {second}"


def par_value(par: Solution | None) -> str:
    return str(par.points) if par else NO_SCORE


def par_text(par: int) -> str:
    return f"{PAR} {par}"


def stars_text(stars: int) -> str:
    return f"{stars} of {MOST_STARS} stars."


def standing(par: int, best: int | None, stars: int, seen: bool) -> str:
    known = f"{par_text(par)}. " if par else ""
    if best is None:
        return f"{known}Not solved yet."
    return f"{known}Best: {best}{', after seeing a solution' * seen}. {stars_text(stars)}"


def against_par(points: int, par: Solution | None, hints: int) -> str:
    if hints:
        return f"With {counted(hints, 'hint')}: one star, and no record."
    if par is None:
        return ""
    if points < par.points:
        return "You beat par, the best that the solver found!"
    if points == par.points:
        return (
            "Par! No solution is shorter." if par.proved else "Par! No shorter solution is known."
        )
    return f"{points - par.points} over par{'' if par.proved else ', the shortest known'}."


def line_label(name: str, points: int) -> str:
    return f"{name}: {counted(points, 'point')}"


def step_caption(done: int, moves: Moves, solved: bool) -> str:
    if done < len(moves):
        return f"{done + 1} of {len(moves)}: {move_name(moves[done])}."
    return SOLVED if solved else "Both ways end here." if moves else ""


def review_summary(points: int, shortened: int) -> str:
    if shortened == points:
        return "No detour was found. A shorter solution takes another way from early on."
    return f"You took {counted(points, 'point')}. With these shortcuts, {shortened} would do."


def stretch(first: int, end: int, length: int) -> str:
    if end == first + 1:
        return f"Move {end}"
    return f"From move {first + 1} on" if end == length else f"Moves {first + 1} to {end}"


def shortcut_detail(points: int, moves: Moves) -> str:
    if not moves:
        return f"{counted(points, 'point')}, to no effect."
    return f"{counted(points, 'point')}, where {len(moves)} would do."


def depth_text(depth: int) -> str:
    return "Fully mixed" if depth == DEEPEST else counted(depth, "move")


def _place(square: int) -> str:
    return f"Row {square // SIDE + 1}, column {square % SIDE + 1}"


def square_label(square: int, piece: str, wanted: str) -> str:
    return f"{_place(square)}: piece {SYMBOLS[piece]}, pattern {SYMBOLS[wanted]}"


def painted(square: int, colour: str) -> str:
    return f"{_place(square)}: {SYMBOLS[colour]}."


def brush(colour: str, pieces: int, squares: int) -> str:
    return f"Paint with {SYMBOLS[colour]}: {counted(pieces, 'piece')}, {squares} in the pattern"


def draft_problem(pieces: str, pattern: str) -> str:
    """Why a board cannot be played yet, if it cannot."""
    if pieces == pattern:
        return "Paint or mix the pieces, so that there is something to solve."
    if spare := [c for c in COLOURS if pieces.count(c) > pattern.count(c)]:
        lacking = next(c for c in COLOURS if pieces.count(c) < pattern.count(c))
        return f"The pieces have too many {_PLURALS[spare[0]]} and too few {_PLURALS[lacking]}."
    return ""
