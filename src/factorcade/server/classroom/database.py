"""The classroom's rooms, pupils and tablets in SQLite. `game_table` has the pupils' games."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from factorcade.server.classroom.schema import connect
from factorcade.store.document import Document
from factorcade.teach.live.codes import CARD_CODE, new_code
from factorcade.teach.live.messages import Goal, Race

FOLDER = "classroom"
"""In the data folder. It holds the database and the teacher's key."""
DATABASE_FILE = "classroom.sqlite"
MOST_TABLETS = 20
"""For one pupil. One more signs out the one that joined first."""


class RoomSettings(NamedTuple):
    """What the teacher has set for a class. Times are milliseconds since 1970."""

    projector_key: str
    code: str = ""
    secret: str = ""
    joining_until: int = 0
    paused_until: int = 0
    muted_until: int = 0
    hides_names: bool = False
    assignment: str = ""
    chosen: int = 0
    """When the teacher chose that assignment. One that is made later takes its place."""
    race: Race | None = None
    goal: Goal | None = None


ROOM = Document("room", RoomSettings)


class StoredPupil(NamedTuple):
    """What the server keeps in memory of a pupil's rows."""

    card: str
    changes: int
    filed: int
    tablets: tuple[str, ...]
    """The digest of each one's key."""


@contextmanager
def writing(connection: sqlite3.Connection) -> Iterator[None]:
    """Make one transaction, which is on the disk when the `with` ends."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.connection = connect(path)
        self._run = self.connection.execute

    def rooms(self) -> dict[str, RoomSettings]:
        """Return the settings of each class that has had a live lesson, by its id."""
        return {key: ROOM.load(data) for key, data in self._run("SELECT * FROM rooms")}

    def put_room(self, class_id: str, settings: RoomSettings) -> None:
        """Store a class's settings."""
        self._run("REPLACE INTO rooms VALUES (?, ?)", (class_id, ROOM.dump(settings)))

    def pupils(self) -> dict[str, StoredPupil]:
        """Return every pupil who has joined or has a card, by id."""
        rows = self._run("SELECT id, card, changes, filed FROM pupils").fetchall()
        return {
            pupil: StoredPupil(card, changes, filed, self._tablets_of(pupil))
            for pupil, card, changes, filed in rows
        }

    def _tablets_of(self, pupil: str) -> tuple[str, ...]:
        rows = self._run("SELECT digest FROM tablets WHERE pupil = ? ORDER BY rowid", (pupil,))
        return tuple(digest for (digest,) in rows)

    def _add_pupil(self, pupil: str) -> None:
        self._run("INSERT OR IGNORE INTO pupils (id) VALUES (?)", (pupil,))

    def add_tablet(self, pupil: str, digest: str) -> tuple[str, ...]:
        """Let a key play as a pupil, and return the digests of all their tablets."""
        with writing(self.connection):
            self._add_pupil(pupil)
            self._run("INSERT OR IGNORE INTO tablets VALUES (?, ?)", (digest, pupil))
            for oldest in self._tablets_of(pupil)[:-MOST_TABLETS]:
                self._run("DELETE FROM tablets WHERE digest = ?", (oldest,))
            return self._tablets_of(pupil)

    def cards_of(self, pupils: list[str]) -> dict[str, str]:
        """Return the code on each pupil's card. Those who have none get one."""
        cards = {}
        with writing(self.connection):
            for pupil in pupils:
                self._add_pupil(pupil)
                code = new_code(CARD_CODE)
                self._run("UPDATE pupils SET card = ? WHERE id = ? AND card = ''", (code, pupil))
                (cards[pupil],) = self._run(
                    "SELECT card FROM pupils WHERE id = ?", (pupil,)
                ).fetchone()
        return cards

    def note_filed(self, changes: Mapping[str, int]) -> None:
        """Note how many of each pupil's changes have reached the gradebook."""
        with writing(self.connection):
            for pupil, count in changes.items():
                self._run("UPDATE pupils SET filed = ? WHERE id = ?", (count, pupil))

    def release(self, pupil: str, removes_games: bool) -> None:
        """Sign out a pupil's tablets and withdraw their card."""
        with writing(self.connection):
            self._run("DELETE FROM tablets WHERE pupil = ?", (pupil,))
            self._run("UPDATE pupils SET card = '' WHERE id = ?", (pupil,))
            if removes_games:
                self._run("DELETE FROM games WHERE pupil = ?", (pupil,))
                self._run(
                    "UPDATE pupils SET belongings = NULL, removals = removals + 1 WHERE id = ?",
                    (pupil,),
                )
        if removes_games:
            self._empty_the_log()

    def follow_roster(self, id_now: Callable[[str], str]) -> bool:
        """Erase the pupils whose `id_now` is empty, and merge those for whom it is another's.

        Return whether there were any.
        """
        stored = [pupil for (pupil,) in self._run("SELECT id FROM pupils")]
        gone = [pupil for pupil in stored if id_now(pupil) != pupil]
        if gone:
            with writing(self.connection):
                for pupil in gone:
                    if kept := id_now(pupil):
                        self._move(pupil, kept)
                    self._run("DELETE FROM pupils WHERE id = ?", (pupil,))
            self._empty_the_log()
        return bool(gone)

    def _move(self, gone: str, kept: str) -> None:
        """The games get numbers past those of both, so that every tablet fetches them all anew."""
        self._add_pupil(kept)
        both = {"gone": gone, "kept": kept}
        self._run("UPDATE tablets SET pupil = :kept WHERE pupil = :gone", both)
        self._run("UPDATE OR IGNORE games SET pupil = :kept WHERE pupil = :gone", both)
        (changes,) = self._run(
            "SELECT max(changes) FROM pupils WHERE id IN (:gone, :kept)", both
        ).fetchone()
        rows = self._run("SELECT rowid FROM games WHERE pupil = ? ORDER BY played", (kept,))
        for (row,) in rows.fetchall():
            changes += 1
            self._run("UPDATE games SET change = ? WHERE rowid = ?", (changes, row))
        self._run("UPDATE pupils SET changes = ? WHERE id = ?", (changes, kept))

    def _empty_the_log(self) -> None:
        """Deleted rows are overwritten in the file, but would stay readable in SQLite's log."""
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")
