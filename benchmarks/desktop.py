"""The real window under Xvfb: idle CPU and memory, and the frames that `release` times.

Linux only.
"""

import multiprocessing
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._report import IDLE_SECONDS, PLAY_SECONDS, report
from benchmarks._scenes import CHAINS, Dabbler, Duellist, begin, chain_is_over
from factorcade.app.launch import Launch
from factorcade.hosts.desktop.window import Desktop
from factorcade.hosts.folder import Folder
from factorcade.ui.input.events import Key

from xvfb import virtual_display


def run():
    if not shutil.which("Xvfb"):
        print("Skipped: Xvfb is not installed.")
        return
    with virtual_display() as display, TemporaryDirectory() as data:
        _idle({**os.environ, **display, "FACTORCADE_HOME": data})
    _in_new_process(_hour, (1280, 800))


def _megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1e6


def _cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _idle(environment):
    command = [sys.executable, "-m", "factorcade"]
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as game:
        time.sleep(25)  # Until the characters have stopped blinking.
        before = _cpu_seconds(game.pid)
        time.sleep(IDLE_SECONDS)
        idle = (_cpu_seconds(game.pid) - before) / IDLE_SECONDS
        assert game.poll() is None, "the game has stopped, so it used no CPU"
        game.terminate()
    report("CPU while nothing moves", 100 * idle, "%", 1.5)


def _in_new_process(*arguments):
    """So that no measurement finds the caches of another."""
    process = multiprocessing.get_context("spawn").Process(target=_with_window, args=arguments)
    process.start()
    process.join()
    if process.exitcode:
        raise SystemExit(process.exitcode)


@contextmanager
def _window(size):
    with virtual_display("{}x{}".format(*size)) as display, TemporaryDirectory() as data:
        os.environ.update(display, SDL_AUDIODRIVER="dummy")
        desktop = Desktop(Launch(1), Folder(Path(data)))
        desktop._window.size, desktop._window.position = size, (0, 0)
        for _ in range(30):
            desktop.frame(16, desktop.gather())
            time.sleep(0.01)
        assert desktop._window.get_surface().size == size
        yield desktop
        desktop.close()


def _with_window(measure, size, *arguments):
    with _window(size) as desktop:
        measure(desktop, size, *arguments)


def _time_frames(desktop, is_over, keys=list):
    frame, work_ms = desktop.frame, []

    def timed(elapsed_ms, inputs):
        inputs, started = inputs + keys(), time.perf_counter()
        frame(elapsed_ms, inputs)
        work_ms.append(1000 * (time.perf_counter() - started))
        desktop._running = not is_over()
        return 0

    frame(0, [])
    desktop.frame = timed
    desktop.run()
    return work_ms


def _time_chain(desktop, game):
    screen = begin(desktop.app.services, CHAINS[game], paused=True)
    desktop.frame(0, [])  # The board is on the screen before its chain starts, as in a game.
    screen.controller.resume()
    return _time_frames(desktop, lambda: chain_is_over(screen))


def _presses(code):
    return [Key(code), Key(code, down=False)] if code else []


def _time_play(desktop, player):
    frames, ends = count(), time.monotonic() + PLAY_SECONDS
    return _time_frames(
        desktop,
        lambda: time.monotonic() > ends,
        lambda: _presses(next(frames) % 6 == 0 and player.next_key()),
    )


def time_scene(desktop, scene):
    """The work of each frame of a game's chain, of a duel or of random play."""
    if scene in CHAINS:
        return _time_chain(desktop, scene)
    # With the saving and the coach's work that follow each drop.
    return _time_play(desktop, (Duellist if scene == "duel" else Dabbler)(desktop.app.services))


def _hour(desktop, _):
    """An hour of play in frames of a tenth of a second, as fast as they can be drawn."""
    dabbler, used = Dabbler(desktop.app.services), {}
    for minute in range(1, 61):
        for _ in range(600):
            desktop.frame(100, desktop.gather() + _presses(dabbler.next_key_in_one_frame()))
        if minute in (10, 30, 60):
            used[minute] = _megabytes(os.getpid())
            report(f"memory after {minute} minutes of play", used[minute], "MB", 120)
    report("  growth from minute 10 to minute 60", used[60] - used[10], "MB")
