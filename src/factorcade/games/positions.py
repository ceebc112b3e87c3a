"""Reading the parts of a position that the games have in common."""

from collections.abc import Collection, Mapping

from factorcade.core.errors import BadInput, quoted
from factorcade.core.setup import Setup

Position = Mapping[str, object]
"""One position of `factorcade explain`, as parsed from JSON."""

FOR_EVER = 10**9
"""Ticks enough for anything to land."""


def check_keys(position: Position, known: Collection[str]) -> None:
    """Raise BadInput if a position has no board, or a key that its game does not know."""
    for key in position:
        if key not in (*known, "game", "board", "name", "expect"):
            raise BadInput(
                "unknown key {key}; this game takes board, {keys}",
                key=quoted(key),
                keys=", ".join(known),
            )
    if "board" not in position:
        raise BadInput("the position has no board")


def read_grid(
    position: Position, options: Collection[str]
) -> tuple[tuple[str, ...], dict[str, int | str]]:
    """Return a falling game's rows, and its options with the size of the board among them."""
    check_keys(position, options)
    rows = position["board"]
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise BadInput('the board must be a list of rows, such as ["6 .", "4 9"]')
    width = len(rows[0].split()) if rows else 1
    if not width:
        raise BadInput("the board's first row has no cells")
    given: dict[str, int | str] = {"width": width, "height": max(1, len(rows))}
    for option in options:
        value = position.get(option)
        if isinstance(value, int | str) and not isinstance(value, bool):
            given[option] = value
        elif value is not None:
            raise BadInput(
                "{option} must be text or a whole number, not {value}",
                option=option,
                value=quoted(value),
            )
    return tuple(rows), given


def with_width_of_board(setup: Setup) -> Setup:
    """Return a falling game's setup with the width of its starting board, unless it names one."""
    if not setup.board:
        return setup
    return setup._replace(options={"width": len(setup.board[0].split()), **setup.options})
