"""Work per frame, today against the first release. They run in turn, so the ratios hold anywhere.

It needs the git history, Xvfb and Chromium. Linux only.
"""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks._report import percentile, report

from browser import find_chromium

RELEASE = "49e848f"
ROUNDS = 3
_ROOT = Path(__file__).parents[1]
_WORKER = Path(__file__).with_name("_frames.py")


def run():
    if not (shutil.which("Xvfb") and find_chromium() and (_ROOT / ".git").exists()):
        print("Skipped: it needs a clone, Xvfb and Chromium.")
        return
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=_ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for host in ("desktop", "web"):
            compare(host, Path(folder))


def compare(host, release):
    """Each figure is the median of the rounds."""
    runs = defaultdict(lambda: {release: [], _ROOT: []})
    for _ in range(ROUNDS):
        for checkout in (release, _ROOT):
            for case, work_ms in _frames_of(checkout, host).items():
                runs[case][checkout].append(work_ms)
    for case, by_checkout in runs.items():
        print(f"{host}, {case}")
        for name, part in (("median", 0.5), ("99th percentile", 0.99)):
            then, now = (
                median(percentile(work_ms, part) for work_ms in each)
                for each in by_checkout.values()
            )
            times = f"{now:.2f} ms today, {then:.2f} ms in {RELEASE}"
            report(f"  {name}: {times}", round(now / then, 2), "×", 1)


def _frames_of(checkout, host):
    paths = os.pathsep.join(str(checkout / part) for part in ("src", "tests", "."))
    environment = {**os.environ, "PYTHONPATH": paths, "PYTHONSAFEPATH": "1"}
    command = [sys.executable, _WORKER, host]
    printed = subprocess.check_output(command, cwd=checkout, env=environment, text=True)
    return dict(json.loads(line) for line in printed.splitlines() if line.startswith("["))
