"""Names and titles that the app makes up when nobody has typed one."""

import re

from factorcade.core.messages import Message
from factorcade.i18n.catalogue import translate


class StandIn:
    """A text such as "Player 1". It is stored in English, and shown in the language in use."""

    def __init__(self, message: Message, value_pattern: str) -> None:
        """The message has one field, and `value_pattern` matches all that it may hold."""
        before, self._field, after = re.split("[{}]", message.text)
        self._message = message
        self._pattern = re.compile(f"{re.escape(before)}({value_pattern}){re.escape(after)}")

    def stored(self, value: object) -> str:
        """Return the text to store."""
        return str(self._message.with_fields(**{self._field: value}))

    def matches(self, text: str) -> bool:
        """Return whether a stored text is this one, and not something that was typed."""
        return self._pattern.fullmatch(text) is not None

    def shown(self, text: str) -> str:
        """Translate a stored text if it is this one. Any other stays as it is."""
        found = self._pattern.fullmatch(text)
        return translate(self._message.with_fields(**{self._field: found[1]})) if found else text
