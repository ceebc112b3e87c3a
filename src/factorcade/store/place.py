"""Where a player was: the screens that were open, in a form from which they can be opened again."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from factorcade.core.setup import Setup
from factorcade.store import limits, migrations
from factorcade.store.document import Document
from factorcade.store.formats import Replay, Save
from factorcade.store.gradebook_formats import ClassAssignment

T = TypeVar("T", int, str, int | str)

Memory = Mapping[str, int | str]
"""What has been chosen or typed on one screen, by names that the screen chooses."""


class Origin(NamedTuple):
    """How a screen is opened. One field is set, or none for a card that comes by itself."""

    control: str = ""
    """The id of the control that opens it, on the screen under it."""
    chooser: str = ""
    """The game whose levels or boards it offers."""
    game: Save | None = None
    """The game that is played on it, which may be over."""
    shared: Setup | None = None
    replay: Replay | None = None
    lesson: Setup | None = None
    """The lesson for which it asks who is playing."""
    assignment: ClassAssignment | None = None
    """The teacher's assignment for which it asks who is playing."""


class OpenScreen(NamedTuple):
    """One screen, and where the player was on it."""

    origin: Origin
    focus: str = ""
    scroll: int = 0
    memory: Memory = MappingProxyType({})


class Place(NamedTuple):
    """A player, and the screens that they had open over the menu, from the lowest up."""

    player: str = ""
    screens: tuple[OpenScreen, ...] = ()

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        for origin, *_ in self.screens:
            if origin.game:
                origin.game.check()
            if origin.replay:
                origin.replay.check()
            if origin.assignment:
                origin.assignment.check()
            for setup in filter(None, (origin.shared, origin.lesson)):
                limits.check_setup(setup)


PLACE = Document("place", Place, Place.check, migrations=migrations.PLACE_STEPS, written_version=1)


def recalled(memory: Memory, name: str, allowed: Collection[T], otherwise: T) -> T:
    """Return a remembered value if it is one of those allowed, and if not, `otherwise`."""
    return next((value for value in allowed if value == memory.get(name)), otherwise)
