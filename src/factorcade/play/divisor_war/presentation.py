"""How Divisor War is shown, and its usual keys."""

from typing import TYPE_CHECKING

from factorcade.core.messages import Message
from factorcade.games.divisor_war.duel.spec import SPEC as DUEL
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.divisor_war.spec import SPEC
from factorcade.play.divisor_war.help import TOPICS
from factorcade.play.divisor_war.progress import level_progress
from factorcade.play.divisor_war.renderer import RENDERER, draw_cover
from factorcade.play.keys import HELP_KEY, HINT_KEY
from factorcade.play.presentation import Mode, Presentation
from factorcade.play.services import PlayServices
from factorcade.ui.input.bindings import Binding
from factorcade.ui.screen import Screen

if TYPE_CHECKING:
    from factorcade.play.view import GameView, ViewContext


def _make_view(context: "ViewContext[State]") -> "GameView[State]":
    from factorcade.play.divisor_war.view import DivisorWarView

    return DivisorWarView(context)


def _make_chooser(services: PlayServices, presentation: Presentation[State]) -> Screen:
    from factorcade.play.divisor_war.chooser import LevelChooser

    return LevelChooser(services, presentation)


PRESENTATION = Presentation[State](
    spec=SPEC,
    renderer=RENDERER,
    make_view=_make_view,
    make_chooser=_make_chooser,
    draw_cover=draw_cover,
    tint="#2a66b6",
    progress=level_progress,
    bindings=(
        Binding("go", ("space", "pada"), Message("Release, drop")),
        Binding("left", ("left",), Message("Move"), Message("Move left")),
        Binding("right", ("right",), Message("Move"), Message("Move right")),
        Binding("turn", ("up", "x", "padb"), Message("Rotate")),
        Binding("unturn", ("z", "padr"), Message("Rotate back")),
        Binding("shift", ("c", "padx"), Message("Shift numbers")),
        Binding("fast", ("down",), Message("Soft drop")),
        Binding("bomb", ("b", "pady"), Message("Bomb")),
        Binding("pause", ("p", "padstart"), Message("Pause")),
        Binding("retry", ("r",), Message("Start again")),
        HINT_KEY,
        HELP_KEY,
    ),
    gestures=(
        (Message("Tap"), Message("Release, rotate")),
        (Message("Drag"), Message("Move")),
        (Message("Swipe down"), Message("Drop")),
        (Message("Swipe up"), Message("Shift numbers")),
    ),
    help=TOPICS,
    modes=[Mode(DUEL.id, DUEL.title, lambda services: services.routes.open_game(DUEL.id))],
)
