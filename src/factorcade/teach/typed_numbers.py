"""A set of numbers as a teacher types it: `2-12`, `6, 7, 8, 42` or `multiples of 7`.

English words are always understood, and so are those that the catalogue in use lists.
"""

import re

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import ContextMessage, Message, PluralMessage
from factorcade.core.setup import check_number
from factorcade.games.drills.own_numbers import LARGEST_NUMBER, MOST_NUMBERS
from factorcade.i18n import translate
from factorcade.teach.name_order import plain_letters

_LONGEST_TEXT = 2000
_TIMES = 10
_MULTIPLES = "\0"
"""Holds the place of "multiples of" while other words are replaced, as "of" is Dutch for "or"."""
_ITEM = re.compile(
    r"multiples? of (?P<tables>[0-9]+(?:(?: ?, ?[0-9]+)*,? (?:and|or|&) (?:of )?[0-9]+)*)"
    r"(?: (?:up )?to (?P<limit>[0-9]+))?"
    r"|(?P<first>[0-9]+)(?: ?(?:[-–—−]|\.\.+|to) ?(?P<last>[0-9]+))?"
)
_LONE_NUMBER = re.compile(r"[ ,;]+[0-9]")
_BETWEEN = re.compile(r"(?:[ ,;]|\.(?![0-9])|and\b)*")


def read_numbers(text: str) -> tuple[int, ...]:
    """Return the numbers in the order typed. One typed twice comes twice as often."""
    return tuple(number for run in _read_runs(text) for number in run)


def in_figures(text: str) -> str:
    """Write typed numbers without any word, as in "2-12" or "7, 14 … 70"."""

    def written(run: range) -> str:
        if run.step == 1 and len(run) > 1:
            return f"{run[0]}-{run[-1]}"
        return f"{run[0]}, {run[1]} … {run[-1]}" if len(run) > 3 else ", ".join(map(str, run))

    return ", ".join(map(written, _read_runs(text)))


def _plain(text: str) -> str:
    return " ".join(plain_letters(text).replace("’", "'").split())


def _in_english(text: str) -> str:
    """Put the English words in place of those that mean the same in the language in use."""
    listed = {
        " to ": ContextMessage("typed by a teacher", "to|up to"),
        " and ": ContextMessage("typed by a teacher", "and|or"),
        " ": ContextMessage("typed by a teacher", "from|numbers"),
    }
    multiples = ContextMessage(
        "typed by a teacher", "multiples of {number}|multiple of {number}|{number} times table"
    )
    for phrase in _phrases(multiples):
        pattern = re.escape(phrase).replace(re.escape("{number}"), "([0-9]+)", 1)
        if "([0-9]+)" in pattern:
            pattern = pattern.replace(r"\-", "[- ]?").replace(r"\ ", " ?")
            text = re.sub(rf"(?<!\w){pattern}(?!\w)", _MULTIPLES + r"\1", text)
    english = {phrase: word for word, message in listed.items() for phrase in _phrases(message)}
    any_word = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    text = re.sub(rf"(?<![^\W\d])({any_word})(?![^\W\d])", lambda found: english[found[1]], text)
    text = " ".join(text.split()).replace("and and", "and")  # From "6 and of 7" in Dutch.
    return text.replace(_MULTIPLES, "multiples of ")


def _phrases(message: Message) -> list[str]:
    """Return the English phrases of a message and the translated ones, the longest first."""
    phrases = {_plain(each) for each in f"{message.text}|{translate(message)}".split("|")}
    return sorted(phrases - {""}, key=lambda phrase: (-len(phrase), phrase))


def _read_runs(text: str) -> list[range]:
    """Return each number, range and times table in a text."""
    if len(text) > _LONGEST_TEXT:
        raise BadInput(
            PluralMessage(
                "the numbers take more than {count:,} letter",
                "the numbers take more than {count:,} letters",
                _LONGEST_TEXT,
            )
        )
    rest = _in_english(_plain(text))
    runs: list[range] = []
    while rest := _BETWEEN.sub("", rest, count=1):
        item = _ITEM.match(rest)
        if not item or re.match(r"[^ ,;.]|\.[0-9]", rest[item.end() :]):
            raise BadInput(
                "{text} is not a whole number, a range such as 2-12, or multiples of a number",
                text=quoted(_as_typed(text, rest).split(",")[0].strip()),
            )
        if item["tables"] and not item["limit"] and _LONE_NUMBER.match(rest, item.end()):
            raise BadInput(
                "it is unclear whether {text} means multiples of each number; join them with "
                "“and”, or put the single numbers first",
                text=quoted(_as_typed(text, rest)),
            )
        for start in re.findall("[0-9]+", item["tables"] or item["first"]):
            runs.append(_expand(item, int(start)))
        if sum(map(len, runs)) > MOST_NUMBERS:
            raise BadInput(
                PluralMessage(
                    "a lesson has at most {count} number",
                    "a lesson has at most {count} numbers",
                    MOST_NUMBERS,
                )
            )
        rest = rest[item.end() :]
    if not runs:
        raise BadInput("type some numbers, such as 2-12")
    return runs


def _as_typed(text: str, rest: str) -> str:
    """Return the part of a text that is not read yet, from the last comma before it."""
    return ",".join(text.split(",")[-1 - rest.count(",") :]).strip()


def _expand(item: re.Match[str], start: int) -> range:
    first = _checked(start)
    step = first if item["tables"] else 1
    usual_last = min(first * _TIMES, LARGEST_NUMBER) if item["tables"] else first
    last = _checked(int(item["limit"] or item["last"] or usual_last))
    if last < first:
        raise BadInput("{text} runs backwards", text=quoted(f"{first}-{last}"))
    return range(first, last + 1, step)


def _checked(number: int) -> int:
    if number > LARGEST_NUMBER:
        raise BadInput(
            "numbers end at {most}, but there is {number}",
            most=LARGEST_NUMBER,
            number=quoted(number),
        )
    return check_number(number)
