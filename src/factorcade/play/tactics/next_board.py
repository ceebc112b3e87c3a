"""What to play next, after a solved board."""

from collections.abc import Callable
from functools import partial

from factorcade.core.setup import Setup
from factorcade.games.common.game import Context
from factorcade.games.tactics import words
from factorcade.games.tactics.rules.boards import name_of
from factorcade.games.tactics.rules.play import State, table
from factorcade.games.tactics.solver.par import Pars
from factorcade.play.tactics.chooser import BY_PAR, easiest_first, setup_for
from factorcade.play.tactics.seen_solutions import MOST_STARS, choices
from factorcade.play.tactics.shuffle_chooser import DEPTHS, shuffle_setup
from factorcade.ui.widgets import Button


def onward(
    context: Context, state: State, stars: int, pars: Pars, play: Callable[[Setup], None]
) -> list[Button]:
    """One button, or none if no board follows this one."""
    start, target = name_of(state.start), name_of(state.target)
    if state.setup.assignment:
        return []
    if state.depth:
        deeper = [depth for depth in DEPTHS if depth > state.depth and stars == MOST_STARS]
        label, depth = (words.DEEPER, deeper[0]) if deeper else (words.NEXT_SHUFFLE, state.depth)
        return [Button("next", label, lambda: play(shuffle_setup(context, target, depth)))]
    unsolved = [
        board
        for board in easiest_first(pars)
        if state.is_classic
        and board != (start, target)
        and not context.best("tactics", table(*board))
    ]
    by_pattern = choices(context).get("order") != BY_PAR
    # The reverse of the board just solved is no fresh puzzle.
    unsolved.sort(key=lambda board: (board == (target, start), by_pattern and board[0] != start))
    return [Button("next", words.NEXT_BOARD, partial(play, setup_for(*b))) for b in unsolved[:1]]
