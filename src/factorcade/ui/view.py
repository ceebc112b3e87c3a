"""What the app hands to a host: a view to draw, and effects to carry out."""

from dataclasses import field
from typing import Literal, NamedTuple

from factorcade.core.frozen import frozen
from factorcade.core.tasks import PendingRequest
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.shapes import Shape

Role = Literal["button", "heading", "text", "field", "lines"]
"""A field holds one line of the player's text, and `lines` holds several."""


class Control(NamedTuple):
    """Something to press or to read. One list of these serves keys, pointers and screen readers."""

    id: str
    label: str
    rect: Rect
    role: Role = "button"
    enabled: bool = True
    selected: bool | None = None
    scrolls: bool = False
    direct: bool = True
    """False if its screen steers keys and pointers to it, as on a game's board."""
    value: str = ""
    """The text in a field."""
    drags: bool = False
    """Keys reach it as any other, but its screen gets the pointer, as for a scrub bar."""


class View(NamedTuple):
    """All that a host shows: the shapes to draw, and the controls for screen readers."""

    title: str
    background: str
    zoom: float
    """Host pixels to one unit of the shapes and controls."""
    shapes: list[Shape]
    controls: list[Control]
    focus: str
    ink: str = "#ffffff"
    """A colour for text on the background."""
    depth: int = 0
    """How many screens lie under this one."""


@frozen
class Sound:
    """A sound to play after a delay."""

    samples: bytes
    """Mono, 16 bits, at `sound.SAMPLE_RATE`."""
    delay_ms: int
    volume: float


@frozen
class Announce:
    """Words for a screen reader. A warning also belongs in the host's log."""

    text: str
    warning: bool = False


@frozen
class Quit:
    """Everything is saved, and the window may close."""


@frozen
class FullScreen:
    """Go into full screen, or out of it."""


@frozen
class KeepPlace:
    """A browser keeps this for its tab, and hands it back in `Launch.place` after a reload."""

    text: str


@frozen
class KeepUnsaved:
    """A browser keeps this at once, and hands it to later windows in `Launch.unsaved`."""

    name: str
    text: str | None
    """None deletes what is kept under that name."""


@frozen
class Crashed:
    """There was an unexpected error. The app goes on, and the report belongs in the host's log."""

    error: Exception
    report: str


@frozen
class ServerCall:
    """A message for a live classroom's server. A `ServerAnswer` with its ticket always follows."""

    ticket: int
    path: str
    key: str = field(repr=False)
    body: str


@frozen
class OpenPage:
    """A browser opens another page of the classroom's server, by its relative address."""

    address: str
    in_new_tab: bool = False


@frozen
class SignOut:
    """A browser forgets the teacher's key."""


@frozen
class LanguageChanged:
    """A browser tells screen readers, switches its page's texts, and keeps it for offline use."""

    code: str


Effect = (
    PendingRequest
    | Sound
    | Announce
    | Quit
    | FullScreen
    | KeepPlace
    | KeepUnsaved
    | Crashed
    | ServerCall
    | OpenPage
    | SignOut
    | LanguageChanged
)


class Frame(NamedTuple):
    """What the app answers in each frame."""

    view: View | None
    """None if nothing changed."""
    effects: list[Effect]
    wake_ms: float | None
    """When the next frame is wanted if no input comes first; None for never."""
