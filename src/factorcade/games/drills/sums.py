"""Sums in words, for a reader of eight."""

import re
from collections.abc import Iterable, Sequence
from math import prod

from factorcade.core.arithmetic import prime_factors
from factorcade.core.messages import (
    DIVISION_SIGN,
    NO_BREAK_SPACE,
    TIMES_SIGN,
    Message,
    PluralMessage,
)


def joined(numbers: Iterable[int], sign: str) -> Message:
    """Write a sum such as "2 × 3 × 5". A × or ÷ is shown as the sign of the language in use."""
    written = {"×": TIMES_SIGN, "÷": DIVISION_SIGN}.get(sign, sign)
    return Message(" {sign} ".join(map(str, numbers)), sign=written)


def equation(numbers: Iterable[int], sign: str, result: int) -> Message:
    """Write a sum with its result, such as "2 × 3 = 6"."""
    return Message("{sum} = {result}.", sum=joined(numbers, sign), result=result)


def unbroken(text: str) -> str:
    """Return a text in which no line can break in the middle of a sum."""
    return re.sub("(?<=[0-9]) ([×·÷:+=]) (?=[0-9])", rf"{NO_BREAK_SPACE}\1{NO_BREAK_SPACE}", text)


def _groups(count: int, size: int) -> Message:
    """Say "3 sevens". A size that has no word of its own gives "3 × 17"."""
    in_words = {
        2: PluralMessage("{count} two", "{count} twos", count),
        3: PluralMessage("{count} three", "{count} threes", count),
        4: PluralMessage("{count} four", "{count} fours", count),
        5: PluralMessage("{count} five", "{count} fives", count),
        6: PluralMessage("{count} six", "{count} sixes", count),
        7: PluralMessage("{count} seven", "{count} sevens", count),
        8: PluralMessage("{count} eight", "{count} eights", count),
        9: PluralMessage("{count} nine", "{count} nines", count),
        10: PluralMessage("{count} ten", "{count} tens", count),
        11: PluralMessage("{count} eleven", "{count} elevens", count),
        12: PluralMessage("{count} twelve", "{count} twelves", count),
        13: PluralMessage("{count} thirteen", "{count} thirteens", count),
    }
    return in_words.get(size) or joined((count, size), "×")


def division(number: int, divisor: int) -> Message:
    """Tell how often a divisor goes into a number, and what is left over."""
    count, left = divmod(number, divisor)
    if not count:
        return Message("{number} is less than {divisor}.", number=number, divisor=divisor)
    if not left:
        return Message(
            "{number} is {groups}, with nothing left over.",
            number=number,
            groups=_groups(count, divisor),
        )
    return Message(
        "{number} is {groups} and {left} left over.",
        number=number,
        groups=_groups(count, divisor),
        left=left,
    )


def multiplication(factors: Sequence[int], wanted: int) -> Message:
    """Multiply some numbers out, and say so if that does not give the wanted number."""
    result = prod(factors)
    if result == wanted:
        return equation(factors, "×", result)
    return Message(
        "{sum} = {result}, not {wanted}.", sum=joined(factors, "×"), result=result, wanted=wanted
    )


def why_not_prime(number: int) -> Message:
    """Show the prime factors of a number that is not a prime."""
    factors = joined(prime_factors(number), "×")
    return Message("{number} = {sum}, so it is not a prime.", number=number, sum=factors)


def sentences(first: Message, second: Message) -> Message:
    """Put a sentence on the line after another. Side by side, "… 6. 6 is …" reads as a decimal."""
    return Message("{first}\n{second}", first=first, second=second)
