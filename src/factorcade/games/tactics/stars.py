"""The stars for a solved board of TACTICS."""

from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.solver.solution import Solution


def stars_for(points: int, par: int) -> int:
    """Return three stars for par, two for up to twice par, and one for any other solution."""
    return 1 + (points <= 2 * par) + (points <= par)


def stars_of(state: State, par: Solution | None) -> int:
    """Return the stars of a solved board. With a hint, or with no par known, that is one."""
    return stars_for(state.points, par.points) if par and not state.hints else 1
