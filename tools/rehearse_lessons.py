"""Work out the stars, the limit of drops and a solution for each lesson, by following the hints.

Run it after adding or changing a lesson in a game's course.jsonl.
"""

import json
import sys
from pathlib import Path

import factorcade
from factorcade.core.match import Record
from factorcade.core.setup import LESSON
from factorcade.games.registry import GAMES
from factorcade.learn import course
from factorcade.store.codec import codec_for
from factorcade.store.formats import REPLAY

MOST_DROPS = 100


def rehearsed(record):
    """Return a lesson's record with new limits and a new solution."""
    lesson_id = record.setup.assignment.id
    game = factorcade.Game(record.setup._replace(pieces=0))
    while not game.over and game.tally["pieces"] < MOST_DROPS:
        game.play(game.hint())
    if not game.won:
        sys.exit(f"{lesson_id}: following the hints does not reach the goal")
    print(f"{lesson_id}: {game.tally['pieces']} drops")
    solution = REPLAY.load(game.replay().encode()).record
    return solution._replace(setup=course.with_star_limits(record.setup, game.tally["pieces"]))


for spec in GAMES.values():
    if spec.course:
        codec = codec_for(Record)
        records = [
            codec.read(json.loads(line))
            for line in spec.course.records.read_text("utf-8").splitlines()
        ]
        records = [
            rehearsed(record) if record.setup.kind == LESSON else record for record in records
        ]
        Path(str(spec.course.records)).write_text(
            "".join(json.dumps(codec.write(record)) + "\n" for record in records), "utf-8"
        )
