"""The shortest known solution of each of the 90 boards, as `tools/tactics_par.py` writes them."""

import json
from collections.abc import Mapping

from factorcade.games.tactics.rules.moves import read_move
from factorcade.games.tactics.solver.solution import Solution

PAR_FILE = "games/tactics/assets/par.json"

Pars = Mapping[str, Solution]
"""By the name of the board's table."""


def dump_pars(pars: Pars) -> bytes:
    """Return the file of pars, as JSON with one board a line."""
    lines = [
        f"{json.dumps(table)}: "
        + json.dumps(
            {
                "points": par.points,
                "proved": par.proved,
                "least": par.least,
                "moves": " ".join(map(str, par.moves)),
            }
        )
        for table, par in sorted(pars.items())
    ]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def load_pars(data: bytes) -> Pars:
    """Read the file of pars."""
    return {
        table: Solution(tuple(map(read_move, par["moves"].split())), par["least"])
        for table, par in json.loads(data).items()
    }
