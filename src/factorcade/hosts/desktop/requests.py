"""Carries out the app's requests. Whatever could be slow runs on a thread, and not in a frame."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Thread

import pygame

from factorcade.core.requests import Copy, Paste, PickFiles, SaveFile
from factorcade.core.tasks import Answer, PendingRequest, Refused
from factorcade.hosts.desktop import files
from factorcade.hosts.folder import Folder
from factorcade.ui.input.events import Dropped, Input


def _answer(pending: PendingRequest, work: Callable[[], object]) -> Answer:
    try:
        return Answer(pending.ticket, work())
    except (Refused, pygame.error) as error:
        return Answer(pending.ticket, refusal=str(error))


class RequestServer:
    """Answers the app's requests, and hands each answer to `deliver`, from any thread."""

    def __init__(self, folder: Folder, deliver: Callable[[Input], None]) -> None:
        self._folder, self._deliver = folder, deliver
        self._disk = ThreadPoolExecutor(1)

    def serve(self, pending: PendingRequest) -> None:
        """Start on a request. Those for the disk are carried out in their order."""
        match pending.request:
            case Copy(text):
                self._deliver(
                    _answer(pending, partial(pygame.scrap.put_text, text.replace("\0", "")))
                )
            case Paste():
                self._deliver(_answer(pending, pygame.scrap.get_text))
            case PickFiles(many):
                self.in_background(partial(_answer, pending, partial(files.pick, many)))
            case SaveFile(file):
                self._on_disk_thread(partial(_answer, pending, partial(files.save, file)))
            case _:
                self._on_disk_thread(partial(self._folder.serve, pending))

    def take_dropped(self, paths: list[str]) -> None:
        """Read files that were dropped on the window, and deliver them."""
        self.in_background(lambda: Dropped(tuple(files.read(paths))))

    def in_background(self, work: Callable[[], Input]) -> None:
        """Run work that neither saving nor closing should wait for."""
        Thread(target=lambda: self._deliver(work()), daemon=True).start()

    def _on_disk_thread(self, work: Callable[[], Input]) -> None:
        self._disk.submit(lambda: self._deliver(work()))

    def finish(self) -> None:
        """Wait until all requests for the disk are done."""
        self._disk.shutdown()
