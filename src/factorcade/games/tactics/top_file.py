"""TACTICS.TOP: the best score of each board, as text that a person can read."""

import re

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, newer_version, quoted
from factorcade.games.score_file import BestScore, BestScores, better_of
from factorcade.games.tactics.rules.tables import board_table, read_board_table

FILE_NAME = "TACTICS.TOP"
_VERSION = 1


class TopFile:
    """The format of TACTICS.TOP, which holds the best scores of the 90 boards."""

    file_name = FILE_NAME

    def holds(self, table: str) -> bool:
        """Return whether a table is that of one of the 90 boards."""
        return read_board_table(table) is not None

    def dump(self, value: BestScores) -> bytes:
        """Return the file's text: a heading, a line for each board, and `end`."""
        lines = [f"{FILE_NAME} version {_VERSION}", "# pieces   pattern    points"]
        for board, (points, seen) in sorted(value.items()):
            start, target = board.split()
            mark = " seen" if seen else ""
            lines.append(f"{start:<10} {target:<10} {points}{mark}")
        # The last word shows that the file was not cut short.
        return "\n".join([*lines, "end", ""]).encode()

    def load(self, data: bytes) -> BestScores:
        """Read the file. Case, spacing, line ends and comments do not matter."""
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
        scores: BestScores = {}
        for number, words in lines[1:-1]:
            scores = better_of(scores, _read_line(number, words))
        return scores


def _read_line(number: int, words: list[str]) -> BestScores:
    match [word.capitalize() for word in words]:
        case [start, target, points, *mark] if (
            read_board_table(table := board_table(start, target))
            and mark in ([], ["Seen"])
            and re.fullmatch("[1-9][0-9]{0,8}", points)
        ):
            return {table: BestScore(int(points), bool(mark))}
    raise BadInput(
        "line {number}, {text}, is not two patterns and a score",
        number=number,
        text=quoted(" ".join(words)),
    )


TOP_FILE = TopFile()
