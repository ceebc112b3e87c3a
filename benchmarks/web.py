"""The site in headless Chromium: size, idle CPU and memory, and the frames that `release` times.

Linux only.
"""

import gzip
from itertools import pairwise
from pathlib import Path

from benchmarks._report import IDLE_SECONDS, PLAY_SECONDS, report
from benchmarks._scenes import CHAINS
from factorcade.site.build import build_site
from factorcade.site.runtime import load_runtime

from browser import PHONE, Tab, chromium, find_chromium, serving

_SCENES = Path(__file__).with_name("_scenes.py").read_text() + "\n"
_TIME_FRAMES = """() => new Promise((done) => {
    const request = requestAnimationFrame, frames = [];
    let requests = 0;
    window.requestAnimationFrame = (step) => {
        requests++;
        return request((time) => {
            const before = requests, started = performance.now();
            step(time);
            frames.push([time, performance.now() - started, requests > before]);
            if (!isOver()) return;
            window.requestAnimationFrame = request;
            done(frames);
        });
    };
    factorcade.frames.sendNow("wheel", 0);
})"""
"""Gives each frame's time, its work, and whether it asked for the very next frame."""
_DABBLE = """(ms) => {
    const ends = performance.now() + ms;
    window.isOver = () => performance.now() > ends;
    setInterval(() => {
        const code = nextKey() ?? "F2";
        for (const down of [true, false]) factorcade.frames.send("key", code, "", down);
    }, 100);
}"""
_PLAY_A_MINUTE = """async () => {
    const { frames } = factorcade, frame = frames.frame;
    frames.frame = (message) => frame(JSON.stringify(JSON.parse(message).with(0, 100)));
    for (let tenth = 0; tenth < 600; tenth++) {
        const code = nextKey();
        if (code) frames.send("key", code, "", true);
        frames.sendNow("key", code ?? "F2", "", false);
        if (tenth % 20 === 0) await new Promise(requestAnimationFrame);
    }
    frames.frame = frame;
}"""


def run():
    if not find_chromium():
        print("Skipped: Chromium is not installed.")
        return
    site = build_site(load_runtime())
    sizes = {path: len(gzip.compress(data, 6)) / 1e6 for path, data in site.items()}
    languages = [sizes.pop(path) for path in list(sizes) if "/languages/" in path]
    report("largest language, gzipped", max(languages, default=0), "MB")
    report(
        "site with that language, gzipped",
        sum(sizes.values()) + max(languages, default=0),
        "MB",
        8.5,
    )
    with serving(site) as server, chromium() as browser:
        tab = _open(browser, server.address, PHONE)
        _idle(browser, tab)
        _hour(tab)


def _open(browser, address, device):
    return Tab(browser.new_context(**device, service_workers="block")).open(address)


def _expose(tab, name, function):
    tab.run(f"""{_SCENES}
import js
from pyodide.ffi import create_proxy
js.{name} = create_proxy({function})""")


def time_scene(browser, address, device, scene, slowdown=1):
    """The frames of a game's chain, of a duel or of random play, in a new tab."""
    tab = _open(browser, address, device)
    tab.press("F2")  # Allows sound.
    if scene in CHAINS:
        tab.page.wait_for_timeout(1500)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    if scene in CHAINS:
        start = f"begin(services, CHAINS[{scene!r}], paused=True)"
        _expose(tab, "isOver", f"lambda screen={start}: chain_is_over(screen)")
        tab.change("")  # The board is on the screen before its chain starts, as in a game.
        tab.page.wait_for_timeout(500)
        tab.run("play.controller.resume()")
    else:  # With the saving and the coach's work that follow each drop.
        _expose(
            tab, "nextKey", f"{'Duellist' if scene == 'duel' else 'Dabbler'}(services).next_key"
        )
        tab.page.evaluate(_DABBLE, 1000 * PLAY_SECONDS)
    frames = tab.page.evaluate(_TIME_FRAMES)
    assert not tab.errors, tab.errors
    tab.context.close()
    return frames


def throttled_rate(browser, address, device, scene):
    """Frames a second at 4× CPU throttle."""
    gaps = _gaps(time_scene(browser, address, device, scene, slowdown=4), scene)
    return 1000 * len(gaps) / sum(gaps)


def _gaps(frames, scene):
    """The times from frame to frame, without those in which the page was meant to sleep."""
    if scene in CHAINS:  # Before its chain, a tile falls, and nothing is drawn between its steps.
        return [gap for a, b in pairwise(frames) if (gap := b[0] - a[0]) < 500]
    return [later - time for (time, _, goes_on), (later, _, _) in pairwise(frames) if goes_on]


def _idle(browser, tab):
    devtools = browser.new_browser_cdp_session()

    def cpu_seconds():
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        tabs = [process for process in processes if process["type"] == "renderer"]
        return [sum(process["cpuTime"] for process in some) for some in (tabs, processes)]

    tab.page.wait_for_timeout(30_000)  # Until the browser has finished compiling and tidying.
    before = cpu_seconds()
    tab.page.wait_for_timeout(1000 * IDLE_SECONDS)
    page, whole = (100 * (b - a) / IDLE_SECONDS for a, b in zip(before, cpu_seconds(), strict=True))
    report("CPU while nothing moves", page, "%", 1)
    report("  with Chromium's own processes", whole, "%")


def _hour(tab):
    """An hour of play in frames of a tenth of a second, as fast as they can be drawn."""
    _expose(tab, "nextKey", "Dabbler(services).next_key_in_one_frame")
    for minute in range(1, 61):
        tab.page.evaluate(_PLAY_A_MINUTE)
        if minute in (10, 30, 60):
            tab.devtools.send("HeapProfiler.collectGarbage")
            heap = tab.devtools.send("Runtime.getHeapUsage")
            python = tab.page.evaluate("factorcade.python._module.HEAPU8.length")
            used = heap["usedSize"] + heap["backingStorageSize"]
            report(
                f"heaps of Python and JavaScript after {minute} minutes",
                (python + used) / 1e6,
                "MB",
            )
    assert not tab.errors, tab.errors
