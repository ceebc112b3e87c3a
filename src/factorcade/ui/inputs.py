"""What a host tells the app. Lengths are in the host's own pixels."""

from dataclasses import dataclass
from typing import Literal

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
}


@dataclass(frozen=True)
class Key:
    code: str
    """The key's position, named as browsers name it: `KeyX`, `ArrowLeft`."""
    label: str = ""
    """What it types on this keyboard."""
    down: bool = True
    repeat: bool = False
    shift: bool = False

    @property
    def name(self) -> str:
        """By label where that is Latin, so AZERTY works; else by position, so Cyrillic does."""
        if len(self.label) == 1 and "!" <= self.label <= "~":
            return self.label.lower()
        return _NAMED_KEYS.get(self.code) or self.code.removeprefix("Key").lower()


@dataclass(frozen=True)
class Pointer:
    phase: Literal["down", "move", "up", "cancel"]
    x: float = 0
    y: float = 0
    touch: bool = False


@dataclass(frozen=True)
class Wheel:
    dy: float


@dataclass(frozen=True)
class Resize:
    width: float
    height: float
    density: float = 1
    """Device pixels to one of the host's pixels."""


@dataclass(frozen=True)
class Blur:
    """The window lost the focus, or the tab was hidden."""


@dataclass(frozen=True)
class Close:
    """The window is closing. The host keeps answering requests until the app says Quit."""


@dataclass(frozen=True)
class NoAudio:
    pass


Input = Key | Pointer | Wheel | Resize | Blur | Close | NoAudio | Answer
