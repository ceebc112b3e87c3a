"""The budgets for frames: today against the first release, in turn, so the ratios hold anywhere.

It needs the git history, Xvfb and Chromium. Linux only.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks._frames import ANSWER
from benchmarks._release import RELEASE, checkout_of_release
from benchmarks._report import percentile, report
from benchmarks._scenes import CHAINS

from browser import find_chromium

ROUNDS = 2
"""Each chain runs this often in each checkout. Noise only ever adds time, so the best counts."""
_BUDGETS = {"desktop": 0.8, "web": 0.6}
_WINDOWS = {"desktop": ("1280×800", "2560×1600"), "web": ("phone", "1280×800")}
_LEAST_THROTTLED_RATE = 30
_ROOT = Path(__file__).parents[1]
_WORKER = Path(__file__).with_name("_frames.py")


def run():
    if not (shutil.which("Xvfb") and find_chromium() and (_ROOT / ".git").exists()):
        print("Skipped: it needs a clone, Xvfb and Chromium.")
        return
    with checkout_of_release() as release:
        for host in _BUDGETS:
            compare(host, release)


def compare(host, release):
    """Report the 99th percentile of the work per frame, as a multiple of the release's."""
    with _worker(release, host) as then, _worker(_ROOT, host) as now:
        for window in _WINDOWS[host]:
            print(f"{host}, {window}: 99th percentile, today and in {RELEASE}", flush=True)
            _compare_chains_and_duel(then, now, window, _BUDGETS[host])
            if window == _WINDOWS[host][0]:
                before, today = (_slow(each(window, "random play")) for each in (then, now))
                _report_ratio("random play", today, before, 1)
            for scene in (*CHAINS, "duel") if host == "web" else ():
                name, rate = f"  {scene} at 4× CPU throttle", now(window, scene, True)
                report(name, rate, "frames/s", _LEAST_THROTTLED_RATE, at_least=True)


def _compare_chains_and_duel(then, now, window, budget):
    for game in CHAINS:
        rounds = [[_slow(each(window, game)) for each in (then, now)] for _ in range(ROUNDS)]
        before, today = map(min, zip(*rounds, strict=True))
        _report_ratio(f"{game} chain", today, before, budget)
        if game == "divisor-war":  # The release has no duel.
            _report_ratio("duel, against that chain", _slow(now(window, "duel")), before, budget)


def _slow(work_ms):
    return percentile(work_ms, 0.99)


def _report_ratio(name, today, before, budget):
    report(f"  {name}: {today:.2f} and {before:.2f} ms", round(today / before, 2), "×", budget)


@contextmanager
def _worker(checkout, host):
    """Gives a function that has a case measured in a checkout; see `_frames.py`."""
    paths = os.pathsep.join(str(checkout / part) for part in ("src", "tests", "."))
    environment = {**os.environ, "PYTHONPATH": paths, "PYTHONSAFEPATH": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, _WORKER, host]
    with subprocess.Popen(command, cwd=checkout, env=environment, **pipes) as process:

        def answer():
            for line in process.stdout:
                if line.startswith(ANSWER):
                    return json.loads(line.removeprefix(ANSWER))
            raise SystemExit(f"the measurement in {checkout} has failed")

        def measure(*case):
            print(json.dumps(case), file=process.stdin, flush=True)
            return answer()

        answer()  # Building a site must not run beside a measurement.
        yield measure
