"""What a host knows when it starts the app."""

from enum import StrEnum
from typing import NamedTuple

from factorcade.core.requests import File


class Role(StrEnum):
    """Whom a page is for, if a live classroom's server has served it."""

    NO_CLASSROOM = ""
    PUPIL = "pupil"
    TEACHER = "teacher"
    PROJECTOR = "projector"


class Launch(NamedTuple):
    """What a host hands to the app at its start."""

    entropy: int
    """Fresh random bits, from which seeds and ids are drawn."""
    game: str = ""
    """A game to go straight into."""
    seed: int | None = None
    """Deal every game from this seed."""
    link: str = ""
    """What to open: the part of the page's address after the #, such as a game's id."""
    address: str = ""
    """The page's address without that part, from which links are made. Empty on the desktop."""
    file: File | None = None
    """A replay, a lesson or a profile to open."""
    place: str = ""
    """After a reload: the text of this tab's last `KeepPlace`."""
    unsaved: tuple[tuple[str, str], ...] = ()
    """The name and text of each `KeepUnsaved` that earlier windows have left."""
    role: Role = Role.NO_CLASSROOM
    key: str = ""
    """The teacher's or the projector's."""
