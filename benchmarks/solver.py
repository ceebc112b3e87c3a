"""The two solvers of TACTICS. It takes about eleven minutes on two cores."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.exact.proof import Proof, core_count
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.moves import after
from factorcade.games.tactics.rules.shuffle import DEEPEST, shuffle
from factorcade.games.tactics.solve_command import quick_solution, shipped_guides
from factorcade.games.tactics.solver.quick import QuickSearch
from factorcade.play.tactics.solver_queue import SLICE_MICROSECONDS

SHUFFLES, SECONDS, FRAMES = 100, 3, 180
SEVEN = ("Pillars", "Zigzag", "Chevrons", "Stairs", "Knights", "Pinwheel", "Star")


def _shuffle(seed: int) -> tuple[str, str]:
    target = list(PATTERNS.values())[seed % len(PATTERNS)]
    return shuffle(target, seed, DEEPEST), target


def _quick_run(seed: int) -> dict[str, object]:
    """Flat out, as on the command line, noting also how far a slice a frame would have come."""
    start, target = _shuffle(seed)
    began, sliced_at = time.perf_counter(), time.process_time()
    search = QuickSearch(start, target, shipped_guides())
    figures, slices, spent = {}, [], 0
    for cost in search.steps():
        now, spent = time.perf_counter(), spent + cost
        if search.solution and not figures:
            figures = {"first s": now - began, "first frames": len(slices) + 1}
        if spent >= SLICE_MICROSECONDS and len(slices) < FRAMES:
            slices.append(time.process_time() - sliced_at)
            sliced_at, spent, in_game = sliced_at + slices[-1], 0, search.solution
        if now - began >= SECONDS:
            break
    assert after(search.solution.moves, start) == target
    return figures | {"game": in_game.points, "flat out": search.solution.points, "slices": slices}


def quick() -> None:
    began, cpu = time.perf_counter(), time.process_time()
    runs = [_quick_run(seed) for seed in range(SHUFFLES)]
    share = (time.process_time() - cpu) / (time.perf_counter() - began)
    slices = sorted(seconds * 1000 for run in runs for seconds in run["slices"])
    print(f"Quick solver, {SHUFFLES} fully mixed shuffles, tables loaded afresh for each")
    print(f"  it had {share:.0%} of a core")
    for name, key, digits in (
        ("first solution, seconds", "first s", 3),
        ("first solution, frames in the game", "first frames", 1),
        (f"points after {SECONDS} s", "flat out", 2),
        (f"points after {FRAMES} frames in the game", "game", 2),
    ):
        values = [run[key] for run in runs]
        print(f"  {name}: mean {mean(values):.{digits}f}, most {max(values):.{digits}f}")
    slow = slices[len(slices) * 99 // 100]
    print(f"  CPU a slice: mean {mean(slices):.1f} ms, 99 % within {slow:.1f} ms")


def _prove(boards: list[tuple[str, str]], folder: Path, label: str) -> None:
    began, cpu, nodes, points = time.perf_counter(), time.process_time(), 0, []
    for ends in boards:
        proof = Proof(*ends, quick_solution(*ends, 0.05), TableCache(folder))
        for _ in proof.steps():
            pass
        assert proof.solution.proved
        nodes += proof.nodes
        points.append(proof.solution.points)
    wall, cpu = time.perf_counter() - began, time.process_time() - cpu
    found = points if len(points) < 10 else f"mean {mean(points):.2f}, most {max(points)}"
    print(f"  {label}: {wall:.1f} s ({cpu:.1f} s of CPU), {nodes:,} nodes, points {found}")


def _commands(names: tuple[str, ...], folder: Path, label: str) -> None:
    began, before = time.perf_counter(), os.times()
    for name in names:
        command = [
            sys.executable,
            "-m",
            "factorcade",
            "solve",
            name,
            "Stripes",
            "--optimal",
            "--json",
        ]
        places = {"FACTORCADE_HOME": str(folder), "NUMBA_CACHE_DIR": str(folder / "code")}
        done = subprocess.run(command, capture_output=True, check=True, env=os.environ | places)
        assert json.loads(done.stdout)["proved"]
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"  {label}: {time.perf_counter() - began:.1f} s ({cpu:.1f} s of CPU)")


def exact() -> None:
    print(f"Exact solver, {', '.join(SEVEN)} to Stripes, on {core_count()} cores")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _commands(SEVEN, folder, "seven commands, compiling and building the tables")
        _commands(SEVEN, folder, "seven commands, all cached")
        seven = [(PATTERNS[name], PATTERNS["Stripes"]) for name in SEVEN]
        _prove(seven, folder / "cache/tactics", "one process, warming up")
        _prove(seven, folder / "tables", "one process, building the tables")
        _prove(seven, folder / "tables", "one process, tables on disk")
        _prove(list(map(_shuffle, range(SHUFFLES))), folder / "tables", f"{SHUFFLES} shuffles")


def run() -> None:
    exact()
    quick()
