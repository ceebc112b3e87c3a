"""A friend's ghost beside the player's own game: its score, its board, and who won."""

from typing import Any

from factorcade.i18n import format_score, tr
from factorcade.play.animation import still
from factorcade.play.controller import Controller
from factorcade.play.geometry import fit_board
from factorcade.play.presentation import Presentation
from factorcade.play.readings import Reading
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page

_LEAST_CELL, _NAME_HEIGHT = 7, 24


def ghost_reading(controller: Controller[Any]) -> Reading | None:
    """Return the ghost's score at this point of the game, or in a puzzle its final one."""
    ghost, match = controller.ghost, controller.match
    if ghost is None:
        return None
    result = match.rules.result(ghost.state_beside(match)) if controller.coach else ghost.result
    return Reading(ghost.name, format_score(result.score))


def draw_ghost_board(
    page: Page, room: Rect, controller: Controller[Any], presentation: Presentation[Any]
) -> bool:
    """Draw the ghost's board, if there is one and it fits. Return whether it was drawn.

    It is left out in a pause, where it would give away numbers that the game hides.
    """
    if controller.ghost is None or controller.paused:
        return False
    state = controller.ghost.state_beside(controller.match)
    name, under = room.cut_top(_NAME_HEIGHT, 6)
    board = fit_board(page, under.inset(7), controller.spec.board_size(state), largest_cell=28)
    if board.cell < _LEAST_CELL:
        return False
    board = board._replace(y=page.snap(under.y + 7))
    page.write(controller.ghost.name, name, 17 if page.spacious else 13, page.theme.muted)
    presentation.renderer.draw(page, board, still(state))
    page.describe(tr("The board of {name}’s ghost.", name=controller.ghost.name), board.rect)
    return True


def ghost_sentence(controller: Controller[Any]) -> str:
    """Tell how the game that has just ended compares with the ghost's, if it had one."""
    ghost, result = controller.ghost, controller.match.result
    if ghost is None:
        return ""
    fields = {"name": ghost.name, "score": format_score(ghost.result.score)}
    if result.ranked and controller.spec.beats(result.score, ghost.result.score):
        return tr("You beat {name}, who had {score}!", **fields)
    if result.ranked and result.score == ghost.result.score:
        return tr("A tie: {name} had {score} too.", **fields)
    return tr("{name} stays ahead, with {score}.", **fields)
