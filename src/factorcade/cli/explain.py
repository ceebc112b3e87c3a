"""`factorcade explain`: works positions through with the games' own rules."""

import json
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any, NamedTuple

from factorcade.cli.files import read_file
from factorcade.core.arithmetic import from_digits
from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput
from factorcade.core.match import Match, Record
from factorcade.games.registry import find_game
from factorcade.games.spec import GameSpec
from factorcade.i18n import format_series, tr

_LIMIT_MB = 20
_BLANK = re.compile(r"[\s\x1a]*")


class Problem(NamedTuple):
    """One position of the input, checked and ready to be worked through."""

    line: int
    game: GameSpec[Any]
    record: Record
    match: Match[Any]


def _integer(digits: str) -> int:
    return -from_digits(digits[1:]) if digits.startswith("-") else from_digits(digits)


def _read_problems(text: str) -> Iterator[Problem]:
    """Read one position a line. One that an editor has spread over several is read too."""
    decoder = json.JSONDecoder(parse_int=_integer, strict=False)
    line, counted_to, end = 1, 0, 0
    while (blank := _BLANK.match(text, end)) and (start := blank.end()) < len(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            position, end = decoder.raw_decode(text, start)
            if not isinstance(position, dict):
                raise BadInput(
                    "a position is a JSON object, such as {example}",
                    example='{"game": ..., "board": ...}',
                )
            if "game" not in position:
                raise BadInput("the position does not name its game")
            game = find_game(position["game"])
            record = game.read_position(position)
            yield Problem(line, game, record, game.start(record.setup))
        except json.JSONDecodeError as error:
            raise BadInput(
                "line {line}: not valid JSON: {reason}",
                line=line,
                reason=error.msg.removesuffix(" at"),
            ) from None
        except RecursionError:
            raise BadInput("line {line}: the position is nested too deeply", line=line) from None
        except BadInput as error:
            raise BadInput("line {line}: {reason}", line=line, reason=error) from None


def _print_board(board: object, columns: int) -> None:
    """Print a board that is a list of rows, or one string with a letter for each cell."""
    rows = re.findall(f".{{{columns}}}", board) if isinstance(board, str) else board
    cells = [row.split() for row in rows] if isinstance(rows, list) else []
    width = max((len(cell) for row in cells for cell in row), default=0)
    for row in cells or [[tr("(empty)")]]:
        print("    " + " ".join(cell.rjust(width) for cell in row))


def _narrate(problem: Problem) -> None:
    line, game, record, match = problem
    print(tr("Line {line}: {game}", line=line, game=game.title))
    columns, _ = game.board_size(match.state)
    start = game.report(match.state)["board"]
    _print_board(start if isinstance(start, str) else list(record.setup.board), columns)
    events = (event for step in match.follow(record) for event in step.events)
    count = 0
    for count, sentence in enumerate(filter(None, map(game.describe_event, events)), 1):
        print(f"  {count}. {sentence}")
    if not count:
        print("  " + tr("Nothing happens."))
    result = game.report(match.state)
    board = result.pop("board")
    figures = format_series(f"{name} {value}" for name, value in result.items())
    print("  " + tr("Result: {figures}", figures=figures))
    _print_board(board, columns)
    print()


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "file", metavar="FILE", help=tr("one JSON position a line; - is standard input")
    )
    parser.add_argument("--json", action="store_true", help=tr("print each result as JSON"))


def run(args: Namespace) -> int:
    """Print the steps or the result of each position."""
    # Every line is checked before any is worked, so that bad input gives no partial output.
    for problem in list(_read_problems(decode(read_file(args.file, _LIMIT_MB)))):
        if args.json:
            for _ in problem.match.follow(problem.record):
                pass
            print(json.dumps({"game": problem.game.id, **problem.game.report(problem.match.state)}))
        else:
            _narrate(problem)
    return 0
