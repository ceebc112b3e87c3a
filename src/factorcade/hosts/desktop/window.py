"""The window, and the loop that feeds the app."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from queue import SimpleQueue

import pygame

from factorcade.app.app import App
from factorcade.app.branding import APP_NAME
from factorcade.app.launch import Launch
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.package_files import PackageFile
from factorcade.core.tasks import PendingRequest
from factorcade.hosts import garbage
from factorcade.hosts.clock import now_ms, utc_offset_minutes
from factorcade.hosts.desktop import speaker
from factorcade.hosts.desktop.devices import Devices
from factorcade.hosts.desktop.game_pads import GamePads
from factorcade.hosts.desktop.memory import Reclaimer
from factorcade.hosts.desktop.presenter import presenter_for
from factorcade.hosts.desktop.repaint import Repainter
from factorcade.hosts.desktop.requests import RequestServer
from factorcade.hosts.desktop.system import read_system, system_languages
from factorcade.hosts.folder import Folder
from factorcade.i18n import translate
from factorcade.i18n.po_files import Translations
from factorcade.ui.input.events import Close, HostError, Input, NoAudio, Resize, TimeZone
from factorcade.ui.input.repeat import soonest
from factorcade.ui.view import Announce, Crashed, Effect, FullScreen, Quit, Sound, View

_FRAME_SECONDS = 1 / 60
_POLL_SECONDS = 0.008  # Polling costs less CPU than pygame's event.wait does.
_DOZE_AFTER_SECONDS = 2
_MOST_ERRORS_IN_A_ROW = 2
_NO_DISPLAY = Message(
    "there is no display to open a window on; `factorcade web` plays in a browser"
)


def _open_window() -> pygame.Window:
    # With no display SDL falls back to a driver that shows nothing, which looks like a hang.
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # Else Windows stretches the picture on a scaled screen, which blurs it. The second hint keeps
    # sizes and positions in points, as on a Mac, so that nothing gets smaller.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    ):
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm"  # Else Wayland's library complains aloud.
    try:
        pygame.display.init()
        if not asked_for and pygame.display.get_driver() in ("offscreen", "dummy", "evdev"):
            raise BadInput(_NO_DISPLAY)
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = min(width / 1400, height / 900, max(1, height / 1200))
        size = round(1280 * scale), round(800 * scale)
        window = pygame.Window(translate(APP_NAME), size, resizable=True, allow_high_dpi=True)
    except pygame.error:
        raise BadInput(_NO_DISPLAY) from None
    window.minimum_size = 320, 320
    icon = PackageFile("factorcade.hosts", "icon/icon-192.png")
    window.set_icon(pygame.image.load(BytesIO(icon.read_bytes())))
    return window


class Desktop:
    """The app in a window."""

    def __init__(self, launch: Launch, folder: Folder) -> None:
        self._inbox: SimpleQueue[Input] = SimpleQueue()
        self._requests = RequestServer(folder, self._inbox.put)
        self._window = _open_window()
        self._present = presenter_for(self._window)
        self._requests.in_background(read_system)
        languages = Translations(folder.root).names
        self.app = App(launch._replace(languages=languages, device_languages=system_languages()))
        self._devices, self._game_pads = Devices(self._window), GamePads()
        self._dropping: list[str] = []
        self._size: Resize | None = None
        self._repainter = Repainter(1)
        self._reclaimer = Reclaimer()
        self._started = self._full_screen = False
        self._running = True
        self._errors_in_a_row = 0

    def run(self) -> None:
        """Run frames whenever there is input or the app wants one, until it quits."""
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: self._inbox.put(Close(force=True)))
        last, wake = time.monotonic(), 0.0
        while self._running:
            inputs, now = self.gather(), time.monotonic()
            if not inputs and now < wake:
                poll = _POLL_SECONDS if now - last < _DOZE_AFTER_SECONDS else _FRAME_SECONDS
                time.sleep(min(poll if self._started else 0.001, wake - now))
                continue
            wake_ms = self.frame((now - last) * 1000, inputs)
            last, wake = now, now + max(_FRAME_SECONDS, 1e9 if wake_ms is None else wake_ms / 1000)
            if self._started:
                time.sleep(max(0, now + _POLL_SECONDS - time.monotonic()))
        self.close()

    def close(self) -> None:
        """Finish writing, and close the window."""
        self._requests.finish()
        pygame.quit()

    def frame(self, elapsed_ms: float, inputs: list[Input]) -> float | None:
        """Do all the work of one frame, and return the milliseconds until the next is wanted."""
        pad = self._game_pads.keys
        inputs = [*inputs, *pad.repeats(elapsed_ms)]
        frame = self.app.frame(elapsed_ms, [TimeZone(utc_offset_minutes()), *inputs], now_ms())
        for effect in frame.effects:
            with self._reporting_errors():
                self._carry_out(effect)
        if frame.view:
            with self._reporting_errors():
                self._show(frame.view)
                self._errors_in_a_row = 0
        return soonest(frame.wake_ms, pad.wake_in())

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Hand an unexpected exception to the app, which saves the game and tells the player."""
        try:
            yield
        except Exception as error:
            self._errors_in_a_row += 1
            if self._errors_in_a_row == _MOST_ERRORS_IN_A_ROW:  # Not even the message can be shown.
                self._inbox.put(Close(force=True))
            self._inbox.put(HostError(error))

    def gather(self) -> list[Input]:
        """Return the inputs and the answers that have arrived since the last call."""
        inputs: list[Input] = []
        events = pygame.event.get()
        for event in events:
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._size = None
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                if self._devices.newly_down(event):
                    self._toggle_full_screen()
            elif event.type == pygame.DROPFILE:
                self._dropping.append(event.file)
            elif event.type == pygame.DROPCOMPLETE and self._dropping:
                self._requests.take_dropped(self._dropping)
                self._dropping = []
            elif translated := self._devices.translate(event):
                inputs.append(translated)
            else:
                inputs += self._game_pads.translate(event)
        if events or self._size is None:  # The size cannot change without an event.
            inputs[:0] = self._new_size()
        self._requests.look_for_changes()
        while not self._inbox.empty():
            inputs.append(self._inbox.get())
        return inputs

    def _new_size(self) -> list[Resize]:
        """Return the window's size if it has changed, or if all has to be painted again."""
        width, height = self._window.size
        size = Resize(width, height, self._window.get_surface().get_width() / width)
        if size == self._size:
            return []
        self._size, self._repainter = size, Repainter(size.density)
        return [size]

    def _show(self, view: View) -> None:
        if parts := self._repainter.repaint(self._window.get_surface(), view):
            self._present(parts)
        self._devices.follow_focus(view)
        self._reclaimer.follow(view.depth)
        if not self._started:
            self._started = True
            garbage.freeze_start_up_objects()
            self._game_pads.start()
            if not speaker.open_speaker():
                self._inbox.put(NoAudio())

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case PendingRequest():
                self._requests.serve(effect)
            case Sound():
                speaker.play(effect)
            case Announce(text, warning=True):
                print(f"factorcade: {text}", file=sys.stderr)
            case Crashed(_, report):
                print(report, file=sys.stderr)
            case FullScreen():
                self._toggle_full_screen()
            case Quit():
                self._running = False
