"""Hints, and the on-screen buttons that stand in for gestures, in a falling game."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from factorcade.core.messages import ContextMessage, Message
from factorcade.i18n import tr, translate
from factorcade.play.controller import Controller
from factorcade.play.falling.coach_text import describe_hint
from factorcade.play.view import GameView
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button


class SteeringButton(NamedTuple):
    """A button for a player who has chosen buttons in place of gestures."""

    command: str
    label: Message
    icon: str
    held: bool = False
    """Whether a tap counts as a key that stays down, so that the piece drops all the way."""


LEFT_BUTTON = SteeringButton("left", ContextMessage("direction", "Left"), "left")
RIGHT_BUTTON = SteeringButton("right", ContextMessage("direction", "Right"), "right")
_HINT_BUTTON = SteeringButton("hint", Message("Hint"), "bulb")


def on_screen_buttons(view: GameView[Any], steering: Sequence[SteeringButton]) -> list[Button]:
    """Return the buttons for steering, if the player has chosen them, and for hints, if allowed."""

    def tap(button: SteeringButton) -> None:
        view.command(button.command)
        if not button.held:
            view.command_ended(button.command)

    shown = list(steering) if view.controller.profile.preferences.buttons else []
    if view.controller.allows_hints:
        shown.append(_HINT_BUTTON)
    caption = "" if len(shown) > 1 else None  # A button on its own has room for its label.
    return [
        Button(f"pad {b.command}", translate(b.label), partial(tap, b), b.icon, caption)
        for b in shown
    ]


def give_hint(controller: Controller[Any], notices: Notices) -> None:
    """Show and announce a good drop, or say that hints are off."""
    if controller.allows_hints:
        controller.find_hint(lambda hint: notices.announce(describe_hint(hint)))
    else:
        notices.toast(tr("Hints are off in this game. For free play, switch them on in Settings."))
