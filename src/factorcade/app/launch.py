"""What a host knows when it starts the app."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from factorcade.core.requests import File
from factorcade.i18n import ENGLISH
from factorcade.i18n.conventions import Conventions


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
    languages: Mapping[str, str] = MappingProxyType({ENGLISH: Conventions().name})
    """The languages that the host can load: what each calls itself, by its code."""
    device_languages: tuple[str, ...] = ()
    """The codes that the system or the browser prefers, the best first."""
    language: str = ""
    """Use this one for every player, until one is chosen from the list."""
    last_language: str = ""
    """The one that a browser showed last time, and has begun to download."""
