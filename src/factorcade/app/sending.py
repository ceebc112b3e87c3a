"""Handing text and files to the player."""

from factorcade.app import words
from factorcade.app.session import Session
from factorcade.core.requests import Copy, File, SaveFile


def copy(session: Session, text: str) -> None:
    async def task() -> None:
        await Copy(text)
        session.toast(words.COPIED)

    session.start(session.attempt(task(), words.CANNOT_COPY))


def save_file(session: Session, name: str, data: bytes) -> None:
    async def task() -> None:
        session.toast(words.SAVED.format(place=await SaveFile(File(name, data))))

    session.start(session.attempt(task(), words.CANNOT_SAVE))
