"""What to play next, after a solved board."""

from collections.abc import Callable
from functools import partial

from factorcade.core.drill import MOST_STARS
from factorcade.core.ids import IdSource
from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import name_of
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.rules.tables import board_table
from factorcade.games.tactics.setups import GAME_ID, board_setup
from factorcade.games.tactics.solver.par import Pars
from factorcade.i18n import tr
from factorcade.play.last_choices import remembered_choices
from factorcade.play.tactics.board_list import BY_PAR, easiest_first
from factorcade.play.tactics.shuffle_chooser import DEPTHS, choose_shuffle
from factorcade.store.profile import Profile
from factorcade.ui.widgets import Button


def next_board_buttons(
    profile: Profile,
    ids: IdSource,
    state: State,
    stars: int,
    pars: Pars,
    play: Callable[[Setup], None],
) -> list[Button]:
    """Return a button that plays the next board or shuffle, or none if nothing follows this one."""
    if state.setup.assignment:
        return []
    if state.depth:
        deeper = [depth for depth in DEPTHS if depth > state.depth and stars == MOST_STARS]
        label, depth = (tr("Go deeper"), deeper[0]) if deeper else (tr("New shuffle"), state.depth)
        pattern = name_of(state.target)
        return [
            Button(
                "next", label, lambda: play(choose_shuffle(profile, pattern, depth, ids.new_seed()))
            )
        ]
    board = _next_unsolved(profile, state, pars) if state.is_classic else None
    return [Button("next", tr("Next board"), partial(play, board_setup(*board)))] if board else []


def _next_unsolved(profile: Profile, state: State, pars: Pars) -> tuple[str, str] | None:
    """Return the easiest unsolved board, with the same pieces if the list is ordered by pattern."""
    start, target = name_of(state.start), name_of(state.target)
    unsolved = [
        board
        for board in easiest_first(pars)
        if board != (start, target) and not profile.best(GAME_ID, board_table(*board))
    ]
    by_pattern = remembered_choices(profile, GAME_ID).get("order") != BY_PAR
    # The reverse of the board just solved comes last, because it is no fresh puzzle.
    unsolved.sort(key=lambda board: (board == (target, start), by_pattern and board[0] != start))
    return unsolved[0] if unsolved else None
