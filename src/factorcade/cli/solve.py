"""`factorcade solve`: a short solution of a TACTICS board, or a shortest one."""

import gc
import json
import math
import os
import signal
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from factorcade.cli.files import naming
from factorcade.core.errors import BadInput, quoted
from factorcade.games.common.words import counted
from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.rules.boards import check_solvable, read_board
from factorcade.games.tactics.solver.guides import GUIDES_FILE, Guides
from factorcade.games.tactics.solver.quick import QuickSearch
from factorcade.games.tactics.solver.solution import Solution
from factorcade.hosts.folder import HOME_VARIABLE, data_folder

_QUICK_SECONDS = 3
_HEAD_START_SECONDS = 0.05
_MOST_SECONDS = 10**7
_STAGES = {
    "tables": "loading or building tables",
    "beam": "looking for a shortcut",
    "sweep": "searching every way",
}


class _Clock:
    """Says when to stop: at the time limit, or after Ctrl-C."""

    def __init__(self, seconds: float) -> None:
        self._began, self._seconds = time.monotonic(), seconds

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def up(self) -> bool:
        return self.elapsed >= self._seconds

    @contextmanager
    def taking_ctrl_c(self) -> Iterator[None]:
        def stop(*_: object) -> None:
            self._seconds = 0

        before = signal.signal(signal.SIGINT, stop)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)


class _Display:
    """A terminal gets one line that keeps changing; a log gets a line whenever the news does."""

    def __init__(self) -> None:
        self._live, self._shown = sys.stderr.isatty(), ""

    def show(self, news: str, detail: str) -> None:
        text = f"\r{news}; {detail}".ljust(79) if self._live else f"{news}\n"
        if text != self._shown:
            print(text, end="", file=sys.stderr, flush=True)
        self._shown = text

    def close(self) -> None:
        if self._live:
            print("\r" + " " * 78, end="\r", file=sys.stderr, flush=True)


def shipped_guides() -> Guides:
    return Guides((files("factorcade") / "assets" / GUIDES_FILE).read_bytes())


def table_cache(data_dir: str | None = None) -> TableCache:
    if data_dir or os.environ.get(HOME_VARIABLE):
        return TableCache(data_folder(data_dir) / "cache" / "tactics")
    from platformdirs import user_cache_path

    return TableCache(Path(user_cache_path("factorcade", appauthor=False), "tactics"))


def _quickly(start: str, target: str, clock: _Clock) -> Solution:
    """However short the time, it goes on until it has some solution."""
    search = QuickSearch(start, target, shipped_guides())
    for _ in search.steps():
        if search.solution and clock.up:
            break
    if search.solution is None:
        raise BadInput("no solution was found for this board")
    return search.solution


def quick_solution(start: str, target: str, seconds: float) -> Solution:
    return _quickly(start, target, _Clock(seconds))


def _exactly(start: str, target: str, clock: _Clock, cache: TableCache) -> Solution:
    if not (find_spec("numba") and find_spec("numpy")):
        raise BadInput(
            "--optimal needs Numba, which is Factorcade's 'exact' extra; install it with:"
            " {python} -m pip install numba",
            python=sys.executable,
        )
    known = quick_solution(start, target, _HEAD_START_SECONDS)
    if known.proved:
        return known
    gc.disable()  # Numba makes so many objects that collecting them slows a short run a lot.
    try:
        from factorcade.games.tactics.exact.proof import Proof
    except ImportError as error:
        raise BadInput(
            "--optimal needs Numba, which does not load: {reason}", reason=error
        ) from None
    proof = Proof(start, target, known, cache)
    with closing(proof.steps()) as steps, closing(_Display()) as display:
        try:
            for stage, part in steps:
                if clock.up:
                    break
                news = f"best {proof.solution.points}, at least {proof.solution.least}"
                display.show(news, f"{_STAGES[stage]} {part:.0%}; {clock.elapsed:.0f} s")
        except MemoryError:
            raise BadInput("there is not enough free memory for the tables of --optimal") from None
    gc.freeze()
    return proof.solution


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= _MOST_SECONDS:
        raise ArgumentTypeError(
            f"{quoted(text)} is not a number of seconds, such as 2.5, from 0 to {_MOST_SECONDS:,}"
        )
    return seconds


def _read(name: str, text: str) -> str:
    with naming(name):
        return read_board(text)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("start", metavar="START", help="the pieces: a pattern, or 25 letters A-E")
    parser.add_argument("target", metavar="TARGET", help="the pattern to match, written alike")
    parser.add_argument(
        "--optimal", action="store_true", help="prove the solution shortest (needs Numba)"
    )
    parser.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        help=f"then give the best so far (default: {_QUICK_SECONDS}, or none with --optimal)",
    )
    parser.add_argument("--json", action="store_true", help="print the solution as JSON")


def run(args: Namespace) -> int:
    start, target = _read("START", args.start), _read("TARGET", args.target)
    check_solvable(start, target)
    usual = math.inf if args.optimal else _QUICK_SECONDS
    clock = _Clock(usual if args.time_limit is None else args.time_limit)
    with clock.taking_ctrl_c():
        if args.optimal:
            solution = _exactly(start, target, clock, table_cache(args.data_dir))
        else:
            solution = _quickly(start, target, clock)
    moves, points = list(map(str, solution.moves)), counted(solution.points, "point")
    bound = f"not proved shortest; it takes at least {solution.least}"
    verdict = f"{points}, {'proved shortest' if solution.proved else bound}."
    if args.json:
        print(json.dumps({"moves": moves, "points": solution.points, "proved": solution.proved}))
        if args.optimal and not solution.proved:
            print(verdict, file=sys.stderr)
    else:
        print(" ".join(moves) or "No move is needed.", verdict, sep="\n")
    return 0
