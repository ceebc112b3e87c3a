"""The routes for a tablet that is not let in yet. A code stands in for a key."""

import re
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request

from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.guesses import Guesses
from factorcade.server.classroom.keys import digest_of, is_same
from factorcade.server.classroom.news import HELD_SECONDS
from factorcade.server.classroom.requests import key_of, message_in, route
from factorcade.server.classroom.room import Room
from factorcade.server.classroom.school import Enrolled
from factorcade.teach.live.codes import KEY_LENGTH, is_card, is_class_code
from factorcade.teach.live.messages import Admission, Joining, NameList


class JoiningRoutes:
    """Shows a class's names, and lets a tablet in under one of them."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._guesses = Guesses()
        self.routes = [route("names", self._names), route("join", self._join)]

    def _room_with(self, code: str, request: Request) -> Room:
        """A class whose joining is closed gets the same answer as one that does not exist."""
        address = request.client.host if request.client else ""
        is_short = is_class_code(code)
        if is_short and not self._guesses.allows(address):
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS)
        for class_id, room in self._classroom.rooms.items():
            fits = is_same(code, room.settings.code) or is_same(code, room.settings.secret)
            if fits and room.is_joining and class_id in self._classroom.school.classes:
                room.note_tablet()
                return room
        if is_short:
            self._guesses.note_wrong(address, code)
        raise HTTPException(HTTPStatus.FORBIDDEN)

    async def _names(self, request: Request) -> NameList:
        room = self._room_with((await message_in(request, Joining)).code, request)
        name, pupils, _ = self._classroom.register_of(room)
        return NameList(name, tuple((pupil.id, pupil.player.name) for pupil in pupils))

    async def _join(self, request: Request) -> Admission:
        """The tablet makes up its own key, so asking again after a lost answer does no harm."""
        classroom, key = self._classroom, key_of(request)
        code, pupil_id = await message_in(request, Joining)
        if not re.fullmatch(f"[0-9a-f]{{{KEY_LENGTH}}}", key):
            raise HTTPException(HTTPStatus.UNAUTHORIZED)
        tablet = digest_of(key)
        if has_card := is_card(code):
            holders = (each for each, seat in classroom.seats.items() if is_same(code, seat.card))
            pupil_id = next(holders, "")
        pupil = classroom.school.pupils.get(pupil_id)
        if pupil and classroom.tablets.get(tablet) == pupil.id:
            return Admission(pupil.player.known_as)
        room = None if has_card else self._room_with(code, request)
        is_elsewhere = pupil and room and pupil.player.class_id != room.class_id
        if pupil is None or is_elsewhere or tablet in classroom.tablets:
            raise HTTPException(HTTPStatus.FORBIDDEN)
        seat = classroom.seats[pupil.id]
        async with seat.lock:
            if has_card or not seat.tablets:
                await classroom.admit(pupil.id, tablet)
                return Admission(pupil.player.known_as)
        assert room
        return await self._wait_for_the_teacher(room, pupil, tablet)

    async def _wait_for_the_teacher(self, room: Room, pupil: Enrolled, tablet: str) -> Admission:
        is_new = tablet not in room.applicants
        if (applicant := room.apply(tablet, pupil.id)) is None:
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE)
        if not (is_new or applicant.is_refused or self._classroom.is_stopping):
            await self._classroom.seats[pupil.id].news.wait(HELD_SECONDS)
        if self._classroom.tablets.get(tablet) == pupil.id:
            return Admission(pupil.player.known_as)
        return Admission() if applicant.is_refused else Admission(waiting_as=applicant.number)
