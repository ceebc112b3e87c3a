"""`factorcade solve`: a short solution of a TACTICS board, or a shortest one."""

import gc
import json
import math
import signal
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from factorcade.core.errors import BadInput, errors_prefixed, quoted
from factorcade.core.messages import Message
from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.rules.boards import check_solvable, read_board
from factorcade.games.tactics.solver.guides import GUIDES_FILE, Guides
from factorcade.games.tactics.solver.quick import QuickSearch
from factorcade.games.tactics.solver.solution import Solution
from factorcade.i18n import tr, tr_plural

_QUICK_SECONDS = 3
_HEAD_START_SECONDS = 0.05
_MOST_SECONDS = 10**7
_STAGES = {
    "tables": Message("loading or building tables"),
    "beam": Message("looking for a shortcut"),
    "sweep": Message("searching every way"),
}


class _Deadline:
    """Says when to stop: at the time limit, or after Ctrl-C."""

    def __init__(self, seconds: float) -> None:
        self._began, self._seconds = time.monotonic(), seconds

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def passed(self) -> bool:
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
    """Shows progress: in a terminal as one changing line, in a log as a line for each change."""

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
    """Return the quick solver's guides for the ten patterns."""
    return Guides((files("factorcade") / GUIDES_FILE).read_bytes())


def _solve_quickly(start: str, target: str, deadline: _Deadline) -> Solution:
    """Search until the deadline, or until there is some solution if that takes longer."""
    search = QuickSearch(start, target, shipped_guides())
    for _ in search.steps():
        if search.solution and deadline.passed:
            break
    if search.solution is None:
        raise BadInput("no solution was found for this board")
    return search.solution


def quick_solution(start: str, target: str, seconds: float) -> Solution:
    """Return the best solution that the quick solver finds in some seconds."""
    return _solve_quickly(start, target, _Deadline(seconds))


def _solve_exactly(start: str, target: str, deadline: _Deadline, cache: TableCache) -> Solution:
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
                if deadline.passed:
                    break
                news = tr(
                    "best {best}, at least {least}",
                    best=proof.solution.points,
                    least=proof.solution.least,
                )
                display.show(
                    news,
                    tr(
                        "{stage} {percent}%; {seconds} s",
                        stage=_STAGES[stage],
                        percent=round(100 * part),
                        seconds=round(deadline.elapsed),
                    ),
                )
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
            tr(
                "{text} is not a number of seconds, such as 2.5, from 0 to {most:,}",
                text=quoted(text),
                most=_MOST_SECONDS,
            )
        )
    return seconds


def _read(name: str, text: str) -> str:
    with errors_prefixed(name):
        return read_board(text)


def _verdict(solution: Solution) -> str:
    if solution.proved:
        return tr_plural(
            "{count:,} point, proved shortest.",
            "{count:,} points, proved shortest.",
            solution.points,
        )
    return tr_plural(
        "{count:,} point, not proved shortest; it takes at least {least}.",
        "{count:,} points, not proved shortest; it takes at least {least}.",
        solution.points,
        least=solution.least,
    )


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "start", metavar="START", help=tr("the pieces: a pattern, or 25 letters A-E")
    )
    parser.add_argument("target", metavar="TARGET", help=tr("the pattern to match, written alike"))
    parser.add_argument(
        "--optimal", action="store_true", help=tr("prove the solution shortest (needs Numba)")
    )
    parser.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        help=tr(
            "then give the best so far (default: {seconds}, or none with --optimal)",
            seconds=_QUICK_SECONDS,
        ),
    )
    parser.add_argument("--json", action="store_true", help=tr("print the solution as JSON"))


def run(args: Namespace, cache_folder: Path) -> int:
    """Solve the board, and print the moves and whether they are proved shortest."""
    start, target = _read("START", args.start), _read("TARGET", args.target)
    check_solvable(start, target)
    usual = math.inf if args.optimal else _QUICK_SECONDS
    deadline = _Deadline(usual if args.time_limit is None else args.time_limit)
    with deadline.taking_ctrl_c():
        if args.optimal:
            solution = _solve_exactly(start, target, deadline, TableCache(cache_folder))
        else:
            solution = _solve_quickly(start, target, deadline)
    moves, verdict = list(map(str, solution.moves)), _verdict(solution)
    if args.json:
        print(json.dumps({"moves": moves, "points": solution.points, "proved": solution.proved}))
        if args.optimal and not solution.proved:
            print(verdict, file=sys.stderr)
    else:
        print(" ".join(moves) or tr("No move is needed."), verdict, sep="\n")
    return 0
