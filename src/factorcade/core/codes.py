"""Short codes that survive being read aloud and typed.

Each symbol holds five bits. The last two make the whole number leave a fixed remainder by 1021, a
prime, so one wrong symbol or two swapped neighbours never go unnoticed.
"""

import unicodedata
from typing import NamedTuple

from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import Message

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL" + "АВСЕНКМРТХУОІЗ", "011" + "ABCEHKMPTXY013")  # noqa: RUF001
"""The second group is Cyrillic, as a Ukrainian keyboard types it."""
_PRIME = 1021
_SCRAMBLER = 0x9E3779B97F
"""Values are multiplied by this odd number, or codes would have long runs of zeros."""
_LONGEST_TEXT = 200


class CodeErrors(NamedTuple):
    """What to tell someone who mistypes one kind of code."""

    too_long: Message
    bad_symbol: Message
    """It has the field `{symbol}`."""
    wrong_length: Message
    """It has the field `{found}`."""
    typing_slip: Message


class Code(NamedTuple):
    """One kind of code. Each kind has its own length and remainder, so they cannot be confused."""

    errors: CodeErrors
    length: int
    remainder: int

    @property
    def _values(self) -> int:
        return 1 << 5 * (self.length - 2)

    def write(self, value: int) -> str:
        """Return the code for a value, in two halves with a hyphen between."""
        number = (value + 1) * _SCRAMBLER % self._values * 1024
        number += (self.remainder - number) % _PRIME
        symbols = "".join(SYMBOLS[number >> 5 * n & 31] for n in reversed(range(self.length)))
        return f"{symbols[: self.length // 2]}-{symbols[self.length // 2 :]}"

    def read(self, text: str) -> int:
        """Return the value of a typed code. Case, spaces and punctuation do not matter."""
        if len(text) > _LONGEST_TEXT:
            raise BadInput(self.errors.too_long)
        letters = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)
        symbols = [letter for letter in letters if unicodedata.category(letter)[0] not in "PZC"]
        number = 0
        for symbol in symbols:
            if symbol not in SYMBOLS:
                raise BadInput(self.errors.bad_symbol, symbol=quoted(symbol))
            number = number * 32 + SYMBOLS.index(symbol)
        if len(symbols) != self.length:
            raise BadInput(self.errors.wrong_length, found=len(symbols))
        if number % _PRIME != self.remainder:
            raise BadInput(self.errors.typing_slip)
        return (number // 1024 * pow(_SCRAMBLER, -1, self._values) - 1) % self._values
