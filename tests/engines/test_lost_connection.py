"""WebKit loses its connection to the store when the process that keeps the store dies.

That also ends a WebDriver session. So here WebKit runs without one, on a page that has only the
site's store and content security policy, and that says in its title how far it has got.
"""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

from browser import serving
from engines.drivers import desktop, find_webkit
from engines.visitor import PATIENCE_SECONDS
from helpers import require

pytestmark = pytest.mark.slow

# Each write expects the one before it, so the count rises only while nothing is lost.
COUNTER = """
    import { Store } from "./store.js";
    const [store, otherTab] = [new Store("test"), new Store("test")];
    let heard = 0;
    otherTab.watchOtherTabs(() => heard++);
    try {
        for (let count = 1, before = null; ; before = btoa(count++)) {
            const written = await store.write([["count", btoa(count)]], [["count", before]]);
            if (!written) throw new Error("a write was lost");
            document.title = `counter: written ${count}, heard ${heard}`;
            await new Promise((resume) => setTimeout(resume, 100));
        }
    } catch (error) {
        document.title = `counter: failed, ${error.message} ${error.detail}`;
    }
"""


def with_counter(site):
    app = next(path for path in site if path.endswith("/store.js")).removesuffix("store.js")
    policy = re.search("<meta[^>]*Content-Security-Policy[^>]*>", site["index.html"].decode())[0]
    page = f'<!doctype html>{policy}<body><script type="module" src="{app}counter.js"></script>'
    return {**site, "index.html": page.encode(), f"{app}counter.js": COUNTER.encode()}


def wait_for_counts(environment, at_least):
    """Gives how many writes were made and heard of, once there are enough of both."""
    command = ["xdotool", "search", "--name", "counter:", "getwindowname"]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        title = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
        assert "failed" not in title and time.monotonic() < deadline, title
        counts = [int(number) for number in re.findall(r"\d+", title)]
        if counts and min(counts) >= at_least:
            return counts
        time.sleep(0.1)


def keeper_of_the_store(browser):
    listings = Path(f"/proc/{browser.pid}/task").glob("*/children")
    children = [child for listing in listings for child in listing.read_text().split()]
    (keeper,) = [c for c in children if "NetworkProcess" in Path(f"/proc/{c}/cmdline").read_text()]
    return int(keeper)


def test_webkit_saves_again_after_losing_its_connection(site, tmp_path):
    require("xdotool")
    with (
        serving(with_counter(site)) as server,
        desktop(tmp_path) as environment,
        subprocess.Popen([find_webkit(), server.address], env=environment) as browser,
    ):
        try:
            counts = wait_for_counts(environment, at_least=1)
            for _ in range(2):  # The second time, it is the new frame that loses it.
                os.kill(keeper_of_the_store(browser), signal.SIGKILL)
                counts = wait_for_counts(environment, at_least=max(counts) + 20)
        finally:
            browser.terminate()
