"""Classes, assignments and hand-ins, for the tests and the benchmarks."""

import csv
import io

from factorcade.learn.hand_in import HandIn, source_of
from factorcade.learn.hand_in_links import write_hand_in
from factorcade.learn.mastery import SMALL_PRIMES
from factorcade.store.gradebook_formats import CoachCounts, ItemResult

SITE = "https://school.example/games/"


def made_up_hand_in(name, assignment, stars, weak=(), device=None, games=None, minutes=1):
    """`stars` are those of the first few items. With none, a lesson has been failed twice."""
    played = assignment.made // 1000 * 1000 + minutes * 60_000
    results = tuple(
        ItemResult(item.id, played, 1 if earned else 2, earned > 0, earned, 0, assignment.id)
        for item, earned in zip(assignment.items, stars, strict=False)
    )
    primes = {prime: (2, 7) if prime in weak else (9, prime % 4) for prime in SMALL_PRIMES[:5]}
    skills = {f"table {prime}": counts for prime, counts in primes.items()}
    counts = CoachCounts(name, played, games or len(stars), 0, primes, skills)
    return HandIn(source_of(device or name), assignment.id, results, counts)


def made_up_link(*arguments, **options):
    return f"{SITE}#{write_hand_in(made_up_hand_in(*arguments, **options))}"


def add_class(teacher, name, pupils):
    """From the gradebook, and back to it."""
    teacher.do("list").type("class name", name)
    teacher.clipboard = "\n".join(pupils)
    return teacher.do("paste", "check", "done", "ok")


def assign(teacher, *lessons, title=""):
    """From the gradebook, and back to it. The link is left on the clipboard."""
    teacher.do("new", *(f"item {lesson}" for lesson in lessons))
    if title:
        teacher.type("title", title)
    teacher.do("make", "copy", "back")
    return list(teacher.services.players.gradebook.contents.assignments.values())[-1]


def paste_results(teacher, *links):
    """From the gradebook to the screen that tells what has been filed."""
    teacher.clipboard = "\n".join(links)
    return teacher.do("results", "paste")


def rows_of(data, **dialect):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), **dialect))
