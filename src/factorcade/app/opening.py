"""Opening what comes from outside: codes, links and files."""

from collections.abc import Sequence
from functools import partial

from factorcade.app import starting, words
from factorcade.app.home.players import PlayersScreen, import_profile
from factorcade.app.session import Session
from factorcade.core.errors import BadInput
from factorcade.core.requests import File, PickFiles
from factorcade.core.setup import LESSON, Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import error_sentence
from factorcade.learn.addresses import read_address
from factorcade.store.formats import Export, Replay, read_any


def follow(session: Session, link: str) -> None:
    if game := GAMES.get(link):
        session.home()
        starting.open_game(session, game)
    elif link:
        try:
            open_setup(session, read_address(link))
        except BadInput as error:
            session.tell(words.CANNOT_OPEN_LINK, error_sentence(error))


def open_setup(session: Session, setup: Setup) -> None:
    session.home()
    if setup.kind == LESSON:
        session.hushed = True  # Thirty tablets start at once.
        session.push(PlayersScreen(session, then=partial(starting.start, session, setup)))
    else:
        starting.start(session, setup)


def open_files(session: Session, files: Sequence[File]) -> None:
    for file in files:
        try:
            content = read_any(file.data)
            if isinstance(content, Export):
                import_profile(session, content)
            elif isinstance(content, Replay):
                session.show_replay(content)
            else:
                open_setup(session, content.setup)
        except BadInput as error:
            session.tell(words.CANNOT_OPEN, words.FILE_PROBLEM.format(name=file.name, reason=error))


def pick_files(session: Session) -> None:
    async def pick() -> None:
        open_files(session, await PickFiles(many=True))

    session.start(session.attempt(pick(), words.CANNOT_OPEN))
