"""Text for people that has not been translated yet.

Code that cannot translate on the spot describes its text with a `Message`: the rules, which know
no language, and tables that are built at import time. `i18n.translate` turns it into the player's
language when it is shown, and `str` gives the English.
"""

import copy
from collections.abc import Sequence

NO_BREAK_SPACE = "\u00a0"


class Message:
    """An English sentence or label, with a value for each of its `{named}` fields."""

    context = ""

    def __init__(self, text: str, /, **fields: object) -> None:
        self.text = text
        self.fields = fields

    def with_fields(self, **fields: object) -> "Message":
        """Return a copy in which some more fields have their values."""
        filled = copy.copy(self)
        filled.fields = {**self.fields, **fields}
        return filled

    def __str__(self) -> str:
        return self.text.format(**self.fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"


class PluralMessage(Message):
    """A message whose wording depends on a number, which fills its field `{count}`."""

    def __init__(self, singular: str, plural: str, count: int, /, **fields: object) -> None:
        super().__init__(singular, count=count, **fields)
        self.plural = plural
        self.count = count

    def __str__(self) -> str:
        return (self.text if self.count == 1 else self.plural).format(**self.fields)


class ContextMessage(Message):
    """A short message with a note on its meaning, such as "key name" for "Left"."""

    def __init__(self, context: str, text: str, /, **fields: object) -> None:
        super().__init__(text, **fields)
        self.context = context


TIMES_SIGN = ContextMessage("sign of multiplication", "×")
DIVISION_SIGN = ContextMessage("sign of division", "÷")


def any_of(choices: Sequence[object]) -> object:
    """Return the value for a field that lists alternatives, as in "common or exact"."""
    *others, last = choices
    if not others:
        return last
    first = others[0]
    for other in others[1:]:
        first = ContextMessage(
            "before a last choice", "{first} or {second}", first=first, second=other
        )
    return Message("{first} or {second}", first=first, second=last)
