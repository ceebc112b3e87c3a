"""Runs chains and random play in the checkout on the path, and prints each frame's work as JSON.

Each checkout is measured by its own benchmark, which knows its own modules.
"""

import json
import multiprocessing
import sys

from benchmarks._scenes import CHAINS


def _print_frames(name, work_ms, _budget):
    print(json.dumps([name, work_ms]), flush=True)


def _one_window(size, game):
    """The chain of a game, or with no game random play."""
    from benchmarks import desktop

    desktop.report_frames = _print_frames
    if game:
        desktop._with_window(desktop._chain, size, game)
    else:
        desktop._with_window(desktop._play, size)


def _desktop():
    for size in ((1280, 800), (2560, 1600)):
        for game in (*CHAINS, None):
            # A new process, so that no measurement finds the caches of another.
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                pool.apply(_one_window, (size, game))
                pool.close()
                pool.join()


def _web():
    from benchmarks import web

    web.report_frames = _print_frames
    with web.serving(web.build_site(web.load_runtime())) as server, web.chromium() as browser:
        for game in CHAINS:
            for name, device in (("phone", web.PHONE), ("1280×800", web.LAPTOP)):
                web._chain(browser, server.address, device, game, f"{name}, {game} chain")
        web._play(web._open(browser, server.address, web.PHONE))


if __name__ == "__main__":
    {"desktop": _desktop, "web": _web}[sys.argv[1]]()
