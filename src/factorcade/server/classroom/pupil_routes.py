"""The routes for a pupil's key. None names a pupil, so a key reaches only its own."""

import time
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request

from factorcade.hosts.clock import now_ms
from factorcade.server.classroom import jobs, views
from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.keys import digest_of
from factorcade.server.classroom.news import HELD_SECONDS, revision_of
from factorcade.server.classroom.requests import key_of, message_in, read_body, route
from factorcade.server.classroom.school import Enrolled
from factorcade.server.classroom.workers import Busy
from factorcade.teach.live.messages import (
    LARGEST_MESSAGE,
    Empty,
    Orders,
    ProgressWanted,
    Receipt,
    Report,
)


class PupilRoutes:
    """Takes a tablet's reports and games, and gives it its orders and its pupil's progress."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._latest_reports: dict[tuple[str, str], Request] = {}
        """By tablet and tab, while one is held."""
        self.routes = [
            route("pupil/report", self._report),
            route("pupil/game", self._game),
            route("pupil/belongings", self._belongings),
            route("pupil/progress", self._progress),
        ]

    def _sender_of(self, request: Request) -> tuple[Enrolled, str]:
        tablet = digest_of(key_of(request))
        pupil = self._classroom.school.pupils.get(self._classroom.tablets.get(tablet, ""))
        if pupil is None:
            raise HTTPException(HTTPStatus.UNAUTHORIZED)
        return pupil, tablet

    def _take_turn(self, pupil: Enrolled) -> None:
        """A pupil has one job at a time, so that nobody can fill the workers' queue."""
        if self._classroom.seats[pupil.id].lock.locked():
            raise Busy

    async def _report(self, request: Request) -> Orders:
        classroom, (pupil, tablet) = self._classroom, self._sender_of(request)
        report, deadline = await message_in(request, Report), time.monotonic() + HELD_SECONDS
        seat = classroom.seats[pupil.id]
        seat.hear(tablet, report)
        if room := classroom.rooms.get(pupil.player.class_id):
            room.note_tablet()
        tab = tablet, report.tab
        if tab in self._latest_reports:
            seat.news.tell()  # The earlier report is answered, which frees its connection.
        self._latest_reports[tab] = request
        try:
            while True:
                orders = views.orders_for(classroom, self._sender_of(request)[0])
                revision, left = revision_of(orders), deadline - time.monotonic()
                is_replaced = self._latest_reports.get(tab) is not request
                if revision != report.seen or left <= 0 or is_replaced or classroom.is_stopping:
                    return orders._replace(changes=seat.changes, revision=revision, now=now_ms())
                await seat.news.wait(left)
        finally:
            if self._latest_reports.get(tab) is request:
                del self._latest_reports[tab]

    async def _game(self, request: Request) -> Receipt:
        (pupil, tablet), now = self._sender_of(request), now_ms()
        message = await read_body(request, LARGEST_MESSAGE)
        self._take_turn(pupil)
        before = self._classroom.seats[pupil.id].changes
        outcome = await self._classroom.run_summing_job(pupil, jobs.take_game, tablet, message, now)
        return Receipt(outcome.changes if outcome.changes > before else 0, outcome.refusal)

    async def _belongings(self, request: Request) -> Empty:
        pupil, tablet = self._sender_of(request)
        message = await read_body(request, LARGEST_MESSAGE)
        self._take_turn(pupil)
        async with self._classroom.seats[pupil.id].lock:
            await self._classroom.workers.run(pupil.id, jobs.take_belongings, tablet, message)
        return Empty()

    async def _progress(self, request: Request) -> bytes:
        pupil, _ = self._sender_of(request)
        after = max(0, (await message_in(request, ProgressWanted)).after)
        player = self._classroom.circumstances_of(pupil).player
        self._take_turn(pupil)
        async with self._classroom.seats[pupil.id].lock:
            return await self._classroom.workers.run(pupil.id, jobs.write_progress, player, after)
