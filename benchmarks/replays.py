"""Long replays: the time and the memory that they take at two lengths, one ten times the other."""

import gc
import random
import time
import tracemalloc
from itertools import cycle, islice

from benchmarks._report import report
from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.core.tasks import run_to_end
from factorcade.games.registry import GAMES, start_match
from factorcade.games.tactics.rules.moves import STEPS, backwards
from factorcade.games.tactics.setups import board_setup
from factorcade.play.replay_timeline import ReplayTimeline
from factorcade.store.formats import REPLAY, SAVE, Replay
from factorcade.store.saves import GameInProgress, save_of

_CHEVRONS = board_setup("Stripes", "Chevrons")


def _random_moves(count):
    moves = random.Random(1).choices(STEPS, k=count)
    return Record(_CHEVRONS, " ".join(f"0:{move}" for move in moves))


def _one_long_plan(count):
    """Every move is hinted, from one plan that wanders off, comes back and solves the board."""
    away = random.Random(1).choices(STEPS, k=count // 2 - 2)
    plan = [*map(str, [*away, *backwards(away)]), "D2", "D3", "D3", "D4"]
    actions = [f"0:hint:{','.join(plan)}", *(f"0:{move} 0:hint" for move in plan)]
    return Record(_CHEVRONS, " ".join(actions))


def _pfactris(count):
    """Tiles that cancel in pairs. One in 50 empties the board, so the score grows as in play."""
    sequence = (3, *[5] * 48, 3)
    match = start_match(Setup("pfactris", options={"height": 4}, sequence=sequence))
    while match.state.landed < count:
        match.act("fast")
        match.advance()
        list(match.run_to(match.clock))
    return match.record


def _divisor_war(count):
    """Pieces of twos, which destroy each other, so that the grid never fills."""
    match = start_match(Setup("divisor-war", options={"target": 0}, sequence=(2,)))
    for action in islice(cycle(("release", "drop")), 2 * count):
        match.act(action)
        list(match.run_to(match.clock + (12 if action == "release" else 0)))
    assert not match.result.over
    return match.record


def _verify(data):
    record = REPLAY.load(data).record
    match = start_match(record.setup)
    for _ in match.follow(record):
        pass
    return match


def _watch(data):
    """Scan it for its checkpoints, and then take each step, as the replay screen does."""
    record = REPLAY.load(data).record
    timeline = ReplayTimeline(GAMES[record.setup.game], record)
    run_to_end(timeline.scan())
    while timeline.due is not None:
        timeline.advance()


def _save(match):
    SAVE.dump(save_of(GameInProgress("abcd", match, {})))


def _seconds(work, subject):
    gc.collect()
    started = time.process_time()
    work(subject)
    return time.process_time() - started


def _peak_megabytes(work, subject):
    tracemalloc.start()
    work(subject)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def _measure(name, make, count):
    record = make(count)
    match = start_match(record.setup)
    for _ in match.follow(record):
        pass
    data = REPLAY.dump(Replay(record, match.result))
    print(f"{name}, {count:,} moves")
    for job, work, subject in (("verify", _verify, data), ("watch", _watch, data)):
        report(f"  {job}", _seconds(work, subject), "s")
        report(f"  {job}, peak memory", _peak_megabytes(work, subject), "MB")
    report("  one autosave", 1000 * _seconds(_save, match), "ms")


_CASES = {
    "tactics": (_random_moves, 10_000),
    "tactics, every move hinted": (_one_long_plan, 10_000),
    "pfactris": (_pfactris, 500),
    "divisor-war": (_divisor_war, 500),
}


def run():
    for name, (make, shorter) in _CASES.items():
        for count in (shorter, 10 * shorter):
            _measure(name, make, count)
