"""Work out the stars, the limit of drops and a solution for each lesson, from its setup.

Run it after adding or changing a line of src/factorcade/learn/data/lessons.jsonl.
"""

import json
from pathlib import Path

from factorcade.core.match import Record
from factorcade.core.setup import LESSON
from factorcade.core.tasks import run_to_end
from factorcade.games.falling.bots import allowances, rehearse
from factorcade.games.registry import GAMES
from factorcade.learn import course
from factorcade.store.codec import codec_for

lines = []
for setup in course.steps(LESSON):
    game = GAMES[setup.game]
    match = game.start(setup._replace(pieces=0))
    run_to_end(rehearse(match, game.planner, 100))
    par = match.result.tally["pieces"]
    print(f"{setup.assignment.title}: {par} drops")
    assert match.result.won, "following the hints does not reach the goal"
    *stars, pieces = allowances(par)
    setup = setup._replace(pieces=pieces, assignment=setup.assignment._replace(stars=tuple(stars)))
    record = codec_for(Record).write(match.record._replace(setup=setup))
    lines.append(json.dumps(record, ensure_ascii=False) + "\n")
Path(course.__file__).with_name("data").joinpath("lessons.jsonl").write_text(
    "".join(lines), "utf-8"
)
