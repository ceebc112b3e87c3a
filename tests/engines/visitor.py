"""A player who knows only what the page's HTML says, and uses a real mouse and keyboard."""

import time
from contextlib import suppress

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

PATIENCE_SECONDS = 180
# A new screen ignores presses that may have been meant for the one before. These outlast that.
GLANCE_SECONDS = 0.6
END_CARD_SECONDS = 1.2
HOLD_SECONDS = 0.4

_READ_CONTROLS = """
    const shown = document.querySelector("main")?.hidden === false;
    const controls = shown ? [...document.querySelectorAll("#controls [data-id]")] : [];
    return controls.map((control) => [control.dataset.id, control.textContent]);
"""
_FIND = """
    const controls = [...document.querySelectorAll("#controls [data-id]")];
    const control = controls.find((control) => control.dataset.id === arguments[0]);
"""
_WITHOUT_FILE_DIALOG = """
    addEventListener("click", (event) => event.target.type === "file" && event.preventDefault());
"""
_FOCUS = _FIND + "control.focus();"
_MIDDLE = (
    _FIND
    + """
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
"""
)


class Visitor:
    def __init__(self, driver, home):
        self.driver, self.home = driver, home

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            with suppress(WebDriverException):  # A page that is being replaced cannot answer.
                if result := done():
                    return result
            assert time.monotonic() < deadline, f"it never happened:\n{self._whole_page()}"
            time.sleep(0.1)

    def _whole_page(self):
        notice = self.driver.execute_script("return document.querySelector('#notice')?.innerText")
        return f"{notice}\n{self.controls}\n{self.announced}"

    # Coming and going

    def open(self, address):
        return self._load("location.assign(arguments[0])", address)

    def reload(self):
        return self._load("location.reload()")  # Firefox's driver would bypass the service worker.

    def _load(self, script, *arguments):
        self.driver.execute_script(f"window.isOldPage = true; {script}", *arguments)
        self.until(lambda: not self.driver.execute_script("return window.isOldPage"))
        self.until(lambda: self.controls)
        return self

    def wait_for_offline_copy(self):
        script = "return navigator.serviceWorker.controller?.state === 'activated'"
        self.until(lambda: self.driver.execute_script(script))

    # Reading

    @property
    def controls(self):
        """The text of each control, by its id."""
        return dict(self.driver.execute_script(_READ_CONTROLS) or ())  # None in mid load.

    @property
    def text(self):
        return "\n".join(self.controls.values())

    @property
    def announced(self):
        return self.driver.execute_script("return document.querySelector('[role=log]').textContent")

    def has(self, control_id):
        return control_id in self.controls

    def wait_for(self, *control_ids):
        """Gives the first of the controls that is there, once one is."""
        return self.until(lambda: next(filter(self.controls.__contains__, control_ids), None))

    def wait_for_text(self, words):
        self.until(lambda: words in self.text)

    def id_of(self, prefix, words=""):
        def find():
            controls = self.controls.items()
            return next((i for i, text in controls if i.startswith(prefix) and words in text), None)

        return self.until(find)

    # Acting

    def click(self, *control_ids):
        for control_id in control_ids:
            self.wait_for(control_id)
            self.driver.execute_script(_FOCUS, control_id)  # Scrolls it into sight.
            time.sleep(GLANCE_SECONDS)
            mouse = ActionBuilder(self.driver, duration=0)
            mouse.pointer_action.move_to_location(*self._resting_place(control_id)).click()
            mouse.perform()

    def _resting_place(self, control_id):
        places = []
        while len(places) < 2 or places[-1] != places[-2]:
            self.driver.execute_async_script("requestAnimationFrame(() => arguments[0]())")
            places.append(self.driver.execute_script(_MIDDLE, control_id))
        return places[-1]

    def press(self, *keys):
        for key in keys:
            ActionChains(self.driver).key_down(key).key_up(key).perform()

    def hold(self, key):
        ActionChains(self.driver).key_down(key).pause(HOLD_SECONDS).key_up(key).perform()

    def download(self, control_id):
        """Click, and give the file that arrives."""
        for old in self._downloads():
            old.unlink()
        self.click(control_id)
        # Firefox makes an empty file first.
        return self.until(lambda: next((f for f in self._downloads() if f.stat().st_size), None))

    def _downloads(self):
        files = [*self.home.glob("factorcade*"), *self.home.glob("Downloads/factorcade*")]
        return [file for file in files if file.suffix in (".json", ".zip")]

    def upload(self, control_id, file):
        """Click, and choose a file. The driver takes the place of the system's dialog."""
        self.driver.execute_script(_WITHOUT_FILE_DIALOG)
        self.click(control_id)
        picker = self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, "input[type=file]"))
        picker.send_keys(str(file))

    # Getting about

    def choose_game(self, game, first_control):
        self.click(game)
        if self.wait_for("skip", first_control) == "skip":
            self.click("skip")
            if game == "tactics":  # A newcomer is given a board.
                self.click("boards", "order pattern")
        self.wait_for(first_control)

    def wait_for_end_card(self):
        self.wait_for("again")
        time.sleep(END_CARD_SECONDS)
