"""What a page does in a live classroom, by its role."""

from collections.abc import Callable
from contextlib import suppress

from factorcade.app.home.menu import JOIN_BUTTON
from factorcade.app.launch import Role
from factorcade.app.live.attendance import Attendance
from factorcade.app.live.connection import CallFailed
from factorcade.app.live.courier import PupilServices
from factorcade.app.live.joining import JoinScreen
from factorcade.app.live.lesson import LessonScreen, TeacherServices
from factorcade.app.live.projector import ProjectorScreen
from factorcade.app.live.watcher import Watcher
from factorcade.teach.live.messages import Empty, ProjectorView, StoreChanges
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Screen
from factorcade.ui.view import FullScreen

_LOOK_AT_STORE_MS = 3000


class LiveClassroom:
    """Opens the classroom's screens, and starts its work in the background."""

    def __init__(
        self, role: Role, pupil: PupilServices, teacher: TeacherServices, attendance: Attendance
    ) -> None:
        self._role = role
        self._pupil = pupil
        self._teacher = teacher
        self._navigator, self.connection = teacher.navigator, teacher.connection
        self.attendance = attendance

    async def start(self) -> None:
        """Begin, once the players have been read."""
        if self._role is Role.PUPIL:
            await self.attendance.members.load()
        elif self._role is Role.TEACHER:
            self._teacher.tasks.start(self._follow_the_store())

    def wake_in(self) -> float | None:
        """Return the milliseconds until there is something to do, or None for never."""
        return soonest(self.connection.wake_in(), self.attendance.wake_in())

    def join_screen(self) -> JoinScreen:
        """Return the screen that asks for a code."""
        pupil = self._pupil
        return JoinScreen(
            self._navigator, pupil.notices, pupil.tasks, self.connection, self.attendance
        )

    def join(self, code: str) -> None:
        """Join with the code from a link, or ask for one."""
        self._navigator.home()
        self._navigator.push_as_if_pressed(screen := self.join_screen(), JOIN_BUTTON)
        screen.use_code(code)

    @property
    def open_lesson(self) -> Callable[[str], None] | None:
        """Opens the live view of a class, by its id. Only the teacher's page has one."""
        if self._role is not Role.TEACHER:
            return None
        return lambda class_id: self._navigator.push(LessonScreen(self._teacher, class_id))

    def projector(self) -> Screen:
        """Return the projector's screen, which is watching its class."""
        teacher = self._teacher
        watcher = Watcher(self.connection, "projector", teacher.key, ProjectorView)
        teacher.tasks.start(watcher.run())
        return ProjectorScreen(
            self._navigator,
            self.connection,
            watcher,
            teacher.site,
            lambda: teacher.emit(FullScreen()),
        )

    async def _follow_the_store(self) -> None:
        """Have the gradebook read again when the server or another teacher has changed it."""
        players, seen = self._pupil.players, None
        while True:
            with suppress(CallFailed):
                now = await self.connection.call(
                    "store/changes", self._teacher.key, Empty(), StoreChanges
                )
                if seen and now.classes != seen.classes:
                    players.refresh_soon()
                elif seen and now != seen:
                    players.note_new_results()
                seen = now
            await self.connection.timer(_LOOK_AT_STORE_MS)
