"""Looks messages up in the catalogue of the language in use, and fills in their fields."""

from collections.abc import Mapping
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from string import Formatter

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message, PluralMessage

_catalogue = NullTranslations()
"""English is the language of the source, so it needs no catalogue."""


def use_catalogue(compiled: bytes | None) -> None:
    """Switch to the language of a compiled gettext catalogue (a .mo file), or to English."""
    global _catalogue
    _catalogue = NullTranslations() if compiled is None else GNUTranslations(BytesIO(compiled))


def current_catalogue() -> NullTranslations:
    """Return the catalogue in use. A cache that holds translated text needs it in its key."""
    return _catalogue


def tr(text: str, /, **fields: object) -> str:
    """Translate an English literal, and fill in its `{named}` fields."""
    return _fill(_catalogue.gettext(text), fields)


def tr_plural(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a sentence in the form that suits `count`, which also fills its field `{count}`."""
    return _fill(_catalogue.ngettext(singular, plural, count), {**fields, "count": count})


def tr_context(context: str, text: str, /, **fields: object) -> str:
    """Translate a short text that could mean several things. `context` says which it means."""
    return _fill(_catalogue.pgettext(context, text), fields)


def translate(message: Message | Exception | str) -> str:
    """Translate a `Message` or an error. A string is taken to be ready for showing."""
    if isinstance(message, BadInput):
        message = message.message
    if not isinstance(message, Message):
        return str(message)
    if isinstance(message, PluralMessage):
        template = _catalogue.ngettext(message.text, message.plural, message.count)
    elif message.context:
        template = _catalogue.pgettext(message.context, message.text)
    else:
        template = _catalogue.gettext(message.text)
    return _fill(template, message.fields)


def language_code() -> str:
    """Return the code of the language in use, for the `lang` of a web page."""
    return _catalogue.info().get("language", "en").replace("_", "-")


def error_sentence(error: Exception) -> str:
    """Return an error's message as a screen shows it: with a capital letter and a full stop."""
    text = translate(error).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def format_number(number: int) -> str:
    """Write a whole number with its digits in groups of three, as in 1,234."""
    return f"{number:,}".replace(",", tr_context("between groups of digits", ","))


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
