"""Today's challenges, a new one, or one that somebody sent."""

from functools import partial

from factorcade.app import opening, words
from factorcade.app.session import Session
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score
from factorcade.learn.addresses import read_address
from factorcade.learn.challenge import MENUS, challenge, daily
from factorcade.learn.course import brief_of
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import EntryScreen


class ChallengesScreen(form.ScrollingScreen):
    title = words.CHALLENGES

    def __init__(self, session: Session) -> None:
        self._game = next(iter(MENUS))
        super().__init__(session, f"daily {self._game}")
        self._session = session
        self._options = {game: dict(menu.usual) for game, menu in MENUS.items()}

    def fill(self, flow: Flow) -> None:
        session = self._session
        flow.heading(words.TODAY)
        for game in MENUS:
            setup = daily(game, session.local_ms)
            code = brief_of(setup).id
            best = session.best(game, f"{setup.kind} {code}")
            form.figure_row(
                flow,
                Button(f"daily {game}", GAMES[game].title, partial(session.play, setup)),
                words.CODE_IS.format(code=code),
                format_score(best.score if best else None),
                Button(f"share {game}", words.SHARE, partial(session.share, setup), "export", ""),
            )
        flow.heading(words.FROM_SOMEONE)
        flow.buttons(
            [
                Button("code", words.ENTER_CODE, self._ask_code),
                Button("file", words.OPEN_FILE, partial(opening.pick_files, session)),
            ]
        )
        flow.heading(words.NEW_CHALLENGE)
        titles = {game: GAMES[game].title for game in MENUS}
        form.choice(flow, "game", titles, self._game, partial(setattr, self, "_game"))
        options = self._options[self._game]
        for option, values in MENUS[self._game].choices.items():
            name, show = words.option_name(self._game, option), partial(words.option_value, option)
            form.stepper(
                flow,
                option,
                name,
                values,
                options[option],
                partial(options.__setitem__, option),
                show,
            )
        flow.buttons([Button("make", words.MAKE_CODE, self._make, primary=True)])

    def _make(self) -> None:
        self._session.share(
            challenge(self._game, self._options[self._game], self._session.new_seed())
        )

    def _ask_code(self) -> None:
        def accept(text: str) -> None:
            opening.open_setup(self._session, read_address(text))

        field = Field("code", words.CODE_OR_LINK)
        self.shell.push(EntryScreen(self._session, words.ENTER_CODE, [field], words.PLAY, accept))
