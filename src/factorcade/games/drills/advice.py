"""What a drill tells its player: the goal, the right drop, and why a drop was wrong."""

from itertools import chain

from factorcade.core.drill import PRACTISE, DrillProgress
from factorcade.core.messages import Message, PluralMessage, any_of
from factorcade.core.rules import S
from factorcade.games.drills.boards import Boards
from factorcade.games.drills.questions import Question
from factorcade.games.drills.rules import DrillRules
from factorcade.games.drills.tables import divide_by
from factorcade.games.falling.planner import Drop, DropPlanner

_MOST_DIVISORS_NAMED = 3


def describe_drill_goal(boards: Boards) -> Message:
    """Ask for a drill's right drops. Where all its boards have one skill, name that skill."""
    drill = boards.drill
    if drill.parts == (PRACTISE,):
        return PluralMessage("Make {count} drop.", "Make {count} drops.", drill.drops)
    goals = [boards.wording(exercise).goal(exercise, drill.drops) for exercise in drill.exercises]
    if len(set(map(str, goals))) == 1:
        return goals[0]
    divisors = sorted({exercise.divisor for exercise in drill.exercises})
    if all(divisors) and len(divisors) <= _MOST_DIVISORS_NAMED:
        return divide_by(any_of(divisors), drill.drops)
    return PluralMessage("Find {count} right number.", "Find {count} right numbers.", drill.drops)


def right_drop(rules: DrillRules[S], planner: DropPlanner[S], state: S) -> Drop[S]:
    """Return the right drop that takes the least steering.

    If the piece has not appeared yet, or is too low to get there, it is steered from the top.
    """
    question = rules.question(state)
    likely = [
        drop
        for drop in chain.from_iterable(planner.drops(state) if planner.falling(state) else ())
        if any(x == question.answer for x, _ in drop.spots)
        and bool(drop.touches) == bool(question.divisors)
    ]
    likely.sort(key=lambda drop: len(drop.actions))
    found = next((drop for drop in likely if rules.is_right(planner.land(drop.state))), None)
    return found or _right_drop_from_the_top(rules, planner, rules.as_laid_out(state))


def _right_drop_from_the_top(rules: DrillRules[S], planner: DropPlanner[S], state: S) -> Drop[S]:
    while not planner.falling(state) and rules.due(state) is not None:
        state = rules.advance(state).state
    for release in planner.release_actions[:1]:
        released = rules.act(state, 0, release)
        assert released
        state = released.state
    return right_drop(rules, planner, state)


def tried_column(question: Question, progress: DrillProgress) -> int | None:
    """Return the column whose number a wrong drop was put on, or None if it was put on none."""
    for (x, y), number in progress.landed:
        if number == question.falling and y == len(question.columns[x]) > 0:
            return x
    return None


def explain_wrong_drop(boards: Boards, question: Question, progress: DrillProgress) -> Message:
    """Tell why the drop that lies on the board is wrong, with its own numbers."""
    wording = boards.wording(question.exercise)
    if wording.why_not_drop:
        return wording.why_not_drop(question, progress.landed)
    column = tried_column(question, progress)
    if column is not None:
        return wording.why_not(question, column)
    if len(progress.landed) == 1:
        return Message("The {falling} has no number under it there.", falling=question.falling)
    return Message(
        "The {falling} did not land on a number. Turn the piece, or shift its numbers.",
        falling=question.falling,
    )
