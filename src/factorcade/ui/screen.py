"""The base classes of screens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from factorcade.core.messages import Message
from factorcade.core.requests import File
from factorcade.core.tasks import Future
from factorcade.i18n import translate
from factorcade.store.place import Memory, Origin
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.theme import VIOLET
from factorcade.ui.input.bindings import Binding
from factorcade.ui.input.cursor import Cursor
from factorcade.ui.input.events import Key, Pointer

if TYPE_CHECKING:
    from factorcade.ui.navigator import Navigator

T = TypeVar("T")


class Screen:
    """One page or card of the app. A subclass must provide `draw`; the other hooks do nothing.

    A key that no binding takes moves the focus or presses the focused control.
    """

    floats = False
    """Whether the screen under it shows through."""
    fades_in = True
    """False if it must be seen whole in its very first frame."""
    tint = VIOLET
    """The colour of its sky."""
    bindings: Sequence[Binding] = ()
    takes_pad = False
    """Whether `key` gets a pad's buttons by their own names, not as Enter and Esc."""
    _language = ""
    origin = Origin()
    """How to open it again after a reload. For a screen that a button opens, the app sets this."""

    def __init__(self, navigator: "Navigator", title: str | Message, focus: str = "") -> None:
        self.navigator = navigator
        self._title = title
        self.cursor = Cursor(focus)

    @property
    def title(self) -> str:
        """The screen's name, in the language in use."""
        return translate(self._title)

    @property
    def language(self) -> str:
        """The code of a language in which it is shown whoever is playing, as for a whole class."""
        return self._language

    def show_in(self, language: str) -> None:
        """Set its `language`."""
        self._language = language

    def draw(self, page: Page) -> None:
        """Put the screen's shapes and controls on a page."""
        raise NotImplementedError

    def bindings_for(self, key: Key) -> Sequence[Binding]:
        """Return the bindings for a key that has gone down. A screen for two tells pads apart."""
        return self.bindings

    def touch_zone(self, x: float, y: float) -> int:
        """Return which player's part of the screen a point is in. Each part has its own stroke."""
        return 0

    def command(self, command: str) -> None:
        """Handle the key of one of `bindings` going down."""

    def command_ended(self, command: str) -> None:
        """Handle that key coming up again."""

    def key(self, name: str, repeat: bool) -> bool:
        """Handle a key that no binding takes. Return True to keep it from moving the focus."""
        return False

    def submit(self) -> None:
        """Handle Enter in a text field of one line."""

    def take_files(self, files: Sequence[File]) -> bool:
        """Handle files dropped on the window. Return False to have the app open them."""
        return False

    def pointer(self, pointer: Pointer) -> None:
        """Handle a pointer event that is on no control. Its position is in the page's units."""

    def update(self, ms: float) -> None:
        """Let time pass. Only the top screen gets any."""

    def wake_in(self) -> float | None:
        """Return the milliseconds until `update` would change something, or None for never."""
        return None

    def suspend(self) -> None:
        """Stop what needs the player: the window lost the focus, or another screen covers this."""

    def autosave(self) -> None:
        """Store what would be lost if the program ended now. It is called after `suspend`."""

    def current_origin(self) -> Origin:
        """Return `origin`, or for a screen whose contents change, what they are now."""
        return self.origin

    def memory(self) -> Memory:
        """Return what has been chosen or typed on the screen, and is stored nowhere else."""
        return {}

    def recall(self, memory: Memory) -> None:
        """Take back what `memory` gave, after a reload. Ignore whatever no longer makes sense."""

    def close(self) -> None:
        """Clean up, having left the stack for good."""

    def back(self) -> None:
        """Handle Esc, the Back button or the browser's Back."""
        self.navigator.back()


class Question(Screen, Generic[T]):
    """A screen that gives an answer to whoever opened it with `await navigator.ask(...)`."""

    def __init__(self, navigator: "Navigator", title: str | Message, focus: str = "") -> None:
        super().__init__(navigator, title, focus)
        self.result: Future[T | None] = Future()
        self._answer: T | None = None

    def answer(self, value: T) -> None:
        """Close the question, and any screen above it, with this answer."""
        self._answer = value
        self.navigator.dismiss(self)

    def close(self) -> None:
        """Resume the caller, with None if the player left without answering."""
        self.result.set_result(self._answer)
