"""One player's unfinished games."""

import json
from typing import Any

from factorcade.core.errors import BadInput
from factorcade.core.match import Match
from factorcade.core.setup import LESSON, PUZZLE, Setup
from factorcade.core.tasks import Work
from factorcade.games.registry import GAMES
from factorcade.store.codec import codec_for
from factorcade.store.document import parse
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import SAVE, Save

MOST_SAVES = 20
"""Beyond this, of all but the latest few, the shortest game goes."""
_LATEST_FEW = 10


def snapshot(match: Match[Any]) -> str:
    kind: Any = type(match.state)
    return json.dumps(codec_for(kind).write(match.state), separators=(",", ":"))


def resumed(save: Save) -> Work[Match[Any]]:
    """From the snapshot if this version can read it, and otherwise by playing the record again."""
    match = GAMES[save.record.setup.game].start(save.record.setup)
    kind: Any = type(match.state)
    try:
        match.restore(save.record, codec_for(kind).read(parse(save.snapshot)))
    except BadInput:
        for _ in match.follow(save.record):
            yield
    return match


class Saves:
    def __init__(self, folder: str, store: DocumentStore) -> None:
        self._folder, self._store = f"{folder}/saves", store
        self.by_id: dict[str, Save] = {}
        self._unsaved: dict[str, Save | None] = {}

    def key(self, game_id: str) -> str:
        return f"{self._folder}/{game_id}.json"

    @property
    def latest_first(self) -> list[Save]:
        return sorted(self.by_id.values(), key=lambda save: (save.when, save.id), reverse=True)

    async def load(self) -> None:
        if ids := await self._store.ids(self._folder):
            saves = await self._store.load_all(list(map(self.key, ids)), SAVE)
            self.by_id = {save.id: save for save in saves if save} | self.by_id

    def add(self, save: Save) -> None:
        self.by_id[save.id] = self._unsaved[save.id] = save
        while len(self.by_id) > MOST_SAVES:
            older = self.latest_first[_LATEST_FEW:]
            self.discard(min(older, key=lambda old: len(old.record.actions)).id)

    def give_up_on(self, setup: Setup, but: str) -> None:
        """A lesson or puzzle was started afresh, so its earlier tries are over."""
        for old in self.latest_first if setup.kind in (LESSON, PUZZLE) else ():
            if old.record.setup == setup and old.id != but:
                self.discard(old.id)

    def discard(self, game_id: str) -> None:
        self.by_id.pop(game_id, None)
        self._unsaved[game_id] = None

    def forget(self, game_id: str) -> None:
        """The game has ended. Its file goes when its summary is safely stored."""
        self.by_id.pop(game_id, None)
        self._unsaved.pop(game_id, None)

    async def save(self) -> None:
        """However slow the disk, only the newest state of each game is written."""
        changes, self._unsaved = self._unsaved, {}
        if changes:
            await self._store.put(
                {self.key(game_id): save and SAVE.dump(save) for game_id, save in changes.items()}
            )
