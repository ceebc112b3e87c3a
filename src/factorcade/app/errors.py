"""After an unexpected exception: the game is saved, the player is told, and a report is left."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from factorcade import __version__
from factorcade.app.sender import Sender
from factorcade.core.clock import WallClock
from factorcade.core.match import Match
from factorcade.core.messages import Message
from factorcade.core.requests import Write
from factorcade.core.setup import TUTORIAL
from factorcade.core.tasks import Refused, Tasks
from factorcade.i18n import tr
from factorcade.store.formats import REPLAY_FILE, Replay
from factorcade.store.paths import ERROR_REPORT_KEY
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.view import Crashed, Effect
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


class ErrorReporter:
    """Takes the app from a screen that has failed to one that says so."""

    def __init__(
        self,
        navigator: Navigator,
        tasks: Tasks,
        clock: WallClock,
        sender: Sender,
        emit: Callable[[Effect], None],
    ) -> None:
        self._navigator = navigator
        self._tasks = tasks
        self._clock = clock
        self._sender = sender
        self._emit = emit

    def report(self, error: Exception) -> None:
        """Save any open game, close all screens over the menu, and show what happened."""
        stack = self._navigator.stack
        report = self._write_report(error)
        self._emit(Crashed(error, report))
        if stack and isinstance(stack[-1], _ErrorScreen):
            return  # The first report is the one that names the cause.
        has_game = any(map(_has_game_to_keep, stack))
        is_kept = self._close_screens()
        self._tasks.start(_store(report))
        screen = _ErrorScreen(self._navigator, self._sender, error, report, has_game, is_kept)
        self._navigator.push(screen)

    def _close_screens(self) -> bool:
        """Close the screens, any of which may fail again. Return whether all of them were saved."""
        stack, is_kept = self._navigator.stack, True
        while len(stack) > 1:
            screen = stack.pop()
            try:
                screen.autosave()
            except Exception:
                is_kept = False
            with suppress(Exception):
                screen.close()
        return is_kept

    def _write_report(self, error: Exception) -> str:
        """Return the report. It is for the developers, and so in English."""
        import traceback  # Slow to import, and seldom needed.

        stack = self._navigator.stack
        trace = "".join(traceback.format_exception(error))
        lines = [
            "Factorcade error report, version 1",
            f"Factorcade {__version__}, Python {sys.version.split()[0]}, {sys.platform}",
            f"Date: {self._clock.today}",
            f"Screens: {' > '.join(type(screen).__name__ for screen in stack)}",
            "",
            # The start of a path can hold the user's name.
            re.sub(r'File "[^"]*[/\\](\w+[/\\]\w+\.py)"', r'File "\1"', trace),
        ]
        for screen in stack:
            if match := _match_on(screen):
                with suppress(Exception):
                    replay = REPLAY_FILE.dump(Replay(match.record, match.result))
                    lines += ["The game, as a replay file:", replay.decode()]
        return "\n".join(lines).encode(errors="replace").decode()


def _match_on(screen: Screen) -> Match[Any] | None:
    from factorcade.play.screen import PlayScreen  # The first screen does without it.

    return screen.controller.match if isinstance(screen, PlayScreen) else None


def _has_game_to_keep(screen: Screen) -> bool:
    match = _match_on(screen)
    return match is not None and not match.untouched and match.setup.kind != TUTORIAL


async def _store(report: str) -> None:
    with suppress(Refused):  # The player can still save it from the screen.
        await Write({ERROR_REPORT_KEY: report.encode()})


class _ErrorScreen(form.ScrollingScreen):
    """Says that something went wrong, and hands the report to the player."""

    def __init__(
        self,
        navigator: Navigator,
        sender: Sender,
        error: Exception,
        report: str,
        has_game: bool,
        is_kept: bool,
    ) -> None:
        super().__init__(navigator, Message("Something went wrong"), "menu")
        self._sender = sender
        self._cause = type(error).__name__
        self._report = report
        self._has_game = has_game
        self._is_kept = is_kept

    def fill(self, flow: Flow) -> None:
        text = tr(
            "Factorcade has a fault ({cause}). It is nothing that you did.", cause=self._cause
        )
        flow.paragraph(text, flow.page.theme.text)
        if self._has_game and self._is_kept:
            flow.paragraph(tr("Your game is kept. You will find it on the menu, or in Records."))
        elif self._has_game:
            flow.paragraph(tr("Your game is kept up to the last move that could be saved."))
        flow.buttons([Button("menu", tr("Menu"), self.navigator.home, primary=True)])
        flow.heading(tr("Help to mend it"))
        flow.paragraph(
            tr(
                "A report says where the fault is, and holds the moves of any open game. Nothing "
                "is sent by itself: please pass it on to whoever gave you Factorcade."
            )
        )
        save = partial(self._sender.save_file, "factorcade-error-report.txt", self._report.encode())
        copy = partial(self._sender.copy, self._report)
        flow.buttons(
            [
                Button("save", tr("Save the report"), save),
                Button("copy", tr("Copy the report"), copy),
            ]
        )
