"""A game's keys: as the player has bound them, and as a legend."""

from collections.abc import Sequence
from typing import Any

from factorcade.games.common.game import Game
from factorcade.store.preferences import Preferences
from factorcade.ui.draw.page import Surface
from factorcade.ui.input.focus import DIRECTIONS
from factorcade.ui.screen import Binding
from factorcade.ui.words import key_name


def bindings_of(game: Game[Any], preferences: Preferences) -> list[Binding]:
    chosen = preferences.keys.get(game.id, {})
    return [b._replace(keys=chosen.get(b.command, b.keys)) for b in game.bindings]


def rebound(game: Game[Any], preferences: Preferences, command: str, key: str) -> Preferences:
    """The key replaces the command's keys on the same device. Whoever had it gets one in return."""

    def same_device(other: str) -> bool:
        return other.startswith("pad") == key.startswith("pad")

    keys = {binding.command: binding.keys for binding in bindings_of(game, preferences)}
    freed = [old for old in keys[command] if same_device(old) and old != key][:1]
    for other, old in keys.items():
        if other == command:
            new = [key, *(k for k in old if not same_device(k))]
        else:
            new = [k for each in old for k in (freed if each == key else [each])]
        keys[other] = tuple(sorted(new, key=lambda k: k.startswith("pad")))
    changed = {b.command: keys[b.command] for b in game.bindings if keys[b.command] != b.keys}
    return preferences._replace(keys={**preferences.keys, game.id: changed})


def on_device(bindings: Sequence[Binding], surface: Surface) -> Sequence[Binding]:
    """With a pad in hand, only what it has. Its cross sends the arrow keys."""
    if not surface.pad:
        return bindings
    return [
        binding._replace(
            keys=tuple(k for k in binding.keys if k.startswith("pad") or k in DIRECTIONS)
        )
        for binding in bindings
    ]


def key_legend(game: Game[Any], bindings: Sequence[Binding]) -> list[tuple[str, str]]:
    """The first key of each binding. Bindings with one meaning share a row."""
    keys: dict[str, list[str]] = {}
    for binding in bindings:
        if binding.keys:
            keys.setdefault(binding.meaning, []).append(key_name(binding.keys[0]))
    return [*game.fixed_keys, *((", ".join(names), meaning) for meaning, names in keys.items())]
