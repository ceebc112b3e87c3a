"""Times frames in the checkout on the path, on the host that its argument names.

Each line of input is a case in JSON, and gets one line that starts with `ANSWER`. The first such
line only says that it is ready. Each checkout is measured by its own benchmark, which knows its own
modules.
"""

import json
import multiprocessing
import sys

from benchmarks._scenes import CHAINS

ANSWER = "answer: "


class _Timed(Exception):
    """Ends a benchmark of the release at its first report, with the work of each frame."""


def _first_report(benchmark, measure):
    def stop(_name, work_ms, *_):
        raise _Timed(list(work_ms))

    benchmark.report_frames = stop
    try:
        measure()
    except _Timed as timed:
        return timed.args[0]
    raise AssertionError("no frames were reported")


def _in_window(window, scene):
    from benchmarks import desktop

    size = tuple(map(int, window.split("×")))
    with desktop._window(size) as app:
        if hasattr(desktop, "time_scene"):  # The release has none.
            return desktop.time_scene(app, scene)
        if scene in CHAINS:
            return _first_report(desktop, lambda: desktop._chain(app, size, scene))
        return _first_report(desktop, lambda: desktop._play(app, size))


def _desktop(cases):
    yield "ready"
    for case in cases:
        # A new process, so that no measurement finds the caches of another.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            work_ms = pool.apply(_in_window, case)
            pool.close()
            pool.join()
        yield work_ms


def _in_tab(web, browser, address, window, scene, throttled=False):
    from browser import LAPTOP, PHONE

    device = PHONE if window == "phone" else LAPTOP
    if throttled:
        return web.throttled_rate(browser, address, device, scene)
    if hasattr(web, "time_scene"):  # The release has none.
        return [ms for _, ms, _ in web.time_scene(browser, address, device, scene)]
    if scene in CHAINS:
        return _first_report(web, lambda: web._chain(browser, address, device, scene, ""))
    return _first_report(web, lambda: web._play(web._open(browser, address, device)))


def _web(cases):
    from benchmarks import web

    with web.serving(web.build_site(web.load_runtime())) as server, web.chromium() as browser:
        yield "ready"
        for case in cases:
            answer = _in_tab(web, browser, server.address, *case)
            for context in browser.contexts:
                context.close()
            yield answer


if __name__ == "__main__":
    for each in {"desktop": _desktop, "web": _web}[sys.argv[1]](map(json.loads, sys.stdin)):
        print(ANSWER + json.dumps(each), flush=True)
