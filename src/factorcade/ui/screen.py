"""What a screen is, and what it may ask of the app."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from factorcade.core.requests import File
from factorcade.core.tasks import Task
from factorcade.store.preferences import Preferences
from factorcade.ui.audio.sound import Note
from factorcade.ui.draw.page import Page
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.input.events import Pointer


class Binding(NamedTuple):
    command: str
    keys: tuple[str, ...]
    meaning: str


class Shell(Protocol):
    @property
    def preferences(self) -> Preferences: ...

    def change_preferences(self, change: Callable[[Preferences], Preferences]) -> None: ...

    def push(self, screen: "Screen") -> None: ...

    def pop(self) -> None: ...

    def replace(self, screen: "Screen") -> None: ...

    def home(self) -> None: ...

    def toast(self, text: str) -> None: ...

    def announce(self, text: str) -> None: ...

    def sound(self, notes: Sequence[Note]) -> None: ...

    def start(self, task: Task[None]) -> None: ...


class Screen:
    """Only `draw` is required. Keys that no binding takes move the focus and press controls."""

    title = ""
    floats = False
    """Whether the screen under it shows through."""
    bindings: Sequence[Binding] = ()
    takes_pad = False
    """Whether `key` gets a pad's buttons by their own names, not as Enter and Esc."""

    def __init__(self, shell: Shell, focus: str = "") -> None:
        self.shell = shell
        self.cursor = Cursor(focus)

    def draw(self, page: Page) -> None:
        raise NotImplementedError

    def command(self, command: str) -> None:
        """The key of a binding went down."""

    def command_ended(self, command: str) -> None:
        """It came up again."""

    def key(self, name: str, repeat: bool) -> bool:
        """A key that no binding takes. True keeps it from moving the focus."""
        return False

    def submit(self) -> None:
        """Enter was pressed in a field of one line."""

    def take_files(self, files: Sequence[File]) -> bool:
        """Files were dropped. False leaves them to the app, which opens them."""
        return False

    def pointer(self, pointer: Pointer) -> None:
        """A pointer that is on no control, in the page's units."""

    def update(self, ms: float) -> None:
        """Time passed while this was the top screen."""

    def wake_in(self) -> float | None:
        """Milliseconds until `update` would change something; None if it never would."""
        return None

    def suspend(self) -> None:
        """The player is elsewhere: the window lost the focus, or another screen covers this."""

    def keep(self) -> None:
        """Store what would be lost if the program ended now. Follows `suspend`."""

    def close(self) -> None:
        """It leaves the stack for good."""

    def back(self) -> None:
        self.shell.pop()
