"""The players on this tablet who have joined a live classroom."""

from collections.abc import Callable

from factorcade.app.live.courier import Courier, PupilServices, import_progress
from factorcade.core.tasks import Refused
from factorcade.store.membership import MEMBERSHIP, Membership
from factorcade.store.paths import membership_key
from factorcade.teach.live.messages import Progress, ProgressWanted

_NO_GAMES = ProgressWanted(after=10**9)


class Members:
    """Has a courier for each. Until `load` is called there are none, and nothing is read."""

    def __init__(self, services: PupilServices, is_in_a_game: Callable[[], bool]) -> None:
        self._services, self._players = services, services.players
        self._is_in_a_game = is_in_a_game
        self._couriers: dict[str, Courier] = {}
        self._loaded_at: int | None = None
        """The players' count of refreshes at the last `load`."""

    @property
    def current(self) -> Courier | None:
        """The courier of the current player, if they have joined."""
        return self._couriers.get(self._players.profile.id)

    async def load(self) -> None:
        """Find them, and send whatever any of them has left waiting."""
        self._loaded_at, ids = self._players.refreshes, list(self._players.roster.players)
        for erased in self._couriers.keys() - ids:
            del self._couriers[erased]
        found = await self._services.store.load_all(list(map(membership_key, ids)), MEMBERSHIP)
        for player_id, membership in zip(ids, found, strict=True):
            if membership and player_id not in self._couriers:
                courier = self._add(player_id, membership)
                if not membership.is_settled:
                    self._services.tasks.start(courier.run())

    def follow(self) -> None:
        """Look again if the store has changed, as somebody may have joined in another tab."""
        if self._loaded_at not in (None, self._players.refreshes):
            self._services.tasks.start(self.load())

    def _add(self, player_id: str, membership: Membership) -> Courier:
        courier = Courier(self._services, player_id, membership, self._is_in_a_game)
        self._couriers[player_id] = courier
        return courier

    def key_for(self, pupil_id: str, card: str) -> str:
        """Return the key with which a pupil or a card has joined on this tablet before, if any."""
        player_id = self._players.roster.known_as([pupil_id])
        for courier in self._couriers.values():
            if courier.profile.id == player_id or (card and courier.membership.card == card):
                return courier.membership.key
        return ""

    async def fetch_pupil(self, key: str, card: str) -> Courier:
        """Bring the pupil of a key that has been let in to this tablet, with all their games.

        Raises CallFailed or Refused. Doing it again does no harm.
        """
        progress = await self._services.connection.call("pupil/progress", key, _NO_GAMES, Progress)
        earlier = self._couriers.get(self._players.roster.known_as(progress.export.player.known_as))
        if earlier and earlier.membership.removals < progress.removals:
            earlier.is_signed_out = True  # Somebody else may have played those games.
            if not await self._players.erase_all([earlier.profile.id]):
                raise Refused(self._players.writes.problem)
            self._couriers.pop(earlier.profile.id, None)
        player_id = await import_progress(self._services, progress.export)
        courier = self._couriers.get(player_id) or self._add(player_id, Membership(key))
        courier.use_key(key, card, progress.removals)
        while await courier.fetch():
            pass
        return courier
