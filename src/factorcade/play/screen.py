"""The screen on which any game is played."""

from collections.abc import Sequence
from typing import Generic

from factorcade.core.rules import S
from factorcade.core.setup import Setup
from factorcade.i18n import tr
from factorcade.play.controller import Controller
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.play.view import GameView, ViewContext
from factorcade.store.place import Origin
from factorcade.store.saves import GameInProgress, save_of
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.theme import GREEN
from factorcade.ui.input.bindings import Binding
from factorcade.ui.input.events import Key, Pointer
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Screen


class PlayScreen(Screen, Generic[S]):
    """Holds a controller and the game's view of it, and passes time and input on to them."""

    fades_in = False

    def __init__(
        self, services: PlayServices, presentation: Presentation[S], game: GameInProgress
    ) -> None:
        super().__init__(services.navigator, presentation.spec.title)
        self._services = services
        self._presentation = presentation
        self.tint = GREEN if game.match.setup.is_taught else presentation.tint
        self.controller, self.view = self._make_controller_and_view(game)
        self.bindings = self.view.bindings

    def _make_controller_and_view(self, game: GameInProgress) -> tuple[Controller[S], GameView[S]]:
        services, presentation = self._services, self._presentation
        controller = Controller(
            presentation.spec,
            game,
            presentation.renderer.durations_ms,
            services.players.profile,
            services.clock,
            services.tasks,
        )
        context = ViewContext(controller, presentation, services, self.cursor, self._restart)
        make_view = _drill_view if game.match.setup.drill else presentation.make_view
        controller.listener = view = make_view(context)
        return controller, view

    def _restart(self, setup: Setup) -> None:
        self.close()
        if self.controller.under_way and not self.controller.match.setup.is_taught:
            self._services.notices.toast(tr("Your last game is kept in Records."))
        match = self._presentation.spec.start(setup)
        self.controller, self.view = self._make_controller_and_view(
            GameInProgress(self._services.ids.new_id(), match, {})
        )

    @property
    def title(self) -> str:
        """The title of the lesson, or else of the game."""
        return self.view.hud.title

    def draw(self, page: Page) -> None:
        """Give the view the whole page."""
        self.view.draw(page, page.area)

    def bindings_for(self, key: Key) -> Sequence[Binding]:
        """Ask the view."""
        return self.view.bindings_for(key)

    def touch_zone(self, x: float, y: float) -> int:
        """Ask the view."""
        return self.view.touch_zone(x, y)

    def command(self, command: str) -> None:
        """Pass a command on to the view."""
        self.view.command(command)

    def command_ended(self, command: str) -> None:
        """Pass the end of a command on to the view."""
        self.view.command_ended(command)

    def key(self, name: str, repeat: bool) -> bool:
        """Pass an unbound key on to the view."""
        return self.view.key(name, repeat)

    def pointer(self, pointer: Pointer) -> None:
        """Pass a pointer event on to the view."""
        self.view.pointer(pointer)

    def update(self, ms: float) -> None:
        """Let time pass for the match, and then for the view."""
        self.controller.update(ms)
        self.view.update(ms)
        self.view.hud.use_spare_time()

    def wake_in(self) -> float | None:
        """Return the time until the match or the view next needs a frame."""
        return soonest(self.controller.wake_in(), self.view.wake_in())

    def suspend(self) -> None:
        """Tell the view that the player is away. It decides whether its game needs a pause."""
        self.view.suspend()
        self.controller.save_if_due()

    def autosave(self) -> None:
        """Save the match."""
        self.controller.autosave()

    def current_origin(self) -> Origin:
        """Return the match as it stands."""
        return Origin(game=save_of(self.controller.game_in_progress))

    def close(self) -> None:
        """Leave the match, which is saved or recorded."""
        self.controller.close()
        self.view.close()


def _drill_view(context: ViewContext[S]) -> GameView[S]:
    from factorcade.play.drill.view import DrillView  # Only a lesson needs it.

    return DrillView(context)
