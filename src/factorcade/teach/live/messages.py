"""What the classroom's server and the browsers send each other. Each is a versioned document.

All times are milliseconds since 1970 by the server's clock, unless a field says otherwise.
"""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple, TypeVar, cast

from factorcade.core.match import Record
from factorcade.core.stored import AS_DIGITS
from factorcade.store.document import Document
from factorcade.store.formats import Chances, Export, Save
from factorcade.store.gradebook_formats import ClassAssignment, ItemResult
from factorcade.store.preferences import Preferences

T = TypeVar("T")

LARGEST_MESSAGE = 256 * 1024
"""In bytes, for all but the teacher's writes to the gradebook. A lesson takes about 1,000."""


@cache
def _document_for(kind: Any) -> Document[Any]:
    """Return the format of one kind of message."""
    return Document(f"classroom-{kind.__name__.lower()}", kind, has_checksum=False)


def write_message(message: object) -> bytes:
    """Return the bytes of a message."""
    kind: Any = type(message)
    return _document_for(kind).dump(message)


def read_message(kind: type[T], data: bytes) -> T:
    """Return a message of one kind. Raises BadInput if the bytes are anything else."""
    message: T = _document_for(cast("Any", kind)).load(data)
    return message


class Empty(NamedTuple):
    """A request or an answer that has nothing to say."""


# Joining


class Joining(NamedTuple):
    """Asks for a class's names. With a pupil or a card, it asks to let the sender's key in."""

    code: str
    """A class's short code, the secret in its QR code, or the code on a pupil's card."""
    pupil: str = ""


class NameList(NamedTuple):
    """The names from which a pupil picks theirs."""

    class_name: str
    names: tuple[tuple[str, str], ...]
    """Each pupil's id and name."""


class Admission(NamedTuple):
    """The answer to a tablet that wants to play as a pupil. With neither field it is a no."""

    pupil_ids: tuple[str, ...] = ()
    """If it is let in: the ids by which the pupil is known."""
    waiting_as: int = 0
    """While the teacher has not answered: a number that both screens show."""


# A pupil's tablet


class Activity(NamedTuple):
    """What is on a tablet's screen. Outside a game, all is empty."""

    game: str = ""
    kind: str = ""
    item: str = ""
    """With `kind`, what the game is played for, as in `core.setup.Assignment`."""
    part: str = ""
    right: int = 0
    wrong: int = 0
    """With `part` and `right`, how far a drill has got."""


class Report(NamedTuple):
    """A tablet says what it is doing, and waits a few seconds for new `Orders`."""

    activity: Activity = Activity()
    idle_seconds: int = 0
    seen: str = ""
    """The `revision` of the last answer. If that is out of date, the next comes at once."""
    tab: str = ""
    """Tells apart two tabs that have the same key."""


class Race(NamedTuple):
    """Everybody plays one challenge, for the same stretch of time."""

    challenge: str
    """Its code."""
    starts: int
    ends: int


class Goal(NamedTuple):
    """The class is to cancel by a prime so many times, in any games."""

    prime: int
    amount: int
    since: int


class Orders(NamedTuple):
    """All that a tablet has to know."""

    name: str
    assignment: ClassAssignment | None = None
    is_paused: bool = False
    is_muted: bool = False
    race: Race | None = None
    goal: Goal | None = None
    changes: int = 0
    """How many times the pupil's games have changed on the server."""
    revision: str = ""
    now: int = 0


class PlayedGame(NamedTuple):
    """A game as it is handed in. It claims no result: the server works that out."""

    id: str
    record: Record
    age_ms: int = 0
    """How long ago it was played. A tablet's own date may be wrong."""
    sent: int = 0
    """When the tablet sent it, as far as it knows, so that a slow network adds nothing."""
    chances: Chances = MappingProxyType({})
    """Kept for the pupil's coach on another tablet. The gradebook does not count them."""


class Receipt(NamedTuple):
    """Confirms that a game is safely stored, or says why it never will be."""

    changes: int = 0
    """As in `Orders`, if this game has changed anything, and otherwise 0."""
    refusal: str = ""


class Belongings(NamedTuple):
    """What follows a pupil to another tablet, besides their results."""

    settings: Preferences
    save: Save | None = None
    """Their latest unfinished game."""


class ProgressWanted(NamedTuple):
    """Asks for the games that have changed since some number of `changes`."""

    after: int = 0


class Progress(NamedTuple):
    """Some of a pupil's games, with their belongings."""

    export: Export
    changes: int
    """The number of changes that these games reach."""
    has_more: bool = False
    removals: int = 0
    """How often the teacher has removed the pupil's results. Each time, tablets drop theirs."""


# The teacher and the projector


class Watching(NamedTuple):
    """Asks for a view, and waits a few seconds if it still has the `revision` last seen."""

    seen: str = ""


class Presence(StrEnum):
    """Whether a pupil's tablet is there."""

    ABSENT = "absent"
    ACTIVE = "active"
    IDLE = "idle"
    LOST = "lost"
    """It was there in this lesson, and has stopped reporting."""


class PupilRow(NamedTuple):
    """One pupil in the teacher's view."""

    id: str
    name: str
    presence: Presence = Presence.ABSENT
    activity: Activity = Activity()
    idle_minutes: int = 0
    results: tuple[ItemResult, ...] = ()
    """From the gradebook, for their assignment and for what else they have just played."""
    has_tablet: bool = False
    assigned: tuple[str, ...] = ()
    """The ids of the items of their assignment, which need not be that of the class."""


class JoinRequest(NamedTuple):
    """A tablet that has picked a name which is taken, and waits for the teacher."""

    number: int
    name: str


class TeacherView(NamedTuple):
    """One class, as it is now."""

    pupils: tuple[PupilRow, ...]
    requests: tuple[JoinRequest, ...] = ()
    assignment: ClassAssignment | None = None
    code: str = ""
    """The short code, while joining is open."""
    projector_key: str = ""
    is_paused: bool = False
    is_muted: bool = False
    hides_names: bool = False
    race: Race | None = None
    goal: Goal | None = None
    goal_count: int = 0
    is_unreached: bool = False
    """Joining has been open for a while, and no tablet has got through."""
    problem: str = ""
    """Why results cannot be written to the gradebook just now."""
    revision: str = ""
    now: int = 0


class Leader(NamedTuple):
    """One of the best in a race."""

    name: str
    """Empty while names are hidden."""
    score: Annotated[int, AS_DIGITS]


class ProjectorView(NamedTuple):
    """All that the projector is told, which is no more than it shows."""

    class_name: str
    code: str = ""
    secret: str = ""
    """For the QR code. Like `code`, it is empty unless joining is open."""
    present: int = 0
    is_paused: bool = False
    race: Race | None = None
    leaders: tuple[Leader, ...] = ()
    goal: Goal | None = None
    goal_count: int = 0
    language: str = ""
    """That of the assignment, if it sets one."""
    revision: str = ""
    now: int = 0


class Switches(NamedTuple):
    """The teacher changes some of a lesson's settings. None leaves one as it is."""

    is_joining: bool | None = None
    is_paused: bool | None = None
    is_muted: bool | None = None
    hides_names: bool | None = None
    assignment: str | None = None


class NewRace(NamedTuple):
    """Starts a race, or with no game takes it off the screens."""

    game: str = ""
    seconds: int = 0


class NewGoal(NamedTuple):
    """Sets the shared goal, or with no prime takes it away."""

    prime: int = 0
    amount: int = 0


class Decision(NamedTuple):
    """The teacher's answer to some `JoinRequest`s."""

    numbers: tuple[int, ...]
    is_yes: bool


class Release(NamedTuple):
    """Signs out all of a pupil's tablets, replaces their card, and frees their name."""

    pupil: str
    removes_results: bool = False


class Cards(NamedTuple):
    """The code on each pupil's card."""

    cards: tuple[tuple[str, str], ...]
    """Each pupil's name and code."""


class StoreChanges(NamedTuple):
    """Two numbers that change with the gradebook, so that the teacher's browser reads it again."""

    classes: int
    """It changes with the pupils and the assignments too."""
    results: int


GOAL_PRIMES = (2, 3, 5, 7, 11, 13)
GOAL_AMOUNTS = (25, 50, 100, 200, 300, 500, 1000, 2000)
COUNTDOWN_MS = 6000
RACE_SECONDS = (15, 30, 60, 120, 180, 300)
Cancels = Mapping[int, int]
"""For each of `GOAL_PRIMES`: how many cancellations of a game had it as a factor."""
