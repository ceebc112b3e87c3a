"""The window, and the loop that feeds the app."""

import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pygame

from factorcade.app.app import App
from factorcade.app.launch import Launch
from factorcade.core.errors import BadInput
from factorcade.core.tasks import Ask
from factorcade.hosts.desktop import speaker
from factorcade.hosts.desktop.devices import Devices
from factorcade.hosts.desktop.painter import paint
from factorcade.hosts.folder import Folder
from factorcade.ui.inputs import Close, Input, NoAudio, Resize
from factorcade.ui.view import Announce, Effect, Quit, Sound, View

_FRAME_SECONDS = 1 / 60
_POLL_SECONDS = 0.008  # Polling costs less CPU than pygame's event.wait does.
_NO_DISPLAY = "there is no display to open a window on; `factorcade web` plays in a browser"


def _open_window() -> pygame.Window:
    # With no display SDL falls back to a driver that shows nothing, which looks like a hang.
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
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
        window = pygame.Window("Factorcade", size, resizable=True, allow_high_dpi=True)
    except pygame.error:
        raise BadInput(_NO_DISPLAY) from None
    window.minimum_size = 320, 320
    return window


class Desktop:
    def __init__(self, launch: Launch, folder: Folder) -> None:
        self._window = _open_window()
        self._app, self._folder = App(launch), folder
        self._devices = Devices()
        self._disk = ThreadPoolExecutor(1)  # A slow disk must not hold up a frame.
        self._inbox: SimpleQueue[Input] = SimpleQueue()
        self._size: Resize | None = None
        self._view: View | None = None
        self._running = True

    def run(self) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: self._inbox.put(Close()))
        last, wake = time.monotonic(), 0.0
        while self._running:
            inputs, now = self._gather(), time.monotonic()
            if not inputs and now < wake:
                time.sleep(min(_POLL_SECONDS if self._view else 0.001, wake - now))
                continue
            frame = self._app.frame((now - last) * 1000, inputs, time.time_ns() // 10**6)
            last = now
            wake = now + max(_FRAME_SECONDS, 1e9 if frame.wake_ms is None else frame.wake_ms / 1000)
            for effect in frame.effects:
                self._carry_out(effect)
            if frame.view:
                self._show(frame.view)
                time.sleep(max(0, now + _POLL_SECONDS - time.monotonic()))
        self._disk.shutdown()
        pygame.quit()

    def _gather(self) -> list[Input]:
        inputs: list[Input] = []
        for event in pygame.event.get():
            if event.type == pygame.WINDOWEXPOSED:
                self._size = None
            elif translated := self._devices.translate(event):
                inputs.append(translated)
        width, height = self._window.size
        size = Resize(width, height, self._window.get_surface().get_width() / width)
        if size != self._size:
            self._size = size
            inputs.insert(0, size)
        while not self._inbox.empty():
            inputs.append(self._inbox.get())
        return inputs

    def _show(self, view: View) -> None:
        paint(self._window.get_surface(), view, self._size.density if self._size else 1)
        self._window.flip()
        first, self._view = self._view is None, view
        if first and not speaker.open_speaker():
            self._inbox.put(NoAudio())

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Ask():
                self._disk.submit(lambda: self._inbox.put(self._folder.serve(effect)))
            case Sound():
                speaker.play(effect)
            case Announce(text, warning=True):
                print(f"factorcade: {text}", file=sys.stderr)
            case Quit():
                self._running = False
