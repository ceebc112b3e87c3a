"""What the documents hold. docs/formats.md describes each, and tests/samples keeps one of each."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from factorcade.core.drill import MOST_STARS
from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.rules import Result
from factorcade.core.setup import MAX_NUMBER, Assignment, Setup
from factorcade.core.stored import StoredAs
from factorcade.games.score_file import BestScores
from factorcade.store import limits, migrations
from factorcade.store.document import Document, parse_file
from factorcade.store.gradebook_formats import (
    ASSIGNMENT,
    NO_CLASS,
    ClassAssignment,
    Classes,
    Filed,
    GradebookChange,
    NamedCode,
)
from factorcade.store.preferences import Preferences
from factorcade.store.score_files import check_best_scores

FIRST_PLAYER = "first"
"""The id of the player who exists without anyone typing a name."""

Chances = Mapping[int, tuple[int, int]]
"""For each prime: how many chances to cancel by it were taken, and how many were missed."""


class Summary(NamedTuple):
    """What is kept for good of every game: its result, and what the coach counted."""

    id: str
    game: str
    when: int
    """Milliseconds since 1970, UTC."""
    ticks: int
    result: Result
    chances: Chances = MappingProxyType({})
    assignment: Annotated[Assignment | None, StoredAs("brief")] = None
    order: int = 0
    """See `recency`."""
    best_chain: int = 0
    """In a falling game; 0 if nothing cancelled, or if it was not noted."""

    @property
    def stars(self) -> int:
        """The stars that it earned as a lesson."""
        return (
            self.assignment.stars_for(self.result.tally, self.result.won) if self.assignment else 0
        )

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_id(self.id)
        limits.check_time(self.when)
        limits.check_text(self.game + self.result.table, limits.TABLE_NAME)
        _check_chances(self.chances)
        if not 0 <= self.best_chain <= limits.MOST_ACTIONS:
            raise BadInput("its best chain makes no sense")
        if self.assignment:
            limits.check_text(self.assignment.id + self.assignment.title, limits.LESSON_NAME)
            if len(self.assignment.star_limits) >= MOST_STARS:
                raise BadInput("a lesson has at most three stars")


class Replay(NamedTuple):
    """A whole game, to watch or to verify."""

    record: Record
    result: Result
    """What it claims to end in."""

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_record(self.record)


class Save(NamedTuple):
    """An unfinished game."""

    id: str
    when: int
    record: Record
    result: Result
    chances: Chances = MappingProxyType({})
    snapshot: str = ""
    """The state at the record's end, as JSON. It only saves time, and may be thrown away."""
    order: int = 0
    """See `recency`."""
    missed: tuple[int, ...] = ()
    """The drops to show as missed chances, each by the tally of pieces as it was about to land."""
    unjudged: tuple[int, ...] = ()
    """Likewise, the drops that the coach has still to judge and count."""

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        limits.check_id(self.id)
        limits.check_time(self.when)
        limits.check_record(self.record)
        _check_chances(self.chances)


def recency(entry: Summary | Save) -> int:
    """Return a number that is greater for a game that was played later.

    Normally that is its date. A clock can be set back, though, so a game whose date is not after
    that of all the player's other games gets an `order` that is.
    """
    return max(entry.when, entry.order)


def order_after(latest: int, when: int) -> int:
    """Return the `order` that puts a game after the recency `latest`, or 0 if its date does."""
    return latest + 1 if latest >= when else 0


class StoredGame(NamedTuple):
    """All that is kept under one id. A game that was left with a score can have all three parts."""

    summary: Summary | None = None
    replay: Replay | None = None
    """That of the summary."""
    save: Save | None = None

    @property
    def id(self) -> str:
        """The id of its parts, or an empty string if it has none."""
        part = self.summary or self.save
        return part.id if part else ""

    @property
    def is_empty(self) -> bool:
        """Whether it has none of its three parts."""
        return not (self.summary or self.replay or self.save)

    def with_id(self, game_id: str) -> "StoredGame":
        """Return the same game under another id."""
        return self._replace(
            summary=self.summary and self.summary._replace(id=game_id),
            save=self.save and self.save._replace(id=game_id),
        )


class Player(NamedTuple):
    """One player's entry in the roster."""

    name: str
    known_as: tuple[str, ...] = ()
    """The ids under which this player's files were exported or imported."""
    deleted: bool = False
    class_id: str = NO_CLASS
    surname: str = ""
    """The part of the name to sort by, if a class list or the teacher has said which it is."""
    senders: tuple[str, ...] = ()
    """Stand for the players on other devices whose hand-ins are filed under this one."""

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        if not self.name.strip():
            raise BadInput("the name is empty")
        limits.check_text(self.name, limits.NAME)
        limits.check_text(self.surname, limits.NAME)
        for known in self.known_as:
            limits.check_id(known)


class Export(NamedTuple):
    """A player's whole profile, as one file."""

    player: Player
    settings: Preferences
    best_scores: Annotated[BestScores, StoredAs("top")]
    """What the games' score files hold."""
    games: tuple[Summary, ...]
    replays: Mapping[str, Replay]
    saves: tuple[Save, ...]

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        if not self.player.known_as or FIRST_PLAYER in self.player.known_as:
            raise BadInput("its player has no id")
        check_best_scores(self.best_scores)
        self.player.check()
        self.settings.check()
        for parts in (self.games, self.replays.values(), self.saves):
            for part in parts:
                part.check()


class Changes(NamedTuple):
    """What a window has not stored yet for one player, or what a file brings for them."""

    games: tuple[StoredGame, ...] = ()
    discarded: tuple[Save, ...] = ()
    best_scores: BestScores = MappingProxyType({})
    cleared: tuple[str, ...] = ()
    """The games whose score files are emptied, before `best_scores` are added."""
    settings_before: Preferences = Preferences()
    settings: Preferences = Preferences()
    """Only those count that differ from `settings_before`."""


class SharedSetup(NamedTuple):
    """A lesson, a challenge or a board, as it is handed out."""

    setup: Setup


class Ghost(NamedTuple):
    """A finished challenge, as it is sent to a friend. It claims no score: the rules find that."""

    code: str
    name: str
    """Of whoever played it."""
    actions: str
    ticks: int

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        Player(self.name).check()
        limits.check_length(self.actions, self.ticks)


class LastPlayer(NamedTuple):
    """Who played last on this device."""

    player: str
    """Empty if there are players, such as those of a class list, but none has played yet."""


class Additions(NamedTuple):
    """How often players were added. Two windows that add at once both change it, and so notice."""

    times: int = 0


class BackedUpPupil(NamedTuple):
    """What the gradebook has of a player, none of which is in their exported profile."""

    class_id: str = NO_CLASS
    surname: str = ""
    senders: tuple[str, ...] = ()
    filed: Filed = Filed()


class Backup(NamedTuple):
    """The index of a backup, which is a zip archive with an exported profile for each player."""

    profiles: tuple[str, ...]
    """The names of the profiles' files."""
    current: str = ""
    """That of the player who was playing."""
    results: tuple[NamedCode, ...] = ()
    """Only in version 1."""
    classes: Classes = Classes()
    pupils: Mapping[str, BackedUpPupil] = MappingProxyType({})
    """By the name of each one's file."""

    def check(self) -> None:
        """Raise BadInput if it makes no sense, or is past a limit."""
        self.classes.check()
        for code in self.results:
            code.check()
        for pupil in self.pupils.values():
            limits.check_text(pupil.surname, limits.NAME)
            pupil.filed.check()


class Unsaved(NamedTuple):
    """All that a window has not stored yet. A browser keeps it for the next start to merge."""

    new_players: Mapping[str, Player] = MappingProxyType({})
    changes: Mapping[str, Changes] = MappingProxyType({})
    results: tuple[NamedCode, ...] = ()
    """Only in version 1."""
    gradebook: tuple[GradebookChange, ...] = ()


def _check_chances(chances: Chances) -> None:
    for prime, (taken, missed) in chances.items():
        counts_fit = all(0 <= count <= limits.MOST_ACTIONS for count in (taken, missed))
        if not (2 <= prime <= MAX_NUMBER and counts_fit):
            raise BadInput("a count of chances makes no sense")


SUMMARY = Document("game", Summary, Summary.check, migrations=migrations.SUMMARY_STEPS)
SETTINGS = Document("settings", Preferences, Preferences.check)
SAVE = Document("save", Save, Save.check, migrations=migrations.SAVE_STEPS)
PLAYER = Document(
    "player", Player, Player.check, migrations=migrations.PLAYER_STEPS, written_version=1
)
LAST_PLAYER = Document("last", LastPlayer)
ADDITIONS = Document("additions", Additions)
BACKUP = Document(
    "backup",
    Backup,
    Backup.check,
    migrations=migrations.BACKUP_STEPS,
    written_version=1,
    longest_lists={"profiles": 5000},
)
UNSAVED = Document("unsaved", Unsaved, migrations=migrations.UNSAVED_STEPS, written_version=1)
# Replays and setups are meant to be read and edited by people and programs, so have no checksum.
REPLAY = Document(
    "replay", Replay, Replay.check, migrations=migrations.REPLAY_STEPS, has_checksum=False
)

# What leaves the data folder is written in version 1, with the words of a lesson spelled out.
# Other programs rely on that version, and a school's older copy of Factorcade can open it.
# Only a file with something in it that the first release cannot play needs version 2.
REPLAY_FILE = Document(
    "replay",
    Replay,
    Replay.check,
    migrations=migrations.REPLAY_STEPS,
    written_version=1,
    has_checksum=False,
)
SHARED_SETUP = Document(
    "setup",
    SharedSetup,
    lambda shared: limits.check_setup(shared.setup),
    migrations=migrations.SETUP_STEPS,
    written_version=1,
    has_checksum=False,
)
GHOST = Document("ghost", Ghost, Ghost.check, has_checksum=False)
EXPORT = Document(
    "profile",
    Export,
    Export.check,
    migrations=migrations.EXPORT_STEPS,
    written_version=1,
    longest_lists={"replays": 5000, "saves": 1000},
)


def read_any(data: bytes) -> Export | Replay | SharedSetup | ClassAssignment | Ghost:
    """Read any file that a player may be handed: a profile, a replay or a setup, for example."""
    parsed = parse_file(data)
    for document in (EXPORT, REPLAY, SHARED_SETUP, ASSIGNMENT, GHOST):
        if isinstance(parsed, dict) and parsed.get("format") == document.name:
            return document.read(parsed)
    raise BadInput("it is not a profile, a replay or a lesson of Factorcade")
