"""How the duel is shown, and its help page."""

from typing import TYPE_CHECKING

from factorcade.core.messages import Message
from factorcade.games.divisor_war.duel.spec import SPEC
from factorcade.games.divisor_war.rules.duel.state import Duel
from factorcade.play.divisor_war import presentation as divisor_war
from factorcade.play.divisor_war.duel.grid import RENDERER
from factorcade.play.divisor_war.duel.keyboard import TWO_ON_A_KEYBOARD
from factorcade.play.divisor_war.help import TOPICS as DIVISOR_WAR_TOPICS
from factorcade.play.presentation import Presentation, Topic
from factorcade.play.services import PlayServices
from factorcade.ui.screen import Screen

if TYPE_CHECKING:
    from factorcade.play.view import GameView, ViewContext

_TOPICS = (
    Topic(
        Message("Bury the other grid"),
        Message(
            "You both get the same shapes. Land each piece on numbers that share a divisor with "
            "it. A piece comes by itself after two seconds, and they fall ever faster. Whoever's "
            "grid fills up first loses."
        ),
        DIVISOR_WAR_TOPICS[0].examples,
    ),
    Topic(
        Message("Attack and block"),
        Message(
            "Every reaction is an attack. Large divisors and chains send more. The debris waits "
            "above the other grid and falls after the next piece, unless reactions there block "
            "it first. After four minutes, attacks count double."
        ),
    ),
    Topic(
        Message("Two players"),
        Message(
            "Share a keyboard, take a pad each, or lay a tablet between you. The first pad that is"
            " used plays on the left. Each picks their own numbers, and attacks are scaled so "
            "that the game stays even."
        ),
    ),
)


def _make_view(context: "ViewContext[Duel]") -> "GameView[Duel]":
    from factorcade.play.divisor_war.duel.view import DuelView

    return DuelView(context)


def _make_chooser(services: PlayServices, presentation: Presentation[Duel]) -> Screen:
    from factorcade.play.divisor_war.duel.chooser import DuelChooser

    return DuelChooser(services, presentation)


PRESENTATION = Presentation[Duel](
    spec=SPEC,
    renderer=RENDERER,
    make_view=_make_view,
    make_chooser=_make_chooser,
    bindings=TWO_ON_A_KEYBOARD,
    tint=divisor_war.PRESENTATION.tint,
    gestures=divisor_war.PRESENTATION.gestures,
    help=_TOPICS,
    played_on=divisor_war.PRESENTATION,
)
