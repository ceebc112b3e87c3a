"""Find and prove par for the 90 boards of TACTICS: `python tools/tactics_par.py [MINUTES]`.

Every gain is saved at once, and a later run goes on from there. Delete the file to start afresh.
"""

import argparse
import time
from contextlib import closing
from itertools import combinations
from pathlib import Path

from factorcade.games.tactics.exact.cache import TableCache
from factorcade.games.tactics.exact.proof import Proof
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.moves import backwards
from factorcade.games.tactics.rules.tables import board_table
from factorcade.games.tactics.setups import GAME_ID
from factorcade.games.tactics.solve_command import quick_solution
from factorcade.games.tactics.solver.par import PAR_FILE, dump_pars, load_pars
from factorcade.games.tactics.solver.solution import Solution
from factorcade.hosts.folder import cache_folder

PATH = Path(__file__).parent.parent / "src/factorcade" / PAR_FILE
QUICK_SECONDS, FIRST_TURN_SECONDS = 2, 20


def keep(pars: dict[str, Solution], start: str, target: str, par: Solution) -> None:
    if pars.get(board_table(start, target)) != par:
        pars[board_table(start, target)] = par
        pars[board_table(target, start)] = par._replace(moves=backwards(par.moves))
        draft = PATH.with_suffix(".new")
        draft.write_bytes(dump_pars(pars))
        draft.replace(PATH)


def work_on(pars: dict[str, Solution], start: str, target: str, seconds: float) -> None:
    known = pars.get(board_table(start, target)) or quick_solution(start, target, QUICK_SECONDS)
    if known.proved or seconds <= 0:
        keep(pars, start, target, known)
        return
    proof, began, cpu = (
        Proof(start, target, known, TableCache(cache_folder() / GAME_ID)),
        time.time(),
        time.process_time(),
    )
    with closing(proof.steps()) as steps:
        for _ in steps:
            keep(pars, start, target, proof.solution)
            if time.time() - began > seconds:
                break
    par = proof.solution
    keep(pars, start, target, par)
    print(
        f"{board_table(start, target):<18} {par.points} points, at least {par.least};"
        f" {proof.nodes:,}"
        f" nodes, {time.time() - began:.1f} s, {time.process_time() - cpu:.1f} s of CPU",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", nargs="?", type=float, default=60)
    end = time.time() + 60 * parser.parse_args().minutes
    pars = dict(load_pars(PATH.read_bytes())) if PATH.exists() else {}
    boards = list(combinations(PATTERNS.values(), 2))
    # Every board gets a short turn first, so that one hard board cannot starve the rest.
    for start, target in boards:
        work_on(pars, start, target, min(FIRST_TURN_SECONDS, end - time.time()))
    for start, target in sorted(boards, key=lambda ends: pars[board_table(*ends)].points):
        work_on(pars, start, target, end - time.time())
    print(f"{sum(par.proved for par in pars.values())} of {len(pars)} are proved shortest.")


if __name__ == "__main__":
    main()
