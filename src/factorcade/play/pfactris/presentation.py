"""How Pfactris is shown, and its usual keys."""

from factorcade.core.messages import Message
from factorcade.games.pfactris.rules.state import State
from factorcade.games.pfactris.spec import SPEC
from factorcade.play.keys import HELP_KEY, HINT_KEY
from factorcade.play.pfactris.help import TOPICS
from factorcade.play.pfactris.renderer import RENDERER
from factorcade.play.pfactris.view import PfactrisView
from factorcade.play.presentation import Presentation
from factorcade.ui.input.bindings import Binding

PRESENTATION = Presentation[State](
    spec=SPEC,
    renderer=RENDERER,
    make_view=PfactrisView,
    cover={"board": [". . *6 . .", ". . . . .", "5 . . . .", "8 7 . 5 .", "3 4 9 2 7"]},
    bindings=(
        Binding("left", ("left",), Message("Move"), Message("Move left")),
        Binding("right", ("right",), Message("Move"), Message("Move right")),
        Binding("fast", ("down", "pada"), Message("Hold to drop"), Message("Drop fast")),
        Binding("pause", ("space", "p", "padstart"), Message("Start, pause")),
        Binding("reset", ("r", "pady"), Message("Reset")),
        Binding("speed-", ("-",), Message("Speed"), Message("Slower")),
        Binding("speed+", ("+", "="), Message("Speed"), Message("Faster")),
        Binding("max-", ("s", "pagedown"), Message("Max −10, +10"), Message("Max −10")),
        Binding("max+", ("w", "pageup"), Message("Max −10, +10"), Message("Max +10")),
        Binding("type", ("t",), Message("Change type")),
        Binding("mode", ("g",), Message("Endless or round")),
        HINT_KEY,
        HELP_KEY,
    ),
    gestures=((Message("Tap, drag"), Message("Steer")), (Message("Swipe down"), Message("Drop"))),
    help=TOPICS,
)
