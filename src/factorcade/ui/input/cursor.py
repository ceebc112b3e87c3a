"""Where the player is on one screen: the focus, the pointer and the scroll position."""

from dataclasses import dataclass


@dataclass
class Cursor:
    """The ids of the focused, hovered and pressed controls of one screen, and its scrolling."""

    focus: str = ""
    hover: str = ""
    pressed: str = ""
    scroll: float = 0
    reveal: bool = True
    """The focus has moved, and should be scrolled into view."""

    def move_to(self, control_id: str) -> None:
        """Focus a control, and scroll it into view."""
        self.focus, self.reveal = control_id, True
