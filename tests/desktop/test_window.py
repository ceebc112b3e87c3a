"""The real window, under Xvfb, with real key and mouse events from xdotool."""

import os
import subprocess
import time
from contextlib import contextmanager

from factorcade.store.formats import SUMMARY

from helpers import COMMAND, factorcade, require


@contextmanager
def window(environment, *arguments):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=environment, text=True, timeout=60).strip()

    with subprocess.Popen(
        [*COMMAND, *arguments], env=environment, stderr=subprocess.PIPE, text=True
    ) as game:
        try:
            # This comes right after the first picture.
            assert any("play silently" in line for line in game.stderr)
            handle = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)
            xdotool("windowmove", handle, 0, 0, "windowfocus", "--sync", handle, "sleep", 0.3)
            yield xdotool, handle
        finally:
            game.terminate()
        assert (game.stderr.read(), game.wait(30)) == ("", 0)


def finished(data, step):
    deadline = time.monotonic() + 180
    while not (files := list(data.glob("players/*/games/*.json"))):
        assert time.monotonic() < deadline, "the game never ended"
        step()
    return SUMMARY.load(files[0].read_bytes()).result


def test_pfactris_from_the_menu_on_a_cyrillic_keyboard(display, data):
    subprocess.run(["setxkbmap", "ru"], env=display, check=True)
    with window(display, "--seed", "2") as (xdotool, _):
        w, t = 25, 28  # By position: these keys type Cyrillic letters now.
        xdotool("key", "--delay", 30, "Return", "Right", "Return", *[w] * 19, t, "space")
        result = finished(data, lambda: xdotool("keydown", "Down", "sleep", 0.35, "keyup", "Down"))
    assert (result.over, result.table) == (True, "endless exact 200")


def test_divisor_war_by_mouse_gestures(display, data):
    with window(display, "divisor-war", "--seed", "2") as (xdotool, _):
        xdotool("key", "--delay", 30, *["Down"] * 4, *["Right"] * 3, "Return")
        tap = ["mousemove", 640, 300, "click", 1, "sleep", 0.3]
        swipe = ["mousedown", 1, "mousemove", 640, 340, "mousemove", 640, 420, "mouseup", 1]
        result = finished(data, lambda: xdotool(*tap, *swipe, "sleep", 0.2))
    assert (result.won, result.table) == (True, "100 0 stacked v2")


def test_tactics_by_mouse_in_a_resized_window(display, data, launch):
    twin = launch("tactics", size=(500, 800))  # The same layout, to find where things are.
    with window(display, "tactics") as (xdotool, handle):
        xdotool("windowsize", "--sync", handle, 500, 800, "sleep", 0.5)
        for control in ("pattern Chevrons", "kind D", *(f"place 0 {n}" for n in (1, 2, 2, 3))):
            xdotool(
                "mousemove",
                *map(round, twin.control(control).rect.centre),
                "click",
                1,
                "sleep",
                0.1 if control.startswith("place") else 0.6,
            )
            if not control.startswith("place"):
                twin.click(control)
        result = finished(data, lambda: time.sleep(0.1))
    assert (result.score, result.table) == (4, "Stripes Chevrons")


def test_without_a_display_it_says_so_and_stops():
    require("Xvfb")  # Only on such systems can a display be missing.
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = factorcade(env={name: value for name, value in os.environ.items() if name not in hidden})
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr and "factorcade web" in done.stderr
