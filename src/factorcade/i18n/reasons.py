"""Reasons that arrive as English text: from the operating system, or from a classroom's server."""

from factorcade.core.messages import Message
from factorcade.i18n.catalogue import current_catalogue

SYSTEM_REASONS = (
    Message("No space left on device"),
    Message("Permission denied"),
    Message("Read-only file system"),
    Message("No such file or directory"),
    Message("Is a directory"),
    Message("Not a directory"),
    Message("Address already in use"),
)
"""The operating system's usual reasons. They are listed only so that they are in the catalogue."""


def translate_reason(english: str) -> str:
    """Translate a reason if the catalogue has it word for word. Any other stays as it is."""
    return current_catalogue().text(english)


def system_reason(error: OSError) -> str:
    """Return why the operating system has refused something."""
    return translate_reason(error.strerror or str(error))
