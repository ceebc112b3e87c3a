"""The rules alone: random drops a second, on the usual board and on one ten times its area."""

import random
import time

import factorcade
from benchmarks._report import report
from benchmarks._scenes import CHAINS
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES

_SECONDS = 3
_BOARDS = {
    "pfactris": ({"max": 100}, [(7, 12), (22, 38)]),
    "divisor-war": ({"max": 30, "target": 0}, [(10, 20), (32, 63)]),
}


def _drop(match, sideways):
    """From the top to the end of the chain, row by row unless there is a hard drop."""
    war, before = match.setup.game == "divisor-war", match.result.tally["pieces"]
    if war:
        match.act("release")
    for _ in range(abs(sideways)):
        match.act("left" if sideways < 0 else "right")
    if war:
        list(match.run_to(match.clock + 12))
        match.act("drop")
    else:
        match.act("fast")
        while match.state.landed == before:
            match.advance()
    list(match.run_to(match.clock))


def _drops_a_second(game, options, width):
    chance, drops, started = random.Random(1), 0, time.perf_counter()
    while time.perf_counter() - started < _SECONDS:  # Whole games, so that full boards count.
        match = GAMES[game].start(Setup(game, drops, options))
        while not match.result.over:
            _drop(match, chance.randrange(width) - width // 2)
            drops += 1
    return drops / (time.perf_counter() - started)


def _bot_moves_a_second(game_id):
    """Through the Python API, listing all the moves before each one."""
    moves, started = 0, time.perf_counter()
    while time.perf_counter() - started < _SECONDS:
        game = factorcade.new_game(game_id, seed=moves, max=30, pieces=60)
        while not game.over:
            game.play(max(game.moves(), key=lambda move: sum(move.divisors)))
            moves += 1
    return moves / (time.perf_counter() - started)


def run():
    for game in _BOARDS:
        report(f"{game}, a greedy bot through the API", _bot_moves_a_second(game), "moves/s")
    for game, (options, sizes) in _BOARDS.items():
        for width, height in sizes:
            rate = _drops_a_second(game, {**options, "width": width, "height": height}, width)
            report(f"{game}, {width}×{height}", rate, "drops/s")
    for game, setup in CHAINS.items():
        match, steps, started = GAMES[game].start(setup), 0, time.perf_counter()
        while match.due == match.clock or not steps:
            match.advance()
            steps += 1
        report(f"{game}, a chain of {steps} steps", 1000 * (time.perf_counter() - started), "ms")
