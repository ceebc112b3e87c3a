"""The words of lessons and reports."""

from collections.abc import Sequence

from factorcade.core.errors import quoted
from factorcade.core.setup import Goal
from factorcade.games.common.words import counted
from factorcade.i18n import format_list
from factorcade.learn.mastery import FEWEST_CHANCES, WEAK_BELOW, Standing
from factorcade.learn.result_codes import Outcome

PRACTICE = "Practice"
PRACTISING = "You get more numbers that divide by {factors}."
NOTHING_WEAK = "No factor is weak so far, so you get all the numbers up to 20."
OWN_LESSON = "Your teacher’s lesson"

REPORT = "Factorcade class report"
REPORT_NOTE = (
    "A bar shows how often a pupil lately took a chance to cancel by that prime. A factor is weak "
    f"(!) below {WEAK_BELOW}% after {FEWEST_CHANCES} chances or more. Drops made with a hint do "
    "not count, and neither does passing a chance over for something as good."
)
WHOLE_CLASS = "The whole class"
PUPILS = "Pupils"
HANDED_IN = "Handed in"
HTML_COLUMNS = (
    "Name",
    "Games",
    "Last played",
    "Lessons",
    "Stars",
    "By factor",
    "By day",
    "Weak",
    HANDED_IN,
)
CSV_COLUMNS = (
    "Name",
    "Games",
    "Last played",
    "Lessons done",
    "Puzzles solved",
    "Stars",
    "Chances",
    "Taken %",
    "Weak factors",
)
CSV_FACTOR = "Factor {} taken %"


def goal(aim: Goal) -> str:
    return {
        "cancels": f"Cancel {counted(aim.amount, 'time')}.",
        "emptied": f"Empty the board{f' {aim.amount} times' * (aim.amount > 1)}.",
        "broken": f"Break {counted(aim.amount, 'piece')}.",
    }.get(aim.measure, f"Score {counted(aim.amount, 'point')}.")


def lonely(numbers: Sequence[int]) -> str:
    some = format_list([*numbers[:8], "others"] if len(numbers) > 8 else numbers)
    return f"No other number here cancels {some}. The numbers are still dealt as typed."


def standing(prime: int, how: Standing) -> str:
    return f"Factor {prime}: {how.taken} of {how.chances} taken{', weak' * how.is_weak}."


def outcome(result: Outcome) -> str:
    stars = counted(result.stars, "star") if result.stars else "goal not reached"
    return f"Lesson {result.lesson}: {stars}."


def weak(factors: Sequence[int]) -> str:
    return f"Weak in {format_list(factors)}." if factors else "No weak factor."


def enrolled(new: int, known: int, skipped: Sequence[str]) -> str:
    lines = [f"{counted(new, 'player')} added."]
    if known:
        lines.append(f"{known} {'was' if known == 1 else 'were'} there already.")
    return " ".join(lines + [f"Taken for a title: {quoted(line)}." for line in skipped])
