"""Today's challenges, a new one, or one that somebody sent."""

from collections.abc import Callable
from functools import partial

from factorcade.app.opening import Opener
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.core.tables import challenge_table
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score, tr, translate
from factorcade.learn.challenge import daily_challenge, games_with_challenges, new_challenge
from factorcade.learn.share_links import read_share_link
from factorcade.store.profile import Profile
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class ChallengesScreen(form.ScrollingScreen):
    """The screen on which challenges are played, entered and made."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        profile: Profile,
        clock: WallClock,
        ids: IdSource,
        starter: GameStarter,
        opener: Opener,
        share: Callable[[Setup], None],
    ) -> None:
        self._settings = games_with_challenges()
        self._game = next(iter(self._settings))
        super().__init__(navigator, Message("Challenges"), f"daily {self._game}")
        self._notices = notices
        self._profile = profile
        self._clock = clock
        self._ids = ids
        self._starter = starter
        self._opener = opener
        self._share = share
        self._options = {game: dict(settings.usual) for game, settings in self._settings.items()}

    def fill(self, flow: Flow) -> None:
        """Lay out the three sections."""
        flow.heading(tr("Today’s challenges"))
        for game in self._settings:
            self._fill_daily(flow, game)
        flow.heading(tr("From someone else"))
        enter = Button("code", tr("Enter a code"), self._enter_code)
        flow.buttons([enter, Button("file", tr("Open a file"), self._opener.pick_files)])
        flow.heading(tr("A new challenge"))
        self._fill_maker(flow)

    def _fill_daily(self, flow: Flow, game: str) -> None:
        setup = daily_challenge(game, self._clock.today)
        assert setup.assignment
        best = self._profile.best(game, challenge_table(setup.assignment.id))
        form.figure_row(
            flow,
            Button(
                f"daily {game}", translate(GAMES[game].title), partial(self._starter.play, setup)
            ),
            tr("Code {code}", code=setup.assignment.id),
            format_score(best.score if best else None),
            Button(f"share {game}", tr("Share"), partial(self._share, setup), "export", ""),
        )

    def _fill_maker(self, flow: Flow) -> None:
        titles = {game: translate(GAMES[game].title) for game in self._settings}
        form.choice(flow, "game", titles, self._game, partial(setattr, self, "_game"))
        chosen = self._options[self._game]
        for name, values in self._settings[self._game].choices.items():
            option, choose = GAMES[self._game].option(name), partial(chosen.__setitem__, name)
            form.stepper(
                flow, name, translate(option.label), values, chosen[name], choose, option.describe
            )
        flow.buttons([Button("make", tr("Make its code"), self._make, primary=True)])

    def _make(self) -> None:
        self._share(new_challenge(self._game, self._options[self._game], self._ids.new_seed()))

    async def _enter_code(self) -> None:
        fields = [Field("code", tr("Code or link"))]
        question = TextQuestion(
            self.navigator, self._notices, tr("Enter a code"), fields, tr("Play"), read_share_link
        )
        if setup := await self.navigator.ask(question):
            self._opener.open_setup(setup)
