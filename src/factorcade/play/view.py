"""`GameView`: draws one controller's match, and turns a player's input into its actions."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.core.setup import PRACTICE, Setup
from factorcade.i18n import tr
from factorcade.learn.course import new_attempt
from factorcade.play.controller import Controller
from factorcade.play.end_card import (
    RESULT_BUTTON,
    ResultText,
    missed_chances_buttons,
    show_result_card,
)
from factorcade.play.falling.steering import SteeringButton
from factorcade.play.hud import Hud
from factorcade.play.keys import bindings_of
from factorcade.play.narration import common_notes, narrate
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.input.bindings import Binding
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.input.events import Key, Pointer
from factorcade.ui.widgets import Button


class ViewContext(NamedTuple, Generic[S]):
    """What a screen gives to each view that it holds."""

    controller: Controller[S]
    presentation: Presentation[S]
    services: PlayServices
    cursor: Cursor
    restart: Callable[[Setup], None]
    """Replaces this view and its controller with new ones, for a new match."""


class GameView(Generic[S]):
    """The base of each game's view. A subclass must provide `draw` and `command`.

    The input hooks mean the same as those of `ui.screen.Screen`, which passes them on.
    """

    steering_buttons: Sequence[SteeringButton] = ()
    """In a falling game, a button for each gesture. The last one drops the piece."""

    def __init__(self, context: ViewContext[S]) -> None:
        self.controller, self.presentation, self.services, self.cursor, self.restart = context
        self.match = self.controller.match
        self.bindings = bindings_of(self.presentation, self.controller.profile.preferences)
        self.hud = Hud(self.controller, self.presentation, self.bindings, self.services)
        self.services.speaker.prepare(common_notes(self.presentation))

    @property
    def is_ending(self) -> bool:
        """Whether the game is over but its end card has yet to appear."""
        return self.match.result.over and not self.hud.result_button

    def draw(self, page: Page, area: Rect) -> None:
        """Draw the board and all that goes with it, inside a rectangle."""
        raise NotImplementedError

    def bindings_for(self, key: Key) -> Sequence[Binding]:
        """Return the bindings for a key that has gone down."""
        return self.bindings

    def touch_zone(self, x: float, y: float) -> int:
        """Return which player's part of the screen a point is in."""
        return 0

    def command(self, command: str) -> None:
        """Handle a command from a key or from a button."""
        raise NotImplementedError

    def command_ended(self, command: str) -> None:
        """Handle the key of a command coming up again."""

    def key(self, name: str, repeat: bool) -> bool:
        """Handle a key that no binding takes. Return True to keep it from moving the focus.

        A usual key that the player has replaced does nothing, rather than work the buttons.
        """
        return any(name in binding.keys for binding in self.presentation.bindings)

    def pointer(self, pointer: Pointer) -> None:
        """Handle a pointer event that is on no control."""

    def update(self, ms: float) -> None:
        """Let time pass for what the view itself times, such as a held key."""

    def wake_in(self) -> float | None:
        """Return the milliseconds until `update` would change something, or None for never."""
        return None

    def suspend(self) -> None:
        """Let go of keys and pointers, because the player is away from the game."""

    def close(self) -> None:
        """Stop any work in the background."""

    def on_step(self, step: Step[S], place_in_chain: int) -> None:
        """Sound, announce and caption a step as it starts to show."""
        services = self.services
        caption = narrate(
            services.notices, services.speaker, self.presentation, step, place_in_chain
        )
        self.hud.caption = caption or self.hud.caption
        if step.action and step.events:
            self.hud.note_action()

    def on_end(self) -> None:
        """Show the end card, and leave a button under it that opens it again."""
        self.hud.result_button = Button(
            RESULT_BUTTON, tr("Show the result"), self.open_end_card, primary=True
        )
        self.open_end_card()

    def open_end_card(self) -> None:
        """Show the end card: the course's own for a lesson, and otherwise the game's."""
        if self.is_ending:
            return
        self.cursor.focus = RESULT_BUTTON
        if self.match.setup.is_taught:
            extras = missed_chances_buttons(
                self.services.navigator, self.presentation, self.controller
            )
            self.services.routes.end_lesson(self.controller, extras)
        else:
            self.show_end_card()

    def show_end_card(self) -> None:
        """Show the card at the end of free play or of a challenge."""
        self.show_result(ResultText(tr("Game over"), "", tr("Score"), self.match.result.score))

    def show_result(
        self,
        text: ResultText,
        main: Button | None = None,
        way_out: Button | None = None,
        can_do_better: bool = False,
    ) -> None:
        """Show the usual end card. Unless they are given, its buttons are Play again and Menu.

        With `can_do_better`, Play again stays beside another main button.
        """
        again = Button("again", tr("Play again"), self.play_again)
        choices = [
            main or again,
            *([again] if main and can_do_better else []),
            way_out or Button("menu", tr("Menu"), self.services.navigator.home),
        ]
        show_result_card(self.services, self.presentation, self.controller, text, choices)

    def next_setup(self) -> Setup:
        """Return the setup for playing again: with new numbers, unless they are fixed."""
        setup, seed = self.match.setup, self.services.ids.new_seed()
        if setup.assignment is None:
            return setup._replace(seed=seed, version=self.controller.spec.newest_version)
        return setup._replace(seed=seed) if setup.kind == PRACTICE else new_attempt(setup, seed)

    def play_again(self) -> None:
        """Start afresh. An unfinished game is kept, so nothing needs to be asked.

        Nothing happens while a game is ending, because its result would never be seen.
        """
        if not self.is_ending:
            self.restart(self.next_setup())
