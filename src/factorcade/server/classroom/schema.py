"""Opens the classroom's SQLite file, and brings it up to this release's version."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from factorcade.core.errors import BadInput

STEPS = (
    """
    CREATE TABLE rooms (class TEXT PRIMARY KEY, settings BLOB NOT NULL);
    CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        card TEXT NOT NULL DEFAULT '',
        belongings BLOB,
        removals INTEGER NOT NULL DEFAULT 0,  -- How many times the teacher removed their games.
        changes INTEGER NOT NULL DEFAULT 0,  -- How many times their games have changed,
        filed INTEGER NOT NULL DEFAULT 0     -- and how many of those the gradebook has had.
    );
    CREATE TABLE tablets (
        digest TEXT PRIMARY KEY,
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE
    );
    CREATE INDEX tablets_by_pupil ON tablets (pupil);
    CREATE TABLE games (
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
        id TEXT NOT NULL,
        change INTEGER NOT NULL,  -- The pupil's `changes` when this row last changed.
        played INTEGER NOT NULL,
        digest TEXT NOT NULL,     -- Of the record, so that it cannot count under a second id.
        cancels TEXT NOT NULL,
        summary BLOB NOT NULL,
        replay BLOB,
        PRIMARY KEY (pupil, id)
    );
    CREATE INDEX games_by_change ON games (pupil, change);
    """,
)
"""Each leads from one version to the next. A released step is never changed."""
_BUSY_SECONDS = 30


def connect(path: Path, steps: Sequence[str] = STEPS) -> sqlite3.Connection:
    """Open the file, or make it. Raises BadInput if it is damaged or from a newer release."""
    connection = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(steps):
            raise BadInput("{path} is from a newer Factorcade, and is left as it is", path=path)
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        for number, step in enumerate(steps[version:], version + 1):
            connection.executescript(f"BEGIN; {step} PRAGMA user_version = {number}; COMMIT;")
    except sqlite3.Error as error:
        connection.close()
        raise BadInput("{path} cannot be opened: {reason}", path=path, reason=error) from None
    except BadInput:
        connection.close()
        raise
    return connection
