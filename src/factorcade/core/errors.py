"""Errors that are meant for the player to read."""

from collections.abc import Iterator
from contextlib import contextmanager

from factorcade.core.messages import Message


class BadInput(ValueError):
    """Something that was typed, saved or imported cannot be used.

    The message is one line that names the cause. Give it as English text with `{named}` fields,
    never as an f-string, so that it can be translated when it is shown.
    """

    def __init__(self, message: str | Message, /, **fields: object) -> None:
        if isinstance(message, str):
            message = Message(message)
        self.message = message.with_fields(**fields)
        super().__init__(self.message)


class NewerVersion(BadInput):
    """A file comes from a newer Factorcade. It is not damaged, so it must be left as it is."""


def newer_version(format_name: str, version: object, newest_known: int) -> NewerVersion:
    """Return the error for a file whose format has a version that this release cannot read."""
    return NewerVersion(
        "it comes from a newer Factorcade ({name} version {version}; this one reads up to {known})",
        name=format_name,
        version=quoted(version),
        known=newest_known,
    )


def quoted(value: object) -> str | Message:
    """Return a piece of the user's input for a field of a message: short, and on one line."""
    try:
        text = repr(value)
    except ValueError:  # An integer too long for Python to print.
        return Message("a very long number")
    return text if len(text) <= 40 else text[:37] + "..."


@contextmanager
def errors_prefixed(name: str) -> Iterator[None]:
    """Put a name, such as that of a file, before the message of any BadInput raised inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput("{name}: {reason}", name=name, reason=error) from None
