"""How TACTICS is shown, and its usual keys."""

from typing import TYPE_CHECKING

from factorcade.core.messages import ContextMessage, Message
from factorcade.games.tactics.rules.play import State
from factorcade.games.tactics.spec import SPEC
from factorcade.play.keys import HELP_KEY
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.play.tactics.board_list import board_progress, first_board
from factorcade.play.tactics.help import TOPICS
from factorcade.play.tactics.renderer import RENDERER, draw_cover
from factorcade.ui.input.bindings import Binding
from factorcade.ui.screen import Screen

if TYPE_CHECKING:
    from factorcade.play.view import GameView, ViewContext


def _make_view(context: "ViewContext[State]") -> "GameView[State]":
    from factorcade.play.tactics.view import TacticsView

    return TacticsView(context)


def _make_chooser(services: PlayServices, presentation: Presentation[State]) -> Screen:
    from factorcade.play.tactics.chooser import BoardChooser

    return BoardChooser(services, presentation)


PRESENTATION = Presentation[State](
    spec=SPEC,
    renderer=RENDERER,
    make_view=_make_view,
    make_chooser=_make_chooser,
    draw_cover=draw_cover,
    progress=board_progress,
    first_game=first_board,
    bindings=(
        Binding("reverse", ("space", "padx"), Message("Other direction")),
        Binding("undo", ("x", "backspace", "padl"), Message("Undo")),
        Binding("redo", ("y", "padr"), Message("Redo")),
        Binding("hint", ("i", "pady"), Message("Hint")),
        Binding("solution", ("s",), Message("Solution")),
        Binding("restart", ("r",), Message("Restart")),
        Binding("boards", ("b", "padstart"), Message("Boards")),
        Binding("quit", ("q",), Message("Quit")),
        HELP_KEY,
    ),
    fixed_keys=(
        (Message("Arrows"), Message("Icon, then place")),
        (ContextMessage("key", "Enter"), Message("Take it, move")),
        (Message("Tab, Esc"), Message("To the icons")),
    ),
    gestures=(
        (Message("Drag"), Message("Cycle a line")),
        (Message("Tap a corner"), Message("Turn its block")),
        (Message("Tap an icon"), Message("Choose a move")),
        (Message("Tap the board"), Message("Make it there")),
    ),
    help=TOPICS,
)
