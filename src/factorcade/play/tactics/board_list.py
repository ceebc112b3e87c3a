"""The 90 boards: their order, how many a player has solved, and where a newcomer begins."""

from itertools import permutations
from typing import TYPE_CHECKING

from factorcade.core.setup import Setup
from factorcade.games.tactics.rules.boards import PATTERNS
from factorcade.games.tactics.rules.tables import board_table
from factorcade.games.tactics.setups import GAME_ID, board_setup
from factorcade.i18n import tr_plural
from factorcade.play.last_choices import remember_choices
from factorcade.play.presentation import Progress
from factorcade.store.profile import Profile

if TYPE_CHECKING:
    from factorcade.games.tactics.solver.par import Pars

BOARDS = tuple(permutations(PATTERNS, 2))
EASIEST = "Pillars", "Zigzag"
BY_PATTERN, BY_PAR = "pattern", "par"


def easiest_first(pars: "Pars") -> list[tuple[str, str]]:
    """Return the 90 boards from the lowest par to the highest."""
    return sorted(
        BOARDS, key=lambda board: par.points if (par := pars.get(board_table(*board))) else 0
    )


def board_progress(profile: Profile) -> Progress | None:
    """Tell how many of the 90 boards a player has solved."""
    solved = len(profile.score_files.by_game.get(GAME_ID, ()))
    text = tr_plural(
        "{done} of {count} board", "{done} of {count} boards", len(BOARDS), done=solved
    )
    return Progress(text, solved / len(BOARDS)) if solved else None


def first_board(profile: Profile) -> Setup | None:
    """Return the easiest board for a player who has solved none, and list the rest easy to hard."""
    if board_progress(profile):
        return None
    remember_choices(profile, GAME_ID, order=BY_PAR)
    return board_setup(*EASIEST)
