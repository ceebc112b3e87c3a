"""The one frame loop: time and inputs in, a view and effects out."""

from collections.abc import Iterable
from dataclasses import replace

from factorcade.app import opening, words
from factorcade.app.home.menu import Menu
from factorcade.app.journey.end_cards import conclusion
from factorcade.app.launch import Launch
from factorcade.app.replay import ReplayScreen
from factorcade.app.session import SAVING, Routes, Session
from factorcade.app.share import ShareScreen
from factorcade.app.viewport import surface_for, zoom_for
from factorcade.core.tasks import Answer
from factorcade.ui.draw.page import Device, Page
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
from factorcade.ui.input.key_router import KeyRouter
from factorcade.ui.input.pointer_router import PointerRouter
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Screen
from factorcade.ui.view import Frame, Quit, View

_LONGEST_STALL_MS = 100
"""Of a frame that comes later than it was asked for, only this much counts."""


class App:
    def __init__(self, launch: Launch) -> None:
        self.session = Session(launch, Routes(ShareScreen, conclusion, ReplayScreen))
        self._keyboard, self._pointing = KeyRouter(), PointerRouter()
        self._window = Resize(1280, 800)
        self._device: Device = "mouse"
        self._pad = False
        self._page: Page | None = None
        self._view: View | None = None
        self._wake_ms: float | None = None
        self._closing = False
        self.session.start(self._start_up())

    async def _start_up(self) -> None:
        session = self.session
        await session.roster.load()
        await session.switch_player(await session.roster.last())
        session.push(Menu(session))
        opening.follow(session, session.launch.game or session.launch.link)
        if session.launch.file:
            opening.open_files(session, [session.launch.file])

    def frame(self, elapsed_ms: float, inputs: Iterable[Input], now_ms: int) -> Frame:
        session = self.session
        session.now_ms = now_ms
        if self._wake_ms is not None and session.stack:
            elapsed_ms = max(0, min(elapsed_ms, self._wake_ms + _LONGEST_STALL_MS))
            top = session.stack[-1]
            top.update(elapsed_ms)
            session.toasts.update(elapsed_ms)
            if top is not session.stack[-1]:
                self._page = None
        session.tasks.run_slice()
        for event in inputs:
            self._handle(event)
        view = self._draw() if session.stack else None
        changed, self._view = view != self._view, view
        effects, session.effects = [*session.effects, *session.tasks.take_asks()], []
        if self._closing and not session.tasks.busy(SAVING):
            effects.append(Quit())
        self._wake_ms = soonest(
            session.stack[-1].wake_in() if session.stack else None,
            session.toasts.wake_in(),
            0 if session.tasks.wants_frame else None,
        )
        return Frame(view if changed else None, effects, self._wake_ms)

    def _handle(self, event: Input) -> None:
        session = self.session
        match event:
            case Answer():
                session.tasks.answer(event)
            case Resize():
                self._window, self._view = event, None
            case System():
                session.system = event
            case NoAudio():
                session.warn(words.NO_AUDIO)
            case Close():
                self._closing = True
                session.home()
            case _ if session.stack and not self._closing:
                self._give(event, session.stack[-1])
        if not (isinstance(event, Pointer) and event.phase == "move"):
            self._page = None

    def _give(self, event: Input, screen: Screen) -> None:
        match event:
            case Key():
                if event.down:
                    self._device, self._pad = "keys", event.code.startswith("Pad")
                self._keyboard.handle(event, screen, self._current_page)
            case Pointer():
                if event.phase == "down":
                    self._device = "touch" if event.touch else "mouse"
                scaled = replace(event, x=event.x / self._zoom, y=event.y / self._zoom)
                self._pointing.handle(scaled, self._current_page(), screen)
            case Wheel():
                focus.scroll_by(self._current_page(), event.dy / self._zoom)
            case Typed(text):
                self._current_page().type(text)
            case Edited(control, value) if edit := self._current_page().edits.get(control):
                edit(value)
            case Focus(control):
                screen.cursor.move_to(control)
            case Activate(control) if action := self._current_page().actions.get(control):
                screen.cursor.move_to(control)
                action()
            case Back():
                screen.back()
            case Opened(link):
                opening.follow(self.session, link)
            case Dropped(files) if not screen.take_files(files):
                opening.open_files(self.session, files)
            case Blur():
                self._keyboard.forget()
                self._pointing = PointerRouter()
                screen.cursor.pressed = screen.cursor.hover = ""
                screen.suspend()
                screen.keep()

    @property
    def _zoom(self) -> float:
        return zoom_for(self._window, self.session.preferences)

    def _current_page(self) -> Page:
        if self._page is None:
            self._page = self._lay_out()
        return self._page

    def _lay_out(self) -> Page:
        session, stack = self.session, self.session.stack
        surface = surface_for(self._window, session.system, session.preferences, self._device)
        surface = surface._replace(pad=self._pad)
        top, base = stack[-1], next(screen for screen in reversed(stack) if not screen.floats)
        page = Page(surface, top.cursor if top is base else Cursor(scroll=base.cursor.scroll))
        base.draw(page)
        if top is not base:
            page.cover(top.cursor)
            top.draw(page)
        return page

    def _draw(self) -> View:
        top = self.session.stack[-1]
        page = self._lay_out()
        if focus.settle(page, top.cursor):
            page = self._lay_out()
        self._page = page
        self.session.toasts.draw(page)
        background, focused = page.theme.background, top.cursor.focus
        ink, depth = page.theme.text, len(self.session.stack) - 1
        return View(
            top.title, background, self._zoom, page.shapes, page.controls, focused, ink, depth
        )
