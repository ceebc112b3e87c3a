"""Gives each key to a screen's bindings, to the screen itself or to the focus."""

from collections.abc import Callable

from factorcade.ui.draw.page import Action, Page
from factorcade.ui.input.events import Key
from factorcade.ui.input.focus import navigate
from factorcade.ui.screen import Screen

_PAD_IN_MENUS = {"pada": "enter", "padb": "esc", "padselect": "esc"}


class KeyRouter:
    """Decides who gets each key, and remembers which commands are held."""

    def __init__(self, perform: Callable[[Action], None]) -> None:
        """`perform` runs the action of a control that was pressed."""
        self._perform = perform
        # By position, because a key's label can change while it is down.
        self._held: dict[str, tuple[Screen, str]] = {}

    def forget(self) -> None:
        """Forget the held keys, as when the window loses the focus."""
        self._held.clear()

    def handle(self, key: Key, screen: Screen, current_page: Callable[[], Page]) -> None:
        """Handle a key. `current_page` lays the screen out, if that is needed."""
        if not key.down:
            owner, command = self._held.pop(key.code, (None, ""))
            if owner is screen:
                screen.command_ended(command)
            return
        name = key.name
        binding = next((b for b in screen.bindings if name in b.keys), None)
        name = name if screen.takes_pad else _PAD_IN_MENUS.get(name, name)
        if binding:
            if not key.repeat:
                self._held[key.code] = screen, binding.command
                screen.command(binding.command)
        elif screen.key(name, key.repeat):
            pass
        elif name == "backspace":
            current_page().type("", erase=1)
        elif name not in ("enter", "space", "esc"):
            navigate(current_page(), name, key.shift)
        elif key.repeat:
            pass
        elif name == "esc":
            screen.back()
        elif screen.cursor.focus in current_page().edits:
            if name == "enter":
                _enter_field(screen, current_page())
        elif action := current_page().actions.get(screen.cursor.focus):
            self._perform(action)


def _enter_field(screen: Screen, page: Page) -> None:
    if any(c.id == screen.cursor.focus and c.role == "lines" for c in page.controls):
        page.type("\n")
    else:
        screen.submit()
