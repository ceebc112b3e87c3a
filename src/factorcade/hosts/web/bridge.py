"""The app as the page's scripts see it: one JSON text in and one out, each frame."""

import json
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Any

from factorcade.app.app import App
from factorcade.app.launch import Launch, Role
from factorcade.core.messages import Message
from factorcade.core.requests import (
    LARGEST_FILE,
    SPREADSHEET_LIBRARIES,
    Asset,
    CheckStorage,
    Checksums,
    Copy,
    File,
    Install,
    ListEach,
    ListNames,
    LoadLanguage,
    LoadSpreadsheetLibraries,
    Paste,
    PickFiles,
    Read,
    SaveFile,
    StorageRisk,
    Write,
)
from factorcade.core.tasks import Answer, PendingRequest, Request
from factorcade.hosts import garbage
from factorcade.hosts.filenames import safe_name
from factorcade.hosts.pads import Pads
from factorcade.hosts.web.views import ViewWriter
from factorcade.i18n import tr, translate
from factorcade.ui.audio.sound import SAMPLE_RATE
from factorcade.ui.input import events
from factorcade.ui.input.events import Input
from factorcade.ui.input.repeat import soonest
from factorcade.ui.view import (
    Announce,
    Crashed,
    Effect,
    FullScreen,
    KeepPlace,
    KeepUnsaved,
    LanguageChanged,
    OpenPage,
    ServerCall,
    SignOut,
    Sound,
)

# Each frame uses these. `json.loads` and `json.dumps` add work of their own to every call.
_DECODER = json.JSONDecoder()
_ENCODER = json.JSONEncoder(check_circular=False, separators=(",", ":"))


def _text(data: bytes | None) -> str | None:
    return None if data is None else b64encode(data).decode()


def _files(pairs: list[list[str]]) -> list[File]:
    return [File(name, b64decode(data)) for name, data in pairs]


def _add_libraries(archive: str) -> None:
    """Put the downloaded libraries where `import` looks, in the page's own file system."""
    path = f"/{SPREADSHEET_LIBRARIES}"
    if path not in sys.path:
        Path(path).write_bytes(b64decode(archive))
        sys.path.append(path)


_INPUTS: dict[str, Callable[..., Input]] = {
    "key": events.Key,
    "pointer": events.Pointer,
    "wheel": events.Wheel,
    "resize": lambda w, h, density, insets: events.Resize(w, h, density, tuple(insets)),
    "blur": events.Blur,
    "noAudio": events.NoAudio,
    "edited": events.Edited,
    "focus": events.Focus,
    "activate": events.Activate,
    "back": events.Back,
    "forward": events.Forward,
    "storeChanged": events.StoreChanged,
    "timeZone": events.TimeZone,
    "opened": events.Opened,
    "dropped": lambda files: events.Dropped(tuple(_files(files))),
    "system": events.System,
    "serverAnswer": events.ServerAnswer,
}
_ANSWERS: dict[type[Request[Any]], Callable[[Any], object]] = {
    Read: lambda values: [None if value is None else b64decode(value) for value in values],
    Asset: b64decode,
    LoadLanguage: lambda text: (text.encode(), []),
    LoadSpreadsheetLibraries: _add_libraries,
    PickFiles: _files,
    SaveFile: lambda name: name and tr("Downloads/{file}", file=name),
    CheckStorage: lambda fields: fields and StorageRisk(*fields),
}
_REFUSALS = {
    "notDownloaded": Message("{detail} could not be downloaded"),
    "needsGesture": Message("the browser opens files only after a tap, a click or a key"),
    "cannotCopy": Message("the browser does not allow copying"),
    "cannotPaste": Message("the browser allows pasting only in a text box, with its own Paste"),
    "notShared": Message("it was not handed to another app"),
    "storageFull": Message("the browser’s storage is full"),
    "storageRefused": Message("the browser refuses storage ({detail})"),
    "serverSilent": Message("the classroom’s server is not answering"),
    "serverRefused": Message("the classroom’s server refuses it ({detail})"),
    "keyUnknown": Message("the classroom’s server has a new key, so reload this page"),
}
"""The causes that `page/refusals.js` reports. Any other error is shown in the browser's words."""


def _request(request: Request[Any]) -> list[object]:
    match request:
        case ListNames(folder):
            return ["listNames", folder]
        case ListEach(folders):
            return ["listEach", folders]
        case LoadSpreadsheetLibraries():
            return ["asset", SPREADSHEET_LIBRARIES]
        case Read(keys):
            return ["read", keys]
        case Checksums(folder):
            return ["checksums", folder]
        case Write(changes, expect):
            pairs = [[(k, _text(data)) for k, data in part.items()] for part in (changes, expect)]
            return ["write", *pairs]
        case Asset(name):
            return ["asset", name]
        case LoadLanguage(code):
            return ["language", code]
        case Copy(text):
            return ["copy", text]
        case CheckStorage(ask_for_lasting):
            return ["storageStatus", ask_for_lasting]
        case Install():
            return ["install"]
        case Paste():
            return ["paste"]
        case PickFiles(many):
            return ["pickFiles", many]
        case SaveFile(file):
            return ["saveFile", safe_name(file.name), _text(file.data)]
    raise TypeError(request)


class Bridge:
    """The one Python object that the page's scripts call."""

    largest_file = LARGEST_FILE

    def __init__(
        self,
        entropy: str,
        link: str,
        address: str,
        place: str,
        unsaved: str,
        role: str = "",
        key: str = "",
        languages: str = "",
    ) -> None:
        """The arguments are those of `Launch`. `unsaved` and `languages` are JSON."""
        left_over = tuple((name, text) for name, text in json.loads(unsaved))
        launch = Launch(int(entropy), link=link, address=address, place=place, unsaved=left_over)
        if languages:
            names, of_device, last = json.loads(languages)
            launch = launch._replace(
                languages=names, device_languages=tuple(of_device), last_language=last
            )
        self.app = App(launch._replace(role=Role(role), key=key))
        self._views, self._pads = ViewWriter(), Pads()
        self._asked: dict[int, type[Request[Any]]] = {}
        self._sounds: list[bytes] = []
        self._sound_numbers: dict[bytes, int] = {}
        garbage.freeze_start_up_objects()

    def frame(self, message: str) -> str:
        """Run a frame for the page's events, and return its view, effects and next wake-up."""
        elapsed_ms, now_ms, events = _DECODER.raw_decode(message)[0]
        given: list[Input] = []
        for kind, *fields in events:
            if kind == "pad":
                given += self._pads.change(*fields)
            else:
                given.append(self._answer(*fields) if kind == "answer" else _INPUTS[kind](*fields))
        given += self._pads.repeats(elapsed_ms)
        view, effects, wake_ms = self.app.frame(elapsed_ms, given, now_ms)
        return _ENCODER.encode(
            {
                "view": view and self._views.write(view),
                "effects": [sent for effect in effects if (sent := self._effect(effect))],
                "wake": soonest(wake_ms, self._pads.wake_in()),
            }
        )

    def samples(self, number: int) -> bytes:
        """Return the samples of a sound that a frame has named. As text they would slow it down."""
        return self._sounds[number]

    def _answer(self, ticket: int, value: object, failure: tuple[str, str] | None) -> Answer:
        read = _ANSWERS.get(self._asked.pop(ticket))
        if failure:
            cause, detail = failure
            message = _REFUSALS[cause].with_fields(detail=detail) if cause in _REFUSALS else detail
            return Answer(ticket, refusal=translate(message))
        return Answer(ticket, read(value) if read else value)

    def _effect(self, effect: Effect) -> list[object] | None:
        match effect:
            case PendingRequest(ticket, request):
                self._asked[ticket] = type(request)
                return ["ask", ticket, *_request(request)]
            case Sound(samples, delay_ms, volume):
                if samples not in self._sound_numbers:
                    self._sound_numbers[samples] = len(self._sounds)
                    self._sounds.append(samples)
                return ["sound", self._sound_numbers[samples], delay_ms, volume, SAMPLE_RATE]
            case Announce(text, warning):
                return ["announce", text, warning]
            case FullScreen():
                return ["fullScreen"]
            case KeepPlace(text):
                return ["keepPlace", text]
            case KeepUnsaved(name, unsaved):
                return ["keepUnsaved", name, unsaved]
            case ServerCall(ticket, path, key, body):
                return ["call", ticket, path, key, body]
            case OpenPage(address, in_new_tab):
                return ["openPage", address, in_new_tab]
            case SignOut():
                return ["signOut"]
            case LanguageChanged(code):
                return ["languageChanged", code]
            case Crashed(_, report):
                return ["crashed", report]
        return None
