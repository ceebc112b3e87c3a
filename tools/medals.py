"""Set the medals of Divisor War by simulated play. It takes about ten minutes.

Each limit is the number of pieces within which half of one player's completed games end. Gold is
that of a player who looks ahead, silver of a careful one who drops one piece in four without
reading, and bronze of one who does that with every second piece. The limits lie at least a
twentieth of the target apart, and bronze is kept below what a player who reads no number reaches
in one game of twenty. With Sides too, that player needs no more pieces than the best one in the
easy levels, so that option has no medals.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from statistics import median_low

from factorcade.core.setup import Setup
from factorcade.games.divisor_war import medals
from factorcade.games.divisor_war.planner import PLANNER
from factorcade.games.divisor_war.rules.levels import NEWEST_VERSION, RANGES, STACKED, Level
from factorcade.games.falling.bots import play_to_the_end
from factorcade.games.falling.strategies import careful, looks_ahead, reads_no_number
from factorcade.games.registry import start_match

SEEDS = range(1000, 1040)
"""Not those of the benchmark that checks the medals."""


def pieces_used(level, strategy, slips):
    """In each game that was completed, fewest first."""
    used = []
    for seed in SEEDS:
        luck = Random(seed)

        def choose(planner, state, luck=luck):
            return (reads_no_number if luck.random() < slips else strategy)(planner, state)

        match = start_match(Setup("divisor-war", seed, level.options, level.version))
        play_to_the_end(match, PLANNER, choose)
        if match.result.won:
            used.append(match.result.pieces)
    return sorted(used)


def limits_of(level):
    players = ((looks_ahead, 0), (careful, 1 / 4), (careful, 1 / 2))
    luckiest = pieces_used(level, reads_no_number, 0)[len(SEEDS) // 20 :]
    limits = []
    for place, (strategy, slips) in enumerate(players):
        used = pieces_used(level, strategy, slips)
        limit = median_low(used) if used else 0
        if luckiest:
            limit = min(limit, luckiest[0] - len(players) + place)
        limits.append(max(limit, limits[-1] + level.target // 20 if limits else level.target))
    print(level.table, limits, luckiest[:3], flush=True)
    return limits


if __name__ == "__main__":
    levels = [Level(*each, NEWEST_VERSION) for each in product(RANGES, (20, 50, 100), [STACKED])]
    with ProcessPoolExecutor() as pool:
        found = zip(levels, pool.map(limits_of, levels), strict=True)
        lines = [f'  "{level.table}": {json.dumps(limits)}' for level, limits in found]
    Path(medals.__file__).with_name(medals.FILE).write_text("{\n" + ",\n".join(lines) + "\n}\n")
