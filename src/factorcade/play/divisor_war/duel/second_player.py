"""The second person in a duel. If they are a player on this device, they get the result too."""

from factorcade.core.match import Step
from factorcade.core.tasks import in_slices
from factorcade.games.divisor_war.duel.spec import SPEC
from factorcade.games.divisor_war.planner import PLANNER
from factorcade.games.divisor_war.rules.duel.state import Duel
from factorcade.games.divisor_war.rules.state import State
from factorcade.games.falling.highlights import Highlights
from factorcade.i18n import tr
from factorcade.learn.coach import Coach
from factorcade.learn.trends import Trends, trends_up_to
from factorcade.play.controller import PAST_STEPS_PER_FRAME, Controller
from factorcade.play.divisor_war.duel.choices import GUEST
from factorcade.play.player_choices import AVATARS, avatar_of
from factorcade.play.services import PlayServices
from factorcade.store.names import shown_name
from factorcade.store.profile import Profile
from factorcade.store.saves import GameInProgress, summary_of


class SecondPlayer:
    """Follows the second side, as the controller follows the first."""

    def __init__(self, services: PlayServices, controller: Controller[Duel]) -> None:
        self._services, self._controller = services, controller
        self._id = services.players.roster.known_as([controller.match.state.partner])
        self._first_id = GUEST
        self._coach = Coach(PLANNER, services.tasks.start, {})
        self._highlights = Highlights()
        self._is_catching_up = False
        self._was_over = controller.match.result.over
        if not controller.match.untouched:
            services.tasks.start(self._catch_up())
        if profile := self._profile:
            self._first_id = services.players.lasting_id(controller.profile.id)
            services.tasks.queue_store_task(profile.load)
            services.tasks.start(profile.history.load_those_with_replays())

    async def _catch_up(self) -> None:
        """Go through the drops from before the duel was saved. A save has no counts for them."""
        match = self._game.match
        board = match.state.sides[1].board
        landed = range(1, board.released + (board.flight is None))
        self._coach.catch_up(SPEC.own_steps(match.record), missed=(), unjudged=landed)
        highlights = self._highlights.catch_up(SPEC.own_steps(match.record))
        self._is_catching_up = True
        try:
            await in_slices(highlights, PAST_STEPS_PER_FRAME)
        finally:
            self._is_catching_up = False

    def is_busy(self) -> bool:
        """Return whether some of their drops have still to be gone through."""
        return self._is_catching_up or self._coach.busy

    @property
    def _profile(self) -> Profile | None:
        """None for a guest, and for a player who has been deleted since."""
        players = self._services.players
        is_here = self._id in players.roster.present and self._id != self._controller.profile.id
        return players.profile_of(self._id) if is_here else None

    @property
    def name(self) -> str:
        """Their name, or the word for a guest."""
        return (
            shown_name(self._services.players.roster.players[self._id].name)
            if self._profile
            else tr("Guest")
        )

    @property
    def avatar(self) -> int:
        """Their prime."""
        profile = self._profile
        return avatar_of(profile.id, profile.preferences) if profile else AVATARS[-1]

    @property
    def trends(self) -> Trends:
        """The figures of this duel, after those of their latest ones."""
        profile = self._profile
        return trends_up_to(summary_of(self._game), profile.index.games.values() if profile else ())

    def watch(self, step: Step[State]) -> None:
        """Follow a step of their grid."""
        self._highlights.watch(step)
        self._coach.watch(step)

    def record_result(self) -> None:
        """Keep a finished duel among their games, in place of any earlier result of it."""
        if self._was_over and self.is_busy():
            return  # After a reload, they have the result with all its figures already.
        if (profile := self._profile) and self._controller.match.result.over:
            profile.record_result(self._game, self._services.clock.now_ms)

    @property
    def _game(self) -> GameInProgress:
        """The same duel, seen from the second seat."""
        first = self._controller
        options = {**first.match.setup.options, "seat": 1, "partner": self._first_id}
        match = SPEC.start(first.match.setup._replace(options=options))
        match.restore(first.match.record, first.match.state._replace(setup=match.setup, seat=1))
        best_chain = self._highlights.best_chain
        return GameInProgress(first.id, match, dict(self._coach.chances), best_chain=best_chain)
