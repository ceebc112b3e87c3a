"""The tutorials, lessons and puzzles that come with the games.

Each line of a file in `data` is a record: a setup, and one way to reach its goal.
"""

import json
from functools import cache
from importlib.resources import files

from factorcade.core.match import Record
from factorcade.core.setup import Assignment, Setup
from factorcade.store.codec import codec_for


@cache
def records(kind: str) -> tuple[Record, ...]:
    text = (files("factorcade.learn") / f"data/{kind}s.jsonl").read_text(encoding="utf-8")
    return tuple(codec_for(Record).read(json.loads(line)) for line in text.splitlines())


def brief_of(setup: Setup) -> Assignment:
    assert setup.assignment
    return setup.assignment


def steps(kind: str, game: str = "") -> list[Setup]:
    return [record.setup for record in records(kind) if game in ("", record.setup.game)]


def after(setup: Setup, game: str = "") -> Setup | None:
    ladder = steps(setup.kind, game)
    return next(iter(ladder[ladder.index(setup) + 1 :]), None) if setup in ladder else None


def solution(setup: Setup) -> Record | None:
    return next((record for record in records(setup.kind) if record.setup == setup), None)
