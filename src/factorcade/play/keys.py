"""A game's keys: as the player has bound them, and as a legend."""

from collections.abc import Sequence
from typing import Any

from factorcade.core.messages import Message
from factorcade.i18n import format_series, translate
from factorcade.play.presentation import Presentation
from factorcade.store.preferences import Preferences
from factorcade.ui.draw.page import Surface
from factorcade.ui.input.bindings import Binding, is_pad_button, key_name
from factorcade.ui.input.focus import DIRECTIONS

HELP_KEY = Binding("help", ("?", "h", "f1"), Message("Help"))
HINT_KEY = Binding("hint", ("i", "padl"), Message("Hint"))
_MENU_KEYS = (*DIRECTIONS, "pada", "padb")


def bindings_of(presentation: Presentation[Any], preferences: Preferences) -> list[Binding]:
    """Return a game's bindings, with a player's own keys in place of the usual ones."""
    chosen = preferences.keys.get(presentation.spec.id, {})
    return [b._replace(keys=chosen.get(b.command, b.keys)) for b in presentation.bindings]


def help_binding(presentation: Presentation[Any], preferences: Preferences) -> Binding:
    """Return the player's keys for a game's help, without any that a menu needs for itself."""
    bindings = bindings_of(presentation, preferences)
    binding = next(b for b in bindings if b.command == HELP_KEY.command)
    return binding._replace(keys=tuple(key for key in binding.keys if key not in _MENU_KEYS))


def with_key_bound(
    presentation: Presentation[Any], preferences: Preferences, command: str, key: str
) -> Preferences:
    """Return the settings with a key in place of a command's keys on the same device.

    Another command that used this key loses it. If that was its only key on the device, the two
    commands swap keys.
    """

    def same_device(other: str) -> bool:
        return is_pad_button(other) == is_pad_button(key)

    keys = {binding.command: binding.keys for binding in bindings_of(presentation, preferences)}
    freed = [old for old in keys[command] if same_device(old) and old != key][:1]
    for other, old in keys.items():
        if other == command:
            new = [key, *(k for k in old if not same_device(k))]
        else:
            new = [k for k in old if k != key]
            if key in old and not any(map(same_device, new)):
                new += freed
        keys[other] = tuple(sorted(new, key=is_pad_button))
    changed = {
        b.command: keys[b.command] for b in presentation.bindings if keys[b.command] != b.keys
    }
    return preferences._replace(keys={**preferences.keys, presentation.spec.id: changed})


def on_device(bindings: Sequence[Binding], surface: Surface) -> Sequence[Binding]:
    """While a pad is in use, return only the keys that it has. Its D-pad sends the arrow keys."""
    if not surface.pad:
        return bindings
    return [
        binding._replace(keys=tuple(k for k in binding.keys if is_pad_button(k) or k in DIRECTIONS))
        for binding in bindings
    ]


def first_key_name(bindings: Sequence[Binding], command: str) -> str:
    """Return the name of a command's first key, or an empty string if it has none."""
    return next((key_name(b.keys[0]) for b in bindings if b.command == command and b.keys), "")


def key_legend(
    presentation: Presentation[Any], bindings: Sequence[Binding]
) -> list[tuple[str, str]]:
    """Return a legend with the first key of each binding. Those with one meaning share a row."""
    keys: dict[str, list[str]] = {}
    for binding in bindings:
        if binding.keys:
            keys.setdefault(translate(binding.meaning), []).append(key_name(binding.keys[0]))
    bound = [(format_series(names), meaning) for meaning, names in keys.items()]
    return _translated(presentation.fixed_keys) + bound


def gesture_legend(presentation: Presentation[Any]) -> list[tuple[str, str]]:
    """Return the legend for touch and mouse."""
    return _translated(presentation.gestures)


def _translated(rows: Sequence[tuple[Message, Message]]) -> list[tuple[str, str]]:
    return [(translate(control), translate(meaning)) for control, meaning in rows]
