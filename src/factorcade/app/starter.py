"""Starts games: from the menu, a save, a lesson or a tutorial."""

from collections.abc import Sequence
from typing import Any

from factorcade.core.setup import LESSON, PRACTICE, TUTORIAL, Setup
from factorcade.core.tasks import in_slices
from factorcade.games.registry import GAMES, start_match
from factorcade.i18n import tr, tr_plural
from factorcade.learn import course
from factorcade.play.last_choices import last_setup
from factorcade.play.lesson_status import instructions
from factorcade.play.registry import PRESENTATIONS
from factorcade.play.screen import PlayScreen
from factorcade.play.services import PlayServices
from factorcade.store.formats import Save
from factorcade.store.saves import GameInProgress, restore_match
from factorcade.ui.input.bindings import Binding
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog, showing_errors

_REPLAYED_STEPS_PER_FRAME = 1000


class GameStarter:
    """Opens the screens on which games are chosen and played."""

    def __init__(self, services: PlayServices) -> None:
        self._services = services
        self._navigator = services.navigator
        self._players = services.players

    def play(self, setup: Setup) -> PlayScreen[Any]:
        """Start a game at once, over the present screen."""
        return self.show(GameInProgress(self._services.ids.new_id(), start_match(setup), {}))

    def show(self, game: GameInProgress) -> PlayScreen[Any]:
        """Open the play screen for a match, which may have begun already."""
        screen = PlayScreen(self._services, PRESENTATIONS[game.match.setup.game], game)
        self._navigator.push(screen)
        return screen

    def introduce_and_play(self, setup: Setup) -> None:
        """Start a game. A lesson or a practice opens with a card that says what to do."""
        screen = self.play(setup)
        if setup.kind in (LESSON, PRACTICE):
            start = Button("start", tr("Start"), screen.controller.resume)
            self._navigator.push(
                Dialog(
                    self._navigator, screen.title, _introduction(setup, screen.bindings), [start]
                )
            )

    def open_game(self, game: str) -> None:
        """Open a game's own chooser, or if it has none, start it as it was last played."""
        presentation = PRESENTATIONS[game]
        if presentation.make_chooser:
            self._navigator.push(presentation.make_chooser(self._services, presentation))
        else:
            self.play(
                last_setup(self._players.profile, presentation.spec, self._services.ids.new_seed())
            )

    async def open_from_menu(self, game: str) -> None:
        """Like `open_game`, but the first time it offers the tutorial."""
        offered = f"{TUTORIAL} {game}"
        if offered in self._players.preferences.seen or not course.entries(TUTORIAL, game):
            self.open_game(game)
            return
        self._players.profile.change_preferences(lambda old: old.with_seen(offered))
        title = tr("New to {game}?", game=GAMES[game].title)
        choices = [Button("tutorial", tr("Show me")), Button("skip", tr("Skip"))]
        offer = Dialog(
            self._navigator, title, tr("Learn it by playing, in a few short steps."), choices
        )
        match await self._navigator.ask(offer):
            case "tutorial":
                self.start_tutorial(game)
            case "skip":
                self.open_game(game)

    def start_tutorial(self, game: str) -> None:
        """Start the first step of a game's tutorial."""
        self.play(course.entries(TUTORIAL, game)[0].setup)

    async def resume(self, save: Save) -> None:
        """Continue a saved game, unless the player has gone elsewhere by the time it is read."""
        screen, profile = self._navigator.top, self._players.profile
        with showing_errors(self._navigator, tr("This game cannot go on")):
            match = await in_slices(restore_match(save), _REPLAYED_STEPS_PER_FRAME)
            if screen is self._navigator.top and profile is self._players.profile:
                self.show(GameInProgress(save.id, match, save.chances))


def _introduction(setup: Setup, bindings: Sequence[Binding]) -> str:
    lines = [instructions(setup, bindings, "keys")]
    if setup.goal:
        lines.append(tr("Goal: {goal}", goal=GAMES[setup.game].describe_goal(setup.goal)))
    if setup.assignment and setup.assignment.star_limits:
        lines.append(
            tr_plural(
                "For three stars, use {count} drop or fewer.",
                "For three stars, use {count} drops or fewer.",
                min(setup.assignment.star_limits),
            )
        )
    return "\n".join(filter(None, lines))
