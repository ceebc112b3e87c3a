"""What a cell of either grid says, on the screen and on paper alike."""

from enum import Enum, auto
from typing import NamedTuple

from factorcade.i18n import format_score, tr, tr_plural
from factorcade.learn.assignments import describe_result, item_title
from factorcade.learn.mastery import FEWEST_CHANCES, SECURE_FROM, WEAK_BELOW, Verdict
from factorcade.learn.mastery_text import describe_skill
from factorcade.store.gradebook_formats import Item
from factorcade.teach.progress import Pupil
from factorcade.teach.report import Lessons, NextSteps, is_stuck
from factorcade.teach.skills import Skill


class Tone(Enum):
    """How a cell is coloured. Its text always tells the same."""

    EMPTY = auto()
    ALARM = auto()
    UNDER_WAY = auto()
    GOOD = auto()


TONE_COLOURS = {Tone.ALARM: "#ffab9e", Tone.UNDER_WAY: "#fff0b8", Tone.GOOD: "#a9ebcd"}
"""Dark ink can be read on each."""
VERDICT_TONES = {
    Verdict.WEAK: Tone.ALARM,
    Verdict.LEARNING: Tone.UNDER_WAY,
    Verdict.SECURE: Tone.GOOD,
    Verdict.UNSEEN: Tone.EMPTY,
}
_NOTHING = "–"


class Cell(NamedTuple):
    """One pupil's standing in one lesson or skill."""

    text: str
    tone: Tone
    description: str
    """The same as a sentence, with the name of its column."""
    stars: int = 0
    """If there are any, they are shown in place of the text."""


def lesson_cell(lessons: Lessons, item: Item, pupil: Pupil) -> Cell:
    """Return a cell of the grid of lessons."""
    if pupil.id not in lessons.results:
        return Cell("", Tone.EMPTY, "")
    result = lessons.results[pupil.id].get(item.id)
    told = tr("{name}: {value}", name=item_title(item), value=describe_result(result))
    if result is None:
        return Cell(_NOTHING, Tone.EMPTY, told)
    if result.passed:
        return Cell(format_score(result.score), Tone.GOOD, told, result.stars)
    if is_stuck(result):
        return Cell(tr_plural("{count} try!", "{count} tries!", result.tries), Tone.ALARM, told)
    text = tr_plural("{count} try", "{count} tries", result.tries) if result.tries else tr("begun")
    return Cell(text, Tone.UNDER_WAY, told)


def skill_cell(skill: Skill, pupil: Pupil) -> Cell:
    """Return a cell of the grid of skills."""
    count, verdict = skill.count_of(pupil), skill.verdict_on(pupil)
    told, tone = describe_skill(skill.name, count), VERDICT_TONES[verdict]
    if verdict is not count.verdict:
        return Cell("!", tone, tr("{name}: weak, as a typed code says.", name=skill.name))
    if verdict is Verdict.UNSEEN:
        return Cell(_NOTHING, tone, told)
    return Cell(f"{count.percent}{'!' if count.is_weak else ''}", tone, told)


def verdict_counts(pupils: list[Pupil], skill: Skill) -> dict[Verdict, int]:
    """Return how many pupils have each verdict in a skill, from weak to not seen enough yet."""
    verdicts = [skill.verdict_on(pupil) for pupil in pupils]
    return {verdict: verdicts.count(verdict) for verdict in VERDICT_TONES}


def describe_verdict_counts(skill: Skill, counts: dict[Verdict, int]) -> str:
    """Read out one bar of the chart of a class."""
    return tr(
        "{name}: {weak} weak, {learning} getting there, {secure} secure, {unseen} not seen enough.",
        name=skill.name,
        weak=counts[Verdict.WEAK],
        learning=counts[Verdict.LEARNING],
        secure=counts[Verdict.SECURE],
        unseen=counts[Verdict.UNSEEN],
    )


def describe_next_steps(steps: NextSteps, lessons: Lessons) -> dict[str, list[str]]:
    """Return a line for each pupil who needs the teacher, under the heading of each list."""
    stuck = [
        tr_plural(
            "{name} ({lesson}, {count} try)",
            "{name} ({lesson}, {count} tries)",
            tries,
            name=pupil.name,
            lesson=item_title(item),
        )
        for pupil, item, tries in steps.stuck
    ]
    unfinished = [
        tr("{name} ({done} of {total})", name=pupil.name, done=done, total=len(lessons.items))
        for pupil, done in steps.unfinished
    ]
    not_started = [pupil.name for pupil in steps.not_started]
    lists = {
        tr("Not started or not handed in: {count}", count=len(not_started)): not_started,
        tr("Stuck: {count}", count=len(stuck)): stuck,
    }
    if lessons.assignment:
        lists[tr("Not finished: {count}", count=len(unfinished))] = unfinished
    return lists


def explain_skills() -> str:
    """Say what the figures in the grid of skills mean."""
    return tr(
        "The share of recent chances taken, in percent: weak (!) below {weak}, secure from "
        "{secure}, and a dash with fewer than {chances} chances. ÷7 is seeing the factor 7 in any "
        "game, and 7× the times table in lessons and practice. Drops with a hint do not count.",
        weak=WEAK_BELOW,
        secure=SECURE_FROM,
        chances=FEWEST_CHANCES,
    )
