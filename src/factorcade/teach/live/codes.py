"""The codes with which a tablet joins a class, and the links that carry them."""

import os
from contextlib import suppress

from factorcade.core.codes import Code, CodeErrors
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message

JOIN_PREFIX = "j="
"""After the # of a link. What follows is a class's secret or a card's code, or else nothing."""
_ERRORS = CodeErrors(
    too_long=Message("that is far too long for a class code"),
    bad_symbol=Message("a class code never has {symbol} in it"),
    wrong_length=Message("a class code has 8 letters and digits, and a card has 14, not {found}"),
    typing_slip=Message("there is a typing slip in this code"),
)
CLASS_CODE = Code(_ERRORS, length=8, remainder=311)
CARD_CODE = Code(_ERRORS, length=14, remainder=733)
KEY_LENGTH = 32


def new_key() -> str:
    """Return a secret that cannot be guessed."""
    return os.urandom(KEY_LENGTH // 2).hex()


def new_code(kind: Code) -> str:
    """Return a random class code or card code."""
    return kind.write(int.from_bytes(os.urandom(16)))


def read_typed_code(text: str) -> str:
    """Return a typed class code or card code as it is printed. Raises BadInput for a slip."""
    kind = CARD_CODE if sum(map(str.isalnum, text)) == CARD_CODE.length else CLASS_CODE
    return kind.write(kind.read(text))


def is_class_code(code: str) -> bool:
    """Return whether some text has the form of a class's short code."""
    return _is_of_kind(CLASS_CODE, code)


def is_card(code: str) -> bool:
    """Return whether some text has the form of the code on a pupil's card."""
    return _is_of_kind(CARD_CODE, code)


def _is_of_kind(kind: Code, code: str) -> bool:
    with suppress(BadInput):
        kind.read(code)
        return True
    return False


def join_link(site: str, code: str) -> str:
    """Return the link that a QR code holds."""
    return f"{site}#{JOIN_PREFIX}{code}"


def address_to_type(site: str) -> str:
    """Return the address that asks for a code. A browser guesses `https://`, but not `http://`."""
    return site.removeprefix("https://") + "join"
