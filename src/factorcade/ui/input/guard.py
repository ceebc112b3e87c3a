"""Keeps a press that was meant for one screen from acting on the next.

There are two cases. A *repeat* is the second half of a double press whose first half has changed
what it would land on. Only that same press is ignored, so any other works at once. A screen that
appears *by itself*, such as an end card, ignores every press until the player has had time to see
it and has stopped pressing.
"""

from collections.abc import Callable, Iterable
from math import dist, inf
from typing import NamedTuple

from factorcade.core.requests import PickFiles, SaveFile
from factorcade.core.tasks import PendingRequest
from factorcade.ui.draw.page import Page
from factorcade.ui.input.events import Activate, Key
from factorcade.ui.input.focus import control_at, reachable
from factorcade.ui.navigator import Navigator

_DOUBLE_PRESS_MS = 450
"""A press that comes this soon after the same press is a repeat."""
_SAME_PLACE = 32
"""Two taps are the same press if they are at most this far apart."""
_BUSY_MS = 1500
"""A player who pressed something this recently is likely to press again without looking."""
_LOOK_UP_MS = 900
"""For how long a screen that appears by itself ignores a busy player."""
_REACTION_MS = 250
"""For how long it ignores an idle player."""
_MASHING_MS = 700
"""It goes on ignoring presses for as long as they come closer together than this."""
_BACK_KEYS = ("esc", "padb", "padselect")
"""These mean the same on every screen, so two of them go back two screens."""
_CHOOSING_KEYS = ("enter", "space", "pada")
"""These press the control that has the focus, unless the screen binds them."""


class Tap(NamedTuple):
    """A click or a tap, at a position in the page's units."""

    x: float
    y: float


Press = Key | Tap | Activate


class InputGuard:
    """Decides which presses count. It has its own clock, which only `advance` moves."""

    def __init__(self, navigator: Navigator, current_page: Callable[[], Page]) -> None:
        self._navigator, self._current_page = navigator, current_page
        self.now_ms = 0.0
        self._screens = navigator.stack[-1:]
        """The top screen when it was last looked at, or nothing before the first."""
        self._awaits_picture = False
        self._busy_until = -inf
        self._last: Press | None = None
        """The last press that counted."""
        self._last_control = ""
        """The control on which it landed, if any."""
        self._repeat_until = -inf
        self._repeat_is_blocked = False
        self._all_blocked_until = -inf
        self._awaits_pause = False
        """A screen has appeared by itself, and no press has counted since."""
        self._held_keys: set[tuple[int, str]] = set()
        self._stale_keys: set[tuple[int, str]] = set()
        """Held keys that were ignored, or that went down on an earlier screen."""

    # What the app tells it

    def advance(self, elapsed_ms: float) -> None:
        """Let time pass, at the start of a frame."""
        # A slow device may take longer to draw a new screen than a double press lasts, and the
        # presses made meanwhile arrive afterwards. So that time does not count.
        if not self._awaits_picture:
            self.now_ms += max(0, elapsed_ms)
        self._awaits_picture = False
        self._notice_new_screen()

    def end_frame(self, effects: Iterable[object]) -> float | None:
        """Take note of what a frame did. Return 0 to ask for another at once, or else None."""
        self._notice_new_screen()
        for effect in effects:
            # To the player, the host's file dialog or download is a new screen too.
            if isinstance(effect, PendingRequest) and type(effect.request) in (PickFiles, SaveFile):
                self.block_repeat()
        return 0 if self._awaits_picture else None

    def block_repeat(self) -> None:
        """Note that the last press did something that must not be done twice."""
        if self.now_ms < self._busy_until:
            self._repeat_is_blocked = self._awaits_picture = True
            self._repeat_until = self.now_ms + _DOUBLE_PRESS_MS

    def block_all(self) -> None:
        """Note that a screen has appeared by itself."""
        self._notice_new_screen()
        busy = self.now_ms < self._busy_until
        self._all_blocked_until = self.now_ms + (_LOOK_UP_MS if busy else _REACTION_MS)
        self._awaits_pause = self._awaits_picture = True

    def _notice_new_screen(self) -> None:
        if self._screens != self._navigator.stack[-1:]:
            self._screens = self._navigator.stack[-1:]
            self._stale_keys = set(self._held_keys)
            self._all_blocked_until, self._awaits_pause = -inf, False
            self.block_repeat()

    # Judging presses

    def ignores_for(self, press: Press) -> float:
        """Return the milliseconds until a press would count, which is 0 if it would now."""
        self._notice_new_screen()
        if isinstance(press, Key) and press.is_modifier:
            return 0
        until = self._all_blocked_until
        if self.now_ms < self._repeat_until and self._is_unwanted_repeat(press):
            until = max(until, self._repeat_until)
        return max(0, until - self.now_ms)

    def admits(self, press: Press) -> bool:
        """Take note of a press, and return whether it counts."""
        counts = not self.ignores_for(press)
        self.note(press, counts)
        return counts

    def admits_key(self, key: Key) -> bool:
        """Like `admits`, for any event of a key: going down, repeating by itself or coming up."""
        self._notice_new_screen()
        if key.is_modifier:
            return True
        if key.repeat:
            self.note_activity()
            return key.identity not in self._stale_keys
        self._held_keys.discard(key.identity)
        self._stale_keys.discard(key.identity)
        if not key.down:
            return True
        self._held_keys.add(key.identity)
        if self.admits(key):
            return True
        self._stale_keys.add(key.identity)
        return False

    def note(self, press: Press | None, counts: bool) -> None:
        """Take note of a press, before it acts. None stands for a drag, which nothing repeats."""
        self.note_activity()
        if self._awaits_pause and not counts:
            self._all_blocked_until = max(self._all_blocked_until, self.now_ms + _MASHING_MS)
        elif counts or press is None:
            self._last, self._last_control = press, self._control_under(press)
            self._repeat_is_blocked = self._awaits_pause = False
        self._repeat_until = self.now_ms + _DOUBLE_PRESS_MS

    def note_activity(self) -> None:
        """Note that the player is busy with a key or a pointer."""
        self._busy_until = self.now_ms + _BUSY_MS

    def _is_unwanted_repeat(self, press: Press) -> bool:
        match self._last, press:
            case Key() as first, Key() as second if first.identity == second.identity:
                # On a game's board the focus is on no button, and there Enter Enter is a move.
                before, now = self._last_control, self._control_under(second)
                focus_moved = bool(before and now and before != now)
                return second.name not in _BACK_KEYS and (self._repeat_is_blocked or focus_moved)
            case Tap() as first, Tap() as second if dist(first, second) <= _SAME_PLACE:
                return self._repeat_is_blocked or self._control_under(first) != self._last_control
            case Activate(), Activate():
                # A screen reader's second click goes to whichever control has the focus by then.
                return self._repeat_is_blocked
        return False

    def _control_under(self, press: Press | None) -> str:
        """Return the id of the control that a tap or a key would press now, if any."""
        if isinstance(press, Tap):
            return control_at(self._current_page(), *press)
        if not isinstance(press, Key) or press.name not in _CHOOSING_KEYS:
            return ""
        screen = self._navigator.top
        if any(press.name in binding.keys for binding in screen.bindings):
            return ""
        focus = screen.cursor.focus
        return focus if any(c.id == focus for c in reachable(self._current_page())) else ""
