"""Merging two copies of a game.

A *line of play* is a game's setup and its moves so far. When a saved game is continued in two
places, there are two copies with one id. If one only carries the other's line further, it replaces
it. If they have parted ways, both are kept, and the newcomer gets a *fork* of the id. An id and its
forks are a *family*. The moves decide all this, and no clock does.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import NamedTuple, TypeVar

from factorcade.core.ids import ID_LENGTH
from factorcade.core.match import Record
from factorcade.core.rules import Result
from factorcade.store.formats import Chances, Replay, Save, StoredGame, Summary, recency

Part = TypeVar("Part", Summary, Save)

Family = Mapping[str, StoredGame]
"""What is kept under each id of a family, down to an empty `StoredGame` for the first free fork."""

NOTHING = StoredGame()
_WAIT = re.compile(" ([0-9]{1,9}):")
"""Finds the ticks before each action of a record."""


def continues(later: Record, earlier: Record) -> bool:
    """Return whether a record is the same as another, or is that one played further."""
    if later.setup != earlier.setup or later.ticks < earlier.ticks:
        return False
    if later.actions == earlier.actions:
        return True
    shared = earlier.actions + " " if earlier.actions else ""
    if not later.actions.startswith(shared):
        return False
    # Time passing is play too: the next action must not fall in time that `earlier` has spent.
    waits = _WAIT.findall(" " + later.actions)[: shared.count(" ") + 1]
    return sum(map(int, waits)) >= earlier.ticks


class _Point(NamedTuple):
    """How far one part of a stored game has got."""

    record: Record | None
    """None for a summary whose replay is not at hand."""
    ticks: int
    result: Result
    chances: Chances
    is_save: bool

    @property
    def progress(self) -> tuple[bool, int, int, int]:
        """Greater for the later of two points of one line, as far as their figures can tell."""
        counted = sum(map(sum, self.chances.values()))
        return self.result.over, self.ticks, self.result.score, counted

    def leads_to(self, later: "_Point") -> bool:
        """Return whether `later` is this point, or lies further along the same line."""
        if self.record and later.record:
            return continues(later.record, self.record)
        if (self.ticks, self.result) == (later.ticks, later.result):
            return True
        # Without the moves this is a guess. No save and no finished game is given up for a guess.
        if self.result.over or (self.is_save and later.result.over):
            return False
        return self.ticks <= later.ticks and self.result.score <= later.result.score

    def is_ahead_of(self, other: "_Point") -> bool:
        """Of two points on one line, return whether this is the later."""
        if self.record and other.record and self.record != other.record:
            return continues(self.record, other.record)
        return self.progress > other.progress


def _summary_point(game: StoredGame) -> _Point | None:
    summary, record = game.summary, game.replay and game.replay.record
    return summary and _Point(record, summary.ticks, summary.result, summary.chances, False)


def _save_point(game: StoredGame) -> _Point | None:
    save = game.save
    return save and _Point(save.record, save.record.ticks, save.result, save.chances, True)


def family_of(game_id: str, find: Callable[[str], StoredGame]) -> Family:
    """Return the family of an id, that id first. `find` gives what is kept under any id."""
    first = game_id[:ID_LENGTH]  # A fork's id is the first id with an ending.
    family = {member: find(member) for member in (game_id, first)}
    for fork in _forks(first):
        family[fork] = find(fork)
        if family[fork].is_empty:
            break
    return family


def _forks(first: str) -> Iterator[str]:
    for number in count(1):
        yield first + ("b" * number if number < 10 else f"b{number}")


def parts_of(game: StoredGame) -> list[StoredGame]:
    """Return a game's summary with its replay, and its save, each as a game by itself.

    They are merged one by one, because an older Factorcade could leave them on different lines.
    """
    return [part for part in (game._replace(save=None), StoredGame(save=game.save)) if part.id]


def merge_game(family: Family, part: StoredGame) -> dict[str, StoredGame]:
    """Return a family with one of `parts_of` a game merged in. Doing it again changes nothing."""
    point = _summary_point(part) or _save_point(part)
    assert point
    place = _place_for(point, family)
    joined = _joined(family[place], part.with_id(place))
    if point.record and (part.save or point.result.over):
        family = discard_saves(family, point.record)
    return {**family, place: joined}


def discard_saves(family: Family, record: Record) -> dict[str, StoredGame]:
    """Return a family without the saves that lead up to a record. Any that went further stays."""
    return {
        game_id: game._replace(save=None)
        if game.save and continues(record, game.save.record)
        else game
        for game_id, game in family.items()
    }


def _place_for(point: _Point, family: Family) -> str:
    """Return the id of the game that is on the same line as a point, or else a free id."""
    for game_id, game in family.items():
        others = list(filter(None, (_summary_point(game), _save_point(game))))
        if others and all(other.leads_to(point) or point.leads_to(other) for other in others):
            return game_id
    return next(game_id for game_id, game in family.items() if game.is_empty)


def _joined(old: StoredGame, new: StoredGame) -> StoredGame:
    """Return the later summary and the later save of two games that are on one line."""
    summary, replay, save = old
    if new.summary and _is_later(_summary_point(new), _summary_point(old)):
        summary, replay = _in_place_of(summary, new.summary), new.replay or _same_replay(old, new)
    if new.save and _is_later(_save_point(new), _save_point(old)):
        save = _in_place_of(save, new.save)
    return StoredGame(summary, replay, None if summary and summary.result.over else save)


def _is_later(new: _Point | None, old: _Point | None) -> bool:
    return new is not None and (old is None or new.is_ahead_of(old))


def _same_replay(old: StoredGame, new: StoredGame) -> Replay | None:
    """Return the old replay, if it fits the new summary too."""
    fits = old.replay and new.summary and old.replay.result == new.summary.result
    return old.replay if fits else None


def _in_place_of(old: Part | None, new: Part) -> Part:
    """Return a later part. It never counts as older than the one it replaces, whatever its date."""
    return new._replace(order=recency(old)) if old and recency(old) > recency(new) else new
