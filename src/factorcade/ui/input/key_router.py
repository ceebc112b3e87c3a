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
        self._held: dict[tuple[int, str], tuple[Screen, str]] = {}
        self._lone_modifier: tuple[Screen, str] | None = None
        """A Shift or Ctrl that has no binding, if no other key has gone down since it did."""

    def forget(self) -> None:
        """Forget the held keys, as when the window loses the focus."""
        self._held.clear()
        self._lone_modifier = None

    def handle(self, key: Key, screen: Screen, current_page: Callable[[], Page]) -> None:
        """Handle a key. `current_page` lays the screen out, if that is needed."""
        if not key.down:
            self._release(key, screen)
            return
        if not key.repeat:
            self._lone_modifier = None
        name = key.name
        binding = next((b for b in screen.bindings_for(key) if name in b.keys), None)
        name = name if screen.takes_pad else _PAD_IN_MENUS.get(name, name)
        if binding:
            if not key.repeat:
                self._held[key.identity] = screen, binding.command
                screen.command(binding.command)
        elif key.is_modifier:
            if not key.repeat:
                self._lone_modifier = screen, name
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

    def _release(self, key: Key, screen: Screen) -> None:
        held = self._held.pop(key.identity, None)
        # Another key, or another pad, may still be holding the same command.
        if held and held[0] is screen and held not in self._held.values():
            screen.command_ended(held[1])
        # Only now is it clear that Shift was meant as a key, and was not on the way to "?".
        if self._lone_modifier == (screen, key.name):
            self._lone_modifier = None
            screen.key(key.name, False)


def _enter_field(screen: Screen, page: Page) -> None:
    if any(c.id == screen.cursor.focus and c.role == "lines" for c in page.controls):
        page.type("\n")
    else:
        screen.submit()
