"""TACTICS.TOP: the best score of each board, as text that a person can read."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, newer_version, quoted
from factorcade.games.tactics.rules.boards import PATTERNS

FILE_NAME = "TACTICS.TOP"
GAME = "tactics"
_VERSION = 1


class Best(NamedTuple):
    points: int
    seen: bool = False
    """Made after the board's solution was shown."""


Scores = Mapping[str, Best]
"""By table."""


def merged(first: Scores, second: Scores) -> Scores:
    return {**first, **{t: min(best, first.get(t, best)) for t, best in second.items()}}


def holds(game: str, table: str) -> bool:
    """Whether a table's best score is kept here and nowhere else."""
    return game == GAME and set(table.split(" ")) <= PATTERNS.keys() and table.count(" ") == 1


def check(scores: Scores) -> None:
    for number, (board, best) in enumerate(scores.items(), 1):
        if board not in _read_line(number, [*board.split(), str(best.points)]):
            raise BadInput("{board} is not a board of TACTICS", board=quoted(board))


class TopFormat:
    def dump(self, value: Scores) -> bytes:
        lines = [f"{FILE_NAME} version {_VERSION}", "# pieces   pattern    points"]
        for board, (points, seen) in sorted(value.items()):
            start, target = board.split()
            lines.append(f"{start:<10} {target:<10} {points}{' seen' * seen}")
        # The last word shows that the file was not cut short.
        return "\n".join([*lines, "end", ""]).encode()

    def load(self, data: bytes) -> Scores:
        numbered = enumerate(decode(data).split("\n"), 1)
        lines = [(n, words) for n, line in numbered if (words := line.partition("#")[0].split())]
        if not lines:
            raise BadInput("it is empty")
        head = re.fullmatch(
            r"tactics\.top version ([1-9][0-9]{0,8})", " ".join(lines[0][1]).lower()
        )
        if not head:
            raise BadInput(
                "it does not start with '{file} version {version}'",
                file=FILE_NAME,
                version=_VERSION,
            )
        if int(head[1]) > _VERSION:
            raise newer_version(FILE_NAME, int(head[1]), _VERSION)
        if " ".join(lines[-1][1]).lower() != "end":
            raise BadInput("it is cut short: its last line is not 'end'")
        scores: Scores = {}
        for number, words in lines[1:-1]:
            scores = merged(scores, _read_line(number, words))
        return scores


def _read_line(number: int, words: list[str]) -> Scores:
    match [word.capitalize() for word in words]:
        case [start, target, points, *mark] if (
            start != target
            and mark in ([], ["Seen"])
            and {start, target} <= PATTERNS.keys()
            and re.fullmatch("[1-9][0-9]{0,8}", points)
        ):
            return {f"{start} {target}": Best(int(points), bool(mark))}
    raise BadInput(
        "line {number}, {text}, is not two patterns and a score",
        number=number,
        text=quoted(" ".join(words)),
    )


TOP = TopFormat()
