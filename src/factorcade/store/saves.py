"""One player's unfinished games."""

import json
from typing import Any, NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.match import Match, Record
from factorcade.core.setup import PRACTICE, Setup
from factorcade.core.tasks import Work
from factorcade.games.registry import start_match
from factorcade.store.codec import codec_for
from factorcade.store.document import parse
from factorcade.store.formats import Chances, Save, Summary, recency

MOST_SAVES = 20
"""With this many saves, starting a game discards the shortest, but none of the latest few.

Merging never discards one, so an import or a second window can bring a player more.
"""
_LATEST_FEW = 10


class GameInProgress(NamedTuple):
    """A match, with the id that it is stored under and the coach's notes, as in a `Save`."""

    id: str
    match: Match[Any]
    chances: Chances
    missed: tuple[int, ...] = ()
    unjudged: tuple[int, ...] = ()
    best_chain: int = 0
    """For its summary. A save leaves it out, as it can be found from the record."""


def summary_of(game: GameInProgress, now_ms: int = 0, order: int = 0) -> Summary:
    """Return what is kept for good of a game."""
    match, setup = game.match, game.match.setup
    assignment = setup.assignment and setup.assignment._replace(text="")
    notes = game.chances, assignment, order, game.best_chain
    return Summary(game.id, setup.game, now_ms, match.clock, match.result, *notes)


def save_of(game: GameInProgress, now_ms: int = 0, order: int = 0) -> Save:
    """Return a game as a save, with a snapshot so that continuing need not play it again."""
    match = game.match
    kind: Any = type(match.state)
    snapshot = json.dumps(codec_for(kind).write(match.state), separators=(",", ":"))
    notes = game.missed, game.unjudged
    return Save(game.id, now_ms, match.record, match.result, game.chances, snapshot, order, *notes)


def restore_game(save: Save) -> Work[GameInProgress]:
    """Return a save's game: from its snapshot if that can be read, or else from its record."""
    match = start_match(save.record.setup)
    kind: Any = type(match.state)
    try:
        match.restore(save.record, codec_for(kind).read(parse(save.snapshot)))
    except BadInput:
        for _ in match.follow(save.record):
            yield
    return GameInProgress(save.id, match, save.chances, save.missed, save.unjudged)


class Saves:
    """One player's unfinished games."""

    def __init__(self) -> None:
        self.by_id: dict[str, Save] = {}

    @property
    def latest_first(self) -> list[Save]:
        """All the saves, the newest first."""
        return sorted(self.by_id.values(), key=lambda save: (recency(save), save.id), reverse=True)

    def untouched_copies(self, game: GameInProgress) -> list[Save]:
        """Return the other saves of the same setup in which nothing has happened yet."""
        untouched = Record(game.match.setup)
        return [s for s in self.by_id.values() if s.record == untouched and s.id != game.id]

    def of_drill(self, setup: Setup) -> Save | None:
        """Return the latest unfinished attempt at a drill, whatever its seed and its parts."""
        for save in self.latest_first:
            left = save.record.setup
            if setup.drill and left.drill and left.assignment == setup.assignment:
                is_practice = setup.kind == PRACTICE  # Its exercises change with every drop.
                if is_practice or left.drill.exercises == setup.drill.exercises:
                    return save
        return None

    def one_too_many(self) -> list[Save]:
        """Return the save that has to make room for a new game, or none if there is room."""
        if len(self.by_id) <= MOST_SAVES:
            return []
        return [min(self.latest_first[_LATEST_FEW:], key=lambda save: len(save.record.actions))]
