"""Checks the arithmetic in a lesson's English sentences, without the code that wrote them."""

import re
from fractions import Fraction
from math import gcd
from operator import add, mul, truediv

SIZES = "two three four five six seven eight nine ten eleven twelve thirteen"
_SIZE = {word: size for size, word in enumerate(SIZES.split(), 2)}
_GROUPS = rf"(\d+) (?:({'|'.join(_SIZE)})e?s?\b|× (\d+))"
_SUM = r"\d+(?:/\d+)?(?: [×÷+] \d+)*"


def is_prime(number):
    return number > 1 and all(number % other for other in range(2, number))


def value_of(text):
    first, *rest = text.split(" ")
    value = Fraction(first)
    for sign, number in zip(rest[::2], map(int, rest[1::2]), strict=True):
        value = {"×": mul, "÷": truediv, "+": add}[sign](value, number)
    return value


def _in_groups(number, count, word, size, left="0"):
    size = _SIZE[word] if word else int(size)
    return divmod(int(number), size) == (int(count), int(left))


def _numbers(text):
    return list(map(int, re.findall(r"\d+", text)))


def _table(size, listed):
    return _numbers(listed) == [int(size) * n for n in range(1, len(_numbers(listed)) + 1)]


def _cancels_by(top, bottom, shared):
    return gcd(int(top), int(bottom)) == int(shared)


CLAIMS = {
    rf"({_SUM}) = ({_SUM})": lambda left, right: value_of(left) == value_of(right),
    rf"({_SUM}) = \d+, not (\d+)": lambda left, other: value_of(left) != int(other),
    rf"(\d+) is {_GROUPS} and (\d+) left over": _in_groups,
    rf"(\d+) is {_GROUPS}, with nothing left over": _in_groups,
    r"(\d+) is less than (\d+)": lambda first, second: int(first) < int(second),
    r"(?<![×÷] )\b(\d+) is a prime": lambda number: is_prime(int(number)),
    r"(\d+) = [\d ×]+, so it is not a prime": lambda number: not is_prime(int(number)),
    r"(\d+) ends in (\d+)": str.endswith,
    r"([\d +]+) = \d+\.\n.*\n(?:So|It is even too, so) (\d+)": lambda added, number: (
        number == added.replace(" + ", "").strip()
    ),
    r"(\d+) is odd": lambda number: int(number) % 2 == 1,
    r"(\d+) does not divide by (\d+)": lambda number, divisor: int(number) % int(divisor) > 0,
    r"(\d+) and (\d+) share nothing": lambda first, second: _cancels_by(first, second, 1),
    r"(\d+) and (\d+) share (\d+), but not": _cancels_by,
    r"(\d+) = [\d ×]+ and (\d+) = [\d ×]+\. They share (\d+)": _cancels_by,
    r"(\d+)/(\d+) does not cancel": lambda top, bottom: _cancels_by(top, bottom, 1),
    r"(\d+)/(\d+) = \S+: top and bottom both divide by (\d+)": _cancels_by,
    r"\b(\d+) divides by (\d+)": lambda number, divisor: int(number) % int(divisor) == 0,
    r"The (\d+) times table:\n([\d ]+)": _table,
    r"The squares, in order:\n([\d ]+)": lambda listed: all(
        number == root * root for root, number in enumerate(_numbers(listed), 1)
    ),
    r"The first primes:\n([\d ]+)": lambda listed: (
        _numbers(listed) == list(filter(is_prime, range(_numbers(listed)[-1] + 1)))
    ),
    r"these go into (\d+):\n([\d ]+)": lambda number, listed: (
        _numbers(listed) == [n for n in range(2, int(number) + 1) if int(number) % n == 0]
    ),
    r"The top is (\d+) × (\d+) = \d+\. So the bottom must be (\d+) × (\d+)": (
        lambda top, times, bottom, again: times == again and _cancels_by(top, bottom, 1)
    ),
    r"Count in (\w+)s: ([\d, ]+)": lambda word, listed: _table(_SIZE[word], listed),
}


def verdicts(text):
    """Whether each claim that is found in a text is true."""
    text = text.replace("\u00a0", " ")
    return [
        is_true(*found.groups())
        for pattern, is_true in CLAIMS.items()
        for found in re.finditer(pattern, text)
    ]
