"""The work in the background that keeps the gradebook and the classroom in step."""

import asyncio
import sqlite3
import traceback
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import islice

from factorcade.core.tasks import Refused
from factorcade.hosts.clock import now_ms
from factorcade.i18n import tr
from factorcade.server.classroom import jobs
from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.workers import Busy

_PUPILS_PER_FILING = 50
_LOOK_SECONDS = 1


class GradebookUpdater:
    """Files a classroom's backlog, and notices what other programs write to the gradebook.

    A confirmed game reaches the gradebook a moment later, or at the next start if the server dies
    in between.
    """

    def __init__(self, classroom: Classroom, warn: Callable[[str], None]) -> None:
        self._classroom = classroom
        self._warn = warn

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Start the classroom, and keep the gradebook up to date until the `with` closes it."""
        await self._classroom.start()
        tasks = [asyncio.create_task(work()) for work in (self._keep_filing, self._keep_looking)]
        try:
            yield
        finally:
            self._classroom.stop()
            await asyncio.gather(*tasks)
            self._classroom.close()

    @contextmanager
    def _going_on_after_errors(self) -> Iterator[None]:
        """Work in the background must never end. What has failed is tried again."""
        backlog = self._classroom.backlog
        try:
            yield
        except Busy:
            pass
        except (Refused, sqlite3.Error) as error:
            backlog.problem = str(error)
        except Exception:
            if not backlog.problem:
                self._warn(traceback.format_exc())
            backlog.problem = tr("there is a fault in Factorcade")

    async def _keep_looking(self) -> None:
        """Notice what other programs write, and sum up the games that the gradebook has missed."""
        classroom, backlog = self._classroom, self._classroom.backlog
        while not classroom.is_stopping:
            with self._going_on_after_errors():
                if (
                    await classroom.in_folder(classroom.folder.changed_elsewhere)
                    or classroom.is_school_stale
                ):
                    await classroom.read_school()
                    backlog.problem = backlog.problem if backlog.to_file else ""
            for pupil_id in backlog.to_sum_up & classroom.school.pupils.keys():
                with self._going_on_after_errors():
                    await self._sum_up_later_games(pupil_id)
            if not classroom.is_stopping:
                await backlog.news.wait(_LOOK_SECONDS)

    async def _sum_up_later_games(self, pupil_id: str) -> None:
        classroom, backlog = self._classroom, self._classroom.backlog
        pupil = classroom.school.pupils.get(pupil_id)
        race = pupil and classroom.circumstances_of(pupil).race
        if pupil and not classroom.is_stopping and not (race and now_ms() < race.ends):
            await classroom.run_summing_job(pupil, jobs.sum_up_games)
            backlog.to_sum_up.discard(pupil_id)

    async def _keep_filing(self) -> None:
        classroom, backlog = self._classroom, self._classroom.backlog
        while backlog.to_file or not classroom.is_stopping:
            if not backlog.to_file:
                await backlog.news.wait(60)
                continue
            with self._going_on_after_errors():
                async with backlog.lock:
                    await self._file_some()
                backlog.problem = ""
                continue
            if classroom.is_stopping:
                return
            await asyncio.sleep(_LOOK_SECONDS)

    async def _file_some(self) -> None:
        classroom, backlog = self._classroom, self._classroom.backlog
        some = dict(islice(backlog.to_file.items(), _PUPILS_PER_FILING))
        pupils = [classroom.school.pupils[key] for key in some if key in classroom.school.pupils]
        filed = {pupil.player_id: some[pupil.id].filed for pupil in pupils}
        stored = await classroom.in_folder(classroom.folder.file, filed)
        classroom.filings += 1
        for pupil in pupils:
            if (room := classroom.rooms.get(pupil.player.class_id)) and pupil.player_id in stored:
                classroom.show_results(room, pupil, stored[pupil.player_id])
                room.news.tell()
        await classroom.in_database(
            classroom.database.note_filed, {pupil.id: some[pupil.id].changes for pupil in pupils}
        )
        for pupil_id, outcome in some.items():
            if backlog.to_file.get(pupil_id) is outcome:
                del backlog.to_file[pupil_id]
        # Those who are in no class now may be restored.
        backlog.to_sum_up |= some.keys() - {pupil.id for pupil in pupils}
