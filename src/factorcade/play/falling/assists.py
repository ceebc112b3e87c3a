"""Hints, and the on-screen buttons that stand in for gestures, in a falling game."""

from typing import Any

from factorcade.core.messages import Message
from factorcade.i18n import tr, translate
from factorcade.play.controller import Controller
from factorcade.play.falling.coach_text import describe_hint
from factorcade.play.falling.steering import SteeringButton
from factorcade.play.view import GameView
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button

_HINT_BUTTON = SteeringButton("hint", Message("Hint"), "bulb")


def button_for(view: GameView[Any], button: SteeringButton, caption: str | None) -> Button:
    """Return the button that gives a command to a view."""

    def tap() -> None:
        view.command(button.command)
        if not button.held:
            view.command_ended(button.command)

    return Button(f"pad {button.command}", translate(button.label), tap, button.icon, caption)


def on_screen_buttons(view: GameView[Any]) -> list[Button]:
    """Return the buttons for steering, if the player has chosen them, and for hints, if allowed."""
    shown = list(view.steering_buttons) if view.controller.profile.preferences.buttons else []
    if view.controller.allows_hints:
        shown.append(_HINT_BUTTON)
    caption = "" if len(shown) > 1 else None  # A button on its own has room for its label.
    return [button_for(view, button, caption) for button in shown]


def give_hint(controller: Controller[Any], notices: Notices) -> None:
    """Show and announce a good drop, or say that hints are off."""
    if controller.allows_hints:
        controller.find_hint(lambda hint: notices.announce(describe_hint(hint)))
    else:
        notices.toast(tr("Hints are off in this game. For free play, switch them on in Settings."))
