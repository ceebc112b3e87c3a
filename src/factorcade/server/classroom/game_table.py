"""One pupil's games and belongings in the classroom's database."""

import json
import sqlite3
from hashlib import sha256

from factorcade.core.errors import BadInput
from factorcade.server.classroom.database import writing
from factorcade.store.formats import REPLAY, SUMMARY, StoredGame, Summary
from factorcade.store.history import RECENT_REPLAYS
from factorcade.store.lines_of_play import NOTHING, family_of, merge_game
from factorcade.teach.live.checking import CheckedGame

MOST_GAMES = 10_000
_MOST_FORKS = 20
_GAMES_PER_PAGE = 200
_BYTES_PER_PAGE = 200_000


class SignedOut(Exception):
    """The tablet was signed out, or its pupil erased, while its request was waiting."""


class GameTable:
    """Reads and writes the rows of one pupil."""

    def __init__(self, connection: sqlite3.Connection, pupil: str) -> None:
        self._connection = connection
        self._pupil = pupil

    def _run(self, statement: str, **values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, {"pupil": self._pupil, **values})

    def _has(self, query: str, **values: object) -> bool:
        return bool(self._run(query, **values).fetchall())

    @property
    def changes(self) -> int:
        """How many times the games have changed."""
        rows = self._run("SELECT changes FROM pupils WHERE id = :pupil").fetchall()
        return int(rows[0][0]) if rows else 0

    @property
    def removals(self) -> int:
        """How many times the teacher has removed all the games."""
        rows = self._run("SELECT removals FROM pupils WHERE id = :pupil").fetchall()
        return int(rows[0][0]) if rows else 0

    def _check_tablet(self, tablet: str) -> None:
        query = "SELECT 1 FROM tablets WHERE pupil = :pupil AND digest = :tablet"
        if not self._has(query, tablet=tablet):
            raise SignedOut

    def _find(self, game_id: str) -> StoredGame:
        query = "SELECT summary, replay FROM games WHERE pupil = :pupil AND id = :id"
        rows = self._run(query, id=game_id).fetchall()
        return _game_of(*rows[0]) if rows else NOTHING

    def keep(self, tablet: str, checked: CheckedGame) -> None:
        """Merge a game into the others. Doing it again changes nothing."""
        game = checked.game
        assert game.replay
        digest = sha256(REPLAY.dump(game.replay)).hexdigest()[:32]
        with writing(self._connection):
            self._check_tablet(tablet)
            copies = "SELECT 1 FROM games WHERE pupil = :pupil AND digest = :digest AND id != :id"
            if self._has(copies, digest=digest, id=game.id):
                return
            family = family_of(game.id, self._find)
            for game_id, merged in merge_game(family, game).items():
                if merged != family[game_id]:
                    if family[game_id].is_empty:
                        self._check_room(forks=len(family))
                    self._put(merged, digest, json.dumps(checked.cancels))

    def _check_room(self, forks: int) -> None:
        ((games,),) = self._run("SELECT count(*) FROM games WHERE pupil = :pupil").fetchall()
        if games >= MOST_GAMES or forks > _MOST_FORKS:
            raise BadInput("the server has no room for more of this pupil’s games")

    def _put(self, game: StoredGame, digest: str, cancels: str) -> None:
        assert game.summary
        self._run("UPDATE pupils SET changes = changes + 1 WHERE id = :pupil")
        self._run(
            "REPLACE INTO games VALUES"
            " (:pupil, :id, :change, :played, :digest, :cancels, :summary, :replay)",
            id=game.id,
            change=self.changes,
            played=game.summary.when,
            digest=digest,
            cancels=cancels,
            summary=SUMMARY.dump(game.summary),
            replay=game.replay and REPLAY.dump(game.replay),
        )
        self._run(
            "UPDATE games SET replay = NULL"
            " WHERE pupil = :pupil AND replay NOT NULL AND change <= (SELECT change FROM games"
            "   WHERE pupil = :pupil ORDER BY change DESC LIMIT 1 OFFSET :kept)",
            kept=RECENT_REPLAYS,
        )

    def summaries(self, since: int = 0) -> list[Summary]:
        """Return the games that were played since some time."""
        query = "SELECT summary FROM games WHERE pupil = :pupil AND played >= :since"
        return [SUMMARY.load(data) for (data,) in self._run(query, since=since).fetchall()]

    def cancels_by(self, prime: int, since: int) -> int:
        """Return how often a prime was cancelled in the games since some time."""
        query = "SELECT cancels FROM games WHERE pupil = :pupil AND played >= :since"
        rows = self._run(query, since=since).fetchall()
        return sum(json.loads(cancels).get(str(prime), 0) for (cancels,) in rows)

    def changed_after(self, changes: int) -> tuple[list[StoredGame], int]:
        """Return a page of the games that have changed, and the number of changes it reaches."""
        latest = self.changes
        rows = self._run(
            "SELECT change, summary, replay FROM games WHERE pupil = :pupil"
            " AND change > :changes AND change <= :latest ORDER BY change LIMIT :most",
            changes=min(changes, latest),
            latest=latest,
            most=_GAMES_PER_PAGE,
        ).fetchall()
        games, size = [], 0
        for change, summary, replay in rows:
            games.append(_game_of(summary, replay))
            size += len(summary) + len(replay or b"")
            if size > _BYTES_PER_PAGE or len(games) == _GAMES_PER_PAGE:
                return games, change
        return games, latest

    def belongings(self) -> bytes | None:
        """Return the message with the pupil's settings and unfinished game, if one was sent."""
        rows = self._run("SELECT belongings FROM pupils WHERE id = :pupil").fetchall()
        return rows[0][0] if rows else None

    def keep_belongings(self, tablet: str, message: bytes) -> None:
        """Replace that message."""
        with writing(self._connection):
            self._check_tablet(tablet)
            self._run("UPDATE pupils SET belongings = :data WHERE id = :pupil", data=message)


def _game_of(summary: bytes, replay: bytes | None) -> StoredGame:
    return StoredGame(SUMMARY.load(summary), REPLAY.load(replay) if replay else None)
