"""Primes, and integers of any length as text."""

from functools import lru_cache

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage

MAX_DIGITS = 100_000

# Python refuses to convert over 4,300 digits at once, so long numbers go in chunks.
_CHUNK_DIGITS = 600
_CHUNK: int = 10**_CHUNK_DIGITS


@lru_cache(maxsize=4096)
def prime_factors(number: int) -> tuple[int, ...]:
    """Return the primes whose product is `number`, smallest first, with repeats."""
    factors = []
    candidate = 2
    while candidate * candidate <= number:
        while number % candidate == 0:
            factors.append(candidate)
            number //= candidate
        candidate += 1
    return (*factors, number) if number > 1 else tuple(factors)


def is_prime(number: int) -> bool:
    """Return whether a number is prime."""
    return len(prime_factors(number)) == 1


def to_digits(number: int) -> str:
    """Write a natural number of any length. `str` refuses very long ones."""
    chunks = []
    while number >= _CHUNK:
        number, low = divmod(number, _CHUNK)
        chunks.append(str(low).zfill(_CHUNK_DIGITS))
    return str(number) + "".join(reversed(chunks))


def from_digits(text: str) -> int:
    """Read a natural number of up to `MAX_DIGITS` digits. Raises BadInput for other text."""
    if not (text.isascii() and text.isdigit()):
        raise BadInput("{text} is not a whole number of 0 or more", text=quoted(text))
    if len(text) > MAX_DIGITS:
        raise BadInput(
            PluralMessage(
                "a number has more than {count:,} digit",
                "a number has more than {count:,} digits",
                MAX_DIGITS,
            )
        )
    number = 0
    for start in range(0, len(text), _CHUNK_DIGITS):
        chunk = text[start : start + _CHUNK_DIGITS]
        number = number * 10 ** len(chunk) + int(chunk)
    return number
