"""A set of numbers as a teacher types it: `2-12`, `6, 7, 8, 42` or `multiples of 7`."""

import re
import unicodedata

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage
from factorcade.core.setup import check_number
from factorcade.games.drills.own_numbers import LARGEST_NUMBER, MOST_NUMBERS

_LONGEST_TEXT = 2000
_TIMES = 10
_ITEM = re.compile(
    r"multiples? of (?P<tables>[0-9]+(?:(?: ?, ?[0-9]+)*,? (?:and|or|&) (?:of )?[0-9]+)*)"
    r"(?: (?:up )?to (?P<limit>[0-9]+))?"
    r"|(?P<first>[0-9]+)(?: ?(?:[-–—−]|\.\.+|to) ?(?P<last>[0-9]+))?"
)
_LONE_NUMBER = re.compile(r"[ ,;]+[0-9]")
_BETWEEN = re.compile(r"(?:[ ,;]|\.(?![0-9])|and\b)*")


def read_numbers(text: str) -> tuple[int, ...]:
    """Return the numbers in the order typed. One typed twice comes twice as often."""
    if len(text) > _LONGEST_TEXT:
        raise BadInput(
            PluralMessage(
                "the numbers take more than {count:,} letter",
                "the numbers take more than {count:,} letters",
                _LONGEST_TEXT,
            )
        )
    rest = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    numbers: list[int] = []
    while rest := _BETWEEN.sub("", rest, count=1):
        item = _ITEM.match(rest)
        if not item or re.match(r"[^ ,;.]|\.[0-9]", rest[item.end() :]):
            raise BadInput(
                "{text} is not a whole number, a range such as 2-12, or multiples of a number",
                text=quoted(rest.split(",")[0]),
            )
        if item["tables"] and not item["limit"] and _LONE_NUMBER.match(rest, item.end()):
            raise BadInput(
                "it is unclear whether {text} means multiples of each number; join them with "
                "“and”, or put the single numbers first",
                text=quoted(rest),
            )
        for start in re.findall("[0-9]+", item["tables"] or item["first"]):
            numbers += _expand(item, int(start))
        if len(numbers) > MOST_NUMBERS:
            raise BadInput(
                PluralMessage(
                    "a lesson has at most {count} number",
                    "a lesson has at most {count} numbers",
                    MOST_NUMBERS,
                )
            )
        rest = rest[item.end() :]
    if not numbers:
        raise BadInput("type some numbers, such as 2-12")
    return tuple(numbers)


def _expand(item: re.Match[str], start: int) -> range:
    first = _checked(start)
    step = first if item["tables"] else 1
    usual_last = min(first * _TIMES, LARGEST_NUMBER) if item["tables"] else first
    last = _checked(int(item["limit"] or item["last"] or usual_last))
    if last < first:
        raise BadInput("{text} runs backwards", text=quoted(item[0]))
    return range(first, last + 1, step)


def _checked(number: int) -> int:
    if number > LARGEST_NUMBER:
        raise BadInput(
            "numbers end at {most}, but there is {number}",
            most=LARGEST_NUMBER,
            number=quoted(number),
        )
    return check_number(number)
