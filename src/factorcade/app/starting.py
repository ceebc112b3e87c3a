"""The ways into a game: from the menu, a save, a lesson or a tutorial."""

from functools import partial
from typing import Any

from factorcade.app import words
from factorcade.app.session import Session
from factorcade.core.setup import LESSON, PRACTICE, TUTORIAL, Setup
from factorcade.core.tasks import sliced
from factorcade.games.common.game import Game
from factorcade.games.common.play import PlayScreen
from factorcade.games.registry import GAMES
from factorcade.learn import course
from factorcade.store.formats import Save
from factorcade.store.saves import resumed
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

_REPLAYED_STEPS_A_FRAME = 1000


def open_game(session: Session, game: Game[Any]) -> None:
    session.push(game.open(session, game))


def open_from_menu(session: Session, game: Game[Any]) -> None:
    """The first time, it offers the tutorial."""
    offered = f"{TUTORIAL} {game.id}"
    if offered in session.preferences.seen or not course.steps(TUTORIAL, game.id):
        open_game(session, game)
        return
    session.change_preferences(lambda old: old.with_seen(offered))
    choices = [
        Button("tutorial", words.SHOW_ME, partial(start_tutorial, session, game)),
        Button("skip", words.SKIP, partial(open_game, session, game)),
    ]
    session.push(Dialog(session, words.NEW_HERE.format(game=game.title), words.OFFER, choices))


def start_tutorial(session: Session, game: Game[Any]) -> None:
    session.play(course.steps(TUTORIAL, game.id)[0])


def start(session: Session, setup: Setup) -> None:
    """A lesson or a practice opens with a card that says what to do."""
    session.play(setup)
    if setup.assignment and setup.kind in (LESSON, PRACTICE):
        go = Button("start", words.START, partial(setattr, session.stack[-1], "paused", False))
        session.push(Dialog(session, setup.assignment.title, words.briefing(setup), [go]))


def resume(session: Session, save: Save) -> None:
    async def go_on() -> None:
        top, profile = session.stack[-1], session.profile
        match = await sliced(resumed(save), _REPLAYED_STEPS_A_FRAME)
        if top is session.stack[-1] and profile is session.profile:
            game = GAMES[match.setup.game]
            screen = game.play(session, game, match)
            assert isinstance(screen, PlayScreen)
            screen.carry_on(save.id, save.chances)
            session.push(screen)

    session.start(session.attempt(go_on(), words.CANNOT_CONTINUE))
