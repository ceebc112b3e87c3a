"""Big profiles, long games, refusals and the class report."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from factorcade.app.launch import Launch
from factorcade.core.errors import BadInput
from factorcade.core.setup import Goal, Setup
from factorcade.core.tasks import run_now, run_to_end
from factorcade.games.falling.bots import follow_hints
from factorcade.games.registry import GAMES
from factorcade.hosts.folder import Folder
from factorcade.hosts.headless import Headless
from factorcade.site.build import build_site
from factorcade.site.runtime import load_runtime
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import EXPORT, Export, Player, Replay, Summary, read_any
from factorcade.store.paths import games_cache_key
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile
from factorcade.store.saves import GameInProgress, restore_game
from factorcade.store.write_queue import WriteQueue

from browser import PHONE, Tab, find_chromium, profile_on_disk, serving

HOUR = 3600 * 60
CHANCES = {2: (20, 3), 3: (12, 4), 5: (6, 2), 7: (2, 3), 11: (1, 0)}
_TIME_THE_BACKGROUND_WORK = """
window.backgroundWork = new Promise((done) => {
    const request = requestAnimationFrame, frames = [];
    window.requestAnimationFrame = (work) => request((time) => {
        const started = performance.now();
        work(time);
        const [usable] = performance.getEntriesByName("usable");
        if (!usable || !window.factorcade) return;
        frames.push(performance.now() - started);
        if (!factorcade.bridge.app.services.tasks.is_waiting) {
            done([usable.startTime, performance.now(), [...frames]]);
        }
    });
});
"""
"""Gives when the menu appeared, when no task was left, and the time of each frame in between."""


def show(name, seconds):
    print(f"{name:<62}{seconds * 1000:9.1f} ms", flush=True)


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def command(*arguments):
    line = [sys.executable, "-m", "factorcade", *map(str, arguments)]
    return timed(lambda: subprocess.run(line, check=True, stdout=subprocess.DEVNULL))


def played(game, ticks, **options):
    match = GAMES[game].start(Setup(game, 1, options))
    if game == "divisor-war":  # No level lasts an hour, so its target is put out of reach.
        match = GAMES[game].start(match.setup._replace(goal=Goal("broken", 10**6)))
    while match.clock < ticks and not match.result.over:
        run_to_end(follow_hints(match, GAMES[game].planner, 1, ticks_per_action=30))
    return match


def profile_file(number, games, match):
    summaries = tuple(
        Summary(
            f"game{n:06}", "pfactris", n * 600_000, 9000, match.result._replace(score=n), CHANCES
        )
        for n in range(games)
    )
    replays = {summary.id: Replay(match.record, match.result) for summary in summaries[-53:]}
    player = Player(f"Pupil {number}", (f"pupil{number}",))
    return EXPORT.dump(Export(player, Preferences(), {}, summaries, replays, ()))


class Timed(Headless):
    """Keeps the app's own time for each frame, without the disk's, which another thread spends."""

    def __init__(self, data):
        self.times, self.menu_at, self._disk = [], None, 0
        self.began, folder = time.perf_counter(), Folder(data)

        def serve(pending):
            start = time.perf_counter()
            answer = folder.serve(pending)
            self._disk += time.perf_counter() - start
            return answer

        super().__init__(serve, Launch(1))

    def frame(self, *inputs, ms=16):
        self._disk = 0
        self.times.append(timed(lambda: super(Timed, self).frame(*inputs, ms=ms)) - self._disk)
        if self.view.controls and self.menu_at is None:
            self.menu_at = time.perf_counter() - self.began


def big_profile(root, match):
    (root / "big.json").write_bytes(profile_file(0, 10_000, match))
    show(
        "import a profile of 10,000 games",
        command("profiles", "import", root / "big.json", "--data-dir", root / "big"),
    )
    show("app start to the menu, empty profile (after imports)", Timed(root / "empty").menu_at)
    for start in ("first", "second"):
        app = Timed(root / "big")
        show(f"  with the 10,000 games, {start} start", app.menu_at)
        show("    busy after that", time.perf_counter() - app.began - app.menu_at)
        show("    its longest frame", max(app.times))
    app.times.clear()
    game_in_progress = GameInProgress("more", match, CHANCES)
    work = timed(lambda: app.app.services.players.profile.record_result(game_in_progress, 0))
    app.frame()
    show(
        "  filing one more game, until it is on the disk",
        work + app.times[0] + timed(app.finish_work),
    )
    show("  its longest frame", max(work, *app.times))


def big_profile_in_a_browser(root):
    if not find_chromium():
        print("In a browser: skipped, as Chromium is not installed.")
        return
    site = build_site(load_runtime())
    with serving(site) as server, profile_on_disk(root / "browser", **PHONE) as context:
        tab = Tab(context).open(server.address)
        tab.tap("players")
        with tab.page.expect_file_chooser() as chooser:
            tab.tap("import")
        chooser.value.set_files(root / "big.json")
        show("browser: import the same profile", timed(lambda: tab.until(lambda: tab.has("ok"))))
        tab.tap("ok", "player pupil0")
        tab.saved()
        tab.until(lambda: not tab.ask("services.tasks.is_waiting"))
        # The first start is that after an update from a release that had no cache.
        deleted = tab.prepare(f"Write({{{games_cache_key('pupil0')!r}: None}})")
        tab.change("services.request()")
        assert deleted()
        tab.page.close()
        for start in ("first", "second", "third"):
            start_in_a_browser(Tab(context), server.address, start)


def start_in_a_browser(tab, address, name):
    tab.page.add_init_script(_TIME_THE_BACKGROUND_WORK)
    usable_ms, done_ms, frames_ms = tab.open(address).page.evaluate("backgroundWork")
    assert tab.ask("profile.history.complete and len(profile.index.games)") == 10_000
    show(f"  {name} start, to a usable menu", usable_ms / 1000)
    show("    busy after that", (done_ms - usable_ms) / 1000)
    show("    work in its frames", sum(frames_ms) / 1000)
    show("    its longest frame", max(frames_ms) / 1000)
    tab.page.close()


def own_time(task, serve):
    """The time that a task takes, without the disk's, which another thread spends."""
    on_disk = []

    def timed_serve(pending):
        start = time.perf_counter()
        answer = serve(pending)
        on_disk.append(time.perf_counter() - start)
        return answer

    return timed(lambda: run_now(task, timed_serve)) - sum(on_disk)


def long_games(root):
    for game in ("pfactris", "divisor-war"):
        match, serve = played(game, HOUR, max=20), Folder(root / game).serve
        assert not match.result.over
        writes = []
        profile = Profile("first", DocumentStore(print), WriteQueue(writes.append))
        for _ in range(2):  # The second save replaces the first, as all do in play.
            match.clock += 1
            saving = GameInProgress("long", match, CHANCES)
            work = timed(lambda p=profile, s=saving: p.autosave(s, 0))
            work += own_time(writes.pop()(), serve)
        show(f"{game}, an hour and {match.result.tally['pieces']} drops in: work to save", work)
        app = Timed(root / game)
        show("  continue", timed(lambda a=app, g=game: a.click(f"continue {g}")))
        save = profile.saves.by_id["long"]._replace(snapshot="")
        show(
            "  continue without the snapshot, as after an import",
            timed(lambda s=save: run_to_end(restore_game(s))),
        )


def refusals(match):
    good = json.loads(profile_file(0, 1, match))
    files = [
        b" " * (33 * 2**20),
        b"[" * 30_000_000,
        b"[" + b"[]," * 10_000_000 + b"0]",
        b'"' + b"\\\\" * 15_000_000,
        json.dumps(good | {"games": good["games"] * 50_001}).encode(),
    ]

    def refuse(data):
        with suppress(BadInput):
            read_any(data)
            raise AssertionError("it was accepted")

    show(
        "slowest of five refusals past a limit",
        max(timed(lambda d=data: refuse(d)) for data in files),
    )


def run():
    match = played("pfactris", 9000, max=20)
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        big_profile(root, match)
        big_profile_in_a_browser(root)
        long_games(root)
        refusals(match)
        (root / "class").mkdir()
        for number in range(35):
            (root / f"class/{number}.json").write_bytes(profile_file(number, 200, match))
        outputs = "--csv", root / "out.csv", "--html", root / "out.html"
        show(
            "report on 35 files of 200 games, CSV and HTML",
            command("report", root / "class", *outputs),
        )
