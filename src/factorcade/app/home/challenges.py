"""Today's challenges, a new one, or one that somebody sent."""

from collections.abc import Callable
from functools import partial

from factorcade.app.home.placings import draw_placings
from factorcade.app.opening import Opener
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.core.tables import challenge_table
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score, tr, translate
from factorcade.learn.challenge import (
    daily_challenge,
    games_with_challenges,
    new_challenge,
    rules_table_of,
)
from factorcade.learn.ghosts import kept_ghosts
from factorcade.learn.own_challenges import made_challenges, remember_challenge
from factorcade.learn.share_links import read_handed_out, read_share_link
from factorcade.play.player_choices import is_sharing
from factorcade.store.names import shown_name
from factorcade.store.place import Memory, recalled
from factorcade.store.profile import Profile
from factorcade.store.rivals import Rivals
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
        rivals: Rivals,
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
        self._rivals = rivals
        self._clock = clock
        self._ids = ids
        self._starter = starter
        self._opener = opener
        self._share = share
        self._ghosts = kept_ghosts(profile.preferences)
        self._options = {game: dict(settings.usual) for game, settings in self._settings.items()}

    def memory(self) -> Memory:
        """Return what has been chosen for a new challenge."""
        return {**self._options[self._game], "game": self._game}

    def recall(self, memory: Memory) -> None:
        """Choose that again."""
        self._game = recalled(memory, "game", self._settings, self._game)
        chosen = self._options[self._game]
        for name, values in self._settings[self._game].choices.items():
            chosen[name] = recalled(memory, name, values, chosen[name])

    def fill(self, flow: Flow) -> None:
        """Lay out the sections."""
        self._rivals.refresh()
        flow.heading(tr("Today’s challenges"))
        for game in self._settings:
            share_id = f"share {game}" if is_sharing(self._profile) else ""
            self._fill_challenge(flow, f"daily {game}", share_id, partial(self._daily, game))
        flow.heading(tr("From someone else"))
        for ghost in self._ghosts:
            get_setup = partial(read_share_link, ghost.code)
            self._fill_challenge(flow, f"ghost {ghost.code}", "", get_setup, shown_name(ghost.name))
        enter = Button("code", tr("Enter a code"), self._enter_code)
        flow.buttons([enter, Button("file", tr("Open a file"), self._opener.pick_files)])
        flow.heading(tr("A new challenge"))
        self._fill_maker(flow)
        if made := made_challenges(self._profile):
            flow.heading(tr("Your own challenges"))
        for code in made:
            self._fill_challenge(
                flow, f"own {code}", f"share {code}", partial(read_share_link, code)
            )

    def wake_in(self) -> float:
        """Ask for a frame now and then, because the date may change."""
        return self._clock.ms_to_next_look

    def _daily(self, game: str) -> Setup:
        return daily_challenge(game, self._clock.today)

    def _fill_challenge(
        self,
        flow: Flow,
        control_id: str,
        share_id: str,
        get_setup: Callable[[], Setup],
        friend: str = "",
    ) -> None:
        """Lay out a challenge's row, with a button for sharing it if that has an id.

        Under it come the scores of all who have played it on this device.
        The buttons ask for the setup anew, as the day may be over.
        """
        setup = get_setup()
        assert setup.assignment
        table = challenge_table(setup.assignment.id)
        best, title = self._profile.best(setup.game, table), translate(GAMES[setup.game].title)
        if friend:
            title = tr("{game}, against {name}", game=title, name=friend)
        settings = GAMES[setup.game].table_name(rules_table_of(setup.assignment.id))
        code = tr("Code {code}", code=setup.assignment.id)
        form.figure_row(
            flow,
            Button(control_id, title, lambda: self._starter.play(get_setup())),
            tr("{name}. {detail}", name=settings, detail=code),
            format_score(best.score if best else None),
            Button(share_id, tr("Share"), lambda: self._share(get_setup()), "export", "")
            if share_id
            else None,
        )
        placings = self._rivals.placings(setup.game, table)
        if any(placing.profile is not self._profile for placing in placings):
            draw_placings(flow, placings, self._profile)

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
        setup = new_challenge(self._game, self._options[self._game], self._ids.new_seed())
        remember_challenge(self._profile, setup)
        self._share(setup)

    async def _enter_code(self) -> None:
        fields = [Field("code", tr("Code or link"))]
        question = TextQuestion(
            self.navigator, self._notices, tr("Enter a code"), fields, tr("Play"), read_handed_out
        )
        if handed_out := await self.navigator.ask(question):
            self._opener.open_handed_out(handed_out)
