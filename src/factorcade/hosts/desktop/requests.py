"""Carries out the app's requests. Whatever could be slow runs on a thread, and not in a frame."""

import time
from collections.abc import Callable
from functools import partial
from threading import Thread

import pygame

from factorcade.core.requests import Copy, Paste, PickFiles, SaveFile
from factorcade.core.tasks import Answer, PendingRequest, Refused
from factorcade.hosts.desktop import files
from factorcade.hosts.desktop.worker import Worker
from factorcade.hosts.folder import Folder
from factorcade.i18n import tr
from factorcade.ui.input.events import Dropped, HostError, Input, StoreChanged

_SECONDS_BETWEEN_LOOKS = 1


def _answer(pending: PendingRequest, work: Callable[[], object]) -> Answer:
    try:
        return Answer(pending.ticket, work())
    except (Refused, pygame.error) as error:
        return Answer(pending.ticket, refusal=str(error))


class RequestServer:
    """Answers the app's requests, and hands each answer to `deliver`, from any thread."""

    def __init__(self, folder: Folder, deliver: Callable[[Input], None]) -> None:
        self._folder, self._deliver = folder, deliver
        self._disk = Worker()
        self._next_look = 0.0
        self._reported: set[type[Exception]] = set()

    def serve(self, pending: PendingRequest) -> None:
        """Start on a request. Those for the disk are carried out in their order."""
        match pending.request:
            case Copy(text):
                copy = partial(pygame.scrap.put_text, text.replace("\0", ""))
                self._reply(pending, partial(_answer, pending, copy))
            case Paste():
                self._reply(pending, partial(_answer, pending, pygame.scrap.get_text))
            case PickFiles(many):
                pick = partial(_answer, pending, partial(files.pick, many))
                Thread(target=self._reply, args=(pending, pick), daemon=True).start()
            case SaveFile(file):
                save = partial(_answer, pending, partial(files.save, file))
                self._disk.submit(partial(self._reply, pending, save))
            case _:
                self._disk.submit(
                    partial(self._reply, pending, partial(self._folder.serve, pending))
                )

    def _reply(self, pending: PendingRequest, work: Callable[[], Answer]) -> None:
        """Deliver an answer whatever happens, because a task is waiting for it."""
        try:
            self._deliver(work())
        except Exception as error:
            if type(error) not in self._reported:  # A write that fails is tried again and again.
                self._reported.add(type(error))
                self._deliver(HostError(error))
            self._deliver(Answer(pending.ticket, refusal=tr("there is a fault in Factorcade")))

    def look_for_changes(self) -> None:
        """Now and then, see whether another window has written to the folder, and deliver that."""

        def look() -> None:
            if self._folder.changed_elsewhere():
                self._deliver(StoreChanged())

        if (now := time.monotonic()) >= self._next_look:
            self._next_look = now + _SECONDS_BETWEEN_LOOKS
            self._disk.submit(look)

    def take_dropped(self, paths: list[str]) -> None:
        """Read files that were dropped on the window, and deliver them."""
        self.in_background(lambda: Dropped(tuple(files.read(paths))))

    def in_background(self, work: Callable[[], Input]) -> None:
        """Run work that neither saving nor closing should wait for."""
        Thread(target=lambda: self._deliver(work()), daemon=True).start()

    def finish(self) -> None:
        """Wait until all requests for the disk are done."""
        self._disk.finish()
