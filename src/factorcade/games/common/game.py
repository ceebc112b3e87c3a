"""What a game is to the app, and what the app is to a game's screens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from factorcade.core.errors import BadInput
from factorcade.core.match import Match, Record, Step
from factorcade.core.rules import Event, Result, Rules, S
from factorcade.core.setup import AIDED, CHALLENGE, Setup
from factorcade.games.common import words
from factorcade.games.falling.planner import DropPlanner
from factorcade.learn.coach import Chances
from factorcade.play.animation import Scene
from factorcade.play.geometry import BoardGeometry
from factorcade.ui.audio.sound import Note
from factorcade.ui.draw.page import Page
from factorcade.ui.screen import Binding, Screen, Shell
from factorcade.ui.widgets import Button

Position = Mapping[str, object]
"""One position of `factorcade explain`."""


class GameInProgress(NamedTuple):
    """One game as it is being played."""

    id: str
    match: Match[Any]
    chances: Chances


class Context(Shell, Protocol):
    def new_seed(self) -> int: ...

    def new_id(self) -> str: ...

    def best(self, game: str, table: str) -> Result | None: ...

    def play(self, setup: Setup) -> None:
        """Start a game, on top of the current screen."""

    def file(self, game_in_progress: GameInProgress) -> None:
        """Keep a game's result. Filing the same id again replaces its entry."""

    def keep(self, game_in_progress: GameInProgress) -> None:
        """Keep an unfinished game, to be continued."""

    def conclude(self, game_in_progress: GameInProgress, asides: Sequence[Button]) -> None:
        """Show the end of a lesson, puzzle, practice or step of a tutorial."""

    def watch(self, match: Match[Any]) -> None:
        """Show a game's replay."""

    def share(self, setup: Setup) -> None:
        """Show a screen that hands a game out as a link, a QR code or a file."""

    def reset_scoreboard(self) -> None:
        """Forget the best scores of TACTICS."""


class Example(NamedTuple):
    caption: str
    position: Position


class Topic(NamedTuple):
    heading: str
    text: str
    examples: Sequence[Example] = ()


@dataclass(frozen=True)
class BoardRenderer(Generic[S]):
    """How a game looks and sounds: in play, in a replay and on its help page."""

    size: Callable[[S], tuple[int, int]]
    draw: Callable[[Page, BoardGeometry, Scene[S]], None]
    describe: Callable[[S], str]
    tell: Callable[[Event], str]
    durations_ms: Mapping[type[Event], int]
    """How long the clock stands still to show each kind of event."""
    notes: Mapping[type[Event], Sequence[Note]]


@dataclass(frozen=True)
class Game(Generic[S]):
    id: str
    title: str
    blurb: str
    rules: Mapping[int, Rules[S]]
    """Every version of the rules that was ever released."""
    renderer: BoardRenderer[S]
    open: Callable[[Context, "Game[S]"], Screen]
    """The screen that the menu leads to."""
    play: Callable[[Context, "Game[S]", Match[S]], Screen]
    bindings: Sequence[Binding]
    gestures: Sequence[tuple[str, str]]
    help: Sequence[Topic]
    cover: Position
    read_position: Callable[[Position], Record]
    report: Callable[[S], dict[str, object]]
    """The result of a position, for `factorcade explain --json`."""
    table_name: Callable[[str], str]
    fewest_wins: bool = False
    fixed_keys: Sequence[tuple[str, str]] = ()
    """Keys for the legend that are no bindings."""
    planner: DropPlanner[S] | None = None

    def start(self, setup: Setup) -> Match[S]:
        if setup.version not in self.rules:
            raise BadInput(
                "version {version} of the rules of {game} needs a newer Factorcade",
                version=setup.version,
                game=self.title,
            )
        return Match(self.rules[setup.version], setup)

    def worked(self, position: Position) -> Step[S]:
        """A position before and after everything that follows from it."""
        record = self.read_position(position)
        match = self.start(record.setup)
        before = match.state
        events = tuple(event for step in match.follow(record) for event in step.events)
        return Step(before, match.state, events)

    def name_table(self, table: str) -> str:
        if table.startswith(f"{CHALLENGE} "):
            return words.CHALLENGE_TABLE.format(code=table.partition(" ")[2])
        try:
            name = self.table_name(table.removesuffix(AIDED))
        except (ValueError, LookupError):  # From another version, or an edited file.
            return table
        return words.WITH_AIDS.format(table=name) if table.endswith(AIDED) else name

    def beats(self, score: int, other: int) -> bool:
        return score < other if self.fewest_wins else score > other
