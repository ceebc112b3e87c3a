"""What the documents hold. docs/formats.md describes each, and tests/samples keeps one of each."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.rules import Result
from factorcade.core.setup import Assignment, Setup
from factorcade.core.stored import StoredAs
from factorcade.learn.coach import Chances
from factorcade.store import limits, top
from factorcade.store.document import Document, parse_file
from factorcade.store.preferences import Preferences

FIRST_PLAYER = "first"
"""The id of the player who exists without anyone typing a name."""


class Summary(NamedTuple):
    id: str
    game: str
    when: int
    """Milliseconds since 1970, UTC."""
    ticks: int
    result: Result
    chances: Chances = MappingProxyType({})
    assignment: Annotated[Assignment | None, StoredAs("brief")] = None

    @property
    def stars(self) -> int:
        if not (self.assignment and self.result.won):
            return 0
        return self.assignment.stars_for(self.result.tally.get("pieces", 0))

    def check(self) -> None:
        limits.check_id(self.id)
        limits.check_time(self.when)
        limits.check_text(self.game + self.result.table, limits.TEXT)
        _check_chances(self.chances)
        if self.assignment:
            limits.check_text(self.assignment.id + self.assignment.title, limits.TEXT)
            if len(self.assignment.stars) > 2:
                raise BadInput("a lesson has at most three stars")


class Replay(NamedTuple):
    record: Record
    result: Result
    """What it claims to end in."""

    def check(self) -> None:
        limits.check_record(self.record)


class Save(NamedTuple):
    id: str
    when: int
    record: Record
    result: Result
    chances: Chances = MappingProxyType({})
    snapshot: str = ""
    """The state at the record's end, as JSON. It only saves time, and may be thrown away."""

    @property
    def progress(self) -> tuple[int, int]:
        return self.record.ticks, len(self.record.actions)

    def check(self) -> None:
        limits.check_id(self.id)
        limits.check_time(self.when)
        limits.check_record(self.record)
        _check_chances(self.chances)


class Player(NamedTuple):
    name: str
    known_as: tuple[str, ...] = ()
    """The ids under which this player's files were exported or imported."""
    deleted: bool = False

    def check(self) -> None:
        limits.clean_name(self.name)
        limits.check_text(self.name, limits.NAME)
        for known in self.known_as:
            limits.check_id(known)


class Export(NamedTuple):
    """A whole profile."""

    player: Player
    settings: Preferences
    top: top.Scores
    games: tuple[Summary, ...]
    replays: Mapping[str, Replay]
    saves: tuple[Save, ...]

    def check(self) -> None:
        if not self.player.known_as or FIRST_PLAYER in self.player.known_as:
            raise BadInput("its player has no id")
        top.check(self.top)
        self.player.check()
        self.settings.check()
        for parts in (self.games, self.replays.values(), self.saves):
            for part in parts:
                part.check()


class SharedSetup(NamedTuple):
    setup: Setup


class LastPlayer(NamedTuple):
    player: str


class HandedInCode(NamedTuple):
    name: str
    code: str
    when: int


class HandedInCodes(NamedTuple):
    results: tuple[HandedInCode, ...] = ()


def _check_chances(chances: Chances) -> None:
    for prime, (taken, missed) in chances.items():
        if not (2 <= prime <= limits.NUMBER and 0 <= taken <= limits.ACTIONS >= missed >= 0):
            raise BadInput("a count of chances makes no sense")


SUMMARY = Document("game", Summary, Summary.check)
SETTINGS = Document("settings", Preferences, Preferences.check)
SAVE = Document("save", Save, Save.check)
PLAYER = Document("player", Player, Player.check)
LAST_PLAYER = Document("last", LastPlayer)
HANDED_IN = Document("class", HandedInCodes)
EXPORT = Document("profile", Export, Export.check, longest={"replays": 5000, "saves": 100})
# These two are meant to be read, and edited, by people and programs.
REPLAY = Document("replay", Replay, Replay.check, sealed=False)
SHARED_SETUP = Document(
    "setup", SharedSetup, lambda shared: limits.check_setup(shared.setup), sealed=False
)


def read_any(data: bytes) -> Export | Replay | SharedSetup:
    """A file that a player may be handed."""
    parsed = parse_file(data)
    for document in (EXPORT, REPLAY, SHARED_SETUP):
        if isinstance(parsed, dict) and parsed.get("format") == document.name:
            return document.read(parsed)
    raise BadInput("it is not a profile, a replay or a lesson of Factorcade")
