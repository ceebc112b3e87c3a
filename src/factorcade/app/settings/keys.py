"""Binding a game's commands to other keys and pad buttons."""

from functools import partial
from typing import Any

from factorcade.app import words
from factorcade.games.common.game import Game
from factorcade.play.keys import bindings_of, rebound
from factorcade.store.preferences import Preferences
from factorcade.ui.screen import Binding, Shell
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.words import key_name

_RESERVED = ("esc", "padselect", "tab", "enter", "f11")
"""Without these there would be no way around a screen, or out of it."""


def _name(binding: Binding) -> str:
    return words.COMMANDS.get(binding.command, binding.meaning)


class KeysScreen(form.ScrollingScreen):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, f"bind {game.bindings[0].command}")
        self.title, self._game = words.KEYS_OF.format(game=game.title), game

    def fill(self, flow: Flow) -> None:
        for binding in bindings_of(self._game, self.shell.preferences):
            ask = partial(self._ask, binding)
            keys = ", ".join(map(key_name, binding.keys)) or words.NO_KEY
            form.figure_row(flow, Button(f"bind {binding.command}", _name(binding), ask), "", keys)
        flow.buttons(
            [Button("usual", words.USUAL_KEYS, partial(self.shell.change_preferences, self._usual))]
        )

    def _usual(self, old: Preferences) -> Preferences:
        return old._replace(keys={g: keys for g, keys in old.keys.items() if g != self._game.id})

    def _ask(self, binding: Binding) -> None:
        self.shell.push(_Capture(self.shell, self._game, binding))


class _Capture(Dialog):
    takes_pad = True

    def __init__(self, shell: Shell, game: Game[Any], binding: Binding) -> None:
        cancel = Button("cancel", words.CANCEL, lambda: None)
        super().__init__(shell, _name(binding), words.PRESS_A_KEY, [cancel])
        self._game, self._command = game, binding.command

    def key(self, name: str, repeat: bool) -> bool:
        if not repeat:
            self.shell.pop()
            if name not in _RESERVED:
                self.shell.change_preferences(
                    lambda old: rebound(self._game, old, self._command, name)
                )
        return True
