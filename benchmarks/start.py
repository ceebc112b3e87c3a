"""The time until a game can be played, today against the first release, and for a whole class.

The two versions start in turn, so the ratios hold anywhere. It needs the git history, Xvfb and
Chromium. Linux only.
"""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks._network import slow_network
from benchmarks._release import RELEASE, checkout_of_release
from benchmarks._report import report
from factorcade.server.static import precompress

from browser import PHONE, Tab, find_chromium, profile_on_disk, serving
from xvfb import virtual_display

_ROOT = Path(__file__).parents[1]
_DESKTOP_ROUNDS, _BROWSER_ROUNDS = 21, 5
_MEGABITS, _SLOWDOWN = 10, 4
_TABLETS, _SHARED_MEGABITS = 30, 50
_VISITS = {"first visit": 0.85, "second visit": 0.55, "third visit": 0.55}
"""With their budgets. The second is the first through the service worker."""
_SETTLING_MS = 15_000
"""For a browser's own start, and for it to store and free what a visit has left.

A visit within a few seconds of another does the same work, but may take half as long again.
"""
_STORING_MS = 3000
"""How long a page stays open after its start, so that it can store its snapshot."""


def run():
    if not (shutil.which("Xvfb") and find_chromium() and (_ROOT / ".git").exists()):
        print("Skipped: it needs a clone, Xvfb and Chromium.")
        return
    with checkout_of_release() as release:
        _desktop(release)
        then, now = _site_of(release), _site_of(_ROOT)
    _browser(then, now)
    _whole_class(now)


def _compare(name, then, now, budget):
    times = f"{median(now):.2f} s today, {median(then):.2f} s in {RELEASE}"
    report(f"{name}: {times}", round(median(now) / median(then), 2), "×", budget)


def _environment_of(checkout):
    environment = {**os.environ, "PYTHONPATH": str(checkout / "src")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game has its bytecode.
    return environment


def _desktop(release):
    with virtual_display() as display:
        for name, arguments in (("menu", []), ("Pfactris", ["pfactris"])):
            seconds = {release: [], _ROOT: []}
            for _ in range(_DESKTOP_ROUNDS):
                for checkout, times in seconds.items():
                    times.append(_seconds_to_open(_environment_of(checkout) | display, arguments))
            _compare(f"desktop, {name}", *seconds.values(), 1)


def _seconds_to_open(environment, arguments):
    with TemporaryDirectory() as data:
        command = [sys.executable, "-m", "factorcade", "--data-dir", data, *arguments]
        started = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as game:
            said = game.stderr.readline()  # It comes right after the first picture.
            seconds = time.perf_counter() - started
            game.terminate()
    assert b"no sound device" in said, said
    return seconds


def _site_of(checkout):
    with TemporaryDirectory() as name:
        command = [sys.executable, "-m", "factorcade", "web", "--out", name]
        subprocess.run(command, env=_environment_of(checkout), check=True, capture_output=True)
        files = [path for path in Path(name).rglob("*") if path.is_file()]
        site = {path.relative_to(name).as_posix(): path.read_bytes() for path in files}
    precompress(site)
    return site


@contextmanager
def _tablet(site, megabits):
    """A browser that has never been there, and the network between it and the site."""
    with (
        serving(site) as server,
        slow_network(server.port, megabits) as network,
        TemporaryDirectory() as folder,
        profile_on_disk(folder, **PHONE) as context,
    ):
        _settle(context)
        yield context, network


def _settle(context):
    context.pages[0].wait_for_timeout(_SETTLING_MS)


def _visit(context, address):
    """Returns the seconds until the first picture and until the app shows, and what was fetched."""
    tab = Tab(context)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    tab.page.goto(address)
    tab.page.evaluate(
        """new Promise((done) => new PerformanceObserver((marks) => {
            if (marks.getEntriesByName("usable").length) done();
        }).observe({ type: "mark", buffered: true }))"""
    )
    painted, usable, fetched = tab.page.evaluate(
        """() => {
            const [painted, usable] = ["first-contentful-paint", "usable"].map(
                (name) => performance.getEntriesByName(name)[0].startTime);
            const files = [performance.getEntriesByType("navigation")[0],
                ...performance.getEntriesByType("resource")];
            const needed = files.filter((file) => file.startTime < usable);
            return [painted, usable, needed.map((file) => [file.name, file.encodedBodySize])];
        }"""
    )
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    tab.page.wait_for_timeout(_STORING_MS)
    tab.page.close()
    assert not tab.errors, tab.errors
    return painted / 1000, usable / 1000, dict(fetched)


def _times_of_visits(context, address):
    for place in range(len(_VISITS)):
        if place:
            _settle(context)
        yield _visit(context, address)[1]


def _browser(then, now):
    print(f"Chromium, into Pfactris, at {_MEGABITS} Mbit/s and {_SLOWDOWN}× CPU throttle")
    rounds = [], []
    for _ in range(_BROWSER_ROUNDS):
        for site, visits in zip((then, now), rounds, strict=True):
            with _tablet(site, _MEGABITS) as (context, network):
                visits.append(list(_times_of_visits(context, network.address + "#pfactris")))
    for place, (name, budget) in enumerate(_VISITS.items()):
        _compare(f"  {name}", *([visits[place] for visits in each] for each in rounds), budget)


def _download(address, paths):
    """Fetches files one after the other, and returns the seconds that it took."""
    started = time.perf_counter()
    for path in paths:
        with closing(HTTPConnection(urlsplit(address).netloc)) as connection:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            response = connection.getresponse()
            assert response.read() and response.status == 200
    return time.perf_counter() - started


def _whole_class(site):
    """Two cores cannot run a class's browsers, so one is real and the others only download."""
    with _tablet(site, _MEGABITS) as (context, network):
        painted, usable, fetched = _visit(context, network.address)
    report("the menu's picture at the first visit", painted, "s", 1)
    report("the menu itself", usable, "s")
    report("downloaded until then", sum(fetched.values()) / 1e6, "MB", 6)
    paths = [urlsplit(address).path for address in fetched]
    with (
        _tablet(site, _SHARED_MEGABITS) as (context, network),
        ThreadPoolExecutor(_TABLETS) as pool,
    ):
        others = [pool.submit(_download, network.address, paths) for _ in range(_TABLETS - 1)]
        painted, usable, _ = _visit(context, network.address)
        downloads = [each.result() for each in others]
    print(f"{_TABLETS} tablets at once, on a shared {_SHARED_MEGABITS} Mbit/s")
    report("  the real browser's picture", painted, "s")
    report("  its menu", usable, "s")
    report("  the last of the other downloads ends", max(downloads), "s")
