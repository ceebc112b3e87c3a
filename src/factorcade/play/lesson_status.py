"""What a play screen shows of a lesson, puzzle or tutorial step."""

from collections.abc import Sequence
from typing import Any

from factorcade.core.messages import Message, any_of
from factorcade.core.rules import Result
from factorcade.core.setup import BOARD, LESSON, TUTORIAL, Setup
from factorcade.games.course import ControlSentence
from factorcade.games.spec import GameSpec
from factorcade.i18n import format_score, tr, translate
from factorcade.learn import course
from factorcade.play.keys import first_key_name
from factorcade.play.readings import Reading
from factorcade.ui.draw.page import Device
from factorcade.ui.input.bindings import Binding


def lesson_readings(spec: GameSpec[Any], setup: Setup, result: Result) -> list[Reading]:
    """Return the label and value of each figure to show: the goal, the drops left, the stars."""
    assignment, goal = setup.assignment, setup.goal
    if setup.kind == TUTORIAL:
        return [Reading(tr("Step"), course.title_of(assignment))]
    if assignment and setup.kind == BOARD and course.entry_for(assignment):
        par = course.par_of(assignment.id)
        return [Reading(tr("Points"), format_score(result.score)), Reading(tr("Par"), str(par))]
    if goal:
        done, name = (
            goal.progress(result.tally, result.score),
            spec.goal_type(goal.measure).counter_label,
        )
        if goal.divisor:
            name = Message("Divided by {divisor}", divisor=goal.divisor)
        progress = tr("{done} / {total}", done=format_score(done), total=format_score(goal.amount))
        readings = [Reading(translate(name), progress, part=min(done, goal.amount) / goal.amount)]
    else:
        readings = [Reading(tr("Score"), format_score(result.score))]
    if setup.pieces:
        readings.append(Reading(tr("Drops left"), str(setup.pieces - result.pieces)))
    if assignment and setup.kind == LESSON:
        readings.append(Reading(tr("Stars"), str(assignment.stars_for(result.tally))))
    return readings


def instructions(setup: Setup, bindings: Sequence[Binding], device: Device) -> str:
    """Return what to do in a game of the course, in terms of the device in use and its keys."""
    return " ".join(
        _for_device(sentence, bindings, device)
        if isinstance(sentence, ControlSentence)
        else translate(sentence)
        for sentence in course.instructions_of(setup)
    )


def _for_device(sentence: ControlSentence, bindings: Sequence[Binding], device: Device) -> str:
    if device != "keys":
        return translate(sentence.by_touch if device == "touch" else sentence.by_mouse)
    names = [first_key_name(bindings, command) for command in sentence.commands]
    return translate(sentence.by_keys.with_fields(keys=any_of(names)))
