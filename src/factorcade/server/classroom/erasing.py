"""Erasing pupils from the classroom's database while no server is running."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from factorcade.core.errors import BadInput
from factorcade.core.tasks import Refused
from factorcade.i18n import tr
from factorcade.server.classroom.database import DATABASE_FILE, FOLDER, Database
from factorcade.server.classroom.school import GradebookFolder


def forget_erased_pupils(data_folder: Path, warn: Callable[[str], None]) -> None:
    """Erase whoever is no longer in the gradebook. A running server does that by itself."""
    path = data_folder / FOLDER / DATABASE_FILE
    if not path.exists():
        return
    try:
        with FileLock(path.with_name("lock"), timeout=0):
            database = Database(path)
            with closing(database.connection):
                database.follow_roster(GradebookFolder(data_folder, warn).read_school().id_now)
    except Timeout:
        return
    except (BadInput, Refused, sqlite3.Error) as error:
        warn(tr("erased pupils may still be in {path}: {reason}", path=path, reason=error))
