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
from factorcade.games.common.game import Game
from factorcade.games.registry import find_game

_LIMIT_MB = 20
_BLANK = re.compile(r"[\s\x1a]*")


class Problem(NamedTuple):
    line: int
    game: Game[Any]
    record: Record
    match: Match[Any]


def _integer(digits: str) -> int:
    return -from_digits(digits[1:]) if digits.startswith("-") else from_digits(digits)


def _read_problems(text: str) -> Iterator[Problem]:
    """One position a line, though one that an editor has spread over several is read too."""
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


def _print_board(board: object) -> None:
    rows = re.findall(".{5}", board) if isinstance(board, str) else board
    cells = [row.split() for row in rows] if isinstance(rows, list) else []
    width = max((len(cell) for row in cells for cell in row), default=0)
    for row in cells or [["(empty)"]]:
        print("    " + " ".join(cell.rjust(width) for cell in row))


def _narrate(problem: Problem) -> None:
    line, game, record, match = problem
    print(f"Line {line}: {game.title}")
    start = game.report(match.state)["board"]
    _print_board(start if isinstance(start, str) else list(record.setup.board))
    events = (event for step in match.follow(record) for event in step.events)
    count = 0
    for count, sentence in enumerate(filter(None, map(game.renderer.tell, events)), 1):
        print(f"  {count}. {sentence}")
    if not count:
        print("  Nothing happens.")
    result = game.report(match.state)
    board = result.pop("board")
    print("  Result: " + ", ".join(f"{name} {value}" for name, value in result.items()))
    _print_board(board)
    print()


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="one JSON position a line; - is standard input"
    )
    parser.add_argument("--json", action="store_true", help="print each result as JSON")


def run(args: Namespace) -> int:
    # Every line is checked before any is worked, so that bad input gives no partial output.
    for problem in list(_read_problems(decode(read_file(args.file, _LIMIT_MB)))):
        if args.json:
            for _ in problem.match.follow(problem.record):
                pass
            print(json.dumps({"game": problem.game.id, **problem.game.report(problem.match.state)}))
        else:
            _narrate(problem)
    return 0
