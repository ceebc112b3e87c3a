"""What a host tells the app. Lengths are in the host's own pixels."""

from typing import Literal

from factorcade.core.frozen import frozen
from factorcade.core.requests import File
from factorcade.core.tasks import Answer

_NAMED_KEYS = {
    "ArrowLeft": "left",
    "ArrowRight": "right",
    "ArrowUp": "up",
    "ArrowDown": "down",
    "NumpadEnter": "enter",
    "NumpadAdd": "+",
    "NumpadSubtract": "-",
    "Escape": "esc",
    "ShiftLeft": "shift",
    "ShiftRight": "shift",
    "ControlLeft": "ctrl",
    "ControlRight": "ctrl",
    "PadLeft": "left",
    "PadRight": "right",
    "PadUp": "up",
    "PadDown": "down",
}


@frozen
class Key:
    """A key or a pad's button went down or up."""

    code: str
    """The key's position, named as browsers name it: `KeyX`, `ArrowLeft`.

    A game pad sends `Pad` and then Left, Right, Up, Down, A, B, X, Y, L, R, Start or Select.
    """
    label: str = ""
    """What it types on this keyboard."""
    down: bool = True
    repeat: bool = False
    shift: bool = False
    device: int = 0
    """The id of the pad, which tells its buttons from the same ones on another pad."""

    @property
    def identity(self) -> tuple[int, str]:
        """What all the events of one key have in common. Its label can change while it is down."""
        return self.device, self.code

    @property
    def is_on_a_pad(self) -> bool:
        """Whether it is a button of a game pad."""
        return self.code.startswith("Pad")

    @property
    def is_modifier(self) -> bool:
        """Whether it is Shift or Ctrl, which may be down only for the sake of another key."""
        return self.name in ("shift", "ctrl")

    @property
    def name(self) -> str:
        """The name that bindings use, such as `left` or `x`.

        It goes by the key's label where that is Latin, so that AZERTY works, and otherwise by its
        position, so that Cyrillic does.
        """
        if len(self.label) == 1 and "!" <= self.label <= "~":
            return self.label.lower()
        return _NAMED_KEYS.get(self.code) or self.code.removeprefix("Key").lower()


@frozen
class Pointer:
    """A finger or the mouse went down, moved or came up."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float = 0
    y: float = 0
    touch: bool = False
    id: int = 0
    """Tells a finger from the others that are down at the same time."""

    @property
    def identity(self) -> tuple[bool, int]:
        """What all the events of one press have in common."""
        return self.touch, self.id


@frozen
class Wheel:
    """The wheel turned, to scroll down by `dy`."""

    dy: float


@frozen
class Resize:
    """The window has this size."""

    width: float
    height: float
    density: float = 1
    """Device pixels to one of the host's pixels."""
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)
    """What notches cover at the top, right, bottom and left."""


@frozen
class Blur:
    """The window lost the focus, or the tab was hidden."""


@frozen
class Close:
    """The window is closing. The host keeps answering requests until the app says Quit."""

    force: bool = False
    """Nobody is there to be asked about what could not be saved."""


@frozen
class StoreChanged:
    """Another window, or a command, has written to the store."""


@frozen
class TimeZone:
    """The player's clock is now this far ahead of UTC."""

    utc_offset_minutes: int


@frozen
class HostError:
    """The host's own code has raised an unexpected exception."""

    error: Exception


@frozen
class NoAudio:
    """There is no sound device."""


@frozen
class Typed:
    """Composed or pasted text, for the field that has the focus."""

    text: str


@frozen
class Edited:
    """The whole new text of a field, from a host that has text boxes of its own."""

    control: str
    value: str


@frozen
class Focus:
    """A screen reader moved to a control."""

    control: str


@frozen
class Activate:
    """A screen reader pressed a control, or the player its card on the loading page."""

    control: str
    while_loading: bool = False
    """Whether it was pressed on the loading page, where the player may still be tapping."""


@frozen
class Back:
    """The browser's Back button was pressed."""


@frozen
class Forward:
    """The browser's Forward button was pressed."""


@frozen
class Opened:
    """The part of the page's address after the # changed."""

    link: str


@frozen
class Dropped:
    """Files were dropped on the window."""

    files: tuple[File, ...]


@frozen
class System:
    """The settings of the player's system, where the host can read them."""

    dark: bool = True
    high_contrast: bool = False
    reduced_motion: bool = False
    has_full_screen: bool = True


@frozen
class ServerAnswer:
    """What a live classroom's server has answered to a call."""

    ticket: int
    status: int
    """That of HTTP, or 0 if there was no answer."""
    body: str = ""


Input = (
    Key
    | Pointer
    | Wheel
    | Resize
    | Blur
    | Close
    | StoreChanged
    | TimeZone
    | HostError
    | NoAudio
    | Typed
    | Edited
    | Focus
    | Activate
    | Back
    | Forward
    | Opened
    | Dropped
    | System
    | Answer
    | ServerAnswer
)
