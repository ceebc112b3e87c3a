"""Looks messages up in the catalogue of the language in use, and fills in their fields."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from gettext import c2py
from string import Formatter
from typing import Any

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message, PluralMessage
from factorcade.i18n.conventions import Conventions

ENGLISH = "en"


def message_key(text: str, context: str = "") -> str:
    """Return the key of an English text in a catalogue, as gettext makes it."""
    return f"{context}\x04{text}" if context else text


class Catalogue:
    """The messages and conventions of one language. A message that it lacks stays English."""

    def __init__(self, compiled: bytes = b"{}") -> None:
        """Read what `Translations.compile` has made. English needs nothing."""
        parts: dict[str, Any] = json.loads(compiled)
        self.code: str = parts.get("code", ENGLISH)
        self.conventions = Conventions(**parts.get("conventions", {}))
        self._texts: dict[str, str] = parts.get("texts", {})
        self._plurals: dict[str, list[str]] = parts.get("plurals", {})
        self._form_for = c2py(parts.get("plural_rule", "n != 1"))

    def text(self, english: str, context: str = "") -> str:
        """Return the translation of a text, with its fields still open."""
        return self._texts.get(message_key(english, context), english)

    def plural(self, singular: str, plural: str, count: int) -> str:
        """Likewise, in the form that suits a number."""
        if forms := self._plurals.get(singular):
            return forms[min(self._form_for(count), len(forms) - 1)]
        return singular if count == 1 else plural


_ENGLISH_CATALOGUE = _catalogue = Catalogue()


def use_catalogue(catalogue: Catalogue | None) -> None:
    """Switch to the language of a catalogue, or to English."""
    global _catalogue
    _catalogue = catalogue or _ENGLISH_CATALOGUE


def current_catalogue() -> Catalogue:
    """Return the catalogue in use. A cache that holds translated text needs it in its key."""
    return _catalogue


@contextmanager
def using_catalogue(catalogue: Catalogue | None) -> Iterator[None]:
    """Use a catalogue inside a `with` block, which must not `await`, and then the one before."""
    before = _catalogue
    use_catalogue(catalogue)
    try:
        yield
    finally:
        use_catalogue(before)


def tr(text: str, /, **fields: object) -> str:
    """Translate an English literal, and fill in its `{named}` fields."""
    return _fill(_catalogue.text(text), fields)


def tr_plural(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a sentence in the form that suits `count`, which also fills its field `{count}`."""
    return _fill(_catalogue.plural(singular, plural, count), {**fields, "count": count})


def tr_context(context: str, text: str, /, **fields: object) -> str:
    """Translate a short text that could mean several things. `context` says which it means."""
    return _fill(_catalogue.text(text, context), fields)


def translate(message: Message | Exception | str) -> str:
    """Translate a `Message` or an error. A string is taken to be ready for showing."""
    if isinstance(message, BadInput):
        message = message.message
    if not isinstance(message, Message):
        return str(message)
    if isinstance(message, PluralMessage):
        template = _catalogue.plural(message.text, message.plural, message.count)
    else:
        template = _catalogue.text(message.text, message.context)
    return _fill(template, message.fields)


def language_code() -> str:
    """Return the code of the language in use, such as "de" or "pt-PT"."""
    return _catalogue.code


def error_sentence(error: Exception) -> str:
    """Return an error's message as a screen shows it: with a capital letter and a full stop."""
    text = translate(error).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def format_number(number: int) -> str:
    """Write a whole number with its digits in groups of three, as in 1,234."""
    return f"{number:,}".replace(",", _catalogue.conventions.group)


class _FieldFormatter(Formatter):
    """Like `str.format`, but a field may be a message or an error, and `{n:,}` is localised."""

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message | Exception):
            return translate(value)
        if format_spec == "," and isinstance(value, int):
            return format_number(value)
        return format(value, format_spec)


_FORMATTER = _FieldFormatter()
_PLAIN_TYPES = frozenset((int, str))


def _fill(template: str, fields: Mapping[str, object]) -> str:
    if not fields:
        return template
    if ":," not in template and _PLAIN_TYPES.issuperset(map(type, fields.values())):
        return template.format_map(fields)  # The same, and many times faster.
    return _FORMATTER.vformat(template, (), fields)
