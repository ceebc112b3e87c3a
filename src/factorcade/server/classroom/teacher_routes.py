"""The routes for the teacher's key, and the one for a class's projector."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import Route

from factorcade.core.errors import BadInput
from factorcade.hosts.clock import now_ms
from factorcade.hosts.entropy import fresh_entropy
from factorcade.learn.challenge import games_with_challenges, new_challenge
from factorcade.server.classroom import views
from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.keys import Ticket, is_same
from factorcade.server.classroom.requests import key_of, message_in, route
from factorcade.server.classroom.room import Room
from factorcade.teach.live import messages
from factorcade.teach.live.messages import (
    Cards,
    Decision,
    Empty,
    Goal,
    NewGoal,
    NewRace,
    ProjectorView,
    Race,
    Release,
    Switches,
    TeacherView,
    Watching,
)

T = TypeVar("T")


class TeacherRoutes:
    """Shows a class to its teacher, and carries out what they decide."""

    def __init__(self, classroom: Classroom, key: str, ticket: Ticket) -> None:
        self._classroom = classroom
        self._key = key
        self._ticket = ticket
        self.routes = [
            route("sign-in", self._sign_in),
            route("projector", self._projector),
            self._for_a_class("watch", Watching, self._watch),
            self._for_a_class("switches", Switches, self._switch),
            self._for_a_class("race", NewRace, self._race),
            self._for_a_class("goal", NewGoal, self._goal),
            self._for_a_class("decision", Decision, self._decide),
            self._for_a_class("release", Release, self._release),
            self._for_a_class("cards", Empty, self._cards),
        ]

    def check_key(self, request: Request) -> None:
        """Refuse a request that does not show the teacher's key."""
        if not is_same(key_of(request), self._key):
            raise HTTPException(HTTPStatus.UNAUTHORIZED)

    def _for_a_class(
        self, name: str, kind: type[T], handle: Callable[[Room, T], Awaitable[object]]
    ) -> Route:
        async def checked(request: Request) -> object:
            self.check_key(request)
            message, class_id = await message_in(request, kind), request.path_params["id"]
            if class_id not in self._classroom.school.classes:
                raise HTTPException(HTTPStatus.NOT_FOUND)
            return await handle(await self._classroom.room_of(class_id), message) or Empty()

        return route(f"classes/{{id}}/{name}", checked)

    async def _sign_in(self, request: Request) -> bytes:
        if not self._ticket.redeem(key_of(request)):
            self.check_key(request)
        return f'"{self._key}"'.encode()

    async def _projector(self, request: Request) -> ProjectorView:
        classroom, key = self._classroom, key_of(request)
        for class_id, room in classroom.rooms.items():
            if is_same(key, room.settings.projector_key) and class_id in classroom.school.classes:
                seen = (await message_in(request, Watching)).seen
                return await views.next_view(classroom, room, views.projector_view, seen)
        raise HTTPException(HTTPStatus.UNAUTHORIZED)

    async def _watch(self, room: Room, watching: Watching) -> TeacherView:
        return await views.next_view(self._classroom, room, views.teacher_view, watching.seen)

    async def _switch(self, room: Room, switches: Switches) -> None:
        register = self._classroom.register_of(room)
        await self._classroom.change_room(room, lambda _: room.switched(switches, register))

    async def _race(self, room: Room, wanted: NewRace) -> None:
        race = _new_race(wanted) if wanted.game else None
        paused_until = 0 if race else room.settings.paused_until
        await self._classroom.change_room(
            room, lambda old: old._replace(race=race, paused_until=paused_until)
        )

    async def _goal(self, room: Room, wanted: NewGoal) -> None:
        prime, amount = wanted
        if prime and (prime not in messages.GOAL_PRIMES or amount not in messages.GOAL_AMOUNTS):
            raise BadInput("there is no such goal")
        goal = Goal(prime, amount, now_ms()) if prime else None
        await self._classroom.change_room(room, lambda old: old._replace(goal=goal))

    async def _decide(self, room: Room, decision: Decision) -> None:
        for tablet, applicant in list(room.applicants.items()):
            is_enrolled = applicant.pupil in self._classroom.school.pupils
            if applicant.number in decision.numbers and is_enrolled and not applicant.is_refused:
                seat = self._classroom.seats[applicant.pupil]
                if decision.is_yes:
                    async with seat.lock:
                        await self._classroom.admit(applicant.pupil, tablet)
                    room.applicants.pop(tablet, None)
                else:
                    applicant.is_refused = True
                seat.news.tell()
        room.news.tell()

    async def _release(self, room: Room, release: Release) -> None:
        pupil = self._classroom.school.pupils.get(release.pupil)
        if pupil is None or pupil.player.class_id != room.class_id:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        await self._classroom.release(pupil, release.removes_results)

    async def _cards(self, room: Room, _: Empty) -> Cards:
        classroom = self._classroom
        pupils = classroom.register_of(room).pupils
        cards = await classroom.in_database(classroom.database.cards_of, [p.id for p in pupils])
        for pupil_id, card in cards.items():
            classroom.seats[pupil_id].card = card
        return Cards(tuple((pupil.player.name, cards[pupil.id]) for pupil in pupils))


def _new_race(wanted: NewRace) -> Race:
    settings = games_with_challenges().get(wanted.game)
    if settings is None or wanted.seconds not in messages.RACE_SECONDS:
        raise BadInput("there is no such race")
    challenge = new_challenge(wanted.game, settings.usual, fresh_entropy()).assignment
    assert challenge
    starts = now_ms() + messages.COUNTDOWN_MS
    return Race(challenge.id, starts, starts + 1000 * wanted.seconds)
