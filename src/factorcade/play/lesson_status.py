"""What a play screen shows of a lesson, puzzle or tutorial."""

from collections.abc import Sequence

from factorcade.core.rules import Result
from factorcade.core.setup import LESSON, TUTORIAL, Assignment, Setup
from factorcade.games.common import words
from factorcade.i18n import format_score
from factorcade.ui.draw.page import Device
from factorcade.ui.screen import Binding
from factorcade.ui.words import key_name

_COMMANDS = {"move": ("left", "right"), "drop": ("go",), "release": ("go",)}


def readings(setup: Setup, result: Result) -> list[tuple[str, str]]:
    assignment, goal, used = setup.assignment, setup.goal, result.tally.get("pieces", 0)
    if assignment and assignment.kind == TUTORIAL:
        return [(words.STEP, assignment.title)]
    shown = [(words.SCORE, format_score(result.score))]
    if goal:
        done = {**result.tally, "score": result.score}.get(goal.measure, 0)
        progress = words.OF.format(done=format_score(done), count=format_score(goal.amount))
        shown = [(words.GOALS.get(goal.measure, goal.measure), progress)]
    if setup.pieces:
        shown.append((words.PIECES_LEFT, str(setup.pieces - used)))
    if assignment and assignment.kind == LESSON:
        shown.append((words.STARS, str(assignment.stars_for(used))))
    return shown


def instruction(assignment: Assignment, bindings: Sequence[Binding], device: Device) -> str:
    """Its text, with `{move}` and the like told for the device in use."""
    keys = {binding.command: key_name(binding.keys[0]) for binding in bindings if binding.keys}
    keys.setdefault("go", keys.get("fast", ""))
    text = assignment.text
    for deed, how in (words.BY_TOUCH if device == "touch" else words.BY_MOUSE).items():
        if device == "keys":
            names = (keys.get(command, "") for command in _COMMANDS.get(deed, (deed,)))
            how = words.PRESS.format(keys=" or ".join(names))
        text = text.replace(f"{{{deed}}}", how)
    return text
