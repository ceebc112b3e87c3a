"""Keeping a view of the class up to date, for the teacher or for the projector."""

from http import HTTPStatus
from typing import Generic, TypeVar

from factorcade.app.live.connection import RETRY_MS, CallFailed, Connection
from factorcade.i18n import tr
from factorcade.teach.live.messages import ProjectorView, TeacherView, Watching

View = TypeVar("View", TeacherView, ProjectorView)


def describe_failure(failure: CallFailed) -> str:
    """Tell the teacher why the server has not done something."""
    if failure.is_signed_out:
        return tr("The server no longer knows this key. Open the teacher’s view again.")
    if failure.status == HTTPStatus.NOT_FOUND:
        return tr("The server does not have this class or pupil.")
    return tr("The server is not answering. Is “factorcade classroom” still running?")


class Watcher(Generic[View]):
    """Asks for a view again and again. The server holds each call until there is news."""

    def __init__(self, connection: Connection, path: str, key: str, kind: type[View]) -> None:
        self._connection = connection
        self._path, self._key = path, key
        self._kind: type[View] = kind
        self._is_stopped = False
        self.view: View | None = None
        self.problem = ""
        """Why the view may be out of date."""

    async def run(self) -> None:
        """Go on until `stop` is called."""
        while not self._is_stopped:
            seen = Watching(self.view.revision if self.view and not self.problem else "")
            try:
                self.view = await self._connection.call(self._path, self._key, seen, self._kind)
            except CallFailed as failure:
                self.problem = describe_failure(failure)
                await self._connection.timer(RETRY_MS)
            else:
                self.problem = ""
                self._connection.set_server_time(self.view.now)

    def stop(self) -> None:
        """Ask no more."""
        self._is_stopped = True
