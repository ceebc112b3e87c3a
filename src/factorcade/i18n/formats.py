"""How scores, sums, lists and dates are written in the language in use."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from factorcade.core.arithmetic import to_digits
from factorcade.core.messages import DIVISION_SIGN, TIMES_SIGN
from factorcade.i18n.catalogue import current_catalogue, format_number, tr, tr_context, translate

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_NO_SCORE = "–"


def times_sign() -> str:
    """Return the sign that schools write for multiplication."""
    return translate(TIMES_SIGN)


def division_sign() -> str:
    """Return the sign that schools write for division."""
    return translate(DIVISION_SIGN)


def format_score(score: int | None) -> str:
    """Write 1,234,567 in full, a thousand million or more as 1.234 × 10⁹, and None as a dash."""
    if score is None:
        return _NO_SCORE
    if score < 10**9:
        return format_number(score)
    digits, power = _leading_digits(score)
    point, raised = current_catalogue().conventions.decimal, str(power).translate(_SUPERSCRIPTS)
    return f"{digits[0]}{point}{digits[1:]}\u00a0{times_sign()}\u00a010{raised}"


@lru_cache(maxsize=256)  # A score can have thousands of digits, and is drawn in every frame.
def _leading_digits(score: int) -> tuple[str, int]:
    """Return the first four digits of a number, and its power of ten."""
    digits = to_digits(score)
    return digits[:4], len(digits) - 1


def format_percent(percent: int) -> str:
    """Write a percentage, as in 50%."""
    return current_catalogue().conventions.percent.format(percent)


def format_series(items: Iterable[object]) -> str:
    """Write items one after another, as in "2, 3, 5"."""
    return current_catalogue().conventions.between_items.join(map(str, items))


def format_clauses(clauses: Iterable[str]) -> str:
    """Write parts that have commas of their own one after another, as in "2, 3; 5, 7"."""
    return tr_context("between parts that have commas", "; ").join(clauses)


def format_list(items: Iterable[object]) -> str:
    """Write one or more items as in "2, 3 and 5"."""
    *others, last = items
    if not others:
        return str(last)
    return current_catalogue().conventions.last_item.format(format_series(others), last)


def format_date(day: date) -> str:
    """Write a date, as in 25 Dec 2026."""
    conventions = current_catalogue().conventions
    month = conventions.months[day.month - 1]
    return conventions.date.format(day=day.day, month=month, year=day.year)


def format_weekday(day: date) -> str:
    """Write the day of the week, as in Friday."""
    return current_catalogue().conventions.weekdays[day.weekday()]


def weekday_letter(day: date) -> str:
    """Return the letter that a calendar has for a day of the week."""
    return current_catalogue().conventions.weekday_letters[day.weekday()]


def format_minutes(seconds: int) -> str:
    """Return a time on a game's clock, such as 1:05."""
    return tr("{minutes}:{seconds}", minutes=seconds // 60, seconds=f"{seconds % 60:02}")
