"""One class's live lesson: its settings, and the tablets that wait to be let in."""

import secrets
import time
from dataclasses import dataclass

from factorcade.core.errors import BadInput
from factorcade.hosts.clock import now_ms
from factorcade.server.classroom.database import RoomSettings
from factorcade.server.classroom.news import News
from factorcade.server.classroom.school import Enrolled, Register
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.teach.live.codes import CLASS_CODE, new_code, new_key
from factorcade.teach.live.messages import Race, Switches

SWITCH_MS = 60 * 60_000
"""Joining, the pause and the silence end by themselves after this, should the teacher forget."""
MOST_WAITING_TO_JOIN = 100
_UNREACHED_MS = 60_000
_RACE_SHOWN_MS = 30 * 60_000
_GIVEN_UP_SECONDS = 15


@dataclass
class Applicant:
    """A tablet that has picked a name which is taken."""

    number: int
    pupil: str
    heard: float
    is_refused: bool = False


class Room:
    """The state of a live lesson."""

    def __init__(self, class_id: str, settings: RoomSettings) -> None:
        self.class_id = class_id
        self.settings = settings
        self.news = News()
        """For the teacher, the projector and the applicants."""
        self.results_are_for: object = None
        """Changes whenever the pupils' results have to be read again."""
        self._applicants: dict[str, Applicant] = {}
        self._unreached_since = now_ms()
        self._is_reached = False

    # Settings

    @property
    def is_joining(self) -> bool:
        """Whether the code lets tablets see the names and pick one."""
        return now_ms() < self.settings.joining_until

    @property
    def is_paused(self) -> bool:
        """Whether every screen is paused."""
        return now_ms() < self.settings.paused_until

    @property
    def is_muted(self) -> bool:
        """Whether every tablet is silent."""
        return now_ms() < self.settings.muted_until

    @property
    def race(self) -> Race | None:
        """The race that is coming, running or has just ended."""
        race = self.settings.race
        return race if race and now_ms() < race.ends + _RACE_SHOWN_MS else None

    def switched(self, switches: Switches, register: Register) -> RoomSettings:
        """Return the settings after a change. Each time joining opens, it gets new codes."""
        settings, now = self.settings, now_ms()
        if switches.is_joining and not self.is_joining:
            settings = settings._replace(code=new_code(CLASS_CODE), secret=new_key())
            self._unreached_since, self._is_reached = now, False
        if switches.is_joining is not None:
            settings = settings._replace(joining_until=(now + SWITCH_MS) * switches.is_joining)
        if switches.is_paused is not None:
            settings = settings._replace(paused_until=(now + SWITCH_MS) * switches.is_paused)
        if switches.is_muted is not None:
            settings = settings._replace(muted_until=(now + SWITCH_MS) * switches.is_muted)
        if switches.hides_names is not None:
            settings = settings._replace(hides_names=switches.hides_names)
        if switches.assignment is not None:
            if all(each.id != switches.assignment for each in register.assignments):
                raise BadInput("this class has no such assignment")
            settings = settings._replace(assignment=switches.assignment, chosen=now)
        return settings

    def assignment(
        self, register: Register, pupil: Enrolled | None = None
    ) -> ClassAssignment | None:
        """Return the one that was made or chosen last, among those for a pupil or the class."""

        def since(assignment: ClassAssignment) -> int:
            is_chosen = assignment.id == self.settings.assignment
            return max(assignment.made, self.settings.chosen * is_chosen)

        ids = {pupil.player_id, *pupil.player.known_as} if pupil else set()
        fitting = [each for each in register.assignments if each.is_for(ids)]
        return max(fitting if pupil else fitting or register.assignments, key=since, default=None)

    # Tablets

    def note_tablet(self) -> None:
        """Note that a tablet has got through to the server."""
        self._is_reached = True

    @property
    def is_unreached(self) -> bool:
        """Whether joining has been open for a while, and no tablet has got through."""
        is_overdue = now_ms() > self._unreached_since + _UNREACHED_MS
        return self.is_joining and is_overdue and not self._is_reached

    @property
    def applicants(self) -> dict[str, Applicant]:
        """Those that are still asking, by the digest of each one's key."""
        oldest = time.monotonic() - _GIVEN_UP_SECONDS
        self._applicants = {key: a for key, a in self._applicants.items() if a.heard > oldest}
        return self._applicants

    def apply(self, tablet: str, pupil: str) -> Applicant | None:
        """Put a tablet among the applicants, or keep it there. Return None if there is no room."""
        applicants = self.applicants
        if tablet not in applicants or applicants[tablet].pupil != pupil:
            if len(applicants) >= MOST_WAITING_TO_JOIN:
                return None
            free = set(range(100, 1000)) - {each.number for each in applicants.values()}
            applicants[tablet] = Applicant(secrets.choice(sorted(free)), pupil, 0)
            self.news.tell()
        applicants[tablet].heard = time.monotonic()
        return applicants[tablet]
