"""How a board of TACTICS is judged against its par: the stars, and what hints cost."""

from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.solver.solution import Solution


def stars_for(points: int, par: int) -> int:
    """Return three stars for par, two for up to twice par, and one for any other solution."""
    return 1 + (points <= 2 * par) + (points <= par)


def stars_of(state: State, par: Solution | None) -> int:
    """Return the stars of a solved board: none with a hint, and one if par is not known."""
    if state.hints:
        return 0
    return stars_for(state.points, par.points) if par else 1


def hints_reveal_solution(state: State, par: Solution | None) -> bool:
    """Return whether the hints so far count as having seen the solution: more than half of par."""
    return par is not None and 2 * state.hints > par.points
