"""Puts the classroom's routes and the site together."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from factorcade.core.errors import BadInput
from factorcade.core.tasks import Refused
from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.database import FOLDER
from factorcade.server.classroom.joining_routes import JoiningRoutes
from factorcade.server.classroom.keys import Ticket, load_teacher_key
from factorcade.server.classroom.pupil_routes import PupilRoutes
from factorcade.server.classroom.store_routes import StoreRoutes
from factorcade.server.classroom.teacher_routes import TeacherRoutes
from factorcade.server.classroom.updater import GradebookUpdater
from factorcade.server.static import SiteFiles
from factorcade.server.web_server import WebServer
from factorcade.site import Site
from factorcade.teach.live.codes import JOIN_PREFIX


class OpenClassroom(NamedTuple):
    """A data folder's classroom, which no other server can open meanwhile."""

    classroom: Classroom
    updater: GradebookUpdater
    teacher_key: str
    ticket: Ticket

    def api_routes(self) -> list[Route]:
        """Return every route under `api/`."""
        teacher = TeacherRoutes(self.classroom, self.teacher_key, self.ticket)
        return [
            *PupilRoutes(self.classroom).routes,
            *JoiningRoutes(self.classroom).routes,
            *teacher.routes,
            *StoreRoutes(self.classroom, teacher.check_key).routes,
        ]

    def server(self, site: Site) -> WebServer:
        """Return the server. Every address in its answers is relative, for a proxy's sake."""
        files = SiteFiles(site)

        async def page(request: Request) -> Response:
            return await files.serve(request, "index.html")

        pages = [Route("/teacher", page), Route("/projector", page), Route("/join", _ask_for_code)]
        app = Starlette(
            routes=[*self.api_routes(), *pages, files.route],
            lifespan=lambda _: self.updater.running(),
        )
        return WebServer(app, self.classroom.stop)


async def _ask_for_code(_: Request) -> Response:
    return RedirectResponse(f"./#{JOIN_PREFIX}")


@contextmanager
def open_classroom(data_folder: Path, warn: Callable[[str], None]) -> Iterator[OpenClassroom]:
    """Open the database and the gradebook. Raises BadInput with the reason if that fails."""
    folder = data_folder / FOLDER
    folder.mkdir(0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise BadInput("a classroom is running already for {folder}", folder=data_folder) from None
    with lock:
        try:
            classroom, teacher_key = Classroom(data_folder, warn), load_teacher_key(folder)
        except (Refused, sqlite3.Error) as error:
            raise BadInput("the classroom cannot be opened: {reason}", reason=error) from None
        yield OpenClassroom(classroom, GradebookUpdater(classroom, warn), teacher_key, Ticket())
