"""How Pfactris is shown, and its usual keys."""

from typing import TYPE_CHECKING

from factorcade.core.messages import Message
from factorcade.games.pfactris.rules.state import State
from factorcade.games.pfactris.spec import SPEC
from factorcade.i18n import format_score, tr
from factorcade.play.keys import HELP_KEY, HINT_KEY
from factorcade.play.pfactris.help import TOPICS
from factorcade.play.pfactris.modes import MODES
from factorcade.play.pfactris.renderer import RENDERER, draw_cover
from factorcade.play.presentation import Presentation, Progress
from factorcade.store.profile import Profile
from factorcade.ui.input.bindings import Binding

if TYPE_CHECKING:
    from factorcade.play.view import GameView, ViewContext


def _progress(profile: Profile) -> Progress | None:
    """Tell the highest score, whatever its settings."""
    tables = profile.index.tables.items()
    scores = [games[0].result.score for (game, _), games in tables if game == SPEC.id]
    return Progress(tr("Best {points}", points=format_score(max(scores)))) if scores else None


def _make_view(context: "ViewContext[State]") -> "GameView[State]":
    from factorcade.play.pfactris.mode_view import ModeView
    from factorcade.play.pfactris.view import PfactrisView

    return (ModeView if context.controller.match.state.added_mode else PfactrisView)(context)


PRESENTATION = Presentation[State](
    spec=SPEC,
    renderer=RENDERER,
    make_view=_make_view,
    draw_cover=draw_cover,
    tint="#ad3868",
    progress=_progress,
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
    modes=MODES,
)
