"""The one frame loop: time and inputs in, a view and effects out."""

from collections.abc import Coroutine, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from factorcade.app.launch import Launch, Role
from factorcade.app.places import read_place
from factorcade.app.services import Services
from factorcade.app.viewport import Viewport, backdrop_for, viewport_for
from factorcade.core.tasks import Answer
from factorcade.games.registry import GAMES
from factorcade.i18n import tr
from factorcade.store.place import Origin
from factorcade.ui.banner import Banner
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
    Forward,
    HostError,
    Input,
    Key,
    NoAudio,
    Opened,
    Pointer,
    Resize,
    ServerAnswer,
    StoreChanged,
    System,
    TimeZone,
    Typed,
    Wheel,
)
from factorcade.ui.input.guard import InputGuard
from factorcade.ui.input.key_router import KeyRouter
from factorcade.ui.input.pointer_router import PointerRouter
from factorcade.ui.input.repeat import soonest
from factorcade.ui.screen import Screen
from factorcade.ui.transition import Transition
from factorcade.ui.view import Effect, Frame, Quit, View

_LONGEST_STALL_MS = 100
"""If a frame comes later than it was asked for, only this much of the delay counts."""


class App:
    """The whole app, without any device. A host calls `frame`, and does what it returns."""

    def __init__(self, launch: Launch) -> None:
        self._effects: list[Effect] = []
        self.services = Services(launch, self._effects.append, self._press, self._ignore_presses)
        self._classroom = self.services.classroom
        self._navigator, self._tasks = self.services.navigator, self.services.tasks
        self._toasts, self._writes = self.services.notices.toasts, self.services.players.writes
        self._places, self._save_monitor = self.services.places, self.services.save_monitor
        self._languages = self.services.languages
        self.guard = InputGuard(self._navigator, self._current_page)
        self._keys = KeyRouter(self._perform)
        self._pointers = PointerRouter(self._perform, self.guard)
        self.transition = Transition()
        self._window = Resize(1280, 800)
        self._system = System()
        self._device: Device = "mouse"
        self._pad = False
        self._last_viewport: tuple[object, Viewport] | None = None
        self._page: Page | None = None
        self._view: View | None = None
        self._wake_ms: float | None = None
        self._closing = False
        self._banner: Banner | None = None
        self._tasks.start(self._start_up(launch))

    async def _start_up(self, launch: Launch) -> None:
        services, place = self.services, read_place(launch.place)
        await self._languages.start()
        if self._classroom and launch.role is Role.PROJECTOR:
            self._navigator.push(self._classroom.projector())
            return
        try:
            for name, text in launch.unsaved:
                await self._save_monitor.merge_left_over(name, text)
            await services.players.load(place.player)
            await self._languages.catch_up()
            await self._places.load()
            if self._classroom:
                await self._classroom.start()
        finally:
            self._navigator.push(services.make_menu())
        self._tasks.start(services.storage.check())
        if (game := launch.game or launch.link) in GAMES:
            services.starter.open_game(game)
        elif launch.link:
            services.opener.follow_link(launch.link)
        if launch.file:
            services.opener.open_files([launch.file])
        if len(self._navigator.stack) == 1 and place.player == services.players.profile.id:
            await self._places.return_to(place.screens)
        elif len(self._navigator.stack) == 1 and launch.role is Role.TEACHER:
            services.teacher.open_overview()

    def _ignore_presses(self) -> None:
        self._page = None
        self.guard.block_all()

    def _perform(self, action: Action) -> None:
        """Run the action of a control. One that is an `async` function goes on as a task."""
        stack = self._navigator.stack
        before, control = stack.copy(), self._navigator.top.cursor.focus
        if isinstance(outcome := action(), Coroutine):
            self.guard.block_repeat()
            self._tasks.start(outcome)
        if stack[:-1] == before and stack[-1].origin == Origin():
            stack[-1].origin = Origin(control=control)

    def _press(self, control: str) -> bool:
        """Press a control of the top screen for the app itself. Return False if there is none."""
        self._page = None
        if action := self._current_page().actions.get(control):
            self._navigator.top.cursor.focus = control
            self._perform(action)
            self._page = None
        return action is not None

    def frame(self, elapsed_ms: float, inputs: Iterable[Input], now_ms: int) -> Frame:
        """Let time pass, handle the inputs, and return what to show and do.

        `elapsed_ms` is the time since the last frame, and `now_ms` the time of day in UTC.
        """
        self.services.clock.now_ms = now_ms
        self._languages.activate()
        self.guard.advance(elapsed_ms)
        with self._reporting_errors():
            self._update(elapsed_ms)
            if self._classroom:
                self._classroom.connection.update(elapsed_ms)
            self._tasks.run_slice()
        for event in inputs:
            with self._reporting_errors():
                self._handle(event)
        is_busy = self._closing or self._places.depth_to_reach
        if self._classroom and self._navigator.stack and not is_busy:
            with self._reporting_errors():
                self._classroom.attendance.follow()
        try:
            view = self._finish_frame()
        except Exception as error:
            self._report(error)
            view = self._finish_frame()  # If even the error's screen fails, the host must stop.
        changed, self._view = view != self._view, view
        effects: list[Effect] = [*self._effects, *self._tasks.take_requests()]
        self._effects.clear()
        wake_ms = soonest(self._wake_ms, self.guard.end_frame(effects))
        return Frame(view if changed else None, effects, wake_ms)

    def _update(self, elapsed_ms: float) -> None:
        if self._wake_ms is not None and self._navigator.stack:
            elapsed_ms = max(0, min(elapsed_ms, self._wake_ms + _LONGEST_STALL_MS))
            top = self._navigator.top
            self._writes.update(elapsed_ms)
            top.update(elapsed_ms)
            self._toasts.update(elapsed_ms)
            self.transition.update(elapsed_ms)
            if top is not self._navigator.top:
                self._ignore_presses()

    def _finish_frame(self) -> View | None:
        """Take note of what the frame has changed, and return its view, if the app has started."""
        if not self._navigator.stack:
            self._wake_ms = 0 if self._tasks.wants_frame else None
            return None
        if not self._closing:
            self._places.follow()
        own_languages = (screen.language for screen in self._navigator.stack if screen.language)
        self._languages.follow(next(own_languages, ""))
        self._save_monitor.follow()
        self._banner = self._save_monitor.banner
        if self._classroom and not self._banner:
            self._banner = self._classroom.attendance.banner
        view = self._draw()
        self._wake_ms = soonest(
            self._navigator.top.wake_in(),
            self._toasts.wake_in(),
            self.transition.wake_in(),
            self._writes.wake_in(),
            self._classroom.wake_in() if self._classroom else None,
            0 if self._tasks.wants_frame else None,
        )
        return view

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Report an unexpected exception, whether in the code inside or in a task that it ran."""
        try:
            yield
        except Exception as error:
            self._report(error)
        for failure in self._tasks.take_errors():
            self._report(failure)

    def _report(self, error: Exception) -> None:
        self._places.stop_returning()
        self.services.errors.report(error)
        self._save_monitor.keep_unsaved()
        self._ignore_presses()

    def _handle(self, event: Input) -> None:
        match event:
            case Answer():
                self._tasks.answer(event)
            case ServerAnswer() if self._classroom:
                self._classroom.connection.take(event)
            case Resize():
                self._window, self._view = event, None
            case System():
                self._system = event
            case TimeZone(utc_offset_minutes):
                self.services.clock.utc_offset_minutes = utc_offset_minutes
            case NoAudio():
                self.services.notices.warn(
                    tr("There is no sound device, so the games play silently.")
                )
            case HostError(error):
                self._report(error)
            case Close(force):
                self._tasks.start(self._close(force))
            case _ if self._navigator.stack and not self._closing:
                self._give_to_screen(event, self._navigator.top)
        if not (isinstance(event, Pointer) and event.phase == "move"):
            self._page = None

    async def _close(self, force: bool) -> None:
        """Save everything and quit. If something cannot be saved, ask first, but only once."""
        is_repeated = self._closing or self._save_monitor.is_asking_to_close
        self._closing = True
        with self._reporting_errors():
            if not is_repeated:
                self._places.note()
            self._navigator.home()
        self._writes.try_now()
        if await self.services.players.is_saved() or force or is_repeated:
            self._effects.append(Quit())
            return
        self._closing = False
        if await self._save_monitor.confirm_closing():
            await self._close(force=True)

    def _give_to_screen(self, event: Input, screen: Screen) -> None:
        if _is_press(event):
            if self._classroom:
                self._classroom.attendance.note_input()
            self._places.stop_returning()
        match event:
            case Key() if self.guard.admits_key(event):
                if event.down and not event.is_modifier:
                    self._device, self._pad = "keys", event.is_on_a_pad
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
                    if event.while_loading:
                        self._ignore_presses()
            case Back():
                screen.back()
            case Forward():
                self._tasks.start(self._places.go_forward())
            case StoreChanged():
                self.services.players.refresh_soon()
            case Opened() | Dropped() if self.services.launch.role is Role.PROJECTOR:
                pass  # It has one screen, and no store that anybody would look in.
            case Opened(link):
                self.services.opener.follow_link(link)
            case Dropped(files) if not screen.take_files(files):
                self.services.opener.open_files(files)
            case Blur():
                self._keys.forget()
                self._pointers.forget()
                screen.suspend()
                screen.autosave()
                self._places.note()
                self._save_monitor.keep_unsaved()

    @property
    def _viewport(self) -> Viewport:
        """It is worked out again only when something that it depends on has changed."""
        preferences = self.services.players.preferences
        given = self._window, self._system, preferences, self._device, self._banner is not None
        if self._last_viewport is None or self._last_viewport[0] != given:
            self._last_viewport = given, viewport_for(*given)
        return self._last_viewport[1]

    @property
    def _zoom(self) -> float:
        return self._viewport.zoom

    def _current_page(self) -> Page:
        if self._page is None:
            self._page = self._lay_out()
        return self._page

    def _lay_out(self) -> Page:
        stack = self._navigator.stack
        top, base = stack[-1], next(screen for screen in reversed(stack) if not screen.floats)
        viewport = self._viewport
        surface, sky = backdrop_for(viewport.surface, self._pad, base.tint)
        page = Page(surface, top.cursor if top is base else Cursor(scroll=base.cursor.scroll))
        self.transition.follow(top, surface.reduced_motion)
        page.entrance = self.transition.part
        page.add(sky)
        base.draw(page)
        if top is not base:
            page.cover(top.cursor)
            top.draw(page)
        elif page.entrance < 1:
            page.add(sky._replace(opacity=1 - page.entrance))
        if self._banner:
            height = viewport.banner_height
            self._banner.draw(page, surface.safe._replace(y=surface.safe.y - height, h=height))
        return page

    def _draw(self) -> View:
        top = self._navigator.top
        page = self._lay_out()
        if focus.correct_scroll(page, top.cursor):
            page = self._lay_out()
        self._page = page
        self._toasts.draw(page)
        background, focused = page.theme.background, top.cursor.focus
        ink = page.theme.text
        depth = max(len(self._navigator.stack) - 1, self._places.depth_to_reach)
        return View(
            top.title, background, self._zoom, page.shapes, page.controls, focused, ink, depth
        )


def _is_press(event: Input) -> bool:
    """Return whether an input shows that the player has begun to do something."""
    match event:
        case Key(down=True) | Pointer(phase="down") | Activate() | Back() | Opened() | Dropped():
            return True
    return False
