"""Binding a game's commands to other keys and pad buttons."""

from functools import partial
from typing import Any

from factorcade.core.messages import Message
from factorcade.i18n import format_series, tr, tr_context, translate
from factorcade.play.keys import bindings_of, with_key_bound
from factorcade.play.presentation import Presentation
from factorcade.store.profile import Profile
from factorcade.ui.input.bindings import Binding, key_name
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog, confirm
from factorcade.ui.widgets.flow import Flow

_RESERVED = ("esc", "padselect", "tab", "enter", "f11")
"""These keys cannot be bound: without them there is no way around a screen, or out of it."""


def _name(binding: Binding) -> str:
    return translate(binding.own_name or binding.meaning)


def _key_names(binding: Binding) -> str:
    return format_series(map(key_name, binding.keys)) or tr_context("no key", "None")


class KeysScreen(form.ScrollingScreen):
    """The list of one game's commands, each with its keys."""

    def __init__(
        self, navigator: Navigator, profile: Profile, presentation: Presentation[Any]
    ) -> None:
        title = Message("Keys of {game}", game=presentation.spec.title)
        super().__init__(navigator, title, f"bind {presentation.bindings[0].command}")
        self._profile = profile
        self._presentation = presentation

    def fill(self, flow: Flow) -> None:
        """Lay out a row for each command, and a button that undoes all changes."""
        for binding in bindings_of(self._presentation, self._profile.preferences):
            button = Button(
                f"bind {binding.command}", _name(binding), partial(self._rebind, binding)
            )
            form.figure_row(flow, button, "", _key_names(binding))
        flow.buttons([Button("usual", tr("Back to the usual keys"), self._reset)])

    def _reset(self) -> None:
        game = self._presentation.spec.id
        self._profile.change_preferences(
            lambda old: old._replace(keys={g: keys for g, keys in old.keys.items() if g != game})
        )

    async def _rebind(self, binding: Binding) -> None:
        key = await self.navigator.ask(_KeyQuestion(self.navigator, _name(binding)))
        if key and key not in _RESERVED and await self._may_take(key, binding):
            self._profile.change_preferences(
                lambda old: with_key_bound(self._presentation, old, binding.command, key)
            )

    async def _may_take(self, key: str, binding: Binding) -> bool:
        """If another command has a key, tell what that command would be left with, and ask."""
        presentation, now = self._presentation, self._profile.preferences
        changed = with_key_bound(presentation, now, binding.command, key)
        pairs = zip(bindings_of(presentation, now), bindings_of(presentation, changed), strict=True)
        for before, after in pairs:
            if key in before.keys and before.command != binding.command:
                title = tr("{key} is in use", key=key_name(key))
                text = tr(
                    "If “{command}” takes it, the keys for “{other}” will be: {keys}.",
                    command=_name(binding),
                    other=_name(before),
                    keys=_key_names(after),
                )
                return await confirm(self.navigator, title, text, tr("Cancel"), tr("Change both"))
        return True


class _KeyQuestion(Dialog):
    """Answers with the name of the next key or pad button that is pressed."""

    takes_pad = True

    def __init__(self, navigator: Navigator, title: str) -> None:
        text = tr("Press a key, or a button on a pad. Esc, Tab and Enter keep their jobs.")
        super().__init__(navigator, title, text, [Button("cancel", tr("Cancel"))])

    def _choose(self, choice: Button) -> None:
        self.navigator.pop()  # Cancel is no key, so it leaves without an answer.

    def key(self, name: str, repeat: bool) -> bool:
        if not repeat:
            self.answer(name)
        return True
