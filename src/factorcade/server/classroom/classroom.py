"""The running classroom: the rooms and seats in memory, kept in step with what is on the disk."""

import asyncio
import sqlite3
import traceback
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import TypeVar

from factorcade.core.tasks import Refused
from factorcade.hosts.clock import now_ms, read_clock
from factorcade.i18n import tr
from factorcade.server.classroom import jobs
from factorcade.server.classroom.database import DATABASE_FILE, FOLDER, Database, RoomSettings
from factorcade.server.classroom.game_table import GameTable
from factorcade.server.classroom.jobs import Circumstances, Outcome, Share
from factorcade.server.classroom.news import News
from factorcade.server.classroom.room import Room
from factorcade.server.classroom.school import Enrolled, GradebookFolder, Register
from factorcade.server.classroom.seat import Seat
from factorcade.server.classroom.workers import Busy, Workers
from factorcade.store.formats import Player
from factorcade.store.gradebook_formats import Filed
from factorcade.teach.live.codes import new_key
from factorcade.teach.progress import Pupil

T = TypeVar("T")

_PUPILS_PER_FILING = 50
_LOOK_SECONDS = 1
_RECENT_MS = 60 * 60_000
"""Lessons outside the assignment are shown for this long after they were played."""
_READ_AGAIN_MS = 10 * 60_000


class Classroom:
    """All that the routes work on. It belongs to the event loop, and waits for disks in threads.

    A game is confirmed once it is in the database. It reaches the gradebook a moment later, or at
    the next start if the server dies in between.
    """

    def __init__(self, data_folder: Path, warn: Callable[[str], None]) -> None:
        """Read the database and the gradebook. Raises BadInput or Refused if that is impossible."""
        path = data_folder / FOLDER / DATABASE_FILE
        self._warn = warn
        self.database = Database(path)
        self.folder = GradebookFolder(data_folder, warn)
        self.school = self.folder.read_school()
        self.rooms = {key: Room(key, each) for key, each in self.database.rooms().items()}
        self.seats: defaultdict[str, Seat] = defaultdict(Seat)
        self.tablets: dict[str, str] = {}
        """The id of each tablet's pupil, by the digest of its key."""
        self.workers = Workers(path)
        self.problem = ""
        """Why results cannot be written to the gradebook just now."""
        self.school_reads = self.filings = 0
        """They grow as the gradebook changes, so that a teacher's browser knows when to look."""
        self.is_stopping = False
        self._database_thread, self._folder_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._to_file: dict[str, Outcome] = {}
        self._to_sum_up: set[str] = set()
        self._is_school_stale = False
        self._work = News()
        self._filing = asyncio.Lock()
        self._reading_school = asyncio.Lock()
        self._changing_rooms = asyncio.Lock()

    async def in_database(self, work: Callable[..., T], *arguments: object) -> T:
        """Call a method of `database`."""
        return await asyncio.wrap_future(self._database_thread.submit(work, *arguments))

    async def in_folder(self, work: Callable[..., T], *arguments: object) -> T:
        """Call a method of `folder`."""
        return await asyncio.wrap_future(self._folder_thread.submit(work, *arguments))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep the gradebook up to date for as long as the `with` lasts."""
        self.workers.start()
        await self.in_database(self.database.follow_roster, self.school.id_now)
        await self._read_seats()
        for room in self.rooms.values():
            await self._read_shares(room)
        tasks = [asyncio.create_task(work()) for work in (self._keep_filing, self._keep_looking)]
        try:
            yield
        finally:
            self.stop()
            await asyncio.gather(*tasks)
            self.workers.close()
            for thread in (self._folder_thread, self._database_thread):
                thread.shutdown()
            self.database.connection.close()

    def stop(self) -> None:
        """End every request that is waiting for news."""
        self.is_stopping = True
        self._work.tell()
        self._tell_everybody()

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
                self._show_results(room, pupil, filed)
            room.results_are_for = wanted

    def _show_results(self, room: Room, pupil: Enrolled, filed: Filed) -> None:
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
        self._to_sum_up |= {key for key, each in stored.items() if each.filed < each.changes}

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
        async with seat.lock, self._filing:
            await self.in_database(self.database.release, pupil.id, removes_results)
            self._set_tablets(pupil.id, ())
            seat.card = ""
            if removes_results:
                self._to_file.pop(pupil.id, None)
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
            if outcome.filed:
                self._to_file[pupil.id] = outcome
                self._to_sum_up.discard(pupil.id)
                self._work.tell()
            elif not outcome.refusal:
                self._to_sum_up.add(pupil.id)
        return outcome

    # The gradebook

    async def read_school(self) -> None:
        """Read the classes again, and erase from the database whoever has been erased there."""
        async with self._reading_school:
            self._is_school_stale = True
            self.school = await self.in_folder(self.folder.read_school)
            if await self.in_database(self.database.follow_roster, self.school.id_now):
                await self._read_seats()
            self._is_school_stale = False
        self.school_reads += 1
        self._tell_everybody()

    async def read_school_if_possible(self) -> None:
        """Like `read_school`. If the disk refuses, it is tried again every second."""
        with suppress(Refused, sqlite3.Error):
            await self.read_school()

    @contextmanager
    def _going_on_after_errors(self) -> Iterator[None]:
        """Work in the background must never end. What has failed is tried again."""
        try:
            yield
        except Busy:
            pass
        except (Refused, sqlite3.Error) as error:
            self.problem = str(error)
        except Exception:
            if not self.problem:
                self._warn(traceback.format_exc())
            self.problem = tr("there is a fault in Factorcade")

    async def _keep_looking(self) -> None:
        """Notice what other programs write, and sum up the games that the gradebook has missed."""
        while not self.is_stopping:
            with self._going_on_after_errors():
                if await self.in_folder(self.folder.changed_elsewhere) or self._is_school_stale:
                    await self.read_school()
                    self.problem = self.problem if self._to_file else ""
            for pupil_id in self._to_sum_up & self.school.pupils.keys():
                with self._going_on_after_errors():
                    await self._sum_up_later_games(pupil_id)
            if not self.is_stopping:
                await self._work.wait(_LOOK_SECONDS)

    async def _sum_up_later_games(self, pupil_id: str) -> None:
        pupil = self.school.pupils.get(pupil_id)
        race = pupil and self.circumstances_of(pupil).race
        if pupil and not self.is_stopping and not (race and now_ms() < race.ends):
            await self.run_summing_job(pupil, jobs.sum_up_games)
            self._to_sum_up.discard(pupil_id)

    async def _keep_filing(self) -> None:
        while self._to_file or not self.is_stopping:
            if not self._to_file:
                await self._work.wait(60)
                continue
            with self._going_on_after_errors():
                async with self._filing:
                    await self._file_some()
                self.problem = ""
                continue
            if self.is_stopping:
                return
            await asyncio.sleep(_LOOK_SECONDS)

    async def _file_some(self) -> None:
        some = dict(islice(self._to_file.items(), _PUPILS_PER_FILING))
        pupils = [self.school.pupils[key] for key in some if key in self.school.pupils]
        filed = {pupil.player_id: some[pupil.id].filed for pupil in pupils}
        stored = await self.in_folder(self.folder.file, filed)
        self.filings += 1
        for pupil in pupils:
            if (room := self.rooms.get(pupil.player.class_id)) and pupil.player_id in stored:
                self._show_results(room, pupil, stored[pupil.player_id])
                room.news.tell()
        await self.in_database(
            self.database.note_filed, {pupil.id: some[pupil.id].changes for pupil in pupils}
        )
        for pupil_id, outcome in some.items():
            if self._to_file.get(pupil_id) is outcome:
                del self._to_file[pupil_id]
        self._to_sum_up |= some.keys() - {pupil.id for pupil in pupils}  # They may be restored.
