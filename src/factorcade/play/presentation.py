"""`Presentation`: everything that the app needs to show a game and to take input for it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from factorcade.core.frozen import frozen
from factorcade.core.messages import Message
from factorcade.core.rules import Event, S
from factorcade.core.setup import Setup
from factorcade.games.positions import Position
from factorcade.games.spec import GameSpec
from factorcade.play.animation import Scene
from factorcade.play.geometry import BoardGeometry
from factorcade.play.services import PlayServices
from factorcade.store.profile import Profile
from factorcade.ui.audio.sound import Note
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.theme import VIOLET
from factorcade.ui.input.bindings import Binding
from factorcade.ui.screen import Screen

if TYPE_CHECKING:
    from factorcade.play.view import GameView, ViewContext


class Example(NamedTuple):
    """A position on a help page. The page shows it before and after the rules have run."""

    caption: Message
    position: Position


class Topic(NamedTuple):
    """One section of a help page."""

    heading: Message
    text: Message
    examples: Sequence[Example] = ()
    table: Sequence[tuple[Message, Message]] = ()
    """Rows under the text: a few letters, and what they stand for."""
    rules_version: int | None = None
    """The only version of the rules for which it holds, if there is one."""


@frozen
class BoardRenderer(Generic[S]):
    """How a game's board looks and sounds: in play, in a replay and on its help page."""

    draw: Callable[[Page, BoardGeometry, Scene[S]], None]
    durations_ms: Mapping[type[Event], int]
    """For how long each kind of event is animated. The game's clock stands still meanwhile."""
    notes: Mapping[type[Event], Sequence[Note]]
    """The sound of each kind of event."""
    is_crowded: Callable[[S], bool] = lambda _: False
    """Tells whether the game is close to being lost, which worries the player's character."""
    widens: bool = False
    """Whether it can draw cells that are wider than high."""
    draw_goal: Callable[[Page, Rect, S], None] | None = None
    """Draws the board that has to be reached, in a game that has one."""
    own_board: Callable[[BoardGeometry, S], BoardGeometry] = lambda geometry, _: geometry
    """Where several boards are drawn as one, gives the place of the player's own."""


class Mode(NamedTuple):
    """Another way to play a game, with a button of its own on the menu."""

    id: str
    title: Message
    open: Callable[[PlayServices], object]


class Progress(NamedTuple):
    """What a player has achieved in a game, for its card."""

    text: str
    part: float | None = None
    """How much of the game is done, if it has an end."""


@frozen
class Presentation(Generic[S]):
    """The half of a game that is about screens. The other half is its `spec`."""

    spec: GameSpec[S]
    renderer: BoardRenderer[S]
    make_view: Callable[["ViewContext[S]"], "GameView[S]"]
    bindings: Sequence[Binding]
    """Its usual keys."""
    draw_cover: Callable[[Page, Rect], None] = lambda _page, _rect: None
    """Draws the picture on its card in the menu."""
    tint: str = VIOLET
    """The colour of its card and its sky. White must be readable on it."""
    progress: Callable[[Profile], Progress | None] = lambda _: None
    """Tells how far a player has got, or gives None for one who has achieved nothing yet."""
    first_game: Callable[[Profile], Setup | None] = lambda _: None
    """Gives an easy game to start with, for a newcomer who would be lost in the chooser."""
    fixed_keys: Sequence[tuple[Message, Message]] = ()
    """Rows for the legend about keys that cannot be changed: the keys, and what they do."""
    gestures: Sequence[tuple[Message, Message]] = ()
    """Rows for the legend about touch and mouse."""
    help: Sequence[Topic] = ()
    modes: Sequence[Mode] = ()
    make_chooser: Callable[[PlayServices, "Presentation[S]"], Screen] | None = None
    """Gives a screen for choosing what to play. Without one, the menu starts a game at once."""
    played_on: "Presentation[Any] | None" = None
    """For a mode with several boards, the presentation of the game whose boards they are."""

    @property
    def board_game(self) -> "Presentation[Any]":
        """The presentation of the game whose board the player has."""
        return self.played_on or self
