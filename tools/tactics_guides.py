"""Write the quick solver's guides for the ten patterns: `python tools/tactics_guides.py`.

A shape's grade comes from the chance that a short random walk leads from it to the goal. Unlike a
count of moves, that tells a shape with many ways home from one with few.
"""

from itertools import combinations
from pathlib import Path

import numpy as np

from factorcade.games.tactics.rules.boards import COLOURS, PATTERNS
from factorcade.games.tactics.solver.guides import GUIDES_FILE, TOP, dump_tables
from factorcade.games.tactics.solver.shapes import SQUARES, STEP_MAPPINGS, shape_of, standard

PATH = Path(__file__).parent.parent / "src/factorcade" / GUIDES_FILE
GOES_ON = 0.7
"""The chance that the walk takes another step."""
LONGEST_WALK = 40

shapes = np.array(sorted(map(sum, combinations([1 << square for square in range(SQUARES)], 5))))
bits = shapes[:, None] >> np.arange(SQUARES) & 1
neighbours = np.searchsorted(shapes, bits @ (1 << np.array(STEP_MAPPINGS).T))


def table_of(goal: int) -> bytes:
    home = (shapes == goal).astype(float)
    chance = home
    for _ in range(LONGEST_WALK):
        chance = home + GOES_ON * chance[neighbours].mean(axis=1)
    # Squared, so that the colour that is furthest behind counts most.
    far = np.log(chance.max() / chance) ** 2
    return np.ceil(far / far.max() * TOP).astype(np.uint8).tobytes()


goals = {standard(shape_of(board, colour))[0] for board in PATTERNS.values() for colour in COLOURS}
PATH.write_bytes(dump_tables({goal: table_of(goal) for goal in goals}))
print(f"{len(goals)} guides, {PATH.stat().st_size:,} bytes")
