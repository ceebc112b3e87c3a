"""Carries one pupil's games to the server, and brings back what they played elsewhere."""

from collections.abc import Callable
from http import HTTPStatus
from math import inf
from typing import NamedTuple, TypeVar

from factorcade.app.live.connection import RETRY_MS, CallFailed, Connection
from factorcade.core.clock import WallClock
from factorcade.core.tasks import Future, Refused, Tasks
from factorcade.i18n import tr, translate_reason
from factorcade.store.document import checksum
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import PLAYER, Export, Summary, recency
from factorcade.store.membership import MEMBERSHIP, Membership, fingerprint
from factorcade.store.paths import membership_key, player_key
from factorcade.store.players import Players
from factorcade.store.transaction import Transaction
from factorcade.teach.live.messages import (
    LARGEST_MESSAGE,
    Belongings,
    Empty,
    PlayedGame,
    Progress,
    ProgressWanted,
    Receipt,
    write_message,
)
from factorcade.ui.notices import Notices

T = TypeVar("T")

_LOOK_MS = 10_000
_BELONGINGS_MS, _BELONGINGS_IN_A_GAME_MS = 5000, 60_000
"""The least time between two sendings. In a game the save changes with every drop."""


class PupilServices(NamedTuple):
    """What the work for a pupil in the background needs."""

    connection: Connection
    notices: Notices
    tasks: Tasks
    store: DocumentStore
    players: Players
    clock: WallClock


async def import_progress(services: PupilServices, export: Export) -> str:
    """Merge what the server has sent into its pupil's player, and return that player's id.

    Raises Refused if it cannot be stored.
    """
    outcome: list[str | Refused] = []

    async def merge() -> None:
        try:
            outcome.append((await services.players.import_profile(export, "")).player_id)
        except Refused as refusal:
            outcome.append(refusal)

    services.tasks.queue_store_task(merge)
    await services.tasks.wait_for_store()
    if isinstance(player_id := outcome[0], Refused):
        raise player_id
    return player_id


def _checksum_of(belongings: Belongings) -> str:
    return checksum(write_message(belongings).decode())


class Courier:
    """Sends each game until the server confirms it. It has no queue of its own to lose.

    What waits is simply each stored game that the membership does not list as confirmed.
    """

    def __init__(
        self,
        services: PupilServices,
        player_id: str,
        membership: Membership,
        is_in_a_game: Callable[[], bool],
    ) -> None:
        self._services = services
        self._connection, self._players = services.connection, services.players
        self._is_in_a_game = is_in_a_game
        self.profile = services.players.profile_of(player_id)
        self.profile.history.is_unsent = lambda game: not self.membership.is_confirmed(game)
        self.membership = membership
        self.is_signed_out = False
        self.is_running = False
        self.has_trouble = False
        """Whether the server has refused a game since the start, or has failed on one."""
        self._changes_on_server = membership.fetched
        self._race_snapshot: PlayedGame | None = None
        self._belongings_sent_at = -inf
        self._failed_games: set[str] = set()
        """The games on which the server has failed. They wait for the next start."""
        self._rest: Future[None] | None = None
        self._waiting: tuple[object, list[Summary]] = None, []
        """`waiting` as last worked out, after the state of the games that it was true for."""

    @property
    def is_current(self) -> bool:
        """Whether its pupil is the one who is playing."""
        return self._players.profile is self.profile

    @property
    def waiting(self) -> list[Summary]:
        """The games that the server has not confirmed, the oldest first."""
        profile, membership = self.profile, self.membership
        state = profile.games_revision, len(profile.history.replays)
        if self._waiting[0] != state:
            games = [profile.index.games.get(game_id) for game_id in profile.history.replays]
            unsent = [game for game in games if game and not membership.is_confirmed(game)]
            self._waiting = state, sorted(unsent, key=recency)
        return self._waiting[1]

    def nudge(self) -> None:
        """Look for work now, if it is resting."""
        self._connection.cut_short(self._rest)

    def hear_of_changes(self, changes: int) -> None:
        """Take the server's count of the changes to the pupil's games."""
        self._changes_on_server = changes
        self.nudge()

    def send_race_snapshot(self, game: PlayedGame) -> None:
        """Send a race's game as far as it has got. If that fails, a later one takes its place."""
        self._race_snapshot = game
        self.nudge()

    def change_membership(self, membership: Membership) -> None:
        """Keep a changed membership."""
        if membership != self.membership:
            self.membership, self._waiting = membership, (None, [])
            self._players.writes.add(self._save)

    def use_key(self, key: str, card: str, removals: int) -> None:
        """Keep a key that has just been let in."""
        card = card or self.membership.card
        self.membership = self.membership._replace(key=key, card=card, removals=removals)
        self.is_signed_out = False
        self._players.writes.add(self._save)

    async def _save(self) -> None:
        async def save(transaction: Transaction) -> None:
            if await transaction.read(player_key(player_id), PLAYER):  # They may have been erased.
                await transaction.update(membership_key(player_id), MEMBERSHIP, lambda _: kept)

        player_id, kept = self.profile.id, self.membership
        await self._services.store.transact(save)

    async def call(self, route: str, message: object, kind: type[T]) -> T:
        """Call one of the pupil's routes with their key. Raises CallFailed."""
        key = self.membership.key
        try:
            return await self._connection.call(f"pupil/{route}", key, message, kind)
        except CallFailed as failure:
            self.is_signed_out |= failure.is_signed_out and key == self.membership.key
            raise

    async def run(self) -> None:
        """Work until the tablet is signed out, or the pupil has left and nothing waits."""
        self.is_running = True
        try:
            if not (self.is_current or self.profile.history.complete):
                await self.profile.load_all()
            await self.profile.history.until_complete()
            while not self.is_signed_out and self.profile.id in self._players.roster.players:
                if not await self._work_or_rest():
                    break
        finally:
            self.is_running = False

    async def _work_or_rest(self) -> bool:
        try:
            if await self._do_one_thing():
                return True
            is_settled = not (self.is_current or self.waiting)
            self.change_membership(self.membership._replace(is_settled=is_settled))
            if not self.is_current:
                return False
            self._rest = self._connection.timer(_LOOK_MS)
        except (CallFailed, Refused):
            self._rest = self._connection.timer(RETRY_MS)
        await self._rest
        return True

    async def _do_one_thing(self) -> bool:
        waiting = [game for game in self.waiting if game.id not in self._failed_games]
        if waiting:
            self._race_snapshot = None
            await self._send(waiting[0])
        elif game := self._race_snapshot:
            self._race_snapshot = None
            await self._hand_in(game)
        elif self._changes_on_server != self.membership.fetched:
            await self.fetch()
        elif self._are_belongings_due:
            await self._send_belongings()
        else:
            return False
        return True

    # Sending

    async def _send(self, game: Summary) -> None:
        if (replay := await self.profile.history.replay(game.id)) is None:
            self._failed_games.add(game.id)
            return
        age_ms = self._services.clock.now_ms - game.when
        try:
            refusal = await self._hand_in(
                PlayedGame(game.id, replay.record, age_ms, chances=game.chances)
            )
        except CallFailed as failure:
            if failure.status not in (HTTPStatus.BAD_REQUEST, HTTPStatus.INTERNAL_SERVER_ERROR):
                raise
            self._failed_games.add(game.id)
            self.has_trouble = True
            return
        if refusal:
            self.has_trouble = True
            text = tr("Your teacher’s computer did not take a game: {reason}.", reason=refusal)
            self._services.notices.toast(text)
        self._confirm([game])

    async def _hand_in(self, game: PlayedGame) -> str:
        """Return why the server will never take a game, or nothing if it has got it."""
        if len(write_message(game)) > LARGEST_MESSAGE:
            return tr("it is too long to be checked")
        receipt = await self.call("game", game._replace(sent=self._connection.server_now), Receipt)
        self._changes_on_server = max(self._changes_on_server, receipt.changes)
        if receipt.changes == self.membership.fetched + 1:  # No other tablet has sent anything.
            self.membership = self.membership._replace(fetched=receipt.changes)
        return translate_reason(receipt.refusal)

    def _confirm(self, games: list[Summary]) -> None:
        confirmed = {**self.membership.confirmed, **{game.id: fingerprint(game) for game in games}}
        self.change_membership(self.membership._replace(confirmed=confirmed))

    def _belongings(self) -> Belongings:
        latest = self.profile.saves.latest_first[:1]
        return Belongings(self.profile.preferences, *(s._replace(snapshot="") for s in latest))

    @property
    def _are_belongings_due(self) -> bool:
        gap = _BELONGINGS_IN_A_GAME_MS if self._is_in_a_game() else _BELONGINGS_MS
        is_time = (
            not self.is_current or self._connection.running_ms > self._belongings_sent_at + gap
        )
        return is_time and _checksum_of(self._belongings()) != self.membership.belongings

    async def _send_belongings(self) -> None:
        belongings = self._belongings()
        fits = len(write_message(belongings)) <= LARGEST_MESSAGE
        self._belongings_sent_at = self._connection.running_ms
        await self.call("belongings", belongings if fits else belongings._replace(save=None), Empty)
        self.change_membership(self.membership._replace(belongings=_checksum_of(belongings)))

    # Fetching

    async def fetch(self) -> bool:
        """Take in a page of the games that the server has, and return whether there are more.

        Raises CallFailed or Refused.
        """
        after = self.membership.fetched
        progress = await self.call("progress", ProgressWanted(after), Progress)
        if progress.changes < after:  # The server has lost games, so all are sent again.
            self.change_membership(self.membership._replace(fetched=0, confirmed={}))
            return True
        games = list(progress.export.games)
        if games or progress.export.saves:
            await import_progress(self._services, progress.export)
        # The history reads only games that are new to it, and these may just have gone further.
        for game in await self.profile.history.read_summaries([each.id for each in games]):
            if game and game.id not in self.profile.history.unsaved_replays:
                self.profile.index.add(game)
        self._confirm(games)
        self.change_membership(self.membership._replace(fetched=progress.changes))
        self._changes_on_server = progress.changes + 1 if progress.has_more else progress.changes
        return progress.has_more
