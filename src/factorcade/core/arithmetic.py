"""Primes, and integers of any length as text."""

from functools import lru_cache

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import PluralMessage

MAX_DIGITS = 100_000
"""The longest number that a game can start from."""
MAX_STORED_DIGITS = 500_000
"""The longest stored score. No game that is short enough to be stored can get this far."""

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


def from_digits(text: str, most_digits: int = MAX_DIGITS) -> int:
    """Read a natural number of up to `most_digits` digits. Raises BadInput for other text."""
    if not (text.isascii() and text.isdigit()):
        raise BadInput("{text} is not a whole number of 0 or more", text=quoted(text))
    if len(text) > most_digits:
        raise BadInput(
            PluralMessage(
                "a number has more than {count:,} digit",
                "a number has more than {count:,} digits",
                most_digits,
            )
        )
    return _read_in_halves(text)


def _read_in_halves(digits: str) -> int:
    if len(digits) <= _CHUNK_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return _read_in_halves(digits[:-half]) * scale + _read_in_halves(digits[-half:])
