"""The one frame loop: time and inputs in, a view and effects out."""

from collections.abc import Coroutine, Iterable
from dataclasses import replace

from factorcade.app.launch import Launch
from factorcade.app.services import Services
from factorcade.app.viewport import surface_for, zoom_for
from factorcade.core.tasks import Answer
from factorcade.i18n import tr
from factorcade.ui.draw.page import Action, Device, Page
from factorcade.ui.input import focus
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.input.events import (
    Activate,
    Back,
    Blur,
    Close,
    Dropped,
    Edited,
    Focus,
    Input,
    Key,
    NoAudio,
    Opened,
    Pointer,
    Resize,
    System,
    Typed,
    Wheel,
)
from factorcade.ui.input.guard import InputGuard
from factorcade.ui.input.key_router import KeyRouter
from factorcade.ui.input.pointer_router import PointerRouter
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Screen
from factorcade.ui.view import Effect, Frame, Quit, View

_LONGEST_STALL_MS = 100
"""If a frame comes later than it was asked for, only this much of the delay counts."""


class App:
    """The whole app, without any device. A host calls `frame`, and does what it returns."""

    def __init__(self, launch: Launch) -> None:
        self._effects: list[Effect] = []
        self.services = Services(launch, self._effects.append)
        self._navigator, self._tasks = self.services.navigator, self.services.tasks
        self._toasts = self.services.notices.toasts
        self.guard = InputGuard(self._navigator, self._current_page)
        self._keys = KeyRouter(self._perform)
        self._pointers = PointerRouter(self._perform, self.guard)
        self._window = Resize(1280, 800)
        self._system = System()
        self._device: Device = "mouse"
        self._pad = False
        self._page: Page | None = None
        self._view: View | None = None
        self._wake_ms: float | None = None
        self._closing = False
        self._tasks.start(self._start_up(launch))

    async def _start_up(self, launch: Launch) -> None:
        await self.services.players.load()
        self._navigator.push(self.services.make_menu())
        self.services.opener.follow_link(launch.game or launch.link)
        if launch.file:
            self.services.opener.open_files([launch.file])

    def _perform(self, action: Action) -> None:
        """Run the action of a control. One that is an `async` function goes on as a task."""
        if isinstance(outcome := action(), Coroutine):
            self.guard.block_repeat()
            self._tasks.start(outcome)

    def frame(self, elapsed_ms: float, inputs: Iterable[Input], now_ms: int) -> Frame:
        """Let time pass, handle the inputs, and return what to show and do.

        `elapsed_ms` is the time since the last frame, and `now_ms` the time of day in UTC.
        """
        self.services.clock.now_ms = now_ms
        self.guard.advance(elapsed_ms)
        if self._wake_ms is not None and self._navigator.stack:
            elapsed_ms = max(0, min(elapsed_ms, self._wake_ms + _LONGEST_STALL_MS))
            top = self._navigator.top
            top.update(elapsed_ms)
            self._toasts.update(elapsed_ms)
            if top is not self._navigator.top:
                self._page = None
                self.guard.block_all()
        self._tasks.run_slice()
        for event in inputs:
            self._handle(event)
        view = self._draw() if self._navigator.stack else None
        changed, self._view = view != self._view, view
        effects: list[Effect] = [*self._effects, *self._tasks.take_requests()]
        self._effects.clear()
        if self._closing and not self._tasks.is_using_store:
            effects.append(Quit())
        self._wake_ms = soonest(
            self._navigator.top.wake_in() if self._navigator.stack else None,
            self._toasts.wake_in(),
            0 if self._tasks.wants_frame else None,
        )
        wake_ms = soonest(self._wake_ms, self.guard.end_frame(effects))
        return Frame(view if changed else None, effects, wake_ms)

    def _handle(self, event: Input) -> None:
        match event:
            case Answer():
                self._tasks.answer(event)
            case Resize():
                self._window, self._view = event, None
            case System():
                self._system = event
            case NoAudio():
                self.services.notices.warn(
                    tr("There is no sound device, so the games play silently.")
                )
            case Close():
                self._closing = True
                self._navigator.home()
            case _ if self._navigator.stack and not self._closing:
                self._give_to_screen(event, self._navigator.top)
        if not (isinstance(event, Pointer) and event.phase == "move"):
            self._page = None

    def _give_to_screen(self, event: Input, screen: Screen) -> None:
        match event:
            case Key() if self.guard.admits_key(event):
                if event.down and not event.is_modifier:
                    self._device, self._pad = "keys", event.code.startswith("Pad")
                self._keys.handle(event, screen, self._current_page)
            case Pointer():
                if event.phase == "down":
                    self._device = "touch" if event.touch else "mouse"
                scaled = replace(event, x=event.x / self._zoom, y=event.y / self._zoom)
                self._pointers.handle(scaled, self._current_page(), screen)
            case Wheel():
                focus.scroll_by(self._current_page(), event.dy / self._zoom)
            case Typed(text):
                self._current_page().type(text)
            case Edited(control, value) if edit := self._current_page().edits.get(control):
                edit(value)
            case Focus(control):
                screen.cursor.move_to(control)
            case Activate(control) if action := self._current_page().actions.get(control):
                if self.guard.admits(event):
                    screen.cursor.move_to(control)
                    self._perform(action)
            case Back():
                screen.back()
            case Opened(link):
                self.services.opener.follow_link(link)
            case Dropped(files) if not screen.take_files(files):
                self.services.opener.open_files(files)
            case Blur():
                self._keys.forget()
                self._pointers.forget()
                screen.suspend()
                screen.autosave()

    @property
    def _zoom(self) -> float:
        return zoom_for(self._window, self.services.players.preferences)

    def _current_page(self) -> Page:
        if self._page is None:
            self._page = self._lay_out()
        return self._page

    def _lay_out(self) -> Page:
        stack = self._navigator.stack
        surface = surface_for(
            self._window, self._system, self.services.players.preferences, self._device
        )
        surface = surface._replace(pad=self._pad)
        top, base = stack[-1], next(screen for screen in reversed(stack) if not screen.floats)
        page = Page(surface, top.cursor if top is base else Cursor(scroll=base.cursor.scroll))
        base.draw(page)
        if top is not base:
            page.cover(top.cursor)
            top.draw(page)
        return page

    def _draw(self) -> View:
        top = self._navigator.top
        page = self._lay_out()
        if focus.correct_scroll(page, top.cursor):
            page = self._lay_out()
        self._page = page
        self._toasts.draw(page)
        background, focused = page.theme.background, top.cursor.focus
        ink, depth = page.theme.text, len(self._navigator.stack) - 1
        return View(
            top.title, background, self._zoom, page.shapes, page.controls, focused, ink, depth
        )
