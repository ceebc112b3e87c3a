"""A school year in the gradebook: opening it, filing a hand-in, and writing the report."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks._report import report
from factorcade.app.launch import Launch
from factorcade.core.rules import Result
from factorcade.core.setup import LESSON, Assignment
from factorcade.hosts.desktop.painter import picture_of
from factorcade.hosts.folder import Folder
from factorcade.hosts.headless import Headless
from factorcade.learn import journey
from factorcade.store.formats import PLAYER, SUMMARY, Player, Summary
from factorcade.store.gradebook_formats import (
    CLASSES,
    FILED,
    ClassAssignment,
    Classes,
    Filed,
    Item,
    SchoolClass,
)
from factorcade.store.gradebook_merge import merge_filed
from factorcade.store.paths import CLASSES_KEY, SUMMARIES, game_key, player_key, results_key
from factorcade.ui.input.events import Opened, Wheel

from classroom import made_up_hand_in, made_up_link

CLASS_COUNT, PUPILS, ASSIGNMENTS, ITEMS = 10, 35, 50, 4
RUNS = 3
_AUTUMN_MS, _FIVE_DAYS_MS = 1_725_000_000_000, 432_000_000


def write(root, key, document, value):
    (root / key).parent.mkdir(parents=True, exist_ok=True)
    (root / key).write_bytes(document.dump(value))


def assignments_of(number):
    ids = [lesson.id for lesson in journey.lessons()] * 5
    return [
        ClassAssignment(
            f"{number:03}{week:018}",
            f"Week {week + 1}",
            _AUTUMN_MS + week * _FIVE_DAYS_MS,
            tuple(map(Item, ids[week * ITEMS : (week + 1) * ITEMS])),
            f"class{number}",
        )
        for week in range(ASSIGNMENTS)
    ]


def write_games(root, pupil_id, results):
    for nth, result in enumerate(results):
        tally = {"stars": result.stars, "pieces": 9, "right: table 7": 8, "wrong: table 7": 1}
        ended = Result(8, "drill", True, result.passed, False, tally)
        game = Summary(
            f"game{nth:04}",
            "pfactris",
            result.played,
            9000,
            ended,
            {},
            Assignment(LESSON, result.item),
        )
        write(root, game_key(pupil_id, SUMMARIES, game.id), SUMMARY, game)


def write_school(root, played_here):
    """Each result has been handed in, or else has been played on the teacher's own device."""
    classes, assignments = {}, {}
    for number in range(CLASS_COUNT):
        classes[f"class{number}"] = SchoolClass(f"Class {number}")
        own = assignments_of(number)
        assignments |= {each.id: each for each in own}
        for place in range(PUPILS):
            name, pupil_id = f"Pupil {number} {place}", f"pupil{number}x{place:02}"
            write(root, player_key(pupil_id), PLAYER, Player(name, class_id=f"class{number}"))
            parts = [
                made_up_hand_in(
                    name,
                    each,
                    [(place + week + n) % 4 for n in range(ITEMS)],
                    [7] * (place % 6 == 0),
                ).filed
                for week, each in enumerate(own)
            ]
            results = tuple(result for part in parts for result in part.results)
            if played_here:
                write_games(root, pupil_id, results)
            else:
                write(root, results_key(pupil_id), FILED, merge_filed(Filed(results), parts[-1]))
    write(root, CLASSES_KEY, CLASSES, Classes(classes, assignments))


def seconds_for(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def open_gradebook(app):
    app.click("class")
    app.finish_work()
    app.app.transition.update(1000)
    app.frame(ms=0)
    assert "What to do next: Week 50" in app.text
    picture_of(app.view, app.size)


def file_a_link(app):
    link = made_up_link("Pupil 0 1", assignments_of(0)[-1], [3, 3, 3, 3], minutes=9)
    app.frame(Opened(link.partition("#")[2]))
    app.finish_work()
    assert "Filed: 1" in app.text


def command(root, *flags):
    line = [sys.executable, "-m", "factorcade", "report", "--data-dir", root, *flags]
    return median(seconds_for(lambda: subprocess.run(line, check=True)) for _ in range(RUNS))


def measure(root):
    apps = [Headless(Folder(root).serve, Launch(run)) for run in range(RUNS)]
    opening = median(seconds_for(lambda app=app: open_gradebook(app)) for app in apps)
    report("  the gradebook opens and is painted", opening, "s", 1)
    scrolling = [seconds_for(lambda: apps[0].frame(Wheel(40))) for _ in range(100)]
    report("  the app's work for a frame of scrolling, median", 1000 * median(scrolling), "ms")
    report("  a scanned link is filed and stored", seconds_for(lambda: file_a_link(apps[0])), "s")
    outputs = [
        part for kind in ("csv", "xlsx", "html") for part in (f"--{kind}", root / f"out.{kind}")
    ]
    report("  report on all classes: CSV, workbook and page", command(root, *outputs), "s", 5)
    report("  report on all classes: CSV alone", command(root, *outputs[:2]), "s", 5)
    report(
        "  report on one class: all three", command(root, *outputs, "--class", "Class 0"), "s", 5
    )


def run():
    for played_here, how in ((False, "handed in"), (True, "played on this device")):
        print(f"{CLASS_COUNT} classes of {PUPILS}, {ASSIGNMENTS * ITEMS} results each, {how}")
        with tempfile.TemporaryDirectory() as folder:
            write_school(Path(folder), played_here)
            measure(Path(folder))
