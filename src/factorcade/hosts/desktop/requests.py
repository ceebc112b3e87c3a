"""Carries out the app's requests. Whatever could be slow runs on a thread, and not in a frame."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Thread

import pygame

from factorcade.core.requests import Copy, Paste, PickFiles, SaveFile
from factorcade.core.tasks import Answer, Ask, Refused
from factorcade.hosts.desktop import files
from factorcade.hosts.folder import Folder
from factorcade.ui.input.events import Dropped, Input


def _answer(ask: Ask, work: Callable[[], object]) -> Answer:
    try:
        return Answer(ask.ticket, work())
    except (Refused, pygame.error) as error:
        return Answer(ask.ticket, refusal=str(error))


class RequestServer:
    def __init__(self, folder: Folder, deliver: Callable[[Input], None]) -> None:
        self._folder, self._deliver = folder, deliver
        self._disk = ThreadPoolExecutor(1)

    def serve(self, ask: Ask) -> None:
        match ask.request:
            case Copy(text):
                self._deliver(_answer(ask, partial(pygame.scrap.put_text, text.replace("\0", ""))))
            case Paste():
                self._deliver(_answer(ask, pygame.scrap.get_text))
            case PickFiles(many):
                self.aside(partial(_answer, ask, partial(files.pick, many)))
            case SaveFile(file):
                self._in_turn(partial(_answer, ask, partial(files.save, file)))
            case _:
                self._in_turn(partial(self._folder.serve, ask))

    def take_dropped(self, paths: list[str]) -> None:
        self.aside(lambda: Dropped(tuple(files.read(paths))))

    def aside(self, work: Callable[[], Input]) -> None:
        """For work that neither saving nor closing should wait for."""
        Thread(target=lambda: self._deliver(work()), daemon=True).start()

    def _in_turn(self, work: Callable[[], Input]) -> None:
        self._disk.submit(lambda: self._deliver(work()))

    def finish(self) -> None:
        self._disk.shutdown()
