"""The best scores of all the players on this device, side by side."""

from typing import NamedTuple

from factorcade.core.rules import Result
from factorcade.core.tasks import Tasks
from factorcade.games.registry import GAMES
from factorcade.store.document_store import DocumentStore
from factorcade.store.names import shown_name
from factorcade.store.paths import REPLAYS, game_folder
from factorcade.store.players import Players
from factorcade.store.profile import Profile


class Placing(NamedTuple):
    """One player's best in a score table."""

    place: int
    """From 1. Equal scores share one."""
    name: str
    profile: Profile
    best: Result


class Rivals:
    """Reads the other players' best games in the background, once a screen asks for them."""

    def __init__(self, players: Players, store: DocumentStore, tasks: Tasks) -> None:
        self._players = players
        self._store = store
        self._tasks = tasks
        self._read: dict[str, Profile] = {}
        self._read_at: object = None
        self._is_reading = False
        self.revision = 0
        """Grows with each player who has been read, so that a screen knows when to look again."""

    def refresh(self) -> None:
        """Start reading, unless nothing can have changed since the last time."""
        players = self._players
        now = players.profile.id, players.refreshes, tuple(players.roster.present)
        if now != self._read_at and not self._is_reading and players.profile.history.complete:
            self._read_at, self._is_reading = now, True
            self._tasks.start(self._read_all())

    @property
    def profiles(self) -> list[Profile]:
        """The current player, and the others as far as they have been read. None is deleted."""
        players, present = self._players, self._players.roster.present
        ids = dict.fromkeys([players.profile.id, *self._read])
        return [players.opened(key) or self._read[key] for key in ids if key in present]

    def placings(self, game: str, table: str) -> list[Placing]:
        """Return each player who has a score in a table, the best first."""
        spec, roster = GAMES[game], self._players.roster
        bests = [(each, best) for each in self.profiles if (best := each.best(game, table))]
        placings = [
            Placing(
                1 + sum(spec.beats(other.score, best.score) for _, other in bests),
                shown_name(roster.players[profile.id].name),
                profile,
                best,
            )
            for profile, best in bests
        ]
        return sorted(placings, key=lambda placing: placing.place)

    async def _read_all(self) -> None:
        try:
            others = [
                key for key in self._players.roster.present if key != self._players.profile.id
            ]
            folders = [game_folder(key, REPLAYS) for key in others]
            replays = await self._store.ids_in_each(folders) if others else []
            for key, has_played in zip(others, replays, strict=True):
                if has_played or self._players.opened(key):
                    await self._read_player(key)
        finally:
            self._is_reading = False

    async def _read_player(self, key: str) -> None:
        profile = self._players.opened(key) or self._read.get(key) or Profile(key, self._store)
        self._tasks.queue_store_task(profile.load)
        await self._tasks.wait_for_store()
        await profile.history.load_those_with_replays()
        self._read[key] = profile
        self.revision += 1
