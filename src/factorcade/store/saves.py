"""One player's unfinished games."""

import json
from typing import Any, NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.match import Match
from factorcade.core.setup import LESSON, PUZZLE, Setup
from factorcade.core.tasks import Work
from factorcade.games.registry import start_match
from factorcade.store.codec import codec_for
from factorcade.store.document import parse
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import SAVE, Chances, Save

MOST_SAVES = 20
"""With more saves than this, the shortest is discarded, but never one of the latest few."""
_LATEST_FEW = 10


class GameInProgress(NamedTuple):
    """A match, with the id that it is stored under and what the coach has counted in it."""

    id: str
    match: Match[Any]
    chances: Chances


def snapshot(match: Match[Any]) -> str:
    """Return a match's state as JSON, so that continuing need not play its record again."""
    kind: Any = type(match.state)
    return json.dumps(codec_for(kind).write(match.state), separators=(",", ":"))


def restore_match(save: Save) -> Work[Match[Any]]:
    """Return a save's match: from its snapshot if that can be read, or else from its record."""
    match = start_match(save.record.setup)
    kind: Any = type(match.state)
    try:
        match.restore(save.record, codec_for(kind).read(parse(save.snapshot)))
    except BadInput:
        for _ in match.follow(save.record):
            yield
    return match


class Saves:
    """The unfinished games in one player's folder. `save` stores the changes."""

    def __init__(self, folder: str, store: DocumentStore) -> None:
        self._folder, self._store = f"{folder}/saves", store
        self.by_id: dict[str, Save] = {}
        self._unsaved: dict[str, Save | None] = {}

    def key(self, game_id: str) -> str:
        """Return where a save is in the store."""
        return f"{self._folder}/{game_id}.json"

    @property
    def latest_first(self) -> list[Save]:
        """All the saves, the newest first."""
        return sorted(self.by_id.values(), key=lambda save: (save.when, save.id), reverse=True)

    async def load(self) -> None:
        """Read the saves. Those made in this run stay as they are."""
        if ids := await self._store.ids(self._folder):
            saves = await self._store.load_all(list(map(self.key, ids)), SAVE)
            self.by_id = {save.id: save for save in saves if save} | self.by_id

    def add(self, save: Save) -> None:
        """Add a save, in place of an earlier one of the same game."""
        self.by_id[save.id] = self._unsaved[save.id] = save
        while len(self.by_id) > MOST_SAVES:
            older = self.latest_first[_LATEST_FEW:]
            self.discard(min(older, key=lambda old: len(old.record.actions)).id)

    def discard_earlier_tries(self, setup: Setup, but: str) -> None:
        """Discard the other saves of a lesson or puzzle that was started afresh."""
        for old in self.latest_first if setup.kind in (LESSON, PUZZLE) else ():
            if old.record.setup == setup and old.id != but:
                self.discard(old.id)

    def discard(self, game_id: str) -> None:
        """Throw a save away."""
        self.by_id.pop(game_id, None)
        self._unsaved[game_id] = None

    def remove_finished(self, game_id: str) -> None:
        """Remove the save of a game that has ended. Its file goes once the summary is stored."""
        self.by_id.pop(game_id, None)
        self._unsaved.pop(game_id, None)

    async def save(self) -> None:
        """Store the changes. However slow the disk, only each game's newest state is written."""
        changes, self._unsaved = self._unsaved, {}
        if changes:
            await self._store.put(
                {self.key(game_id): save and SAVE.dump(save) for game_id, save in changes.items()}
            )
