"""The built site in real Chromium, for the tests and the benchmarks."""

import io
import json
import math
import os
import shutil
import threading
import time
from contextlib import contextmanager
from textwrap import dedent

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import sync_playwright

from factorcade.play.drill.view import LOOK_MS
from factorcade.server.static import SiteFiles
from factorcade.server.web_server import WebServer, listen
from factorcade.site.build import assemble
from factorcade.ui.input.gestures import TAP_REACH

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_SECONDS = 120
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    # A name for this machine that, like an address in a classroom, is no secure origin.
    "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
"""Optimising WebAssembly costs a short test more than it saves. The benchmarks leave it on."""
_NAMESPACE = """
import json
from factorcade.ui.input.events import Activate, Key
from factorcade.ui.input.guard import Tap
services = bridge.app.services
navigator, profile = services.navigator, services.players.profile
screen = navigator.stack[-1]
play = next((s for s in reversed(navigator.stack) if hasattr(s, "controller")), None)
state = play and play.controller.match.state
"""


def find_chromium():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_NAMES))), None)


def require_chromium():
    if not find_chromium():
        pytest.skip("Chromium is not installed, so the browser tests did not run")


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=[*_FLAGS, *flags]
        )
        yield browser
        browser.close()


@contextmanager
def profile_on_disk(folder, **device):
    """Unlike the contexts of `chromium`, it is no private window, and has real caches."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(), args=_FLAGS, **device
        )
        yield context
        context.close()


@contextmanager
def in_a_thread(server):
    """Runs a `WebServer` on the loopback address, and gives its port."""
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        try:
            yield port
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serving(site):
    files = SiteFiles(site)
    with in_a_thread(WebServer(files.app())) as files.port:
        files.address = f"http://127.0.0.1:{files.port}/"
        yield files


def with_app_files(site, added, **options):
    """A built site again, with more files in the app, which gives the app's folder a new name."""

    def part(prefix):
        return {p.partition("/")[2]: data for p, data in site.items() if p.startswith(prefix)}

    lock = {"info": {"python": "3.14.2", "abi_version": "2026_0"}, "packages": {}}
    return assemble(part("runtime-"), part("library-")[""], part("app-") | added, lock, **options)


class Tab:
    """A player in a browser. Controls are found in the page's HTML, and touched for real."""

    def __init__(self, context, page=None):
        self.context, self.page = context, page or context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.devtools = context.new_cdp_session(self.page)
        self.errors, self.warnings = [], []
        self.may_lose_requests = False  # The browser logs an error for each.
        self.patient = True  # Whether to wait before a press that the app would ignore.
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._log)

    def _log(self, message):
        if self.may_lose_requests and message.text.startswith("Failed to load resource"):
            return
        {"error": self.errors, "warning": self.warnings}.get(message.type, []).append(message.text)

    def open(self, address):
        self.page.goto(address)
        return self.ready()

    def reload(self):
        self.settle()
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("main, #notice button").locator("visible=true").wait_for()
        assert self.page.is_visible("main"), self.errors
        self.settle()
        return self

    def until(self, done, step=lambda: None, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while not (result := done()):
            assert time.monotonic() < deadline, f"it never happened:\n{self.text}\n{self.errors}"
            step()
            self.page.wait_for_timeout(30)
        return result

    def settle(self):
        """Until the app has had all input, and the history has followed it."""
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        self.until(lambda: self.page.evaluate("history.state?.depth") == self.depth)

    def saved(self):
        self.until(lambda: not self.ask("services.tasks.is_using_store"))

    # Looking inside

    def run(self, code):
        """Python in the page, with `services`, the top `screen`, and `play` and its `state`."""
        return self.page.evaluate(
            """(code) => {
                const globals = factorcade.python.toPy({ bridge: factorcade.bridge });
                return factorcade.python.runPython(code, { globals });
            }""",
            _NAMESPACE + dedent(code),
        )

    def ask(self, expression):
        return json.loads(self.run(f"json.dumps(({expression}), default=repr)"))

    def change(self, code):
        self.run(code)
        self.page.evaluate("factorcade.frames.sendNow('wheel', 0)")
        self.settle()

    def play(self, game, setup):
        """Start a prepared game. `setup` is the text of Setup's further arguments."""
        self.change(f"""
            from factorcade.core.setup import Setup
            services.starter.play(Setup({game!r}, {setup}))
        """)

    def prepare(self, request, refused=""):
        """`services.request()` then makes it. Gives a function that waits for its answer."""
        self.run(f"""
            from factorcade.core.requests import *
            from factorcade.core.tasks import *
            async def task():
                try:
                    services.answer = [await {request}]
                except Refused as refusal:
                    services.answer = [{refused!r} + str(refusal)]
            services.answer, services.request = None, lambda: services.tasks.start(task())
        """)
        return lambda: self.until(lambda: self.ask("services.answer"))[0]

    @property
    def depth(self):
        return self.ask("len(navigator.stack) - 1")

    # Reading

    @property
    def text(self):
        return "\n".join(self.page.locator("#controls > *").all_text_contents())

    @property
    def announced(self):
        return "\n".join(self.page.locator("[role=log] > *").all_text_contents())

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.dataset.id")

    def control(self, control_id):
        return self.page.locator(f"[data-id={json.dumps(control_id)}]").first

    def has(self, control_id):
        return self.control(control_id).count() > 0

    def square(self, column, row):
        zoom = self.ask("bridge.app._view.zoom")
        return [zoom * at for at in self.ask(f"play.view.hud.board.square({column}, {row}).centre")]

    # Acting

    def wait_until_it_counts(self, press):
        """`press` is the text of a `Key`, a `Tap` or an `Activate`."""
        while self.patient and (ms := self.ask(f"bridge.app.guard.ignores_for({press})")):
            self.page.wait_for_timeout(ms)
            self.change("")  # The guard's clock moves only in a frame.

    def touch(self, phase, *points):
        """Each point is a finger, known by its place. For "End", they are the ones to lift."""
        touches = [{"x": at[0], "y": at[1], "id": n} for n, at in enumerate(points) if at]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches}
        )

    def stroke(self, first, *rest):
        if all(math.dist(first, point) <= TAP_REACH for point in rest):
            self.wait_until_it_counts(f"Tap(*(at / bridge.app._view.zoom for at in {first}))")
        self.touch("Start", first)
        for point in rest:
            self.touch("Move", point)
        self.touch("End")
        self.settle()

    def swipe(self, start, dx, dy):
        self.stroke(*[(start[0] + dx * part, start[1] + dy * part) for part in (0, 0.5, 1)])

    def middle(self, control_id):
        self.control(control_id).focus()  # Scrolls it into sight.
        self.settle()
        box = self.control(control_id).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *control_ids):
        for control_id in control_ids:
            self.stroke(self.middle(control_id))

    def choose_game(self, game):
        self.tap(game)
        if self.has("skip"):
            self.tap("skip")
            if game == "tactics":  # A newcomer is given a board.
                self.tap("boards", "order pattern")

    def solve_chevrons(self):
        """From the menu to the end of a board of TACTICS."""
        self.choose_game("tactics")
        self.tap("pattern Chevrons")
        for column, squares in ((1, 1), (2, 2), (3, 1)):
            self.stroke(self.square(column, 3), self.square(column, 3 - squares))
        self.until(lambda: self.has("again"))

    def press(self, *keys):
        for key in keys:
            self.wait_until_it_counts(f"Key({f'Key{key.upper()}' if len(key) == 1 else key!r})")
            self.page.keyboard.press(key)
        self.settle()


def scanned(tab):
    """The text of the one QR code in a screenshot."""
    tab.page.wait_for_timeout(600)
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
    return code.text


def go_on_in_a_drill(tab):
    tab.page.wait_for_timeout(LOOK_MS + 100)
    tab.until(lambda: tab.ask("play.view.wake_in()") is None)
    tab.tap("go on")


def drop_in_a_drill(tab, right=True):
    tab.until(lambda: tab.ask("state.drill.stage") == "asking")
    tab.until(lambda: tab.ask("play.view.wake_in()") is None)
    answer = tab.ask("play.controller.match.rules.question(state).answer")
    tab.stroke(tab.square((answer + (not right)) % 5, 0))
    drops = tab.ask("state.drill.right + state.drill.wrong")
    tab.swipe(tab.square(2, 4), 0, 120)
    tab.until(lambda: tab.ask("state.drill.right + state.drill.wrong") > drops)
