"""What the app provides to the screens of a game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from factorcade.core.clock import WallClock
from factorcade.core.ids import IdSource
from factorcade.core.match import Match, Record
from factorcade.core.setup import Setup
from factorcade.core.tasks import Tasks
from factorcade.store.players import Players
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button

if TYPE_CHECKING:
    from factorcade.play.controller import Controller


class PlayRoutes(NamedTuple):
    """The app's own screens that a game can lead to. Each opens over the present screen."""

    play: Callable[[Setup], object]
    """Starts a game."""
    open_game: Callable[[str], None]
    """Opens what the menu's card for a game leads to, such as its list of levels."""
    leave_tutorial: Callable[[str], None]
    """Like `open_game`, for a player who has finished or skipped a game's tutorial."""
    open_path: Callable[[str], None]
    """Opens a game's graded boards."""
    share: Callable[[Setup], None]
    """Hands a game out as a link, a QR code or a file."""
    send_ghost: Callable[[Record], None]
    """Shows the link of a finished challenge, with its moves, for a friend to race."""
    watch: Callable[[Match[Any]], None]
    """Shows a game's replay."""
    end_lesson: Callable[["Controller[Any]", Sequence[Button]], None]
    """Shows the end card of a game of the course, with some extra buttons."""


class PlayServices(NamedTuple):
    """The parts of the app that a game may use. A game passes on only those that a screen needs."""

    navigator: Navigator
    notices: Notices
    speaker: Speaker
    tasks: Tasks
    players: Players
    clock: WallClock
    ids: IdSource
    routes: PlayRoutes
