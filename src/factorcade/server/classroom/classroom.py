"""The running classroom: the rooms and seats in memory, kept in step with what is on the disk."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from factorcade.core.tasks import Refused
from factorcade.hosts.clock import now_ms, read_clock
from factorcade.server.classroom import jobs
from factorcade.server.classroom.backlog import Backlog
from factorcade.server.classroom.database import DATABASE_FILE, FOLDER, Database, RoomSettings
from factorcade.server.classroom.game_table import GameTable
from factorcade.server.classroom.jobs import Circumstances, Outcome, Share
from factorcade.server.classroom.room import Room
from factorcade.server.classroom.school import Enrolled, GradebookFolder, Register
from factorcade.server.classroom.seat import Seat
from factorcade.server.classroom.workers import Workers
from factorcade.store.formats import Player
from factorcade.store.gradebook_formats import Filed
from factorcade.teach.live.codes import new_key
from factorcade.teach.progress import Pupil

T = TypeVar("T")

_RECENT_MS = 60 * 60_000
"""Lessons outside the assignment are shown for this long after they were played."""
_READ_AGAIN_MS = 10 * 60_000


class Classroom:
    """All that the routes work on. It belongs to the event loop, and waits for disks in threads.

    A game is confirmed once it is in the database. It then waits in the `backlog`, from which the
    `GradebookUpdater` takes it.
    """

    def __init__(self, data_folder: Path, warn: Callable[[str], None]) -> None:
        """Read the database and the gradebook. Raises BadInput or Refused if that is impossible."""
        path = data_folder / FOLDER / DATABASE_FILE
        self.database = Database(path)
        self.folder = GradebookFolder(data_folder, warn)
        self.school = self.folder.read_school()
        self.rooms = {key: Room(key, each) for key, each in self.database.rooms().items()}
        self.seats: defaultdict[str, Seat] = defaultdict(Seat)
        self.tablets: dict[str, str] = {}
        """The id of each tablet's pupil, by the digest of its key."""
        self.workers = Workers(path)
        self.backlog = Backlog()
        self.school_reads = self.filings = 0
        """They grow as the gradebook changes, so that a teacher's browser knows when to look."""
        self.is_school_stale = False
        """The classes are being read again, or the last try at that has failed."""
        self.is_stopping = False
        self._database_thread, self._folder_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._reading_school = asyncio.Lock()
        self._changing_rooms = asyncio.Lock()

    async def in_database(self, work: Callable[..., T], *arguments: object) -> T:
        """Call a method of `database`."""
        return await asyncio.wrap_future(self._database_thread.submit(work, *arguments))

    async def in_folder(self, work: Callable[..., T], *arguments: object) -> T:
        """Call a method of `folder`."""
        return await asyncio.wrap_future(self._folder_thread.submit(work, *arguments))

    async def start(self) -> None:
        """Start the workers, and read from the database who has joined and what they have added."""
        self.workers.start()
        await self.in_database(self.database.follow_roster, self.school.id_now)
        await self._read_seats()
        for room in self.rooms.values():
            await self._read_shares(room)

    def stop(self) -> None:
        """End every request that is waiting for news."""
        self.is_stopping = True
        self.backlog.news.tell()
        self._tell_everybody()

    def close(self) -> None:
        """Wait for the workers and the threads to end, and close the database."""
        self.workers.close()
        for thread in (self._folder_thread, self._database_thread):
            thread.shutdown()
        self.database.connection.close()

    # Rooms

    def register_of(self, room: Room) -> Register:
        """Return a room's class, which is empty if it has just been deleted."""
        return self.school.classes.get(room.class_id, Register("", (), ()))

    async def room_of(self, class_id: str) -> Room:
        """Return a class's room, which is made when it is first needed."""
        if class_id not in self.rooms:
            self.rooms[class_id] = room = Room(class_id, RoomSettings(new_key()))
            await self.change_room(room, lambda settings: settings)
        return self.rooms[class_id]

    async def change_room(self, room: Room, change: Callable[[RoomSettings], RoomSettings]) -> None:
        """Store new settings, and tell every screen of the class."""
        async with self._changing_rooms:
            old, new = room.settings, change(room.settings)
            await self.in_database(self.database.put_room, room.class_id, new)
            room.settings = new
            if (new.race, new.goal) != (old.race, old.goal):
                await self._read_shares(room)
        room.news.tell()
        for pupil in self.register_of(room).pupils:
            self.seats[pupil.id].news.tell()

    async def _read_shares(self, room: Room) -> None:
        race, goal = room.race, room.settings.goal
        for pupil in self.register_of(room).pupils:
            table = GameTable(self.database.connection, pupil.id)
            self.seats[pupil.id].share = (
                await self.in_database(jobs.share_of, table, race, goal)
                if race or goal
                else Share()
            )

    async def read_results(self, room: Room) -> None:
        """Make sure that the seats of a class have the gradebook's present results."""
        register = self.register_of(room)
        wanted = self.school, room.settings.chosen, now_ms() // _READ_AGAIN_MS
        if room.results_are_for != wanted:
            found = await self.in_folder(self.folder.read_filed, register.pupils)
            for pupil, filed in zip(register.pupils, found, strict=True):
                self.show_results(room, pupil, filed)
            room.results_are_for = wanted

    def show_results(self, room: Room, pupil: Enrolled, filed: Filed) -> None:
        """Give a pupil's seat those of their filed results that the teacher's view shows."""
        player, assignment = pupil.player, room.assignment(self.register_of(room), pupil)
        known = Pupil(
            pupil.id, player.name, player, (), filed, self.school.assignments, read_clock()
        )
        assigned = dict(assignment.items) if assignment else {}
        others = [
            result
            for result in known.results.values()
            if result.item not in assigned and result.played > now_ms() - _RECENT_MS
        ]
        in_assignment = known.results_in(assignment).values() if assignment else ()
        seat = self.seats[pupil.id]
        seat.assigned, seat.results = tuple(assigned), (*in_assignment, *others)

    def _tell_everybody(self) -> None:
        for room in self.rooms.values():
            room.news.tell()
        for seat in self.seats.values():
            seat.news.tell()

    # Pupils

    async def _read_seats(self) -> None:
        stored = await self.in_database(self.database.pupils)
        for pupil_id in self.seats.keys() - stored.keys():
            self.seats.pop(pupil_id).news.tell()
        self.tablets = {tablet: key for key, each in stored.items() for tablet in each.tablets}
        for pupil_id, each in stored.items():
            seat = self.seats[pupil_id]
            seat.tablets, seat.card, seat.changes = each.tablets, each.card, each.changes
        self.backlog.to_sum_up |= {key for key, each in stored.items() if each.filed < each.changes}

    async def admit(self, pupil_id: str, tablet: str) -> None:
        """Let a tablet play as a pupil. The caller holds the seat's lock."""
        self._set_tablets(
            pupil_id, await self.in_database(self.database.add_tablet, pupil_id, tablet)
        )

    def _set_tablets(self, pupil_id: str, tablets: tuple[str, ...]) -> None:
        seat = self.seats[pupil_id]
        for tablet in seat.tablets:
            self.tablets.pop(tablet, None)
        seat.tablets = tablets
        self.tablets |= dict.fromkeys(tablets, pupil_id)

    async def release(self, pupil: Enrolled, removes_results: bool) -> None:
        """Sign out a pupil's tablets, withdraw their card, and perhaps remove what was played."""
        seat = self.seats[pupil.id]
        async with seat.lock, self.backlog.lock:
            await self.in_database(self.database.release, pupil.id, removes_results)
            self._set_tablets(pupil.id, ())
            seat.card = ""
            if removes_results:
                self.backlog.to_file.pop(pupil.id, None)
                seat.share = Share()
                await self.in_folder(self.folder.take_back, pupil)
        await self.read_school()

    def circumstances_of(self, pupil: Enrolled) -> Circumstances:
        """Return what a pupil's games count for."""
        class_id, room = pupil.player.class_id, self.rooms.get(pupil.player.class_id)
        register = self.school.classes.get(class_id)
        return Circumstances(
            Player(pupil.player.name, pupil.player.known_as),
            register.assignments if register else (),
            room.race if room else None,
            room.settings.goal if room else None,
        )

    async def run_summing_job(
        self, pupil: Enrolled, job: Callable[..., Outcome], *arguments: object
    ) -> Outcome:
        """Run a job that sums up a pupil's games, and pass on what it finds. Raises Busy."""
        seat = self.seats[pupil.id]
        async with seat.lock:
            given = self.circumstances_of(pupil)
            outcome = await self.workers.run(pupil.id, job, *arguments, given)
            now = self.circumstances_of(pupil)
            seat.changes = max(seat.changes, outcome.changes)
            if not outcome.refusal and (now.race, now.goal) == (given.race, given.goal):
                seat.share = outcome.share
            self.backlog.add(pupil.id, outcome)
        return outcome

    # The gradebook

    async def read_school(self) -> None:
        """Read the classes again, and erase from the database whoever has been erased there."""
        async with self._reading_school:
            self.is_school_stale = True
            self.school = await self.in_folder(self.folder.read_school)
            if await self.in_database(self.database.follow_roster, self.school.id_now):
                await self._read_seats()
            self.is_school_stale = False
        self.school_reads += 1
        self._tell_everybody()

    async def read_school_if_possible(self) -> None:
        """Like `read_school`. If the disk refuses, it is tried again every second."""
        with suppress(Refused, sqlite3.Error):
            await self.read_school()
