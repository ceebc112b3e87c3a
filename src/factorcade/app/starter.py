"""Starts games: from the menu, a save, the journey or a link."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from factorcade.core.setup import FINALE, LESSON, NO_GRAVITY, PRACTICE, TUTORIAL, Setup
from factorcade.core.tasks import in_slices
from factorcade.games.registry import GAMES, start_match
from factorcade.i18n import tr, tr_plural
from factorcade.learn import course
from factorcade.learn.tutorials import mark_as_offered, next_step, remember_step, wants_tutorial
from factorcade.play.last_choices import last_setup
from factorcade.play.presentation import Mode
from factorcade.play.registry import PRESENTATIONS
from factorcade.play.services import PlayServices
from factorcade.store.formats import Save
from factorcade.store.place import Origin
from factorcade.store.saves import GameInProgress, restore_game
from factorcade.ui.input.bindings import Binding
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog, showing_errors

if TYPE_CHECKING:
    from factorcade.play.screen import PlayScreen

_REPLAYED_STEPS_PER_FRAME = 1000


class GameStarter:
    """Opens the screens on which games are chosen and played."""

    def __init__(self, services: PlayServices) -> None:
        self._services = services
        self._navigator = services.navigator
        self._players = services.players
        self._mode_after_tutorial: Mode | None = None

    def play(self, setup: Setup) -> "PlayScreen[Any]":
        """Start a game at once, over the present screen."""
        if setup.assignment and setup.kind == TUTORIAL:
            remember_step(self._players.profile, setup.game, setup.assignment.id)
        return self.show(GameInProgress(self._services.ids.new_id(), start_match(setup), {}))

    def show(self, game: GameInProgress) -> "PlayScreen[Any]":
        """Open the play screen for a match, which may have begun already."""
        from factorcade.play.screen import PlayScreen

        screen = PlayScreen(self._services, PRESENTATIONS[game.match.setup.game], game)
        self._navigator.push(screen)
        return screen

    def introduce_and_play(self, setup: Setup, save_at_once: bool = False) -> None:
        """Start a game, with new numbers if it has new ones each time.

        A drill that was left goes on where it was instead, so that leaving brings no star back.
        """
        if left := self._players.profile.saves.of_drill(setup):
            self._services.tasks.start(self.resume(left))
            return
        if setup.kind == FINALE:
            setup = setup._replace(gravity=NO_GRAVITY not in self._players.preferences.aids)
        if setup.drill or setup.kind == FINALE:
            setup = course.new_attempt(setup, self._services.ids.new_seed())
        screen = self.play(setup)
        if save_at_once:
            screen.controller.save_untouched()
        self._introduce(screen)

    def play_handed_out(self, setup: Setup) -> None:
        """Start a game from a link, a code or a file. It is saved at once, as those may be gone."""
        self.introduce_and_play(setup, save_at_once=True)

    def _introduce(self, screen: "PlayScreen[Any]") -> None:
        match = screen.controller.match
        has_card = match.setup.kind in (LESSON, PRACTICE, FINALE) and not match.setup.drill
        if has_card and match.untouched:
            text = _introduction(match.setup, screen.bindings)
            start = Button("start", tr("Start"), screen.controller.resume)
            self._navigator.push(Dialog(self._navigator, screen.title, text, [start]))

    async def open_stop(self, setup: Setup, was_tried: bool = False) -> None:
        """Play something of the course, after its game's tutorial if the player wants that.

        A lesson that `was_tried` can skip to its proof.
        """
        if setup.kind == TUTORIAL:
            self.start_tutorial(setup.game)
            return
        if not await self._is_past_tutorial(setup.game):
            return
        if was_tried and setup.kind == LESSON and not self._players.profile.saves.of_drill(setup):
            choices = [Button("prove", tr("Prove it")), Button("watch", tr("Watch and try first"))]
            title, goal = course.title_of(setup.assignment), GAMES[setup.game].describe_goal(setup)
            if answer := await self._navigator.ask(Dialog(self._navigator, title, goal, choices)):
                self.introduce_and_play(
                    course.only_the_proof(setup) if answer == "prove" else setup
                )
        else:
            self.introduce_and_play(setup)

    def open_game(self, game: str) -> None:
        """Open a game's own chooser, or if it has none, start it as it was last played."""
        presentation = PRESENTATIONS[game]
        remember_step(self._players.profile, game, "")  # Any tutorial has been finished or skipped.
        if presentation.make_chooser:
            chooser = presentation.make_chooser(self._services, presentation)
            chooser.origin = Origin(chooser=game)
            self._navigator.push(chooser)
        else:
            self.play(
                last_setup(self._players.profile, presentation.spec, self._services.ids.new_seed())
            )

    async def open_from_menu(self, game: str) -> None:
        """Like `open_game`, but it offers the tutorial until that is finished or skipped."""
        if not wants_tutorial(self._players.profile, game):
            self.open_game(game)
        elif await self._is_past_tutorial(game):
            self.leave_tutorial(game)

    async def open_mode(self, game: str, mode: Mode) -> None:
        """Open one of a game's modes, after its tutorial if the player wants that."""
        if await self._is_past_tutorial(game, mode):
            mode.open(self._services)

    async def _is_past_tutorial(self, game: str, mode: Mode | None = None) -> bool:
        """Offer a tutorial that is still due. Return False if the player takes it, or goes back."""
        profile, title = self._players.profile, GAMES[game].title
        if not wants_tutorial(profile, game):
            return True
        step = course.entry_number(next_step(profile, game).id)
        text, label = tr("Learn it by playing, in a few short steps."), tr("Show me")
        if step > 1:
            text, label = tr("You have got as far as step {step}.", step=step), tr("Go on")
        choices = [Button("tutorial", label), Button("skip", tr("Skip"))]
        offer = Dialog(self._navigator, tr("New to {game}?", game=title), text, choices)
        answer = await self._navigator.ask(offer)
        if answer == "tutorial":
            self.start_tutorial(game, mode)
        elif answer == "skip":
            self._mode_after_tutorial = None
            mark_as_offered(profile, game)
            remember_step(profile, game, "")
        return answer == "skip"

    def leave_tutorial(self, game: str) -> None:
        """Go on after a tutorial, on the screen that it was opened from.

        From the menu it leads into the mode that was asked for, or else into its game, where a
        newcomer starts on an easy board.
        """
        mode, self._mode_after_tutorial = self._mode_after_tutorial, None
        if len(self._navigator.stack) > 1:
            remember_step(self._players.profile, game, "")
            return
        if mode:
            remember_step(self._players.profile, game, "")
            mode.open(self._services)
            return
        first = PRESENTATIONS[game].first_game(self._players.profile)
        self.open_game(game)
        if first:
            self.play(first)

    def start_tutorial(self, game: str, then: Mode | None = None) -> None:
        """Start a game's tutorial, at the step where it was left."""
        self._mode_after_tutorial = then
        self.play(next_step(self._players.profile, game).setup)

    async def resume(self, save: Save) -> None:
        """Continue a saved game, unless the player has gone elsewhere by the time it is read."""
        screen, profile = self._navigator.top, self._players.profile
        with showing_errors(self._navigator, tr("This game cannot go on")):
            game = await in_slices(restore_game(save), _REPLAYED_STEPS_PER_FRAME)
            if screen is self._navigator.top and profile is self._players.profile:
                self._introduce(self.show(game))


def _introduction(setup: Setup, bindings: Sequence[Binding]) -> str:
    from factorcade.play.lesson_status import instructions

    lines = [instructions(setup, bindings, "keys")]
    if setup.kind == FINALE:
        lines.append(
            tr_plural(
                "This is the real game, and you have {count} drop.",
                "This is the real game, and you have {count} drops.",
                setup.pieces,
            )
        )
    elif setup.goal:
        lines.append(tr("Goal: {goal}", goal=GAMES[setup.game].describe_goal(setup)))
    if setup.assignment and setup.assignment.star_limits:
        lines.append(
            tr_plural(
                "For three stars, use {count} drop or fewer.",
                "For three stars, use {count} drops or fewer.",
                min(setup.assignment.star_limits),
            )
        )
    return "\n".join(filter(None, lines))
