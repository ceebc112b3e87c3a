"""Keys that are bound to commands, and the names by which people know keys."""

from typing import NamedTuple

from factorcade.core.messages import ContextMessage, Message
from factorcade.i18n import tr, translate


class Binding(NamedTuple):
    """A command of a screen, and the keys and pad buttons that give it."""

    command: str
    keys: tuple[str, ...]
    meaning: Message
    """What the legend says. Bindings with the same meaning share a row there."""
    own_name: Message | None = None
    """What the settings call it, where `meaning` would not tell it from its partner."""


_KEY_NAMES = {
    "left": ContextMessage("key", "Left"),
    "right": ContextMessage("key", "Right"),
    "up": ContextMessage("key", "Up"),
    "down": ContextMessage("key", "Down"),
    "space": ContextMessage("key", "Space"),
    "enter": ContextMessage("key", "Enter"),
    "esc": ContextMessage("key", "Esc"),
    "tab": ContextMessage("key", "Tab"),
    "shift": ContextMessage("key", "Shift"),
    "ctrl": ContextMessage("key", "Ctrl"),
    "backspace": ContextMessage("key", "Backspace"),
    "delete": ContextMessage("key", "Delete"),
    "home": ContextMessage("key", "Home"),
    "end": ContextMessage("key", "End"),
    "pageup": ContextMessage("key", "PgUp"),
    "pagedown": ContextMessage("key", "PgDn"),
    "padstart": ContextMessage("key", "Pad Start"),
    "padselect": ContextMessage("key", "Pad Select"),
}


def is_pad_button(key: str) -> bool:
    """Return whether a key's name, such as `pada`, is that of a button on a game pad."""
    return key.startswith("pad")


def key_name(key: str) -> str:
    """Return what people call a key. A letter, a sign or an unusual key stands for itself."""
    if key in _KEY_NAMES:
        return translate(_KEY_NAMES[key])
    if is_pad_button(key):
        return tr("Pad {button}", button=key.removeprefix("pad").title())
    return "−" if key == "-" else key.title()
