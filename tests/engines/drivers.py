"""Starts Chromium, Firefox or WebKit under Selenium, each on a display and in a home of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from browser import NO_OPTIMISER, find_chromium, require_chromium
from helpers import require
from xvfb import virtual_display

WIDTH, HEIGHT = 1000, 720
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # So it reaches nothing but the test's own server.
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "javascript.options.wasm_optimizingjit": False,  # See NO_OPTIMISER.
}


def _chromium(home, environment):
    require_chromium()
    require("chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = find_chromium()
    for flag in ("--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server"):
        options.add_argument(flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_argument(NO_OPTIMISER)
    service = webdriver.ChromeService(shutil.which("chromedriver"), env=environment)
    return webdriver.Chrome(options, service)


def _firefox(home, environment):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not installed")
    require("geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    for name, value in {**_FIREFOX_PREFERENCES, "browser.download.dir": str(home)}.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def find_webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not program:
        pytest.skip("WebKitGTK's MiniBrowser is not installed")
    return str(program)


def _webkit(home, environment):
    require("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = find_webkit()
    options.add_argument("--automation")
    options.page_load_strategy = "none"
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


ENGINES = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}
not_in_chromium = pytest.mark.parametrize("visitor", ["firefox", "webkit"], indirect=True)
"""For a test that has its like in `tests/web`, which runs in Chromium."""


@contextmanager
def desktop(home):
    """Gives the environment variables with which a browser opens on a display of its own."""
    require("Xvfb", "openbox")
    # The display has room to spare, since WebKit's window grows with each download.
    with virtual_display(f"{WIDTH}x{HEIGHT + 400}") as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_CACHE_HOME": str(home.parent / "browser-cache"),  # Of fonts and codecs.
            "DISPLAY": display["DISPLAY"],
            "LANG": "C.UTF-8",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "JSC_useOMGJIT": "false",  # WebKit's form of NO_OPTIMISER.
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
        }
        # Without a window manager no window has the focus, and a game would stay paused.
        with subprocess.Popen(["openbox"], env=environment, stderr=subprocess.DEVNULL) as manager:
            try:
                yield environment
            finally:
                manager.terminate()


@contextmanager
def running(engine, home):
    """Gives the driver of a browser whose downloads land in `home` or its Downloads."""
    # Selenium must neither fetch a driver nor report its use.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with desktop(home) as environment, ENGINES[engine](home, environment) as driver:
        driver.set_window_rect(0, 0, WIDTH, HEIGHT)
        yield driver
